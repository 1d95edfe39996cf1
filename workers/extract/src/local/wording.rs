//! Words a find so that it makes sense alone. Every word of it is kept, so a wrong tree cannot change what it says.

use nightjar_core::{EntityKind, Kind, Mention};
use nightjar_language::dates::Wording;

use super::{
    find::Find,
    instruction,
    lexicon::Class,
    mention::{self, capitalised},
    scene::{self, Referent, Scene},
    tree::{Node, Tree},
    writer::{Speaker, Writer},
};

/// More words than this before a find, in its own sentence, are taken to explain it.
const MAX_LEAD_IN: usize = 3;
/// A quoted find of so few words is given as its whole sentence, if that has no more than these.
const MAX_SCRAP: usize = 5;
const MAX_SENTENCE: usize = 24;

/// `None` where the grammar is too unusual to be sure of.
pub(super) fn in_third_person(tree: &Tree, scene: &Scene, kind: Kind) -> Option<String> {
    if let Some(request) = instruction::wording(tree, scene).filter(|_| kind == Kind::Instruction) {
        return Some(sentence(&request));
    }
    let (root, name) = (tree.root(), &scene.voice.speaker.wording);
    let joins =
        |word: &Node| word.says(&["and", "but", "so", "because", "since", "though", "although", "that", "plus"]);
    let is_link = |word: &Node| joins(word) && word.head() == Some(root) && word.has_role(&["cc", "mark", "advmod"]);
    // "For my evening classes" tells only of the classes.
    let is_own_thing = root.subject().is_none() && mention::possessor(root).is_some_and(Node::is_first_person);
    let leads_in = |word: &Node| word.says(&["considering", "given"]) || is_own_thing && word.tag == "IN";
    let words: Vec<_> = tree.nodes().skip_while(|word| is_link(word) || leads_in(word)).collect();
    let first = *words.first()?;
    if words.iter().any(|&word| is_unsure(word, scene, kind)) || (scene::is_anaphor(first) && scene.pronoun.is_none()) {
        return None;
    }
    let after_name = |words| Writer::new(words, scene, Speaker::Named).write();
    let is_subject_first = |subject: Node| subject.at < root.at || root.children().any(|word| word.has_role(&["expl"]));
    let text = match root.subject() {
        Some(subject) if root.finite().is_some() && is_subject_first(subject) => {
            // "Their" is clear only where the speaker is the subject.
            let speaker = if subject.is_first_person() { Speaker::Subject } else { Speaker::Bystander };
            Writer::new(&words, scene, speaker).write()
        }
        Some(_) => return None,
        None if scene.referent.is_some() && scene.pronoun.is_none() || kind == Kind::Instruction => return None,
        None if root.finite().is_some_and(|verb| verb.tag == "VBZ") => return None,
        None if opens_on_verb(root, &words) => Writer::new(&words, scene, Speaker::Named).after_speaker(root),
        None if first.lower == "as" && root.is_noun() && root.link() == Some(first) => {
            format!("{name} is {}", after_name(&words[1..]))
        }
        None if root == first && root.is(Class::Trait) => format!("{name} is {}", after_name(&words)),
        None if root.is_noun() && mention::possessor(root) == Some(first) && first.is_first_person() => {
            of_possession(root, &words, scene)
        }
        None => return None,
    };
    // With no pronoun to agree with, a person is too often only someone who was named nearby.
    let is_topic = |topic: &&Referent| topic.mention.kind != EntityKind::Person && !text.contains(&topic.mention.name);
    let topic = scene.referent.as_ref().filter(|_| scene.pronoun.is_none()).filter(is_topic);
    Some(sentence(&topic.map_or(text.clone(), |topic| format!("{text} (about {})", topic.wording))))
}

/// Whether a word could come out wrong: an "I" with no verb, a "you" that may be anyone, or a "we" that takes two.
fn is_unsure(word: Node, scene: &Scene, kind: Kind) -> bool {
    let verb = word.head().filter(|_| word.has_role(&["nsubj"]));
    let is_joined = word.has_role(&["conj"]) || word.child("conj").is_some();
    match word.lower.as_str() {
        _ if word.quoted => false,
        "i" => !is_joined && verb.is_none_or(|verb| !verb.is_verb() && verb.child("cop").is_none()),
        "we" => verb.is_none_or(|verb| verb.is(Class::Mutual) && verb.child("obj").is_none()),
        "together" | "each" => word.tree.nodes().any(|we| we.says(&["we", "us"])),
        "?" => true,
        "mine" | "ours" => verb.is_some(),
        _ => word.is_second_person() && kind != Kind::Instruction && scene.voice.addresses_assistant(),
    }
}

/// Whether the speaker has left themselves out: "just moved to Lisbon", "don't eat pork".
fn opens_on_verb(root: Node, words: &[Node]) -> bool {
    let verb = root.auxiliaries().next().unwrap_or(root);
    let is_adverb = |word: &Node| word.tag == "RB" && word.lower != "not" || word.lower == "not" && verb.tag == "VBG";
    let is_clause =
        words.iter().all(|word| word.subject().is_none() || word.has_role(&["acl", "advcl", "ccomp", "conj"]));
    (verb.is_verb() || verb.tag == "MD")
        && verb.date().is_none()
        && is_clause
        && words.iter().take_while(|&&word| word != verb).all(is_adverb)
}

/// "My daughter Ava, who turns six", "my two kids", "my old Volvo".
fn of_possession(noun: Node, words: &[Node], scene: &Scene) -> String {
    let name = &scene.voice.speaker.wording;
    let relative = noun.subtree().into_iter().find(|word| word.label == "acl:relcl").and_then(Node::subject);
    match relative.filter(|pronoun| pronoun.says(&["who", "which"])) {
        Some(pronoun) => {
            let is_kept = |word: &Node| *word != pronoun && !(word.lower == "," && word.at < pronoun.at);
            Writer::new(&words.iter().copied().filter(is_kept).collect::<Vec<_>>(), scene, Speaker::Bystander).write()
        }
        None if words
            .get(1)
            .is_some_and(|count| count.tag == "CD" && count.head() == Some(noun) && noun.is_plural()) =>
        {
            format!("{name} has {}", Writer::new(&words[1..], scene, Speaker::Named).write())
        }
        None => format!("{name} mentioned {}", Writer::new(words, scene, Speaker::Named).write()),
    }
}

/// The find as it was said, with whatever explains it, and the day that its time words mean.
pub(super) fn in_own_words(find: &Find, tree: &Tree, scene: &Scene, is_explained: bool) -> String {
    let (name, Find { opening, said, .. }) = (&scene.voice.speaker.wording, find);
    let date = tree.nodes().filter_map(Node::date).find(|date| date.wording != Wording::Absolute);
    let when = date.map(|date| format!(" ({})", date.describe())).unwrap_or_default();
    // A scrap such as "not wine" makes sense only in its sentence.
    let is_scrap = tree.root().subject().is_none() || tree.nodes().count() <= MAX_SCRAP;
    let whole = find.source.quote.trim_end_matches(['.', '!']);
    let is_widened = is_scrap && whole.split_whitespace().count() <= MAX_SENTENCE;
    let (opening, said) = if is_widened { ("", whole) } else { (*opening, *said) };
    let is_answer = is_scrap && find.antecedent.as_ref().is_some_and(|named| Some(&named.source) == find.lead.as_ref());
    let text = match (&scene.referent, find.lead.as_ref().filter(|_| find.is_joined || !is_explained || is_answer)) {
        (_, Some(lead)) if lead.quote.ends_with('?') => format!("asked “{}”, {name} said: “{said}”", lead.quote),
        (Some(topic), _) => format!("{name} said of {}: “{said}”", topic.wording),
        (_, Some(_)) if find.opening.split_whitespace().count() > MAX_LEAD_IN => {
            format!("{name} said: “{opening}{said}”")
        }
        (_, Some(lead)) if lead.message == find.source.message => {
            format!("{name} said: “{} {opening}{said}”", lead.quote)
        }
        (_, Some(lead)) => format!("after “{}”, {name} said: “{said}”", lead.quote),
        _ if find.span.class.kind == Kind::Instruction => format!("{name} told the assistant: “{said}”"),
        _ => format!("{name} said: “{said}”"),
    };
    sentence(&(text + &when))
}

/// A noun phrase as it is called back: "a puppy" is "the puppy", and "my sister Ana" is "Maya's sister Ana".
pub(super) fn of_referent(noun: Node, mention: &Mention, scene: &Scene) -> String {
    let is_core = |word: Node| match word.label {
        "compound" | "flat" | "nmod:poss" | "nmod:desc" => true,
        "case" => word.tag == "POS" && word.head() != Some(noun),
        "amod" => !word.is(Class::Opinion) || word.is_name(),
        "conj" | "cc" => noun.child("conj").is_some_and(Node::is_noun),
        _ => false,
    };
    match &mention.possession {
        Some(own) if mention.proper && own.role != mention.name && *own.holder == scene.voice.speaker.mention => {
            format!("{}'s {} {}", scene.voice.speaker.wording, own.role, mention.name)
        }
        _ if mention.proper => mention.name.clone(),
        possession => {
            let text = Writer::new(&noun.subtree_without(&|word| !is_core(word)), scene, Speaker::Bystander).write();
            let is_counted = noun.children().any(|word| word.has_role(&["det", "nummod"]));
            if possession.is_none() && is_counted { format!("the {text}") } else { text }
        }
    }
}

fn sentence(text: &str) -> String {
    let text = text.trim_end_matches([',', ';', ':', ' ']);
    let stop = if text.trim_end_matches(['"', '”']).ends_with(['.', '!', '?']) { "" } else { "." };
    capitalised(text) + stop
}

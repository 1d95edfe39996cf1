//! Turns a noun phrase into the person, thing or value that it names.

use nightjar_core::{EntityKind, Mention, Possession};

use super::{
    lexicon::{Class, Classes},
    scene::{Scene, is_count},
    tree::Node,
};

const MAX_NAME_WORDS: usize = 5;
/// Possessives nest no deeper than "my sister's dog's vet".
const MAX_HOLDERS: usize = 3;

/// What `node` names. A pronoun that nothing explains names nothing.
pub(super) fn of(node: Node, scene: &Scene) -> Option<Mention> {
    within(node, scene, MAX_HOLDERS)
}

/// The same, where a verb names an activity.
pub(super) fn of_object(node: Node, scene: &Scene) -> Option<Mention> {
    if node.is_verb() && !matches!(node.tag, "VBN" | "VBD") { Some(activity(node, scene)) } else { of(node, scene) }
}

fn within(node: Node, scene: &Scene, holders: usize) -> Option<Mention> {
    let quantity = quantity(node);
    if node.is_first_person() {
        return Some(scene.voice.speaker.mention.clone());
    }
    if node.is_second_person() {
        return Some(scene.voice.listener.mention.clone());
    }
    if let Some(referent) = scene.referent(node) {
        let quantity = quantity.or_else(|| is_count(node).then(|| node.lower.clone()));
        return Some(Mention { quantity, ..referent.mention.clone() });
    }
    if let Some(date) = node.date() {
        return Some(value(date.name(), None));
    }
    if let Some(whole) = whole_of(node) {
        let counted = (node.tag == "CD").then(|| node.lower.clone());
        return within(whole, scene, holders)
            .map(|mention| Mention { quantity: counted.or(mention.quantity.clone()), ..mention });
    }
    if matches!(node.tag, "PRP" | "PRP$" | "DT" | "WP" | "WDT" | "EX" | "RB") && !node.quoted && !node.is(Class::Site) {
        return None;
    }
    if node.is_verb() && node.has_role(&["csubj"]) {
        return Some(activity(node, scene));
    }
    if let Some(amount) = amount(node) {
        return Some(amount);
    }
    let (name, role) = name_and_role(node);
    let role_words = role.map(phrase).unwrap_or_default();
    let holder = role
        .into_iter()
        .chain(name)
        .find_map(possessor)
        .filter(|_| holders > 0)
        .and_then(|holder| within(holder, scene, holders - 1));
    let written = name.map_or_else(|| text(&role_words), proper_name);
    let role_text = if role_words.is_empty() { written.clone() } else { text(&role_words) };
    Some(Mention {
        kind: kind(name, role, &written),
        proper: name.is_some(),
        possession: holder.map(|holder| Possession { holder: Box::new(holder), role: role_text }),
        name: written,
        quantity,
        is_owner: false,
    })
    .filter(|mention| !mention.name.is_empty())
}

fn value(name: String, quantity: Option<String>) -> Mention {
    Mention { name, quantity, kind: EntityKind::Value, ..Mention::default() }
}

/// "35", "$400,000", "34 years old", "three times".
fn amount(node: Node) -> Option<Mention> {
    if node.tag == "CD" || node.tag == "$" {
        let words = node.subtree_without(&|word| !word.has_role(&["nummod", "compound"]) && word.tag != "$");
        return Some(value(text(&words), None));
    }
    if node.is_adjective() {
        let unit = node
            .children()
            .find(|child| child.is(Class::Measure) && child.link().is_none() && quantity(*child).is_some())?;
        return Some(value(format!("{} {}", unit.lower, node.lower), quantity(unit)));
    }
    quantity(node).filter(|_| node.is(Class::Measure)).map(|count| value(node.lower.clone(), Some(count)))
}

fn quantity(noun: Node) -> Option<String> {
    let number = noun.all("nummod").find(|number| number.at < noun.at && number.date().is_none())?;
    Some(text(&number.subtree_without(&|word| word.has_role(&["advmod", "det"]))).to_lowercase())
}

/// The noun after "a lot of" or "a glass of".
pub(super) fn whole_of(part: Node) -> Option<Node> {
    let whole = part.all("nmod").find(|noun| noun.link().is_some_and(|link| link.lower == "of"));
    whole.filter(|whole| (part.is(Class::Partitive) || part.tag == "CD") && whole.tag != "CD")
}

pub(super) fn possessor(noun: Node) -> Option<Node> {
    noun.children().rfind(|child| child.label == "nmod:poss")
}

/// The proper name and the common noun of a phrase, as in "my sister Ana", "Ana, my sister" or "a dog called Rex".
fn name_and_role(node: Node) -> (Option<Node>, Option<Node>) {
    let is_role = |word: &Node| word.is_any(&[Class::Kin, Class::Person, Class::Animal]) && !word.is_first_name();
    if node.is_name() || (node.quoted && !node.head().is_some_and(|head| head.quoted)) {
        let beside =
            |word: &Node| word.has_role(&["appos"]) || (word.has_role(&["compound", "nmod:desc"]) && is_role(word));
        return (Some(node), node.children().filter(beside).find(|word| word.is_noun() && !word.is_name()));
    }
    let called = node.all("acl").filter(|verb| verb.says(&["named", "called", "titled"])).flat_map(Node::children);
    let called = called.filter(|word| word.has_role(&["xcomp", "obj"]) && !node.is_plural());
    let beside = node.children().filter(|word| {
        word.has_role(&["appos", "flat"])
            && !node.is_plural()
            && (word.is_name() || word.quoted || (is_role(&node) && word.at == node.at + 1))
    });
    (beside.chain(called).next(), Some(node))
}

/// A noun with the words before it that tell which it is, and any number after it.
fn phrase(noun: Node) -> Vec<Node> {
    let tells_which = |word: Node| match word.label {
        "compound" | "flat" => true,
        // "ham and cheese sandwiches", "blue and red capes"
        "conj" | "cc" => {
            word.at < noun.at
                && word.head().is_some_and(|head| {
                    head != noun
                        && head.has_role(&["compound", "amod", "conj"])
                        && (word.label == "conj" || head.label == "conj")
                })
        }
        "amod" => !word.is_any(&[Class::Opinion, Class::Function]) || (word.lower == "best" && noun.lower != "thing"),
        "nummod" => word.head().is_some_and(|head| head.at < word.at || head != noun),
        _ => false,
    };
    let mut words = noun
        .subtree_without(&|word| !tells_which(word) || word.date().is_some() || (word.at > noun.at && word.is_name()));
    // "League of legends" is one thing, where "a photo of my cat" is two.
    let is_bare = |inner: &Node| {
        inner.is_noun()
            && inner.date().is_none()
            && inner.children().all(|word| word.lower == "of" || word.has_role(&["compound", "flat"]))
    };
    let completion = noun
        .all("nmod")
        .filter(is_bare)
        .map(Node::subtree)
        .find(|inner| inner[0].lower == "of" && inner[0].at == noun.at + 1);
    words.extend(completion.filter(|inner| words.len() + inner.len() <= MAX_NAME_WORDS).into_iter().flatten());
    words.drain(..words.len().saturating_sub(MAX_NAME_WORDS));
    words
}

fn proper_name(head: Node) -> String {
    let words: Vec<_> = if head.quoted {
        let run = |step: fn(Node) -> Option<Node>| {
            std::iter::successors(Some(head), move |&word| step(word)).take_while(|word| word.quoted)
        };
        let first = run(|word| word.previous()).last().unwrap_or(head);
        std::iter::successors(Some(first), |word| word.next())
            .take_while(|word| word.quoted)
            .filter(|word| !word.is_mark())
            .collect()
    } else {
        let is_lower_case = head.text == head.lower;
        let belongs = |word: Node| match word.label {
            "flat" => true,
            "nmod:desc" => {
                !word.is_any(&[Class::Kin, Class::Person, Class::Animal]) || word.text.starts_with(char::is_uppercase)
            }
            "compound" | "amod" => {
                word.is_name()
                    || word.text.starts_with(char::is_uppercase)
                    || (is_lower_case
                        && !word.is_any(&[Class::Opinion, Class::Kin, Class::Person, Class::Animal, Class::Liking]))
            }
            "nummod" => word.at > head.at,
            "nmod" => word.is_name() && word.link().is_some_and(|link| link.lower == "of"),
            "case" => word.lower == "of" && word.at > head.at,
            _ => false,
        };
        head.subtree_without(&|word| !belongs(word) || word.date().is_some())
    };
    let name = text(&words);
    if name.contains(char::is_uppercase) {
        name
    } else {
        name.split(' ').map(capitalised).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Words as they were spaced.
pub(super) fn text(words: &[Node]) -> String {
    let mut text = String::new();
    for (at, word) in words.iter().enumerate() {
        if at > 0 && words[at - 1].range.end != word.range.start {
            text.push(' ');
        }
        text.push_str(if word.at == 0 && !word.is_name() && !word.quoted { &word.lower } else { &word.text });
    }
    text
}

fn kind(name: Option<Node>, role: Option<Node>, written: &str) -> EntityKind {
    let Some(head) = role.or(name) else { return EntityKind::Thing };
    let whole = Classes::of(&written.to_lowercase());
    let last = Classes::of(&written.rsplit(' ').next().unwrap_or_default().to_lowercase());
    let is = |classes: &[Class]| head.is_any(classes) || (role.is_none() && (whole.any(classes) || last.any(classes)));
    if is(&[Class::Institution, Class::Company]) {
        EntityKind::Organization
    } else if is(&[Class::Place, Class::Site]) {
        EntityKind::Place
    } else if is(&[Class::Animal]) {
        EntityKind::Animal
    } else if is(&[Class::Kin, Class::Person, Class::Male, Class::Female]) {
        EntityKind::Person
    } else if role.is_none() {
        kind_from_grammar(head)
    } else if head.is(Class::Activity)
        || head.is_verb() && !matches!(head.tag, "VBN" | "VBD")
        || (head.lower.ends_with("ing") && !head.lower.ends_with("thing") && head.child("det").is_none())
    {
        EntityKind::Activity
    } else if head.is_adjective() || head.is_verb() {
        EntityKind::Value
    } else {
        EntityKind::Thing
    }
}

/// What an unknown name is, going by the word that governs it.
fn kind_from_grammar(name: Node) -> EntityKind {
    let link = name.link().map(|link| link.lower.clone()).unwrap_or_default();
    let governor = name.head().filter(|_| name.child("cop").is_none());
    let lemma = governor.map(|governor| governor.lemma.clone()).unwrap_or_default();
    let is_bare = name.child("det").is_none() && !name.quoted && !name.is_plural();
    let acts_as_person = governor.is_some_and(|verb| {
        verb.is_any(&[Class::Lasting, Class::Liking, Class::Kin])
            && verb.children().any(|word| word.has_role(&["obj", "obl", "xcomp", "nmod:poss"]))
            || verb.is_any(&[Class::Personal, Class::Trait, Class::Person, Class::Mutual])
            || verb.says(&["old", "birthday", "wedding"])
    });
    let keeps_company = governor.is_some_and(|word| word.is_any(&[Class::Personal, Class::Mutual, Class::Motion]));
    match (link.as_str(), lemma.as_str()) {
        ("at" | "for", "work" | "job" | "study" | "intern" | "role" | "position")
        | ("from", "graduate" | "degree")
        | ("", "join") => EntityKind::Organization,
        ("at", _) if governor.is_some_and(|noun| noun.is(Class::Person)) => EntityKind::Organization,
        ("in", "answer" | "reply" | "respond" | "write" | "fluent" | "major" | "degree" | "code") => EntityKind::Thing,
        ("in" | "near", _) | ("to" | "from", "move" | "go" | "travel" | "fly" | "trip" | "relocate" | "drive" | "") => {
            EntityKind::Place
        }
        _ if is_bare && name.has_role(&["nsubj", "nmod:poss"]) && acts_as_person => EntityKind::Person,
        ("with", _) if is_bare && keeps_company => EntityKind::Person,
        ("", "meet" | "marry" | "date" | "text" | "ask" | "tell") if is_bare => EntityKind::Person,
        _ => EntityKind::Thing,
    }
}

/// What kind of thing a named one is: "dog", in "a dog called Rex".
pub(super) fn role(node: Node) -> Option<String> {
    name_and_role(node).1.filter(|&role| is_concrete(role)).map(|role| text(&phrase(role)))
}

/// Whether a noun phrase names something in particular, unlike "things", "a while" or "me".
pub(super) fn is_concrete(noun: Node) -> bool {
    let is_specific = |word: Node| {
        (word.is_noun() || word.tag == "VBG" || word.is(Class::Site))
            && !word.is_any(&[Class::Vague, Class::Measure, Class::Habit])
    };
    noun.date().is_none()
        && (is_specific(noun)
            || noun.is(Class::Body)
            || noun.all("compound").any(is_specific)
            || whole_of(noun).is_some_and(is_specific))
}

/// What someone likes or has stopped doing: "hiking", "play chess", "walking in the rain".
fn activity(verb: Node, scene: &Scene) -> Mention {
    let mut name = verb.lower.clone();
    let mut parts = verb.children().filter(|part| part.at > verb.at).filter_map(|part| match part.label {
        "compound:prt" => Some(part.lower.clone()),
        "advmod" => part.says(&["out", "outside", "outdoors", "alone"]).then(|| part.lower.clone()),
        "obj" => of(part, scene).map(|object| object.name),
        "xcomp" if part.is_verb() => Some(activity(part, scene).name),
        "xcomp" => Some(part.lower.clone()),
        "ccomp" => Some(format!("{} {}", of(part.subject()?, scene)?.name, part.lower)),
        "obl" if is_concrete(part) || part.is_verb() => {
            Some(format!("{} {}", part.link()?.lower, of(part, scene)?.name))
        }
        _ => None,
    });
    while let Some(part) =
        parts.next().filter(|part| name.split(' ').count() + part.split(' ').count() <= MAX_NAME_WORDS)
    {
        name = format!("{name} {part}");
    }
    Mention { name, kind: EntityKind::Activity, ..Mention::default() }
}

/// Whether a noun is already part of the name of the noun above it, as "legends" is in "league of legends".
pub(super) fn is_in_name_of_head(noun: Node) -> bool {
    noun.head().is_some_and(|head| head.is_noun() && phrase(head).contains(&noun))
}

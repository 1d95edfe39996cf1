//! Claims that a sentence makes without stating them: what it shows, whom it mentions, and what it thinks of a thing.

use nightjar_core::{Claim, Kind, Layer, Mention, Reading, Source, Statement, Tense};

use super::{
    clause::Clause,
    lexicon::Class,
    mention,
    mood::Mood,
    scene::{Scene, is_anaphor},
    script::Line,
    statement::plain,
    tree::{Node, Tree},
    voice::Voice,
    wording,
};

const RELATION_IMPORTANCE: f32 = 0.5;
const OPINION_IMPORTANCE: f32 = 0.3;
const PICTURE_IMPORTANCE: f32 = 0.15;
const EXCHANGE_IMPORTANCE: f32 = 0.2;
const CONFIDENCE: f32 = 0.8;

/// Words that show a picture to be the speaker's own, and not a reaction.
const OWNING: [&str; 6] = ["my", "our", "me", "i", "we", "they"];
/// Words that hold a picture up to be seen.
const POINTING: [&str; 6] = ["this", "these", "here", "check", "look", "pic"];
const MAX_SAYING_WORDS: usize = 24;

fn claim(voice: &Voice, text: &str, kind: Kind, importance: f32, statements: Vec<Statement>) -> Claim {
    Claim {
        content: wording::sentence(text),
        subject: voice.speaker.mention.name.clone(),
        layer: if kind == Kind::Event { Layer::Episodic } else { Layer::Semantic },
        kind,
        importance,
        confidence: CONFIDENCE,
        occurred: None,
        sources: Vec::new(),
        reading: Reading { statements, mentions: Vec::new() },
    }
}

/// "What can I cook for my two kids?" tells that there are two kids. Words that are `claimed` have told it already.
pub(super) fn relations(tree: &Tree, scene: &Scene, claimed: &[Node]) -> Vec<Claim> {
    let speaker = &scene.voice.speaker;
    let relation = |noun: Node| {
        mention::possessor(noun).filter(|holder| holder.is_first_person())?;
        let is_unreal = noun.all("amod").any(|word| {
            word.says(&["future", "old", "late", "first", "other", "favorite", "favourite", "own", "next"])
        }) || noun.all("compound").any(|word| word.lower == "dream")
            || noun.head().is_some_and(|verb| verb.is(Class::Parting));
        // In the singular, these are more often a dinner or a piece of equipment.
        let is_unreal = is_unreal || noun.says(&["chicken", "duck", "mouse"]);
        let is_look = noun.is(Class::Body) && noun.children().any(|word| word.has_role(&["amod", "compound"]));
        let relation = mention::of(noun, scene).filter(|_| {
            (noun.is_any(&[Class::Household, Class::Animal, Class::Ailment]) || is_look)
                && !is_unreal
                && !noun.has_role(&["nmod:desc"])
        })?;
        let role = &relation.possession.as_ref()?.role;
        // "My brothers car" and "my cats not black" only lack an apostrophe.
        let lacks_apostrophe = noun.is_plural()
            && noun.next().is_some_and(|next| next.is_noun() || next.tag == "VBG" || next.lower == "not");
        let told = if lacks_apostrophe { role.trim_end_matches('s') } else { role };
        let article = if role.starts_with(['a', 'e', 'i', 'o', 'u']) { "an " } else { "a " };
        let count = relation.quantity.as_ref().map_or(
            if (noun.is_plural() && !lacks_apostrophe)
                || noun.lower == "hair"
                || (noun.is(Class::Ailment) && noun.lower != "allergy")
            {
                ""
            } else {
                article
            }
            .to_owned(),
            |count| format!("{count} "),
        );
        let name = if relation.proper { format!(" called {}", relation.name) } else { String::new() };
        let text = format!("{} has {count}{told}{name}", speaker.wording);
        let kind = (relation.proper && noun.is(Class::Animal)).then(|| Mention {
            name: role.clone(),
            proper: false,
            ..relation.clone()
        });
        let statements = [relation].into_iter().chain(kind).map(|owned| plain(speaker.mention.clone(), "have", owned));
        Some(claim(scene.voice, &text, Kind::Fact, RELATION_IMPORTANCE, statements.collect()))
    };
    tree.nodes()
        .filter(|noun| !claimed.contains(noun))
        .filter_map(|noun| relation(noun).or_else(|| capacity(noun, scene)))
        .collect()
}

/// A verdict on something named, or on something that the speaker does: "Dune is great", "running was hard".
pub(super) fn opinion(clause: &Clause, scene: &Scene) -> Option<Claim> {
    let (subject, verdict) = (clause.subject?, clause.head);
    let is_clear = !clause.words.iter().any(|&word| {
        word.is_second_person()
            || word.says(&["that", "this", "these", "those"])
            || (is_anaphor(word) && scene.referent(word).is_none())
    });
    let judges = verdict.child("cop").is_some()
        && verdict.child("aux").is_none_or(|modal| modal.tag != "MD")
        && verdict.link().is_none()
        && verdict.conjuncts().flat_map(|word| word.all("amod").chain([word])).any(|word| word.is(Class::Opinion));
    let is_activity = subject.tag == "VBG"
        && subject.tree.text.ends_with(['.', '!'])
        && subject.subtree().into_iter().any(mention::is_concrete)
        && !scene.voice.addresses_assistant();
    // "Cats are great" is a taste, where "confidence is key" is a saying.
    let is_bare = mention::is_concrete(subject) && subject.children().all(|word| word.has_role(&["compound"]));
    let is_kind = subject.is(Class::Activity)
        || (is_bare
            && verdict.is(Class::Praise)
            && verdict.children().all(|word| word.at < verdict.at || word.is_mark() || !clause.contains(word)));
    let is_named = (subject.is_name() || subject.quoted) && !scene.voice.listener.answers_to(&subject.lower);
    if clause.mood != Mood::Statement || !is_clear || !judges || !(is_named || is_activity || is_kind) {
        return None;
    }
    let speaker = &scene.voice.speaker;
    let thing = if is_activity { mention::activity(subject, scene) } else { mention::of(subject, scene)? };
    let praises = verdict.all("amod").chain([verdict]).any(|word| word.is(Class::Praise))
        && !verdict.children().any(|word| word.lower == "not");
    let statement = plain(speaker.mention.clone(), if praises { "like" } else { "have opinion of" }, thing);
    let text = format!("{} thinks that {}", speaker.wording, wording::of_report(&clause.words, scene));
    Some(claim(scene.voice, &text, Kind::Preference, OPINION_IMPORTANCE, vec![statement]))
}

/// That the speaker showed a picture, with the words that they gave it.
fn picture(caption: &str, said: Option<&Line>, voice: &Voice) -> Claim {
    let saying = said.map(|line| format!(", saying \"{}\"", line.sentence.text)).unwrap_or_default();
    let text = format!(
        "{} shared a picture{}{saying}",
        voice.speaker.wording,
        wording::pictured(caption).replace("pictured: ", "")
    );
    let statement = Statement {
        object: None,
        tense: Tense::Past,
        ..plain(voice.speaker.mention.clone(), "share", Mention::default())
    };
    claim(voice, &text, Kind::Event, PICTURE_IMPORTANCE, vec![statement])
}

/// An answer that gave no claim of its own, kept word for word beside its question.
fn exchange(question: &str, answer: &str, voice: &Voice) -> Claim {
    let text = format!("Asked \"{question}\", {} said \"{answer}\"", voice.speaker.wording);
    claim(voice, &text, Kind::Note, EXCHANGE_IMPORTANCE, Vec::new())
}

/// What is worth noting of a message that stated nothing: its answer to a question, or else its picture.
pub(super) fn of_message(lines: &[Line], is_composed: bool) -> Option<Claim> {
    let first = lines.first().filter(|line| line.is_new && !line.voice.is_assistant())?;
    if let Some((line, question)) = lines.iter().find_map(|line| Some((line, line.answers.as_ref()?))) {
        let sources = vec![line.sources[0].clone(), question.clone()];
        return Some(Claim { sources, ..exchange(&question.quote, &line.sentence.text, &line.voice) });
    }
    let caption = first.caption.as_deref()?;
    let tells_of_it = |line: &&Line| {
        let sentence = &line.sentence;
        let opens_by_pointing = sentence.tokens.first().is_some_and(|first| POINTING.contains(&first.lower.as_str()));
        (opens_by_pointing || (is_composed && sentence.has(&POINTING)))
            && sentence.has_substance()
            && !sentence.is_question()
            && sentence.tokens.len() <= MAX_SAYING_WORDS
    };
    let said = lines.iter().rfind(tells_of_it);
    let is_own = lines.iter().any(|line| line.sentence.has(&POINTING) || line.sentence.has(&OWNING));
    let quote = said.map_or(caption, |line| &line.sentence.text).to_owned();
    (said.is_some() || (is_own && (is_composed || first.voice.addresses_assistant())))
        .then(|| Claim { sources: vec![Source { quote, ..first.sources[0] }], ..picture(caption, said, &first.voice) })
}

/// "As a nurse, what should I know?" and "being vegan, I can't" tell what the speaker is.
fn capacity(word: Node, scene: &Scene) -> Option<Claim> {
    let is_introduced =
        word.children().any(|opener| opener.says(&["as", "being"]) && opener.at == 0) && word.subject().is_none();
    let is_speakers = word.head().and_then(Node::subject).is_some_and(|subject| subject.lower == "i");
    let capacity = mention::of(word, scene)
        .filter(|_| is_introduced && is_speakers && word.is_any(&[Class::Trait, Class::Person]))?;
    let words = word.subtree_without(&|word| word.at == 0 || word.is_mark());
    let speaker = &scene.voice.speaker;
    let text = format!("{} is {}", speaker.wording, wording::of_report(&words, scene));
    Some(claim(
        scene.voice,
        &text,
        Kind::Fact,
        RELATION_IMPORTANCE,
        vec![plain(speaker.mention.clone(), "be", capacity)],
    ))
}

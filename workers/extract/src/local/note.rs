//! Reads notes: a memory that a person wrote or edited, which is kept whatever it says, or a message written as one.

use nightjar_core::{Claim, Kind, Layer, Mention, MessageId, Reading, Source};

use nightjar_language::words;

use super::{
    claims, clause,
    lexicon::{Class, Classes},
    mood::Mood,
    predicate::Predicate,
    prose,
    scene::Discourse,
    sentence::{AUXILIARIES, Sentence},
    tree::Tree,
    voice::Voice,
    worth::Worth,
};

/// Someone took the trouble to write it down.
const MIN_IMPORTANCE: f32 = 0.6;
const VERBS: [Class; 5] = [Class::Light, Class::Lasting, Class::Liking, Class::Stative, Class::Pastime];

/// The note's sentences, with the subject that notes often leave out: "Lives in Lisbon".
pub(super) fn sentences(text: &str) -> Vec<Sentence> {
    let with_subject = |sentence: Sentence| match sentence.tokens.first() {
        Some(first) if first.lower.ends_with('s') && Classes::of(&words::base_of(&first.lower)).any(&VERBS) => {
            Sentence::new(&format!("The user {}{}", first.lower, &sentence.text[first.range.end..]))
        }
        _ => sentence,
    };
    prose::of(text).sentences.into_iter().map(with_subject).collect()
}

/// "Likes cricket", where it opens a chat message, says "I like cricket".
pub(super) fn in_first_person(sentence: &Sentence) -> Option<Sentence> {
    Class::Noting.opening(&sentence.tokens).filter(|_| !sentence.is_question())?;
    let [verb, next, ..] = &sentence.tokens[..] else { return None };
    let is_noun = AUXILIARIES.iter().chain(&["and", "of", "on", "from"]).any(|word| next.lower == *word);
    // A note is in the third person throughout, so "loves my cooking" is about someone else.
    let is_chat = sentence.has(&["i", "me", "my", "we", "our", "you", "your"]);
    if verb.quoted || is_noun || is_chat {
        return None;
    }
    let agreed = if verb.lower == "is" { "am".to_owned() } else { words::base_of(&verb.lower) };
    Some(Sentence::new(&format!("I {agreed}{}", &sentence.text[verb.range.end..])))
}

/// The note as one claim, classed by its first statement. Its content is the text as written.
pub(super) fn claim(text: &str, trees: &[Tree], voice: &Voice) -> Claim {
    let mut discourse = Discourse::default();
    let source = Source { message: MessageId(uuid::Uuid::nil()), quote: String::new() };
    let mut parts = Vec::new();
    for tree in trees {
        let scene = discourse.enter(tree, voice, None, &source);
        clause::offer(tree, &mut |clause| {
            let stated = || {
                let predicate = Predicate::of(clause);
                let claim = claims::describe(clause, &predicate, &scene);
                let importance = Worth::of(clause, &predicate, &scene)
                    .map_or(0.0, |worth| worth.importance(clause, &predicate, claim.kind));
                (clause.mood == Mood::Statement && clause.head.is_predicate()).then_some(Claim { importance, ..claim })
            };
            let part = claims::instructed(clause, &scene, true).or_else(stated);
            parts.extend(part.clone());
            part.is_some()
        });
    }

    let owner = &voice.speaker.mention;
    let mut reading = Reading::default();
    for part in &parts {
        reading.statements.extend(part.reading.statements.iter().cloned());
        reading.mentions.extend(part.reading.mentions.iter().cloned());
    }
    let stated =
        reading.statements.iter_mut().flat_map(|statement| statement.object.iter_mut().chain([&mut statement.subject]));
    stated.chain(&mut reading.mentions).for_each(|mention| recognise(owner, mention));

    let first = parts.first();
    Claim {
        content: text.trim().to_owned(),
        subject: first
            .map(|part| &part.subject)
            .filter(|subject| !is_owner(owner, subject))
            .unwrap_or(&owner.name)
            .clone(),
        layer: first.map_or(Layer::Semantic, |part| part.layer),
        kind: first.map_or(Kind::Note, |part| part.kind),
        importance: parts.iter().map(|part| part.importance).fold(MIN_IMPORTANCE, f32::max),
        confidence: 1.0,
        occurred: parts.iter().find_map(|part| part.occurred),
        sources: Vec::new(),
        reading,
    }
}

/// Marks the owner where a note speaks of them in the third person.
fn recognise(owner: &Mention, mention: &mut Mention) {
    match &mut mention.possession {
        Some(possession) => recognise(owner, &mut possession.holder),
        None if is_owner(owner, &mention.name) => *mention = owner.clone(),
        None => {}
    }
}

fn is_owner(owner: &Mention, name: &str) -> bool {
    name.eq_ignore_ascii_case(&owner.name) || name.eq_ignore_ascii_case("user")
}

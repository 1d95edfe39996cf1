//! Reads notes: a memory that a person wrote or edited, which is kept whatever it says, or a message written as one.

use nightjar_core::{Claim, Kind, Layer, Mention, Reading};
use nightjar_language::words;
use nightjar_models::Class;

use super::{claim, lexicon, prose, scene::Scene, sentence::Sentence, tree::Tree, voice::Voice};

/// Someone took the trouble to write it down.
const MIN_IMPORTANCE: f32 = 0.6;

pub(super) fn sentences(text: &str, voice: &Voice, kind: Kind) -> Vec<Sentence> {
    let read = |said| Sentence::new(in_first_person(said).as_deref().unwrap_or(said), voice.today, kind);
    prose::sentences(text).into_iter().map(|range| read(&text[range])).collect()
}

/// "Likes cricket" says "I like cricket". The parser would take such a verb for a noun.
pub(super) fn in_first_person(text: &str) -> Option<String> {
    let (verb, rest) = text.split_once(' ').map(|(verb, rest)| (verb.to_lowercase(), rest))?;
    if verb == "doesn't" {
        return Some(format!("I don't {rest}"));
    }
    let is_noun = ["are ", "is ", "and ", "of ", "you "].iter().any(|word| rest.starts_with(word));
    let agreed = if verb == "is" { "am".to_owned() } else { words::base_of(&verb) };
    (lexicon::Classes::of(&verb).has(lexicon::Class::Noting) && !is_noun).then(|| format!("I {agreed} {rest}"))
}

/// The note as one claim, whose content is the text as written.
pub(super) fn claim(text: &str, class: Option<Class>, trees: &[Tree], voice: &Voice) -> Claim {
    let (owner, scene) = (&voice.speaker.mention, Scene::alone(voice));
    let states = |tree: &&Tree| tree.root().is_predicate() && !tree.text.ends_with('?');
    let mut parts = trees.iter().filter(states).filter_map(|tree| Some(claim::classed(class?, tree, &scene)));
    let mut note = parts.next().unwrap_or_else(|| Claim {
        content: String::new(),
        subject: owner.name.clone(),
        layer: Layer::Semantic,
        kind: Kind::Note,
        importance: 0.0,
        essential: class.and_then(|class| class.essential),
        confidence: 1.0,
        occurred: None,
        sources: Vec::new(),
        reading: Reading::default(),
        categories: Vec::new(),
    });
    let Reading { statements, mentions } = &mut note.reading;
    for part in parts {
        note.occurred = note.occurred.or(part.occurred);
        statements.extend(part.reading.statements);
        mentions.extend(part.reading.mentions);
    }
    let stated =
        statements.iter_mut().flat_map(|statement| statement.object.iter_mut().chain([&mut statement.subject]));
    stated.chain(mentions).for_each(|mention| recognise(owner, mention));
    Claim {
        content: text.trim().to_owned(),
        subject: if is_owner(owner, &note.subject) { owner.name.clone() } else { note.subject },
        importance: note.importance.max(MIN_IMPORTANCE),
        ..note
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

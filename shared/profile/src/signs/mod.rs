//! Finds the signs in the owner's words: in the claims that an engine read, and by cues where it read none.

pub(crate) mod claimed;
mod cued;
mod prose;
mod told;

use itertools::Itertools;
use nightjar_core::{Claim, Facet, Kind, Role, Sign, Stance, TraitId, Turn, Window};
use nightjar_language::{
    detect::{self, Language},
    terms,
};
use prose::Prose;
pub use told::Told;
use uuid::Uuid;

use crate::{
    cues::{Found, Mark, folded},
    vocabulary,
};

/// A text with fewer letters does not show what language it is in.
const MIN_LETTERS: usize = 12;
/// The most signs that one message can leave.
const MAX_SIGNS: usize = 32;
const MAX_QUOTE_BYTES: usize = 480;

/// The signs of a window's new turns, in the order said. `claims` are those that were read from it.
pub fn of_window(window: &Window, claims: &[Claim]) -> Vec<Sign> {
    let to_assistant = is_to_assistant(window);
    let (mut signs, mut languages, mut in_role) = (Vec::new(), Vec::new(), false);
    for (turn, nth) in window.earlier.iter().chain(&window.turns).zip(0..).filter(|(turn, _)| turn.by_owner) {
        let prose = Prose::of(&turn.content);
        let language = prose.sentences.first().and_then(|_| language_of(&prose.sentences.join(" ")));
        // One sign for each run of a language is enough, and spares most live turns a write.
        let new_language = language.filter(|language| !languages.contains(language));
        languages.extend(new_language);
        if nth < window.earlier.len() {
            let opening = prose.sentences.first().map(|first| Found::in_any_language(&folded(first)));
            in_role |= opening.is_some_and(|found| found.marked(Mark::RolePlay).is_some());
            continue;
        }

        let own = made_by(turn, claims);
        let heard = cued::read(&prose.sentences, to_assistant, language.is_some_and(|it| !it.is_english()));
        in_role |= heard.starts_role_play;
        let mut found = if in_role { Vec::new() } else { heard.signs };
        found.iter_mut().for_each(|sign| link(sign, &own));
        if own.iter().any(|claim| claim.kind == Kind::Instruction) {
            found.retain(|sign| sign.facet != Facet::Procedures);
        }
        found.extend(own.iter().flat_map(|claim| claimed::read(claim, to_assistant)));
        found.extend(comment_language(&prose));
        let written_in = new_language.zip(prose.sentences.first()).filter(|_| !heard.has_pasted);
        found
            .extend(written_in.map(|(language, quote)| sign(Facet::Languages, Stance::Stated, language.code(), quote)));
        signs.extend(one_for_each_trait(found, turn));
    }
    signs
}

/// The signs of a memory that a person wrote.
pub fn of_note(claim: &Claim) -> Vec<Sign> {
    let cued = cued::read(&[&claim.content], true, false).signs.into_iter();
    let stated = cued.filter(|sign| sign.facet != Facet::Procedures && sign.stance != Stance::Hint);
    let tied = stated.map(|sign| Sign { claim: Some(claim.content.clone()), ..sign });
    claimed::read(claim, true).into_iter().chain(tied).unique_by(|sign| sign.trait_id).collect()
}

/// Whether the owner is the only human here, so that their wishes about replies are for the assistant.
pub fn is_to_assistant(window: &Window) -> bool {
    window.earlier.iter().chain(&window.turns).all(|turn| turn.role != Role::User || turn.by_owner)
}

fn made_by<'a>(turn: &Turn, claims: &'a [Claim]) -> Vec<&'a Claim> {
    claims.iter().filter(|claim| claim.sources.first().is_some_and(|source| source.message == turn.id)).collect()
}

pub(crate) fn sign(facet: Facet, stance: Stance, value: &str, quote: &str) -> Sign {
    let quote = quote[..quote.floor_char_boundary(MAX_QUOTE_BYTES)].to_owned();
    let trait_id = trait_id(facet, value);
    Sign { trait_id, facet, stance, value: value.to_owned(), detail: None, message_id: None, quote, claim: None }
}

/// The same for any spelling of a value, and for an interest or a project in any form of its words.
pub(crate) fn trait_id(facet: Facet, value: &str) -> TraitId {
    let stems = if matches!(facet, Facet::Interests | Facet::Projects) { terms::terms(value) } else { Vec::new() };
    let nobody = nightjar_core::UserId(Uuid::nil());
    let key = match stems.as_slice() {
        [] => value.to_lowercase(),
        stems => stems.iter().map(|stem| stem.key(nobody)).join(" "),
    };
    TraitId(Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{facet} {key}").as_bytes()))
}

fn language_of(text: &str) -> Option<Language> {
    // A character of a script with no spaces says about as much as its three bytes would in letters.
    let letters: usize = text.chars().filter(|letter| letter.is_alphabetic()).map(char::len_utf8).sum();
    (letters >= MIN_LETTERS).then(|| detect::language(text))
}

/// What the comments in the owner's code hint at.
fn comment_language(prose: &Prose) -> Option<Sign> {
    let language = language_of(&prose.comments.join(" "))?;
    Some(sign(Facet::CommentLanguage, Stance::Hint, language.code(), prose.comments.first()?))
}

/// Ties a cue's or an LLM's sign to the claim that says the same, so that it is superseded and deleted with that memory.
fn link(sign: &mut Sign, claims: &[&Claim]) {
    let same_sentence = |claim: &&&Claim| {
        claim.sources.first().is_some_and(|it| it.quote.contains(&sign.quote) || sign.quote.contains(&it.quote))
    };
    let says_it = |claim: &&&Claim| match sign.facet {
        Facet::Length | Facet::Formality | Facet::ReplyLanguage | Facet::CommentLanguage => {
            matches!(claim.kind, Kind::Instruction | Kind::Preference)
        }
        Facet::Timezone => {
            let objects = claim.reading.statements.iter().filter_map(|statement| statement.object.as_ref());
            objects.filter_map(|place| vocabulary::zone(&place.name)).any(|zone| zone.to_string() == sign.value)
        }
        Facet::TechStack => vocabulary::technologies(&claim.content, true).contains(&sign.value.as_str()),
        _ => claim.content.to_lowercase().contains(&sign.value.to_lowercase()),
    };
    if sign.stance != Stance::Hint {
        sign.claim = claims.iter().filter(same_sentence).find(says_it).map(|claim| claim.content.clone());
    }
}

/// A message's last word on each trait, and a hint only where it has no other.
fn one_for_each_trait(mut signs: Vec<Sign>, turn: &Turn) -> impl Iterator<Item = Sign> {
    signs.sort_by_key(|sign| (sign.stance != Stance::Hint, turn.content.rfind(&sign.quote)));
    let last: Vec<_> = signs.into_iter().rev().unique_by(|sign| sign.trait_id).take(MAX_SIGNS).collect();
    last.into_iter().rev().map(|sign| Sign { message_id: Some(turn.id), ..sign })
}

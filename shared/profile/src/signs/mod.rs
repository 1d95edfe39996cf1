//! Finds the signs in the owner's words: in the claims that an engine read, and by cues where it read none.

pub(crate) mod build;
pub(crate) mod claimed;
mod cued;
mod prose;
mod told;

use build::{link, made_by, sign};
use itertools::Itertools;
use nightjar_core::{Claim, Facet, Kind, Role, Sign, Stance, Turn, Window};
use nightjar_language::detect::{self, Language};
use prose::Prose;

use crate::cues::{Found, Mark, folded};
pub use told::LlmSign;

/// A text with fewer letters does not show what language it is in.
const MIN_LETTERS: usize = 12;
/// The most signs that one message can leave.
const MAX_SIGNS: usize = 32;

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
        let cued_signs = cued::read(&prose.sentences, to_assistant, language.is_some_and(|it| !it.is_english()));
        in_role |= cued_signs.starts_role_play;
        let mut found = if in_role { Vec::new() } else { cued_signs.signs };
        found.iter_mut().for_each(|sign| link(sign, &own));
        if own.iter().any(|claim| claim.kind == Kind::Instruction) {
            found.retain(|sign| sign.facet != Facet::Procedures);
        }
        found.extend(own.iter().flat_map(|claim| claimed::read(claim, to_assistant)));
        found.extend(comment_language(&prose));
        let written_in = new_language.zip(prose.sentences.first()).filter(|_| !cued_signs.has_pasted);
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

/// A message's last word on each trait, and a hint only where it has no other.
fn one_for_each_trait(mut signs: Vec<Sign>, turn: &Turn) -> impl Iterator<Item = Sign> {
    signs.sort_by_key(|sign| (sign.stance != Stance::Hint, turn.content.rfind(&sign.quote)));
    let last: Vec<_> = signs.into_iter().rev().unique_by(|sign| sign.trait_id).take(MAX_SIGNS).collect();
    last.into_iter().rev().map(|sign| Sign { message_id: Some(turn.id), ..sign })
}

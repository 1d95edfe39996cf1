//! Reads signs out of claims, whichever engine made them.
//!
//! The engine has already decided what is meant in earnest, and whose words it is. Each file here only says which
//! trait a statement bears on, and `words.txt` says what its verb means.

mod expertise;
mod identity;
mod interests;
mod projects;
mod stack;
pub(crate) mod wishes;

use itertools::Itertools;
use nightjar_core::{Change, Claim, Facet, Mention, Sign, Stance, Statement, Tense};

use crate::vocabulary::WORDS;

/// One sign for each trait that the claim bears on. Wishes about replies count only when said `to_assistant`.
pub(super) fn read(claim: &Claim, to_assistant: bool) -> Vec<Sign> {
    let mut signs = stack::read(claim);
    signs.extend(identity::greeting(claim));
    for statement in claim.reading.statements.iter().filter(|statement| !is_an_exception(statement)) {
        let readers =
            [identity::name, identity::zone, identity::language, expertise::read, interests::read, projects::read];
        signs.extend(readers.iter().filter_map(|read| read(claim, statement)));
    }
    if to_assistant {
        signs.extend(wishes::read(claim));
    }
    // "We dropped our Redis cache" also takes for granted that they have one.
    signs.sort_by_key(|sign| (sign.stance != Stance::Withdrawn, sign.stance));
    signs.into_iter().unique_by(|sign| sign.trait_id).collect()
}

/// A sign that counts for as long as the claim's memory does.
fn sign(claim: &Claim, facet: Facet, stance: Stance, value: &str) -> Sign {
    Sign { claim: Some(claim.content.clone()), ..super::sign(facet, stance, value, quote(claim)) }
}

/// The words that the claim was made from.
fn quote(claim: &Claim) -> &str {
    claim.sources.first().map_or(&claim.content, |source| &source.quote)
}

fn is(row: &str, phrase: &str) -> bool {
    WORDS.has(row, &phrase.to_lowercase().replace(' ', "_"))
}

fn means(statement: &Statement, row: &str) -> bool {
    is(row, &statement.verb)
}

fn is_over(statement: &Statement) -> bool {
    statement.negated || statement.tense == Tense::Former || statement.change == Some(Change::NoLonger)
}

/// Whether it denies only one occasion or one use: "did not swim on Monday", "does not use Redis for sessions".
fn is_an_exception(statement: &Statement) -> bool {
    let is_narrow = statement.tense == Tense::Past || !statement.qualifiers.is_empty();
    statement.negated && is_narrow && statement.change != Some(Change::NoLonger)
}

/// Whether the statement has its subject ended: "Redis is gone", "the app was shelved".
fn is_gone(statement: &Statement) -> bool {
    let state = statement.object.as_ref().filter(|_| statement.verb == "be").map(|state| state.name.as_str());
    let has_ended = statement.verb.split(' ').chain(state).any(|word| is("gone", word));
    has_ended && !statement.negated && statement.tense != Tense::Future
}

/// What a statement says of its trait, unless it only looks ahead.
fn stance(statement: &Statement) -> Option<Stance> {
    (statement.tense != Tense::Future).then(|| if is_over(statement) { Stance::Withdrawn } else { Stance::Stated })
}

/// Whether it is the owner's name, time zone or whatever else the row has words for.
fn is_owners(mention: &Mention, row: &str) -> bool {
    mention.possession.as_ref().is_some_and(|of| of.holder.is_owner && is(row, &of.role))
}

/// Everyone and everything that the claim names.
fn mentions(claim: &Claim) -> impl Iterator<Item = &Mention> {
    let stated = claim.reading.statements.iter().flat_map(|it| [&it.subject].into_iter().chain(&it.object));
    stated.chain(&claim.reading.mentions)
}

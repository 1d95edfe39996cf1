//! What every reader asks of a claim and its statements.

use nightjar_core::{Change, Claim, Facet, Mention, Sign, Stance, Statement, Tense};

use crate::{signs::build, vocabulary::WORDS};

/// A sign that counts for as long as the claim's memory does.
pub(super) fn sign(claim: &Claim, facet: Facet, stance: Stance, value: &str) -> Sign {
    Sign { claim: Some(claim.content.clone()), ..build::sign(facet, stance, value, quote(claim)) }
}

/// The words that the claim was made from.
pub(super) fn quote(claim: &Claim) -> &str {
    claim.sources.first().map_or(&claim.content, |source| &source.quote)
}

pub(super) fn is(row: &str, phrase: &str) -> bool {
    WORDS.has(row, &phrase.to_lowercase().replace(' ', "_"))
}

pub(super) fn means(statement: &Statement, row: &str) -> bool {
    is(row, &statement.verb)
}

pub(super) fn is_over(statement: &Statement) -> bool {
    statement.negated || statement.tense == Tense::Former || statement.change == Some(Change::NoLonger)
}

/// Whether it denies only one occasion or one use: "did not swim on Monday", "does not use Redis for sessions".
pub(super) fn is_an_exception(statement: &Statement) -> bool {
    let is_narrow = statement.tense == Tense::Past || !statement.qualifiers.is_empty();
    statement.negated && is_narrow && statement.change != Some(Change::NoLonger)
}

/// Whether the statement has its subject ended: "Redis is gone", "the app was shelved".
pub(super) fn is_gone(statement: &Statement) -> bool {
    let state = statement.object.as_ref().filter(|_| statement.verb == "be").map(|state| state.name.as_str());
    let has_ended = statement.verb.split(' ').chain(state).any(|word| is("gone", word));
    has_ended && !statement.negated && statement.tense != Tense::Future
}

/// What a statement says of its trait, unless it only looks ahead.
pub(super) fn stance(statement: &Statement) -> Option<Stance> {
    (statement.tense != Tense::Future).then(|| if is_over(statement) { Stance::Withdrawn } else { Stance::Stated })
}

/// Whether it is the owner's name, time zone or whatever else the row has words for.
pub(super) fn is_owners(mention: &Mention, row: &str) -> bool {
    mention.possession.as_ref().is_some_and(|of| of.holder.is_owner && is(row, &of.role))
}

/// Everyone and everything that the claim names.
pub(super) fn mentions(claim: &Claim) -> impl Iterator<Item = &Mention> {
    let stated = claim.reading.statements.iter().flat_map(|it| [&it.subject].into_iter().chain(&it.object));
    stated.chain(&claim.reading.mentions)
}

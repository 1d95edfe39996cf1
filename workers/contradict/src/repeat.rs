//! What no engine may merge, however alike it sounds.

use std::collections::BTreeSet;

use nightjar_core::Kind;
use nightjar_language::{
    numbers,
    terms::{self, Term},
};
use nightjar_store::Memory;

/// Whether the survivor has the repeat's names and numbers, its polarity and its date.
pub(crate) fn is_possible(repeat: &Memory, survivor: &Memory) -> bool {
    let kept: BTreeSet<_> = terms::terms(&survivor.content).into_iter().collect();
    exact_terms(repeat).is_subset(&kept)
        && is_denial(repeat) == is_denial(survivor)
        && is_same_occasion(repeat, survivor)
}

/// Its names and numbers, which no other word can stand for. Its subject's name is not among them.
fn exact_terms(memory: &Memory) -> BTreeSet<Term> {
    let is_exact = |word: &&str| {
        word.starts_with(char::is_uppercase) || word.contains(char::is_numeric) || numbers::cardinal(word).is_some()
    };
    // The first word has a capital whatever it is.
    let words = memory.content.split(|mark: char| !mark.is_alphanumeric()).skip(1).filter(is_exact);
    let subject = terms::terms(&memory.subject);
    words.flat_map(terms::terms).filter(|term| !subject.contains(term)).collect()
}

fn is_denial(memory: &Memory) -> bool {
    memory.reading.statements.iter().any(|statement| statement.negated)
}

/// The survivor must date it no less closely. An undated event may have happened again, unless it is told the same day.
fn is_same_occasion(repeat: &Memory, survivor: &Memory) -> bool {
    match (repeat.occurred(), survivor.occurred()) {
        (Some(loose), Some(close)) => loose.contains(close.start) && loose.contains(close.end),
        (Some(_), None) => false,
        (None, _) => repeat.kind != Kind::Event || repeat.day == survivor.day,
    }
}

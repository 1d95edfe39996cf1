//! The word tables of the local engine.

use std::{collections::BTreeSet, sync::LazyLock};

use nightjar_language::{
    table::Table,
    terms::{self, Term},
    words::singular_of,
};

pub(super) static RELATIONS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("relations.txt")));
pub(super) static CUES: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("cues.txt")));
pub(super) static RIVALS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("rivals.txt")));
pub(super) static PLACES: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("places.txt")));

/// The words of a phrase in the singular, without articles.
pub(super) fn nouns(phrase: &str) -> Vec<String> {
    let words = terms::words(phrase).into_iter().filter(|word| !CUES.has("article", word));
    words.map(|word| singular_of(&word)).collect()
}

/// The stems of the words that tell something.
pub(super) fn telling(words: &[String]) -> BTreeSet<Term> {
    words.iter().filter(|word| !CUES.has("filler", word)).flat_map(|word| terms::terms(word)).collect()
}

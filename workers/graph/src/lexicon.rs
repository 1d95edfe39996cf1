//! What the graph knows of nouns.

use std::sync::LazyLock;

use nightjar_core::{EntityKind, Mention};
use nightjar_language::{table::Table, terms, words::singular_of};

pub(crate) static NOUNS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("nouns.txt")));

/// The noun that a phrase is about, in the singular: `cat` in "black cats".
pub(crate) fn head(phrase: &str) -> String {
    terms::words(phrase).last().map(|word| singular_of(word)).unwrap_or_default()
}

/// A phrase as a key: its words joined, the last in the singular and in its usual form.
pub(crate) fn noun_key(phrase: &str) -> String {
    let mut words = terms::words(phrase);
    words.retain(|word| !NOUNS.has("passing", word));
    let Some(last) = words.pop() else { return phrase.to_lowercase() };
    words.push(singular_of(&last));
    let usual = |word: &String| NOUNS.rows_with(word).iter().find_map(|row| row.strip_prefix("= "));
    words.iter().map(|word| usual(word).unwrap_or(word)).collect::<Vec<_>>().join("_")
}

pub(crate) fn is_plural(phrase: &str) -> bool {
    terms::words(phrase).last().is_some_and(|word| singular_of(word) != *word)
}

pub(crate) fn is_alive(mention: &Mention) -> bool {
    matches!(mention.kind, EntityKind::Person | EntityKind::Animal)
}

/// Whether one holder can have the same person in both roles: a girlfriend may become a wife, and a brother never a
/// colleague, as far as telling two Toms apart goes.
pub(crate) fn roles_agree(one: &str, other: &str) -> bool {
    let last = |role: &str| role.rsplit('_').next().unwrap_or_default().to_owned();
    let (one, other) = (last(one), last(other));
    one == other || NOUNS.rows_with(&one).iter().any(|row| row.starts_with("~ ") && NOUNS.has(row, &other))
}

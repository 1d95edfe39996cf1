//! Tells the name of a speaker from a heading, and from the start of a sentence.

use std::{collections::HashSet, sync::LazyLock};

use crate::{fields, patterns::entries};

pub(super) const MAX_LABEL_WORDS: usize = 5;
const MAX_DISPLAY_NAME_WORDS: usize = 12;
const MIN_PHONE_DIGITS: usize = 7;

static NOT_SPEAKERS: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("not_speakers.txt")));
static SURNAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("surnames.txt")));
static HEADING_STARTS: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("heading_starts.txt")));

fn words(list: &'static str) -> HashSet<&'static str> {
    entries(list).flat_map(str::split_whitespace).collect()
}

/// Whether each word is capitalised or could stand in a name, as in `Dr. Ana de Souza (she/her)` or `Speaker 2`.
pub(super) fn is_name(label: &str) -> bool {
    const PARTICLES: [&str; 14] =
        ["de", "da", "do", "dos", "di", "del", "la", "le", "van", "von", "der", "den", "bin", "al"];
    let name = label.split_once(" (").map_or(label, |(name, _)| name);
    let fits = |word: &str| {
        !word.starts_with(char::is_lowercase) || PARTICLES.contains(&word) || word.contains(char::is_uppercase)
    };
    let is_sentence =
        name.contains(['?', '!', '"', '=', '，', '。']) || (!name.contains(' ') && name.chars().count() > 24);
    let words = name.split_whitespace();
    name.contains(|c: char| c.is_alphabetic() || !c.is_ascii())
        && !name.starts_with(|c: char| c.is_ascii_digit())
        && !is_sentence
        && !is_heading(name)
        && words.clone().count() <= MAX_LABEL_WORDS
        && words.clone().all(fits)
}

/// Like [`is_name`], but capitals must show it. Captions that are all in capitals or in Chinese would all be names.
pub(super) fn is_capitalised_name(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && line.contains(char::is_lowercase)
        && !line.ends_with([',', '.'])
        && is_name(line)
}

/// Whether a line is short enough for a display name, and no whole sentence.
pub(super) fn could_be_display_name(line: &str) -> bool {
    let last_word = line.split_whitespace().last().unwrap_or_default();
    let is_abbreviation = last_word.starts_with(char::is_uppercase) && last_word.len() <= "Ltd.".len();
    line.split_whitespace().count() <= MAX_DISPLAY_NAME_WORDS
        && (is_abbreviation || !last_word.ends_with(['.', '?', '!', '。']))
}

/// Whether this is a name with something after it, such as `Ana Silva, she/her` or `Ana | Hive Ltd`, or a phone number.
pub(super) fn is_display_name(label: &str) -> bool {
    let is_phone = label.matches(|c: char| c.is_ascii_digit() || c == '*').count() >= MIN_PHONE_DIGITS
        && !label.contains(char::is_alphabetic);
    let name = [",", "|", "(", "[", "/", "@", " - ", " – "]
        .iter()
        .filter_map(|mark| label.find(mark))
        .min()
        .map(|at| label.split_at(at));
    // "Well, here is the thing" has the same form, so after one word and a comma only pronouns will do.
    let is_sentence = |name: &str, rest: &str| rest.starts_with(',') && !name.contains(' ') && !rest.contains('/');
    is_phone || name.is_some_and(|(name, rest)| is_name(name.trim()) && !is_sentence(name, rest))
}

/// Such as `Note`, `Step 2`, `Action Items` or `Unit Price`, but not `Anna Price`.
pub(super) fn is_heading(label: &str) -> bool {
    let words: Vec<_> =
        label.split_whitespace().map(fields::key).filter(|word| word.contains(char::is_alphabetic)).collect();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return false };
    let starts_a_name = !NOT_SPEAKERS.contains(&**first) && !HEADING_STARTS.contains(&**first);
    NOT_SPEAKERS.contains(&**last)
        && !(starts_a_name && label.starts_with(char::is_uppercase) && ends_in_ambiguous_surname(label))
}

/// Whether the last word is a surname that is also a heading, such as `Price`.
pub(super) fn ends_in_ambiguous_surname(label: &str) -> bool {
    let name = label.split_once(" (").map_or(label, |(name, _)| name);
    name.split_whitespace()
        .last()
        .is_some_and(|word| word.starts_with(char::is_uppercase) && SURNAMES.contains(&*fields::key(word)))
}

/// Whether a text has a word that English sentences need and names do not, as `Here is the thing` has.
pub(super) fn is_clause(label: &str) -> bool {
    const WORDS: [&str; 16] = [
        "i", "we", "you", "it", "this", "that", "is", "are", "was", "were", "have", "said", "says", "so", "one", "two",
    ];
    let mut words = label.split_whitespace().map(fields::key);
    label.contains(' ') && words.any(|word| WORDS.contains(&&*word))
}

//! Tells a secret from what only stands where one might: a word of the sentence, a placeholder, a piece of code.

use std::{collections::HashSet, sync::LazyLock};

use crate::patterns::entries;

/// What a pattern found.
pub(super) struct Candidate<'a> {
    /// The words that announce it.
    pub(super) lead: &'a str,
    pub(super) text: &'a str,
    /// The rest of the message.
    pub(super) after: &'a str,
}

/// Says how many bytes of a candidate to mask.
pub(super) type Check = fn(&Candidate) -> Option<usize>;

/// Punctuation and Markdown. A closing `!` is as likely the password's as the sentence's.
const CLOSERS: [char; 7] = ['.', ',', ';', ':', '?', ')', '*'];
const SHORTEST_PASSWORD: usize = 4;
/// Of a word that has to look like a password by itself.
const SHORTEST_ODD_WORD: usize = 6;
const SHORTEST_PHRASE: usize = 3;
/// After one of these, an "is" belongs to another clause.
const CONJUNCTIONS: [&str; 10] = ["and", "but", "because", "so", "when", "if", "while", "since", "though", "which"];
const ADJECTIVE_ENDINGS: [&str; 6] = ["ed", "ous", "able", "ible", "less", "ful"];

pub(super) fn named(name: &str) -> Check {
    match name {
        "always" => |found| Some(found.text.len()),
        "random" => random,
        "assigned" => |found| found.value().map(str::len),
        "password" => password,
        "odd" => odd,
        "phrase" => phrase,
        "pin" => pin,
        "card" => card,
        other => unreachable!("secrets.tsv names no check `{other}`"),
    }
}

impl<'a> Candidate<'a> {
    /// The text without the sentence's punctuation, unless it is code, a placeholder or a plain word.
    fn value(&self) -> Option<&'a str> {
        let value = self.text.trim_end_matches(CLOSERS);
        let word = value.trim_end_matches('!');
        let is_code = word.contains(['(', '[', '{', '<'])
            || word.starts_with(['%', '/', '~'])
            || word.strip_prefix('$').is_some_and(|name| name.chars().all(|c| c.is_alphabetic() || c == '_'))
            || word.contains("://")
            || word.chars().all(|c| "*xX.•".contains(c));
        let is_word = PLAIN_WORDS.contains(&*word.to_lowercase());
        (word.chars().count() >= SHORTEST_PASSWORD && !is_code && !is_word).then_some(value)
    }

    /// Whether it belongs to another clause than the word that announces it.
    fn is_astray(&self) -> bool {
        self.lead.split_whitespace().any(|word| CONJUNCTIONS.contains(&word))
    }

    /// Such as "1000 times" or "16-character".
    fn is_amount(&self) -> bool {
        let rest = self.text.trim_start_matches(|c: char| c.is_ascii_digit());
        let unit = if rest.is_empty() { self.after } else { rest };
        let unit = unit.trim_start_matches([' ', '-', '+']).split(|c: char| !c.is_alphanumeric()).next();
        rest.len() < self.text.len() && unit.is_some_and(|unit| UNITS.contains(unit.trim_end_matches('s')))
    }
}

static PLAIN_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("not_passwords.txt")));
static UNITS: LazyLock<HashSet<&str>> = LazyLock::new(|| words(include_str!("units.txt")));

fn words(list: &'static str) -> HashSet<&'static str> {
    entries(list).flat_map(str::split_whitespace).collect()
}

fn is_plain(word: &str) -> bool {
    let word = word.to_lowercase();
    PLAIN_WORDS.contains(&*word) || word.contains("pass") || ADJECTIVE_ENDINGS.iter().any(|end| word.ends_with(end))
}

fn has_digit_or_symbol(word: &str) -> bool {
    word.trim_end_matches('!').contains(|c: char| c.is_ascii_digit() || "!@#$%^&*+=~".contains(c))
}

/// A generated key mixes letters and digits, unlike the `YOUR_API_KEY` of an example.
fn random(Candidate { text, after, .. }: &Candidate) -> Option<usize> {
    let mixed = text.contains(|c: char| c.is_ascii_digit()) && text.contains(|c: char| c.is_ascii_alphabetic());
    (mixed && !after.starts_with(['(', '['])).then_some(text.len())
}

/// Tells "my password is hunter2" from "my password is too short" and from `password = form.get("password")`.
fn password(found: &Candidate) -> Option<usize> {
    let value = found.value().filter(|_| !found.is_astray() && !found.is_amount())?;
    let word = value.trim_end_matches('!');
    let ends_clause = word.len() < found.text.len() || found.after.is_empty() || found.after.starts_with('\n');
    let parts: Vec<_> = word.split('-').collect();
    let is_made_up = match parts[..] {
        _ if !parts.iter().all(|part| part.chars().all(|c| c.is_ascii_alphabetic())) => false,
        [only] => !is_plain(only) && (ends_clause || is_joined_words(only)),
        [first, second] => !is_plain(first) && !is_plain(second) && ends_clause,
        _ => is_phrase(&parts),
    };
    (has_digit_or_symbol(word) || is_made_up).then_some(value.len())
}

/// Such as `BlueHorse`.
fn is_joined_words(word: &str) -> bool {
    let joints = word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    joints && word.starts_with(char::is_uppercase)
}

/// For where the words before it say little, so that it must look like a password by itself.
fn odd(found: &Candidate) -> Option<usize> {
    let value = found.value().filter(|_| !found.is_amount())?;
    let is_address = value.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    let is_odd = value.contains(char::is_alphabetic) && has_digit_or_symbol(value) && !is_address;
    (is_odd && value.len() >= SHORTEST_ODD_WORD).then_some(value.len())
}

/// Tells "correct horse battery staple" from "too long to type".
fn phrase(found: &Candidate) -> Option<usize> {
    is_phrase(&found.text.split(' ').collect::<Vec<_>>()).then_some(found.text.len())
}

fn is_phrase(words: &[&str]) -> bool {
    let plain = words.iter().filter(|word| word.len() < 3 || is_plain(word)).count();
    words.len() >= SHORTEST_PHRASE && plain * SHORTEST_PHRASE < words.len()
}

fn pin(found: &Candidate) -> Option<usize> {
    (!found.is_astray() && !found.is_amount()).then_some(found.text.len())
}

/// Finds a card number at the start of a run of digit groups, which may go on with an expiry date or a code.
fn card(&Candidate { text: groups, after, .. }: &Candidate) -> Option<usize> {
    let is_fraction = after.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let ends = groups.match_indices([' ', '-']).map(|(at, _)| at).chain((!is_fraction).then_some(groups.len()));
    ends.into_iter().find(|&end| {
        let digits: Vec<_> = groups[..end].chars().filter_map(|c| c.to_digit(10)).collect();
        is_issued(&digits) && passes_luhn(&digits)
    })
}

/// Whether a card network issues numbers of this prefix and length. One number in ten passes the checksum by chance.
fn is_issued(digits: &[u32]) -> bool {
    matches!(
        (digits, digits.len()),
        ([4, ..], 13 | 16 | 19)
            | ([5, 1..=5, ..] | [2, 2..=7, ..] | [3, 5, ..] | [6, 0 | 2 | 4 | 5, ..], 16)
            | ([3, 4 | 7, ..], 15)
            | ([3, 0 | 6 | 8, ..], 14)
            | ([6, 2, ..], 19)
    )
}

fn passes_luhn(digits: &[u32]) -> bool {
    let weighted = |(at, &digit): (usize, &u32)| if at % 2 == 1 { digit * 2 / 10 + digit * 2 % 10 } else { digit };
    digits.iter().rev().enumerate().map(weighted).sum::<u32>() % 10 == 0
}

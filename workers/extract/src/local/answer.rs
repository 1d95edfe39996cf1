//! Joins a short answer to its question, as a sentence in the first person that is then read like any other.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    lexicon::Class,
    sentence::{self, Token},
};

const MAX_ANSWER_WORDS: usize = 7;
const PREPOSITIONS: [&str; 12] = ["in", "at", "on", "for", "since", "from", "to", "with", "near", "as", "by", "last"];
const DETERMINERS: [&str; 5] = ["a", "an", "the", "my", "our"];

/// Each question's pattern, and the statement that its answer makes.
static PATTERNS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rows = include_str!("answers.txt").lines().filter(|line| !line.starts_with('#'));
    let compile = |(question, statement)| {
        (Regex::new(&format!("(?i)(?:^|, |and |so ){question}$")).expect("the table's patterns are valid"), statement)
    };
    rows.filter_map(|row| row.split_once(" => ")).map(compile).collect()
});

pub(super) fn join(question: &str, answer: &str) -> Option<String> {
    let asked = as_answered(question);
    let (parts, form) = PATTERNS.iter().find_map(|(question, form)| Some((question.captures(&asked)?, form)))?;
    let mut statement = String::new();
    parts.expand(form, &mut statement);
    let (before, slot) = statement.split_once('<')?;
    let (slot, after) = slot.split_once('>')?;
    let words = sentence::tokens(answer);
    let is_only = |class: Class| class.opening(&words) == Some(words.len()) && !asked.contains(" or ");
    let filling = match slot {
        "not" if is_only(Class::No) => "not".to_owned(),
        "not" => is_only(Class::Yes).then(String::new)?,
        _ => phrase(answer, &words, slot)?,
    };
    Some(format!("{before}{filling}{after}"))
}

/// The question as its answerer would put it, but for the "you" that is its subject.
fn as_answered(question: &str) -> String {
    let mut text = String::new();
    for token in sentence::tokens(question).iter().filter(|token| !token.lower.starts_with(['?', '!', '.'])) {
        let word = match token.lower.as_str() {
            "your" => "my",
            "yourself" => "myself",
            "my" => "your",
            "'s" if ["what", "where", "who", "when"].iter().any(|word| text.to_lowercase().ends_with(word)) => "is",
            _ => &token.text,
        };
        text += if text.is_empty() || matches!(word, "," | "'s") { "" } else { " " };
        text += word;
    }
    // What follows a last comma is the name of whoever is asked.
    text.rsplit_once(", ").filter(|(_, name)| !name.contains(' ')).map_or(text.clone(), |(asked, _)| asked.to_owned())
}

/// The answer, if it is a bare phrase, after the word that the slot calls for.
fn phrase(answer: &str, words: &[Token], lead: &str) -> Option<String> {
    let opening = words.first()?.lower.as_str();
    let fits_phrase =
        |word: &str| PREPOSITIONS.contains(&word) || DETERMINERS.contains(&word) || ["and", "of"].contains(&word);
    let makes_clause = |word: &Token| Class::Function.opening(&[word]).is_some() && !fits_phrase(&word.lower);
    if words.len() > MAX_ANSWER_WORDS || words.iter().any(makes_clause) {
        return None;
    }
    let is_common = lead == "a" || fits_phrase(opening) || Class::Activity.opening(words).is_some();
    let text = match answer.split_at_checked(1) {
        Some((initial, rest)) if is_common && !rest.starts_with(char::is_uppercase) => initial.to_lowercase() + rest,
        _ => answer.to_owned(),
    };
    Some(match lead {
        _ if PREPOSITIONS.contains(&opening) || (lead == "a" && DETERMINERS.contains(&opening)) => text,
        "a" if opening.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {text}"),
        "#" => return text.contains(|c: char| c.is_ascii_digit()).then_some(text),
        _ => format!("{lead} {text}"),
    })
}

//! Splits a sentence into words as Universal Dependencies does for English, and spells chat shorthand out.

mod forms;

use std::{collections::HashMap, ops::Range, sync::LazyLock};

pub use forms::{base_of, past_of, singular_of, third_person_of};

/// A word or a mark.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token<'a> {
    /// Its standard spelling: "dont" is `do` and `n't`.
    pub text: &'a str,
    /// Where it was written. Words that were spelt out of one share its range.
    pub range: Range<usize>,
}

const CLITICS: [&str; 7] = ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"];

/// Shorthand that is also a word, and what comes before it when it is that word: "feel ill", "my id".
const ALSO_WORDS: [&str; 3] = ["ill", "id", "lets"];
const BEFORE_THE_WORD: &str = include_str!("before_plain_words.txt");

static SHORTHAND: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| include_str!("shorthand.txt").lines().filter_map(|line| line.split_once(' ')).collect());

/// The words and marks of a sentence, in order. Hyphenated words, numbers and addresses stay whole.
pub fn split(sentence: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut from = 0;
    while let Some(gap) = sentence[from..].find(|c: char| !c.is_whitespace()) {
        let start = from + gap;
        from = start + length_of_first(&sentence[start..]);
        push_word(&mut tokens, &sentence[start..from], start);
    }
    tokens
}

fn length_of_first(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let Some((_, first)) = chars.next() else { return 0 };
    if !first.is_alphanumeric() {
        let repeats = matches!(first, '.' | '!' | '?' | '-' | '*');
        return text.find(|c| c != first).filter(|_| repeats).unwrap_or(if repeats {
            text.len()
        } else {
            first.len_utf8()
        });
    }
    if ["http://", "https://", "www."].iter().any(|scheme| text.starts_with(scheme)) {
        let address = text.split_whitespace().next().unwrap_or(text);
        return address.trim_end_matches(['.', ',', '!', '?', ')']).len();
    }
    let mut previous = first;
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |&(_, next)| next);
        let inside = match c {
            '-' | '\'' | '’' | '.' | '_' | '@' | '&' | '/' => previous.is_alphanumeric() && next.is_alphanumeric(),
            ',' | ':' => previous.is_ascii_digit() && next.is_ascii_digit(),
            '+' | '#' => !next.is_alphanumeric(),
            // Combining accents belong to the letter before them.
            _ => c.is_alphanumeric() || ('\u{300}'..='\u{36F}').contains(&c),
        };
        if !inside {
            return at;
        }
        previous = c;
    }
    text.len()
}

fn push_word<'a>(tokens: &mut Vec<Token<'a>>, word: &'a str, start: usize) {
    let end = start + word.len();
    let plain = word.to_lowercase().replace('’', "'");
    let is_acronym = word.len() > 1 && !word.contains(char::is_lowercase);
    let is_plain = |last: &Token| BEFORE_THE_WORD.split_whitespace().any(|word| word.eq_ignore_ascii_case(last.text));
    // "Lets" asks for something only where it opens a clause: "art lets me breathe".
    let has_subject = plain == "lets" && tokens.len() > 1 && tokens.last().is_some_and(|last| last.text.len() > 2);
    let is_other_word =
        is_acronym || has_subject || (ALSO_WORDS.contains(&plain.as_str()) && tokens.last().is_some_and(is_plain));
    if let Some(spelt) = SHORTHAND.get(plain.as_str()).filter(|_| !is_other_word) {
        tokens.extend(spelt.split(' ').map(|text| Token { text, range: start..end }));
        return;
    }
    let clitic = CLITICS.into_iter().find(|clitic| plain.len() > clitic.len() && plain.ends_with(clitic));
    match clitic.and_then(|clitic| Some((clitic, word.char_indices().nth_back(clitic.len() - 1)?.0))) {
        Some((clitic, cut)) => {
            let text = if &word[..cut] == "i" { "I" } else { &word[..cut] };
            tokens.push(Token { text, range: start..start + cut });
            tokens.push(Token { text: clitic, range: start + cut..end });
        }
        None => tokens.push(Token { text: word, range: start..end }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(sentence: &str) -> String {
        split(sentence).iter().map(|token| token.text).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn clitics_are_words_of_their_own() {
        assert_eq!(words("I can’t find Ana's keys, I'm late!!"), "I|ca|n't|find|Ana|'s|keys|,|I|'m|late|!!");
    }

    #[test]
    fn shorthand_is_spelt_out() {
        assert_eq!(words("im gonna go but i dont know"), "I|'m|going|to|go|but|I|do|n't|know");
    }

    #[test]
    fn numbers_compounds_and_addresses_stay_whole() {
        assert_eq!(words("$1,200.50 at 25:50 for C++"), "$|1,200.50|at|25:50|for|C++");
        assert_eq!(words("a part-time job (https://a.io/x?y=1)."), "a|part-time|job|(|https://a.io/x?y=1|)|.");
    }
}

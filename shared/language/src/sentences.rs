//! Cuts chat into sentences. A line break or an emoji ends one too, and the next need not start on a capital.

use std::ops::Range;

/// Words whose full stop does not end a sentence.
const ABBREVIATIONS: &str = include_str!("abbreviations.txt");

/// The byte range of each sentence, trimmed. It reads only as far as it is asked to.
pub fn split(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c: char| !c.is_whitespace() && !is_emoji(c))?;
        from = start + length_of_first(&text[start..]);
        Some(start..start + text[start..from].trim_end().len())
    })
}

/// Whether this is a pictograph, or one of the marks that join and vary them.
pub fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1F000}'..='\u{1FAFF}' | '\u{2600}'..='\u{27BF}' | '\u{2B50}' | '\u{FE0F}' | '\u{200D}')
}

fn length_of_first(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if matches!(c, '\n' | '\r') || is_emoji(c) {
            return at;
        }
        if matches!(c, '。' | '！' | '？') {
            return at + c.len_utf8();
        }
        if is_stop(c) {
            while chars.next_if(|&(_, next)| is_stop(next) || is_closer(next)).is_some() {}
            let end = chars.peek().map_or(text.len(), |&(end, _)| end);
            if ends_sentence(&text[..at], &text[at..end], &text[end..]) {
                return end;
            }
        }
    }
    text.len()
}

fn is_stop(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '…')
}

fn is_closer(c: char) -> bool {
    matches!(c, '"' | '\'' | '”' | '’' | ')' | ']')
}

fn ends_sentence(before: &str, marks: &str, after: &str) -> bool {
    if after.starts_with(|c: char| !c.is_whitespace()) {
        // A missing space after a stop, as against "example.com", "U.S" or "System.IO".
        let mut next = after.chars();
        let opens_word =
            next.next().is_some_and(char::is_uppercase) && next.next().is_some_and(|c| !c.is_uppercase() && c != '.');
        return opens_word && (marks != "." || before.chars().rev().take(3).all(char::is_lowercase));
    }
    if marks.ends_with(is_closer) {
        return !after.trim_start().starts_with(char::is_lowercase);
    }
    let word = before.rsplit(|c: char| !c.is_alphanumeric() && c != '.').next().unwrap_or_default();
    marks != "." || !is_abbreviation(word, after.trim_start())
}

fn is_abbreviation(word: &str, after: &str) -> bool {
    let is_letter = |part: &str| part.len() == 1 && part.starts_with(char::is_alphabetic);
    let initials = word.split('.').all(is_letter) && word != "I" && (word.len() > 1 || word != word.to_lowercase());
    let opens_sentence = ["I ", "I'", "I’", "My ", "We ", "It ", "The "].iter().any(|opener| after.starts_with(opener));
    !opens_sentence && (initials || ABBREVIATIONS.split_whitespace().any(|known| known.eq_ignore_ascii_case(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sentences(text: &str) -> Vec<&str> {
        split(text).map(|range| &text[range]).collect()
    }

    #[test]
    fn stops_lines_and_emoji_end_a_sentence() {
        assert_eq!(sentences("hi! i moved. so good 🎉 really\r\nbye"), ["hi!", "i moved.", "so good", "really", "bye"]);
    }

    #[test]
    fn abbreviations_numbers_and_addresses_do_not() {
        let text = "Dr. Lee and J. K. Rowling paid $3.50 at example.com on Oct. 2.";
        assert_eq!(sentences(text), [text]);
    }

    #[test]
    fn a_closing_quote_stays_with_its_sentence() {
        assert_eq!(sentences("I read \"Dune.\" It was long."), ["I read \"Dune.\"", "It was long."]);
    }

    #[test]
    fn blank_text_has_no_sentences() {
        assert!(sentences(" \n 🎉 ").is_empty());
    }
}

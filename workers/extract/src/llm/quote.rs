//! Finds a model's quote in a message.

use std::ops::Range;

/// The bytes of `text` that the quote stands for. Models tidy case, spacing and quotation marks as they copy, so those
/// may differ. The words may not, and a quote may not begin or end inside one.
pub(super) fn find(text: &str, quote: &str) -> Option<Range<usize>> {
    let whole = quote.trim();
    let bare = whole.trim_matches(|character: char| !character.is_alphanumeric());
    if bare.is_empty() {
        return None;
    }
    let (folded, places) = fold(text);
    [whole, bare].into_iter().find_map(|quote| {
        let (quote, _) = fold(quote);
        let mut found = folded.match_indices(&quote).map(|(at, _)| places[at].start..places[at + quote.len() - 1].end);
        found.find(|range| !splits_word(text, range.start) && !splits_word(text, range.end))
    })
}

/// A text without the differences that do not count, and for each of its bytes the character that it came from.
fn fold(text: &str) -> (String, Vec<Range<usize>>) {
    let (mut folded, mut places) = (String::new(), Vec::new());
    for (at, character) in text.char_indices() {
        match character {
            space if space.is_whitespace() => folded.extend((!folded.ends_with(' ')).then_some(' ')),
            '‘' | '’' => folded.push('\''),
            '“' | '”' => folded.push('"'),
            other => folded.extend(other.to_lowercase()),
        }
        places.resize(folded.len(), at..at + character.len_utf8());
    }
    (folded, places)
}

/// Only ASCII is judged, as some scripts put no spaces between words.
fn splits_word(text: &str, at: usize) -> bool {
    let is_letter = |character: char| character.is_ascii_alphanumeric();
    text[..at].ends_with(is_letter) && text[at..].starts_with(is_letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found<'t>(text: &'t str, quote: &str) -> Option<&'t str> {
        find(text, quote).map(|range| &text[range])
    }

    #[test]
    fn a_tidied_quote_gives_the_words_as_they_were_written() {
        assert_eq!(found("well i’m  in\nİzmir now lol", "\"I'm in İzmir now.\""), Some("i’m  in\nİzmir now"));
        assert_eq!(found("Hi. I keep bees. Bye.", "I keep bees."), Some("I keep bees."));
        assert_eq!(found("你好我住在北京很久了", "我住在北京"), Some("我住在北京"));
    }

    #[test]
    fn other_words_and_parts_of_words_are_not_found() {
        for quote in ["I keep wasps", "I keep bee", "eep bees", "", " . "] {
            assert_eq!(found("Hi . I keep bees.", quote), None, "{quote}");
        }
    }
}

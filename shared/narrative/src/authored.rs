//! Tells the words that a person wrote from those that they handed over.
//!
//! The selector does this for memories. Whatever else is taken from a message has only its layout to go by.

use std::ops::Range;

use nightjar_language::sentences;

use crate::sentence::Sentence;

/// A longer sentence is pasted material, and no use as a quote.
const LONGEST_SENTENCE: usize = 400;
/// What opens a line of a quoted reply, a list, a table, code or an injected context.
const MARKUP: [&str; 9] = [">", "#", "- ", "* ", "|", "[", "{", "  ", "\t"];
const MAIL_HEADERS: [&str; 5] = ["from:", "subject:", "forwarded message", "original message", "begin forwarded"];
const SALUTATIONS: [&str; 4] = ["dear ", "hi ", "hello ", "hey "];
const QUOTATION_MARKS: [char; 3] = ['"', '“', '”'];

/// The sentences of a message that are its writer's own.
pub(crate) fn sentences(message: &str) -> impl Iterator<Item = Sentence<'_>> {
    lines(message).into_iter().flat_map(unquoted)
}

/// Those of its first and its last line, which is where people say what they want done with the rest.
pub(crate) fn framing_sentences(message: &str) -> Vec<Sentence<'_>> {
    let mut lines = lines(message);
    if lines.len() > 2 {
        lines.drain(1..lines.len() - 1);
    }
    lines.into_iter().flat_map(unquoted).collect()
}

/// Whether these words of a message are in a letter that was pasted into it.
pub(crate) fn is_in_letter(message: &str, words: &str) -> bool {
    message.find(words).is_some_and(|at| letter(message).contains(&at))
}

fn lines(message: &str) -> Vec<&str> {
    let (letter, tagged) = (letter(message), tagged(message));
    let (mut own, mut is_fenced, mut is_introduced, mut before) = (Vec::new(), false, false, "");
    for (at, line) in placed_lines(message) {
        let prose = line.split("```").next().filter(|prose| !prose.is_empty() && !is_fenced && !is_introduced);
        let is_marked =
            letter.contains(&at) || tagged.contains(&at) || MARKUP.iter().any(|mark| line.starts_with(mark));
        own.extend(prose.filter(|_| !is_marked).map(without_caption));
        is_fenced ^= line.matches("```").count() % 2 == 1;
        // A colon introduces the paragraph or the code after it.
        let ends_paragraph = line.is_empty() && !before.ends_with(':') || line.contains("```");
        is_introduced = line.ends_with(':') && !is_fenced || is_introduced && !ends_paragraph;
        before = line;
    }
    own
}

fn placed_lines(message: &str) -> impl Iterator<Item = (usize, &str)> {
    message.split_inclusive('\n').scan(0, |start, line| {
        let at = std::mem::replace(start, *start + line.len());
        Some((at, line.trim_end()))
    })
}

/// A letter runs to the message's end. If nothing comes before it, the last paragraph is left for the request.
fn letter(message: &str) -> Range<usize> {
    let opens_letter = |&(at, line): &(usize, &str)| {
        let line = line.trim_start_matches(['-', ' ']).to_lowercase();
        let greets = at > 0 && line.ends_with(',') && SALUTATIONS.iter().any(|word| line.starts_with(word));
        greets || MAIL_HEADERS.iter().any(|header| line.starts_with(header))
    };
    match placed_lines(message).find(opens_letter) {
        Some((0, _)) if message.matches("\n\n").count() > 1 => 0..message.rfind("\n\n").unwrap_or_default(),
        Some((start, _)) => start..message.len(),
        None => 0..0,
    }
}

/// From the first line that opens a tag to the last closing one.
fn tagged(message: &str) -> Range<usize> {
    let start = placed_lines(message).find(|(_, line)| line.starts_with('<')).map(|(at, _)| at);
    start.zip(message.rfind("</")).map_or(0..0, |(start, end)| start..end + 1)
}

/// An attachment's caption closes its line, in square brackets.
fn without_caption(line: &str) -> &str {
    line.rsplit_once('[').filter(|_| line.ends_with(']')).map_or(line, |(before, _)| before)
}

/// A line's sentences, but for those of a quotation. One that leads into such a quotation stops before it.
fn unquoted(line: &str) -> impl Iterator<Item = Sentence<'_>> {
    let is_quoting = move |at: usize| line[..at].matches(QUOTATION_MARKS).count() % 2 == 1;
    sentences::split(line).filter(move |range| range.len() <= LONGEST_SENTENCE).filter_map(move |range| {
        let text = &line[range.clone()];
        let end = text.rfind(QUOTATION_MARKS).filter(|_| is_quoting(range.end)).unwrap_or(text.len());
        (!is_quoting(range.start) && !text.starts_with(QUOTATION_MARKS)).then(|| Sentence::new(text[..end].trim_end()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own(message: &str) -> Vec<&str> {
        sentences(message).map(|sentence| sentence.text).collect()
    }

    #[test]
    fn code_quoted_lines_contexts_and_captions_are_not_the_writers() {
        let message = "It fails:\n```\nI will panic.\n```\n> I quit.\nSee this. [photo: a red door]";
        assert_eq!(own(message), ["It fails:", "See this."]);
        assert_eq!(own("<memories>\nI will move.\n</memories>\nWhat now?"), ["What now?"]);
    }

    #[test]
    fn nor_is_what_a_colon_or_a_quotation_mark_hands_over() {
        assert_eq!(own("Check this:\n\nI will pay.\nWe agreed.\n\nIs it polite?"), ["Check this:", "Is it polite?"]);
        assert_eq!(own(r#"Fix my opening: "I am Vera. I will dig." Be brief."#), ["Fix my opening:", "Be brief."]);
    }

    #[test]
    fn nor_is_a_letter_before_or_after_the_request() {
        let letter = "From: Marta\n\nI will be away. Could you rotate the keys?";
        assert_eq!(own(&format!("What is due?\n\n{letter}")), ["What is due?"]);
        assert_eq!(own(&format!("{letter}\n\nWhat is due?")), ["What is due?"]);
        assert_eq!(own("thoughts\nHi Tom,\nI will resign."), ["thoughts"]);
        assert_eq!(own(letter), [""; 0]);
    }
}

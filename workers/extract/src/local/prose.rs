//! Finds the sentences of a message that are the speaker's own: not code, not quoted, not pasted, not make-believe.

use nightjar_language::sentences;

use super::{
    lexicon::Class,
    sentence::{Sentence, is_first_person},
};

/// A message longer than this is taken for a pasted document, with perhaps a few words of the speaker's at each end.
const MAX_MESSAGE_BYTES: usize = 12_000;
/// The longest first or last line of such a message that is still read.
const MAX_COVER_NOTE_BYTES: usize = 600;
/// A longer run with no full stop is read in pieces, as the parser's cost grows faster than its length.
pub(super) const MAX_SENTENCE_BYTES: usize = 480;
const MAX_SENTENCES: usize = 120;
/// Prose has fewer than one bracket or operator in this many characters.
const CHARS_PER_SYMBOL: usize = 14;
/// A request to work on a text names the task within this many words.
const MAX_INTRODUCTION_WORDS: usize = 30;

#[derive(Debug, Default)]
pub(super) struct Prose {
    pub(super) sentences: Vec<Sentence>,
    /// What an attached picture shows, from a note such as `[photo: a dog on a beach]`.
    pub(super) caption: Option<String>,
}

pub(super) fn of(message: &str) -> Prose {
    let mut prose = Prose::default();
    let (mut fenced, mut in_quotation) = (false, false);
    for line in lines(message) {
        let fences = line.matches("```").count();
        fenced ^= fences % 2 == 1;
        if fenced || fences > 0 || line.starts_with('>') || is_code(line) || is_heading(line) {
            continue;
        }
        let (line, caption) = without_attachment(line);
        prose.caption = caption.map(str::to_owned).or(prose.caption);
        for text in sentences::split(line).flat_map(|range| pieces(&line[range])) {
            let begins_quoted = in_quotation;
            in_quotation ^= text.matches(['"', '“', '”']).count() % 2 == 1 && !has_inches(text);
            if begins_quoted {
                continue;
            }
            let sentence = Sentence::new(text);
            if prose.sentences.len() == MAX_SENTENCES || Class::Supposing.opening(&sentence.tokens).is_some() {
                return prose;
            }
            if let Some(introduction) = introduction(&sentence, line) {
                prose.sentences.push(Sentence::new(introduction));
                return prose;
            }
            prose.sentences.push(sentence);
        }
    }
    prose
}

fn lines(message: &str) -> Vec<&str> {
    let mut lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    if message.len() <= MAX_MESSAGE_BYTES {
        return lines.collect();
    }
    [lines.next(), lines.next_back()].into_iter().flatten().filter(|line| line.len() <= MAX_COVER_NOTE_BYTES).collect()
}

fn is_code(line: &str) -> bool {
    let symbols = line.matches(['{', '}', '=', '<', '>', '|', '\\', '_', ';']).count();
    let opens_as_code = ["//", "/*", "#", "{", "$ ", "--", "<"].iter().any(|opening| line.starts_with(opening));
    opens_as_code
        || (symbols > 1 && symbols * CHARS_PER_SYMBOL > line.len())
        || line.ends_with(['{', '}'])
        || line.ends_with(");")
}

/// Whether a double quote here is the mark for inches, as in 5'11".
fn has_inches(text: &str) -> bool {
    text.split_once('"').is_some_and(|(before, _)| before.ends_with(|c: char| c.is_ascii_digit()))
}

fn without_attachment(line: &str) -> (&str, Option<&str>) {
    let note = line.strip_suffix(']').and_then(|line| line.rsplit_once('['));
    let Some((before, note)) = note else { return (line, None) };
    let caption = note.split_once(':').filter(|(kind, _)| Class::Picture.opening(&[kind.to_lowercase()]).is_some());
    (
        before,
        caption.map(|(_, caption)| caption.trim()).filter(|caption| (1..=MAX_SENTENCE_BYTES).contains(&caption.len())),
    )
}

/// Cuts an overlong sentence, before an "I" or after a comma where it can.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let head = &text[..text.floor_char_boundary(MAX_SENTENCE_BYTES)];
        let seam = [" I ", " i ", ", ", " "].iter().find_map(|seam| head.rfind(seam).filter(|&at| at > 0));
        let (piece, rest) = text.split_at(seam.filter(|_| head.len() < text.len()).unwrap_or(head.len()));
        text = rest.trim_start_matches([',', ' ']);
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// If this sentence hands over a text to be worked on ("Translate this: ..."), the part of it before that text.
fn introduction<'s>(sentence: &'s Sentence, line: &str) -> Option<&'s str> {
    let colon = sentence.tokens.iter().position(|token| token.lower == ":" && !token.quoted);
    let words = &sentence.tokens[..colon.unwrap_or(sentence.tokens.len())];
    let points = words.iter().any(|word| matches!(word.as_ref(), "this" | "these" | "following" | "below" | "here"));
    let names_task = words.len() <= MAX_INTRODUCTION_WORDS && Class::Editing.occurs_in(words);
    let commands = Class::Editing.opening(words).is_some() || words.first().is_some_and(|word| word.lower == "please");
    let asks = commands || sentence.has(&["you", "here", "following", "below"]);
    match colon {
        Some(colon) => (names_task && (asks || points)).then(|| &sentence.text[..sentence.tokens[colon].range.start]),
        None => (names_task && points && asks && line.ends_with(&sentence.text)).then_some(&sentence.text),
    }
}

/// Whether a line is a title or a bare list item, and not something said.
fn is_heading(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let capitalised = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    let is_title = words.len() > 3 && capitalised * 3 >= words.len() * 2 && !line.ends_with(['.', '!', '?']);
    let is_item = line.starts_with(['-', '*', '•'])
        || words.first().is_some_and(|first| {
            first.trim_end_matches(['.', ')']).len() < first.len()
                && first.starts_with(|c: char| c.is_ascii_digit())
                && words.len() > 1
        });
    (is_title || is_item)
        && !words.iter().any(|word| is_first_person(word.to_lowercase().split(['\'', '’']).next().unwrap_or_default()))
}

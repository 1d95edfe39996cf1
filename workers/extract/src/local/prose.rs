//! Finds the sentences of a message, outside the parts whose markup shows that they are not the speaker's own.

use std::{ops::Range, sync::LazyLock};

use nightjar_language::sentences;
use regex::Regex;

/// A longer run with no full stop is read in pieces, as the parser's cost grows faster than its length.
const MAX_SENTENCE_BYTES: usize = 480;

static NOT_OWN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(include_str!("not_own.regex")).expect("the pattern is valid"));

pub(super) fn sentences(message: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    for gap in NOT_OWN.find_iter(message).map(|gap| gap.range()).chain(std::iter::once(message.len()..0)) {
        for sentence in sentences::split(&message[from..gap.start]) {
            found.extend(pieces(message, from + sentence.start..from + sentence.end));
        }
        from = gap.end;
    }
    found
}

/// Cuts an overlong sentence, before an "I" or after a comma where it can.
fn pieces(message: &str, mut rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let text = &message[rest.clone()];
        let head = &text[..text.floor_char_boundary(MAX_SENTENCE_BYTES)];
        let seam = [" I ", " i ", ", ", " "].iter().find_map(|seam| head.rfind(seam).filter(|&at| at > 0));
        let length = seam.filter(|_| head.len() < text.len()).unwrap_or(head.len());
        let piece = rest.start..rest.start + length;
        rest.start = rest.end - text[length..].trim_start_matches([',', ' ']).len();
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

//! Rolling captions show the last words again above the new ones. This finds the part of a cue that was shown before.

use itertools::Itertools;

use super::cues::Cue;
use crate::formats::markup;

/// More than a screen shows. It bounds the comparisons.
const MAX_REPEATED_LINES: usize = 8;
const MAX_REPEATED_WORDS: usize = 100;

/// The lines of the last cue, as plain text.
#[derive(Default)]
pub(super) struct Screen(Vec<String>);

impl Screen {
    /// Shows a cue, and gives its lines without what the last one showed.
    pub(super) fn new_lines(&mut self, cue: &Cue) -> Vec<String> {
        let plain: Vec<_> = cue.lines.iter().map(|line| markup::plain(line).split_whitespace().join(" ")).collect();
        if plain.is_empty() {
            return plain;
        }
        let before = std::mem::replace(&mut self.0, plain);
        let mut counts = (1..=self.0.len().min(MAX_REPEATED_LINES)).rev();
        if let Some(count) = counts.find(|&count| before.ends_with(&self.0[..count])) {
            return cue.lines[count..].to_vec();
        }
        match after_overlap(&before.join(" "), &self.0.join(" ")) {
            Some(rest) => vec![markup::escape(rest)],
            None => cue.lines.clone(),
        }
    }
}

/// The rest of a text that starts with all of the one before, or with at least its last two words.
fn after_overlap<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    // A live caption's punctuation and capitals change as it grows.
    let before = before.trim_end_matches(['.', ',', '…', '。']);
    let mut starts: Vec<_> =
        before.rmatch_indices(' ').skip(1).take(MAX_REPEATED_WORDS).map(|(at, _)| at + 1).collect();
    starts.push(0);
    starts.into_iter().rev().map(|start| &before[start..]).filter(|overlap| !overlap.is_empty()).find_map(|overlap| {
        let (start, rest) = text.split_at_checked(overlap.len())?;
        let splits_a_word = rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '\'');
        (start.eq_ignore_ascii_case(overlap) && !splits_a_word).then(|| rest.trim_start_matches(['.', ',', ' ']))
    })
}

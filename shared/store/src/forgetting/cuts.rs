//! The sentences that have been hidden in a message, or erased from it.
//!
//! A message's `content` is only what is left, so whatever reads a message need not know of cuts. The text as it was
//! *written*, with the hidden sentences and without the erased ones, is kept beside it. Every range here is of that text.

use std::ops::Range;

use nightjar_language::terms;
use sea_orm::FromJsonQueryResult;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Cuts {
    pub(crate) written: String,
    pub(crate) hidden: Vec<Hidden>,
    pub(crate) erased: Vec<Erased>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hidden {
    pub range: Range<usize>,
    /// The ordinal of the message that asked for it. The words of a deleted memory have none, and stay hidden for good.
    pub request: Option<i64>,
}

/// Overrides identify a claim by the positions of its words, so erased words must still be counted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Erased {
    pub at: usize,
    pub words: u32,
}

impl Cuts {
    /// Whether every range is a part of the text, as an imported one may not be.
    pub(crate) fn is_sound(&self) -> bool {
        self.hidden.iter().all(|hidden| self.written.get(hidden.range.clone()).is_some())
    }

    pub(crate) fn without_hidden(&self, is_left_out: impl Fn(&Hidden) -> bool) -> String {
        let ranges = self.hidden.iter().filter(|hidden| is_left_out(hidden)).map(|hidden| hidden.range.clone());
        without(&self.written, ranges.collect())
    }

    pub(crate) fn erase(&mut self, ranges: Vec<Range<usize>>) {
        let count = |range: &Range<usize>| terms::words(&self.written[range.clone()]).len() as u32;
        self.erased.extend(ranges.iter().map(|range| Erased { at: range.start, words: count(range) }));
        let rest = Remainder::of(&self.written, ranges);
        for Erased { at, .. } in &mut self.erased {
            *at = rest.offset_of(*at);
        }
        for Hidden { range, .. } in &mut self.hidden {
            *range = rest.offset_of(range.start)..rest.offset_of(range.end);
        }
        self.hidden.retain(|hidden| !rest.text[hidden.range.clone()].trim().is_empty());
        self.written = rest.text;
    }
}

/// A text without these ranges, which may overlap. Line breaks between the remaining parts are kept.
pub fn without(text: &str, ranges: Vec<Range<usize>>) -> String {
    Remainder::of(text, ranges).text
}

/// What is left of a text.
#[derive(Default)]
struct Remainder {
    text: String,
    /// Where each piece stood, and where it starts now.
    pieces: Vec<(Range<usize>, usize)>,
}

impl Remainder {
    fn of(whole: &str, mut ranges: Vec<Range<usize>>) -> Self {
        if ranges.is_empty() {
            return Self { text: whole.to_owned(), pieces: vec![(0..whole.len(), 0)] };
        }
        ranges.sort_by_key(|range| range.start);
        ranges.push(whole.len()..whole.len());
        let (mut rest, mut from) = (Self::default(), 0);
        for range in ranges {
            rest.keep(whole, from..range.start.max(from));
            from = from.max(range.end);
        }
        rest
    }

    /// Punctuation and emoji that a cut leaves alone go with it.
    fn keep(&mut self, whole: &str, range: Range<usize>) {
        let piece = whole[range.clone()].trim_start();
        if !piece.contains(char::is_alphanumeric) {
            return;
        }
        let (start, piece) = (range.end - piece.len(), piece.trim_end());
        if let Some((last, _)) = self.pieces.last() {
            let gap = &whole[last.end..start];
            self.text.extend(['\n', ' '].into_iter().find(|&space| gap.contains(space)));
        }
        self.pieces.push((start..start + piece.len(), self.text.len()));
        self.text.push_str(piece);
    }

    /// Where an offset of the whole text is now. One that was cut out is at the end of the piece before it.
    fn offset_of(&self, offset: usize) -> usize {
        let before = &self.pieces[..self.pieces.partition_point(|(stood, _)| stood.start <= offset)];
        before.last().map_or(0, |(stood, start)| start + offset.min(stood.end) - stood.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "I take sertraline. 💊 I keep bees.\nÉva is my vet. I swim.";

    fn at(text: &str, parts: &[&str]) -> Vec<Range<usize>> {
        parts.iter().map(|part| text.find(part).map(|start| start..start + part.len()).unwrap()).collect()
    }

    #[test]
    fn what_is_left_keeps_its_lines_and_gains_no_gaps() {
        let left = |parts| without(TEXT, at(TEXT, parts));
        assert_eq!(left(&[]), TEXT);
        assert_eq!(left(&["Éva is my vet."]), "I take sertraline. 💊 I keep bees.\nI swim.");
        assert_eq!(left(&["I keep bees.", "I take sertraline.", "keep"]), "Éva is my vet. I swim.");
        assert_eq!(without("我养蜂。我吃药。我游泳。", at("我养蜂。我吃药。", &["我吃药。"])), "我养蜂。我游泳。");
    }

    #[test]
    fn an_erasure_leaves_the_other_cuts_on_their_words() {
        let hidden = at(TEXT, &["I take sertraline.", "Éva is my vet."]);
        let hidden = hidden.into_iter().map(|range| Hidden { range, request: Some(7) }).collect();
        let mut cuts = Cuts { written: TEXT.to_owned(), hidden, erased: Vec::new() };
        cuts.erase(at(TEXT, &["I take sertraline."]));
        cuts.erase(at(&cuts.written, &["I keep bees."]));

        assert_eq!((&*cuts.written, &*cuts.without_hidden(|_| true)), ("Éva is my vet. I swim.", "I swim."));
        assert_eq!(cuts.erased, [Erased { at: 0, words: 3 }, Erased { at: 0, words: 3 }]);
        assert!(cuts.is_sound() && cuts.hidden.len() == 1);
    }
}

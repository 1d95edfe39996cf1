//! The sentences that have been hidden in a message, or erased from it.
//!
//! A message's `content` is only what is left, so whatever reads a message need not know of cuts. The text as it was
//! *written*, with the hidden sentences and without the erased ones, is kept beside it. Every range here is of that text.

use std::ops::Range;

use nightjar_language::terms;
use sea_orm::FromJsonQueryResult;
use serde::{Deserialize, Serialize};

use crate::Message;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Cuts {
    written: String,
    hidden: Vec<Hidden>,
    erased: Vec<Erased>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Hidden {
    range: Range<usize>,
    /// The ordinal of the message that asked for it. The words of a deleted memory have none, and stay hidden for good.
    request: Option<i64>,
}

/// A claim is known by the places of its words, so the words after an erased sentence have to keep theirs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Erased {
    at: usize,
    words: u32,
}

impl Cuts {
    /// Whether every range is a part of the text, as an imported one may not be.
    pub(crate) fn is_sound(&self) -> bool {
        self.hidden.iter().all(|hidden| self.written.get(hidden.range.clone()).is_some())
    }

    fn without_hidden(&self, is_left_out: impl Fn(&Hidden) -> bool) -> String {
        let ranges = self.hidden.iter().filter(|hidden| is_left_out(hidden)).map(|hidden| hidden.range.clone());
        without(&self.written, ranges.collect())
    }

    fn erase(&mut self, ranges: Vec<Range<usize>>) {
        let count = |range: &Range<usize>| terms::words(&self.written[range.clone()]).len() as u32;
        self.erased.extend(ranges.iter().map(|range| Erased { at: range.start, words: count(range) }));
        let rest = Rest::of(&self.written, ranges);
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

impl Message {
    /// Its text with the hidden sentences.
    pub fn written(&self) -> &str {
        self.cuts.as_ref().map_or(&self.content, |cuts| &cuts.written)
    }

    /// Its text with the sentences that an undo could bring back.
    pub fn before_requests(&self) -> String {
        let for_good = |cuts: &Cuts| cuts.without_hidden(|hidden| hidden.request.is_none());
        self.cuts.as_ref().map_or_else(|| self.content.clone(), for_good)
    }

    /// Each hidden part in order, with the ordinal of the message that asked for that, if one did.
    pub fn hidden(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        let hidden = self.cuts.iter().flat_map(|cuts| &cuts.hidden);
        hidden.map(|hidden| (self.written()[hidden.range.clone()].trim(), hidden.request))
    }

    /// Tells whether that changed anything.
    pub fn hide(&mut self, ranges: Vec<Range<usize>>, request: Option<i64>) -> bool {
        self.recut(|cuts| {
            cuts.hidden.extend(ranges.into_iter().map(|range| Hidden { range, request }));
            cuts.hidden.sort_by_key(|hidden| (hidden.range.start, hidden.range.end, hidden.request));
            cuts.hidden.dedup();
        })
    }

    /// Brings back what one request hid, unless something else hides it too.
    pub fn unhide(&mut self, request: i64) {
        self.recut(|cuts| cuts.hidden.retain(|hidden| hidden.request != Some(request)));
    }

    /// The ranges must not overlap.
    pub fn erase(&mut self, ranges: Vec<Range<usize>>) {
        self.recut(|cuts| cuts.erase(ranges));
    }

    /// How many words stood before this offset when the message was posted.
    pub(crate) fn words_before(&self, offset: usize) -> usize {
        let erased = self.cuts.iter().flat_map(|cuts| &cuts.erased).filter(|erased| erased.at <= offset);
        terms::words(&self.written()[..offset]).len() + erased.map(|erased| erased.words as usize).sum::<usize>()
    }

    fn recut(&mut self, change: impl FnOnce(&mut Cuts)) -> bool {
        let before = self.cuts.take();
        let mut cuts = before.clone().unwrap_or_else(|| Cuts { written: self.content.clone(), ..Cuts::default() });
        change(&mut cuts);
        self.content = cuts.without_hidden(|_| true);
        self.cuts = (!cuts.hidden.is_empty() || !cuts.erased.is_empty()).then_some(cuts);
        self.cuts != before
    }
}

/// A text without these ranges, which may overlap. What is left of a line stays on it.
pub fn without(text: &str, ranges: Vec<Range<usize>>) -> String {
    Rest::of(text, ranges).text
}

/// What is left of a text.
#[derive(Default)]
struct Rest {
    text: String,
    /// Where each piece stood, and where it starts now.
    pieces: Vec<(Range<usize>, usize)>,
}

impl Rest {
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

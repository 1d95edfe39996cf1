//! Turns what the selector gives for each token into spans.

use std::ops::Range;

use nightjar_core::{Essential, Kind};

use super::row::Row;

/// Where each output lies among a token's values. They are in the order of `OUTPUTS` in `scripts/train_selector.py`.
const KEEP: usize = 0;
const TAG: usize = 1;
const KIND: Range<usize> = 4..9;
const IMPORTANCE: usize = 9;
const ESSENTIAL: Range<usize> = 10..15;
const LEAN: Range<usize> = 15..18;
const QUERY: Range<usize> = 18..50;
const KEY: Range<usize> = 50..82;
const WIDTH: usize = KEY.end;

const KINDS: [Kind; 5] = [Kind::Fact, Kind::Event, Kind::Preference, Kind::Plan, Kind::Instruction];
/// The output before these stands for none.
const ESSENTIALS: [Essential; 4] = [Essential::Health, Essential::Home, Essential::Work, Essential::Family];
const LEANS: [Lean; 3] = [Lean::Nothing, Lean::Antecedent, Lean::Question];

/// A word is left out of a span only on this much more evidence, as a span that is cut short can be untrue.
const OUTSIDE_COST: f32 = 0.5;
/// A span of so few tokens that touches another is a part of it, like the first word of "Yesterday I moved".
const MAX_SCRAP_TOKENS: usize = 2;
/// A wrong antecedent makes a false memory, where none only makes a longer one.
const SURE_OF_ANTECEDENT: f32 = 0.85;
/// A span has an antecedent only if standing alone is at most this much likelier than leaning, as a logit. The pointer
/// was taught only on spans that lean, and is sure of something for any other.
const MAY_LEAN_MARGIN: f32 = 3.2;
/// The chance of an antecedent is spread over its words, which lie within this many tokens of the likeliest.
const ANTECEDENT_REACH: usize = 2;

/// Words of one sentence that make one claim.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// Bytes of the message.
    pub range: Range<usize>,
    /// The chance that it is worth keeping.
    pub worth: f32,
    pub class: Class,
    pub lean: Lean,
    /// A word of what it points back to, if it may do so and the model is sure where.
    pub antecedent: Option<Place>,
}

/// What sort of thing some words tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Class {
    pub kind: Kind,
    /// From 0 for a minor detail to 1 for what defines a life.
    pub importance: f32,
    pub essential: Option<Essential>,
    /// The chance that it is an essential of any sort.
    pub essential_chance: f32,
}

/// What a span needs in order to make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    Nothing,
    /// Something named before it, which a pronoun or a gap stands for.
    Antecedent,
    /// The question before it.
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// 0 in the message itself, and 1 in the turn before it.
    pub turns_back: usize,
    pub byte: usize,
}

pub(super) struct Marks {
    row: Row,
    values: Vec<f32>,
}

impl Marks {
    pub(super) fn new(row: Row, values: Vec<f32>) -> Self {
        Self { row, values }
    }

    pub(super) fn spans(&self, message: &str, bar: f32) -> Vec<Span> {
        let runs = self.row.sentences.iter().flat_map(|sentence| self.runs(&self.words(message, sentence.clone())));
        let span = |run: Range<usize>| {
            let worth = run.clone().map(|at| sigmoid(self.of(at)[KEEP])).sum::<f32>() / run.len() as f32;
            let range = self.bytes(run.start).start..self.bytes(run.end - 1).end;
            let run = self.without_closing_marks(message, run);
            let mean = self.mean(run.clone());
            let may_lean = mean[LEAN][0] - mean[LEAN][1].max(mean[LEAN][2]) < MAY_LEAN_MARGIN;
            let (lean, antecedent) = (LEANS[largest(&mean[LEAN])], self.pointed_at(run).filter(|_| may_lean));
            (worth >= bar).then(|| Span { range, worth, class: class(&mean), lean, antecedent })
        };
        runs.filter_map(span).collect()
    }

    pub(super) fn class_of_whole(&self, message: &str) -> Class {
        class(&self.mean(self.without_closing_marks(message, self.row.sentences[0].clone())))
    }

    /// No span of the training data ends on punctuation, so what the model gives there for a span's class is noise.
    fn without_closing_marks(&self, message: &str, run: Range<usize>) -> Range<usize> {
        let last = run.clone().rfind(|&at| message[self.bytes(at)].contains(char::is_alphanumeric));
        run.start..last.map_or(run.end, |last| last + 1)
    }

    /// What these bytes of the message point back to.
    pub(super) fn antecedent(&self, bytes: &Range<usize>) -> Option<Place> {
        let mut within =
            self.row.sentences.iter().cloned().flatten().filter(|&at| bytes.contains(&self.bytes(at).start));
        let first = within.next()?;
        self.pointed_at(first..within.next_back().unwrap_or(first) + 1)
    }

    fn pointed_at(&self, run: Range<usize>) -> Option<Place> {
        let (query, scale) = (&self.mean(run.clone())[QUERY], (QUERY.len() as f32).sqrt());
        let score = |at| self.of(at)[KEY].iter().zip(query).map(|(key, query)| key * query).sum::<f32>() / scale;
        let scores: Vec<_> = (0..run.start).map(score).collect();
        let best = largest(&scores);
        let weight =
            |tokens: Range<usize>| scores[tokens].iter().map(|score| (score - scores[best]).exp()).sum::<f32>();
        let around = best.saturating_sub(ANTECEDENT_REACH).max(1)..(best + ANTECEDENT_REACH + 1).min(run.start);
        let (turns_back, bytes) = self.row.tokens[best].written.clone()?;
        (weight(around) >= SURE_OF_ANTECEDENT * weight(0..run.start)).then_some(Place { turns_back, byte: bytes.start })
    }

    /// A sentence's tokens, in the stretches that a span may not divide.
    fn words(&self, message: &str, sentence: Range<usize>) -> Vec<Range<usize>> {
        let mut words: Vec<Range<usize>> = Vec::new();
        for at in sentence {
            let follows_gap = message[..self.bytes(at).start].ends_with(|c: char| c.is_whitespace() || c == '—');
            match words.last_mut() {
                Some(word) if !follows_gap => word.end = at + 1,
                _ => words.push(at..at + 1),
            }
        }
        words
    }

    /// The likeliest way to cut spans out of a sentence, by Viterbi's algorithm. With none, it is one span.
    fn runs(&self, words: &[Range<usize>]) -> Vec<Range<usize>> {
        // The best cut of the words so far that ends outside a span, and the best that ends inside one.
        let (mut outside, mut inside) = ((0.0, Vec::new()), (f32::NEG_INFINITY, Vec::<Range<usize>>::new()));
        for word in words {
            let [out, first, within] = std::array::from_fn(|tag| self.of(word.start)[TAG + tag]);
            let (score, runs) = if inside.0 > outside.0 { inside.clone() } else { outside };
            match inside.1.last_mut().filter(|_| inside.0 + within > score + first) {
                Some(run) => (run.end, inside.0) = (word.end, inside.0 + within),
                None => inside = (score + first, [runs.as_slice(), std::slice::from_ref(word)].concat()),
            }
            outside = (score + out - OUTSIDE_COST, runs);
        }
        let (_, mut runs) = if inside.0 > outside.0 { inside } else { outside };
        runs.dedup_by(|next, run| {
            let is_scrap = run.end == next.start && run.len().min(next.len()) <= MAX_SCRAP_TOKENS;
            run.end = if is_scrap { next.end } else { run.end };
            is_scrap
        });
        let whole = words.first().zip(words.last()).map(|(first, last)| first.start..last.end);
        if runs.is_empty() { whole.into_iter().collect() } else { runs }
    }

    fn of(&self, token: usize) -> &[f32] {
        &self.values[token * WIDTH..][..WIDTH]
    }

    fn mean(&self, run: Range<usize>) -> [f32; WIDTH] {
        std::array::from_fn(|output| run.clone().map(|at| self.of(at)[output]).sum::<f32>() / run.len() as f32)
    }

    fn bytes(&self, token: usize) -> Range<usize> {
        self.row.tokens[token].written.clone().map(|(_, bytes)| bytes).unwrap_or_default()
    }
}

fn class(mean: &[f32; WIDTH]) -> Class {
    let (none, sorts) = (mean[ESSENTIAL.start], &mean[ESSENTIAL][1..]);
    let essential_chance = 1.0 - mean[ESSENTIAL].iter().map(|logit| (logit - none).exp()).sum::<f32>().recip();
    Class {
        kind: KINDS[largest(&mean[KIND])],
        importance: f32::midpoint(mean[IMPORTANCE], 1.0).clamp(0.0, 1.0),
        essential: (essential_chance > 0.5).then(|| ESSENTIALS[largest(sorts)]),
        essential_chance,
    }
}

fn largest(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

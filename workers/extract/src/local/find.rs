//! What the selector marks in a message, with the words around it that explain it.

use std::ops::Range;

use nightjar_core::{Kind, Role, Source, Turn, Window};
use nightjar_language::detect;
use nightjar_models::{By, Earlier, Lean, ModelError, Place, Selector, Span};

use super::{
    answer, bounds, note, prose,
    sentence::Sentence,
    voice::{Party, Voice},
};

/// The worth at which a span is kept: said to the assistant, and said between people.
const BAR: (f32, f32) = (0.12, 0.25);
/// More is asked of all but the best span of a long message, of a terse one between people, which is mostly banter, and
/// of a minor detail in a long message to the assistant, which is mostly a part of the request.
pub(super) const HIGH_BAR: f32 = 0.62;
/// The importance below which a span is a minor detail.
pub(super) const MINOR: f32 = 0.22;
/// In words.
const TERSE: usize = 14;
/// Losing an allergy costs more than keeping a remark, so an essential never needs more than this.
const ESSENTIAL_BAR: f32 = 0.27;
/// No context reaches further back than this many turns.
const TURNS_BACK: usize = 6;
/// How near the end of a message a question must be, in sentences, for the reply to be taken as its answer.
const QUESTION_REACH: usize = 3;

pub(super) struct Find<'w> {
    pub(super) span: Span,
    /// The words of its sentence that come before it, and its own.
    pub(super) opening: &'w str,
    pub(super) said: &'w str,
    /// What is parsed: its words, or the statement that they make with a question.
    pub(super) sentence: Sentence,
    pub(super) voice: Voice,
    /// The whole sentence that it is in.
    pub(super) source: Source,
    /// The question that it answers, or else the sentence before it.
    pub(super) lead: Option<Source>,
    pub(super) is_joined: bool,
    pub(super) antecedent: Option<Antecedent>,
}

/// A sentence in which a find's pronoun was named.
pub(super) struct Antecedent {
    pub(super) sentence: Sentence,
    pub(super) byte: usize,
    pub(super) voice: Voice,
    pub(super) source: Source,
}

impl Find<'_> {
    pub(super) fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        std::iter::once(&self.sentence).chain(self.antecedent.as_ref().map(|antecedent| &antecedent.sentence))
    }
}

/// The finds in `turns[at]`, which a person wrote.
pub(super) fn all<'w>(
    selector: &Selector,
    turns: &[&'w Turn],
    at: usize,
    window: &Window,
) -> Result<Vec<Find<'w>>, ModelError> {
    let (turn, voice) = (turns[at], Voice::of(turns, at, window));
    let by = |before: &Turn| match before.role {
        Role::User if Party::of(before, window) == voice.speaker => By::Speaker,
        Role::User => By::Other,
        _ => By::Assistant,
    };
    let earlier = &turns[at.saturating_sub(TURNS_BACK)..at];
    let earlier: Vec<_> = earlier.iter().map(|before| Earlier { by: by(before), text: &before.content }).collect();
    let ranges = prose::sentences(&turn.content);
    let mut spans = selector.select(&earlier, &turn.content, &ranges, BAR.0)?;
    keep_worthy(&mut spans, &turn.content, voice.addresses_assistant());
    spans.dedup_by(|next, span| {
        let (before, after) = (&turn.content[span.range.start..next.range.start], &turn.content[next.range.clone()]);
        let is_one = (bounds::leads_on(before) || bounds::shares_subject(before, after))
            && place_of(&ranges, span.range.start) == place_of(&ranges, next.range.start);
        if is_one {
            span.range.end = next.range.end;
            span.class = std::cmp::max_by(span.class, next.class, |a, b| a.importance.total_cmp(&b.importance));
        }
        is_one
    });

    let antecedent = |Place { turns_back, byte }| {
        let (named, voice) = (turns[at - turns_back], Voice::of(turns, at - turns_back, window));
        let ranges = if turns_back == 0 { &ranges } else { &prose::sentences(&named.content) };
        let range = ranges.get(place_of(ranges, byte)).filter(|range| range.contains(&byte))?;
        let source = source(named, range.clone());
        let sentence = Sentence::new(&source.quote, voice.today, Kind::Fact);
        Some(Antecedent { sentence, byte: byte - range.start, voice, source })
    };
    let starts: Vec<_> = spans.iter().map(|span| span.range.start).chain([usize::MAX]).skip(1).collect();
    let mut done = 0;
    let find = |(mut span, next): (Span, usize)| {
        let (place, kind) = (place_of(&ranges, span.range.start), span.class.kind);
        let Range { start, end } = ranges[place];
        let words = bounds::whole(&turn.content, span.range.clone(), start.max(done)..end.min(next));
        done = done.max(words.end);
        let (opening, said) = (turn.content.get(start..words.start)?, &turn.content[words]);
        let lead = match (span.lean, place.checked_sub(1), at.checked_sub(1)) {
            (Lean::Question, _, Some(before)) => lead_of(turns[before]),
            (_, Some(before), _) => Some(source(turn, ranges[before].clone())),
            (_, None, before) => before.and_then(|before| lead_of(turns[before])),
        };
        let question = lead.as_ref().filter(|lead| span.lean != Lean::Nothing && lead.message != turn.id);
        let joined = question.and_then(|question| answer::join(&question.quote, said));
        let is_note = (span.lean == Lean::Nothing || place > 0 && note::in_first_person(&turn.content).is_some())
            && opening.is_empty()
            && !said.contains(" my ")
            && voice.addresses_assistant();
        let text = joined.clone().or_else(|| note::in_first_person(said).filter(|_| is_note));
        span.lean = if text.is_some() && joined.is_none() { Lean::Nothing } else { span.lean };
        let sentence = Sentence::new(text.as_deref().unwrap_or(said), voice.today, kind);
        (said.contains(char::is_alphanumeric) && detect::language(said).is_english()).then(|| Find {
            sentence,
            antecedent: span.antecedent.filter(|_| joined.is_none()).and_then(antecedent),
            source: source(turn, ranges[place].clone()),
            voice: voice.clone(),
            is_joined: joined.is_some(),
            lead,
            span,
            opening,
            said,
        })
    };
    Ok(spans.into_iter().zip(starts).filter_map(find).collect())
}

fn keep_worthy(spans: &mut Vec<Span>, message: &str, to_assistant: bool) {
    spans.retain(|span| to_assistant || span.class.kind != Kind::Instruction);
    let best = spans.iter().map(|span| span.worth).fold(0.0, f32::max);
    let is_terse = is_terse(message);
    spans.retain(|span| {
        let is_best = span.worth >= best;
        let bar = match to_assistant {
            true if !is_terse && span.class.importance < MINOR => HIGH_BAR,
            true if is_best || is_terse => BAR.0,
            false if is_best && (!is_terse || span.lean == Lean::Question) => BAR.1,
            _ => HIGH_BAR,
        };
        span.worth >= bar - (bar - ESSENTIAL_BAR).max(0.0) * span.class.essential_chance
    });
}

fn is_terse(message: &str) -> bool {
    message.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).nth(TERSE - 1).is_none()
}

fn place_of(sentences: &[Range<usize>], byte: usize) -> usize {
    sentences.partition_point(|sentence| sentence.end <= byte)
}

fn source(turn: &Turn, range: Range<usize>) -> Source {
    Source { message: turn.id, quote: turn.content[range].to_owned() }
}

/// A message's closing question, or else its last sentence.
fn lead_of(turn: &Turn) -> Option<Source> {
    let sentences = prose::sentences(&turn.content);
    let question =
        sentences.iter().rev().take(QUESTION_REACH).find(|&range| turn.content[range.clone()].ends_with('?'));
    question.or(sentences.last()).map(|range| source(turn, range.clone()))
}

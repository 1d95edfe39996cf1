//! Chooses the points that fit a number of words, and puts what mattered most first.

use std::collections::HashSet;

use nightjar_core::Timestamp;
use nightjar_language::terms::{self, Term};

use crate::{Point, count_words};

/// At 0 the point with the highest weight wins, and at 1 the one that adds most for each word.
const BREVITY: f32 = 0.3;
/// A point with a smaller share of new terms repeats what has been told.
const LEAST_NOVELTY: f32 = 0.35;

/// Takes the weightiest point, and then again and again the one that adds most for its length.
pub(crate) fn choose(points: Vec<Point<'_>>, max_words: usize) -> Vec<Point<'_>> {
    let mut candidates: Vec<_> = points.into_iter().map(Candidate::new).collect();
    let (mut chosen, mut told, mut room) = (Vec::new(), HashSet::new(), max_words);
    loop {
        candidates.retain(|candidate| candidate.words <= room);
        let gains = candidates.iter().enumerate().filter_map(|(at, candidate)| Some((at, candidate.gain(&told)?)));
        // Of equals the earlier wins, and `max_by` keeps the last.
        let Some((best, _)) = gains.rev().max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let Candidate { point, terms, words } = candidates.remove(best);
        told.extend(terms);
        room -= words;
        chosen.push(point);
    }
    arrange(&mut chosen);
    chosen
}

/// The weightiest memory leads, with the rest of its message and of its chat that day. All else is in the order said.
pub(crate) fn arrange(points: &mut [Point]) {
    points.sort_by_key(Point::place);
    let Some(lead) = lead_of(points) else { return };
    let (place, lead) = (lead.place(), lead.message);
    points.sort_by_key(|point| {
        let is_same_chat = (point.message.conversation_id, point.message.day) == (lead.conversation_id, lead.day);
        (point.place() != place, point.message.id != lead.id, !is_same_chat)
    });
}

/// Where there is no memory, it is the weightiest of the other points.
pub(crate) fn lead_of<'p, 'a>(points: &'p [Point<'a>]) -> Option<&'p Point<'a>> {
    points.iter().rev().max_by(|a, b| a.memory.is_some().cmp(&b.memory.is_some()).then(a.weight.total_cmp(&b.weight)))
}

impl Point<'_> {
    /// Where it was said. Within a message, memories come before quotes.
    fn place(&self) -> (Timestamp, i64, bool, usize) {
        let part = match self.memory {
            Some(memory) => memory.part.unsigned_abs() as usize,
            None => self.message.content.find(self.quote).unwrap_or_default(),
        };
        (self.message.said_at, self.message.ordinal, self.memory.is_none(), part)
    }
}

struct Candidate<'a> {
    point: Point<'a>,
    terms: HashSet<Term>,
    words: usize,
}

impl<'a> Candidate<'a> {
    fn new(point: Point<'a>) -> Self {
        Self { terms: terms::terms(&point.text).into_iter().collect(), words: count_words(&point.text), point }
    }

    fn gain(&self, told: &HashSet<Term>) -> Option<f32> {
        let new = self.terms.difference(told).count() as f32;
        let is_new = new > 0.0 && new >= LEAST_NOVELTY * self.terms.len() as f32;
        let brevity = if told.is_empty() { 0.0 } else { BREVITY };
        is_new.then(|| self.point.weight * (new / self.words as f32).powf(brevity))
    }
}

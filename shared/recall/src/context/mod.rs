//! Packs what is known into a token budget, as text for a prompt.
//!
//! Standing sections come first, and depend on neither the query nor the results, so that a prompt cache can hit. Then
//! come the sections that follow the talk, and last the relevant items and the recent turns, each in the order in
//! which they were said.

mod markup;
mod sections;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use itertools::Itertools;
pub use markup::Format;
use markup::Frame;
use nightjar_core::{RecordId, RecordType};
pub use sections::{Layers, Section, SectionName};
pub use tokens::estimate_tokens;
use tokens::{PER_TOKEN, cost};

use crate::{ContextReply, ContextRequest, item::Found};

/// The most of the budget, in per cent, that these may take from the evidence for the query.
const STANDING_SHARE: usize = 35;
const PASSING_SHARE: usize = 12;
const RECENT_SHARE: usize = 20;
/// In an overview the episodes are part of the answer.
const OVERVIEW_PASSING_SHARE: usize = 25;
/// The sections take nothing from this many tokens, so that even a tiny context holds its best evidence.
const EVIDENCE_TOKENS: usize = 100;
/// After this many messages in their own words, a message gives way to its memory, which is shorter.
const VERBATIM_MESSAGES: usize = 20;

/// A result is left out, even when there is room, if its score is this far below the best or its relevance below the
/// floor. The floor rises as the best result falls short of a likely answer.
const SCORE_MARGIN: f32 = 8.5;
const RELEVANCE_FLOOR: f32 = 0.02;
const LIKELY_ANSWER: f32 = 0.3;
/// A summary takes the room of several messages, and mostly retells them.
const MOST_SUMMARIES: usize = 2;

pub(crate) struct Packed {
    pub(crate) text: String,
    /// In the order of their citation numbers.
    pub(crate) shown: Vec<Found>,
    pub(crate) shortened: Vec<String>,
}

/// The results that bear on the query enough to spend tokens on. They come best first.
pub(crate) fn worth_showing(mut ranked: Vec<Found>) -> Vec<Found> {
    let best_score = ranked.first().map_or(0.0, |best| best.item.score);
    let best_relevance = ranked.iter().map(|found| found.item.relevance).fold(0.0, f32::max);
    let floor = RELEVANCE_FLOOR + (LIKELY_ANSWER - best_relevance).max(0.0);
    ranked.retain(|found| found.item.relevance >= floor && found.item.score >= best_score - SCORE_MARGIN);
    if ranked.iter().any(|found| found.item.record_type != RecordType::Summary) {
        let mut summaries = 0..MOST_SUMMARIES;
        ranked.retain(|found| found.item.record_type != RecordType::Summary || summaries.next().is_some());
    }
    ranked
}

/// `relevant` comes best first, and `recent` newest first.
pub(crate) fn pack(
    format: Format,
    max_tokens: usize,
    layers: &Layers,
    relevant: Vec<Found>,
    recent: Vec<Found>,
) -> Packed {
    let whole = format.whole();
    let budget = (max_tokens * PER_TOKEN).saturating_sub(frame_cost(&whole));
    let share = |per_cent: usize| budget.saturating_sub(EVIDENCE_TOKENS * PER_TOKEN) * per_cent / 100;
    let passing_share = if layers.overview { OVERVIEW_PASSING_SHARE } else { PASSING_SHARE };
    let mut shortened = Vec::new();
    let mut body = sections::write(format, &layers.standing, share(STANDING_SHARE), &mut shortened);
    body += &sections::write(format, &layers.passing, share(passing_share), &mut shortened);
    let highest_number = relevant.len() + recent.len();

    let mut latest = Shelf::new(format, "recent", budget * RECENT_SHARE / 100, highest_number);
    for turn in recent {
        if !latest.put(turn) {
            break;
        }
    }
    let mut evidence = Shelf::new(format, "relevant", budget - cost(&body) - latest.spent, highest_number);
    choose(&mut evidence, relevant, latest.items.iter().map(|turn| turn.item.id).collect());

    let mut shown = Vec::new();
    for shelf in [evidence, latest] {
        body += &shelf.write(&mut shown);
    }
    Packed { text: framed(&whole, &body), shown, shortened }
}

impl Layers {
    /// The context of a user who has no records.
    pub fn alone(&self, request: &ContextRequest) -> ContextReply {
        let Packed { text, shortened, .. } = pack(request.format, request.max_tokens, self, Vec::new(), Vec::new());
        ContextReply { tokens: estimate_tokens(&text), text, shortened, ..ContextReply::default() }
    }
}

/// Takes items in rank order, and says nothing twice: a message is shown either in its own words or as memories.
fn choose(shelf: &mut Shelf, ranked: Vec<Found>, mut verbatim: HashSet<RecordId>) {
    let is_memory = |found: &Found| found.item.record_type == RecordType::Memory;
    let order: Vec<RecordId> = ranked.iter().map(|found| found.moment).collect();
    let (memories, others): (Vec<_>, Vec<_>) = ranked.into_iter().partition(is_memory);
    let mut memories = memories.into_iter().rev().into_group_map_by(|memory| memory.moment);
    let mut others: HashMap<_, _> = others.into_iter().map(|found| (found.moment, found)).collect();

    let most_verbatim = verbatim.len() + VERBATIM_MESSAGES;
    for moment in order {
        if verbatim.contains(&moment) {
            continue;
        }
        let memory = memories.get_mut(&moment).and_then(Vec::pop);
        // An outdated message may hold a true claim beside the false one. Its memory gives that alone.
        let suits = |whole: &Found| memory.is_none() || (verbatim.len() < most_verbatim && !whole.item.outdated);
        if others.remove(&moment).filter(suits).is_some_and(|whole| shelf.put(whole)) {
            verbatim.insert(moment);
        } else if let Some(memory) = memory {
            shelf.put(memory);
        }
    }
}

/// A section of dated items that is being filled.
struct Shelf {
    format: Format,
    frame: Frame,
    room: usize,
    spent: usize,
    /// Citation numbers are given last, so each is priced as the longest that there can be.
    highest_number: usize,
    days: HashSet<NaiveDate>,
    items: Vec<Found>,
}

impl Shelf {
    fn new(format: Format, name: &str, room: usize, highest_number: usize) -> Self {
        let frame = format.section(name);
        Self { format, frame, room, spent: 0, highest_number, days: HashSet::new(), items: Vec::new() }
    }

    /// Whether it fitted.
    fn put(&mut self, found: Found) -> bool {
        let (day, number) = (found.item.date, self.highest_number);
        let price = cost(&self.format.item(number, &found.item))
            + if self.items.is_empty() { frame_cost(&self.frame) } else { 0 }
            + if self.days.contains(&day) { 0 } else { frame_cost(&self.format.day(day)) };
        let fits = self.spent + price <= self.room;
        if fits {
            self.spent += price;
            self.days.insert(day);
            self.items.push(found);
        }
        fits
    }

    fn write(mut self, shown: &mut Vec<Found>) -> String {
        self.items.sort_by_key(|found| (found.item.date, found.said_order));
        let mut days = String::new();
        for (day, items) in &self.items.into_iter().chunk_by(|found| found.item.date) {
            let mut lines = String::new();
            for found in items {
                lines += &self.format.item(shown.len() + 1, &found.item);
                shown.push(found);
            }
            days += &framed(&self.format.day(day), &lines);
        }
        framed(&self.frame, &days)
    }
}

fn frame_cost((open, close): &Frame) -> usize {
    cost(open) + cost(close)
}

/// Nothing is framed as nothing.
fn framed((open, close): &Frame, lines: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("{open}{lines}{close}") }
}

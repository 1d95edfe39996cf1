//! Answers a question in the words of the best results, for when there is no LLM to write an answer.

use itertools::Itertools;
use nightjar_core::RecordType;

use crate::{Intent, Item, QueryReading, item::Found};

/// Below this relevance a result is not taken as an answer.
const LEAST_RELEVANCE: f32 = 0.5;
/// How far below the best score a result may be and still join a list.
const LIST_MARGIN: f32 = 3.0;
const LONGEST_LIST: usize = 5;

/// An answer and what it cites. `None` if no result is relevant enough.
pub(crate) fn quote(ranked: &[Found], reading: &QueryReading) -> Option<(String, Vec<Found>)> {
    let most = if matches!(reading.intent, Intent::List | Intent::Upcoming | Intent::LastChat) {
        LONGEST_LIST
    } else {
        reading.parts.len().max(1)
    };
    let relevant = || ranked.iter().filter(|found| found.item.relevance >= LEAST_RELEVANCE);
    let best = relevant().next()?.item.score;
    let answers = relevant().unique_by(|found| found.moment).take_while(|found| found.item.score >= best - LIST_MARGIN);
    // A memory is shorter than its message, and gives the date where the message says "yesterday".
    let memory_of = |found: &Found| {
        let matches_as_well = |it: &Found| {
            it.item.score_parts.keyword > 0.0 || it.item.score_parts.semantic >= found.item.score_parts.semantic
        };
        relevant().find(|it| it.moment == found.moment && it.item.memory.is_some() && matches_as_well(it))
    };
    let place = |later: &&Found| ranked.iter().position(|it| it.item.id == later.item.id).unwrap_or(usize::MAX);
    let with_later = |found: &Found| {
        let is_about_past = matches!(reading.intent, Intent::Past | Intent::When);
        // A message may have several claims that were replaced, and the question is about one of them.
        let later = found.later.iter().min_by_key(place);
        let is_wanted = !found.item.outdated || later.is_none() || is_about_past;
        is_wanted.then_some(found).into_iter().chain(later).cloned().collect::<Vec<_>>()
    };
    let chosen = answers
        .take(most)
        .map(|found| if found.item.memory.is_some() { found } else { memory_of(found).unwrap_or(found) });
    let chosen: Vec<Found> = chosen.flat_map(with_later).unique_by(|found| found.item.id).collect();
    Some((write(&chosen), chosen))
}

/// Each item on a line, with when it was said and its citation.
fn write(chosen: &[Found]) -> String {
    let line = |(item, number): (&Item, usize)| {
        let (text, day) = (item.shown().split_whitespace().join(" "), item.date.format("%-d %B %Y"));
        let outdated = if item.outdated { " This has since changed." } else { "" };
        match (item.record_type, item.name.clone().or(item.role.map(|role| format!("the {role}")))) {
            (RecordType::Message, Some(speaker)) => format!("On {day}, {speaker} said: “{text}”{outdated} [{number}]"),
            _ if item.occurred.is_some() => format!("{text}{outdated} [{number}]"),
            _ => format!("{text} (Said on {day}.){outdated} [{number}]"),
        }
    };
    chosen.iter().map(|found| &found.item).zip(1..).map(line).join("\n")
}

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
    let most = if reading.intent == Intent::List { LONGEST_LIST } else { reading.parts.len().max(1) };
    let relevant = || ranked.iter().filter(|found| found.item.relevance >= LEAST_RELEVANCE);
    let best = relevant().next()?.item.score;
    let answers = relevant().unique_by(|found| found.moment).take_while(|found| found.item.score >= best - LIST_MARGIN);
    // Where a message says "yesterday", its memory has the date.
    let dated = |moment| relevant().find(|found| found.moment == moment && found.item.occurred.is_some());
    let chosen = answers.map(|found| dated(found.moment).filter(|_| reading.intent == Intent::When).unwrap_or(found));
    let chosen: Vec<Found> = chosen.take(most).cloned().collect();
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

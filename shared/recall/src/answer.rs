//! Answers a question in the words of the best results, for when there is no LLM to write an answer.

use itertools::Itertools;
use nightjar_core::RecordType;

use crate::{Intent, Item, item::Found};

/// Below this relevance a result is not taken as an answer.
pub(crate) const LEAST_RELEVANCE: f32 = 0.5;
/// How far below the best score a result may be and still join a list.
const LIST_MARGIN: f32 = 3.0;
const LONGEST_LIST: usize = 5;

/// The results to answer from, one for each message. `parts` is how many questions the query asks.
pub(crate) fn choose(ranked: Vec<Found>, intent: Intent, parts: usize) -> Vec<Found> {
    let most = if intent == Intent::List { LONGEST_LIST } else { parts.max(1) };
    let answers = ranked.into_iter().filter(|found| found.item.relevance >= LEAST_RELEVANCE);
    let mut answers = answers.unique_by(|found| found.moment).peekable();
    let best = answers.peek().map_or(0.0, |found| found.item.score);
    answers.take_while(|found| found.item.score >= best - LIST_MARGIN).take(most).collect()
}

/// Each item on a line, with when it was said and its citation.
pub(crate) fn write(items: &[Item]) -> String {
    let line = |(item, number): (&Item, usize)| {
        let (text, day) = (item.shown().split_whitespace().join(" "), item.date.format("%-d %B %Y"));
        let outdated = if item.outdated { " This has since changed." } else { "" };
        match (item.record_type, item.name.clone().or(item.role.map(|role| format!("the {role}")))) {
            (RecordType::Message, Some(speaker)) => format!("On {day}, {speaker} said: “{text}”{outdated} [{number}]"),
            _ if item.occurred.is_some() => format!("{text}{outdated} [{number}]"),
            _ => format!("{text} (Said on {day}.){outdated} [{number}]"),
        }
    };
    items.iter().zip(1..).map(line).join("\n")
}

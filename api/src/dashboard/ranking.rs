//! Says in words why a search result stands where it does.

use itertools::Itertools;
use nightjar_protocol::{Adjustment, Item};

/// A factor that moves a score by less than this decides nothing.
const LEAST_TOLD: f32 = 0.25;
const MOST_TOLD: usize = 3;

/// One summand of a score.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    pub name: &'static str,
    pub value: f32,
    /// Why it is above or below zero, as a clause about the result.
    reason: &'static str,
}

/// Every result has the same factors, in the same order.
fn factors(item: &Item) -> [Factor; 15] {
    let signed = |name, value: f32, up, down| Factor { name, value, reason: if value < 0.0 { down } else { up } };
    let plain = |name, value, reason| Factor { name, value, reason };
    let (parts, adjusted) = (item.score_parts, |cause| item.adjustments.get(&cause).copied().unwrap_or_default());
    [
        signed("meaning", parts.semantic, "it is close in meaning", "it is far in meaning"),
        plain("words", parts.keyword, "it has words of the question"),
        plain("need", parts.need, "a reply is likely to need it"),
        signed("nearby turns", parts.neighbours, "the talk around it matches", "the talk around it does not match"),
        plain("speaker", parts.speaker, "it is by or about the person in question"),
        plain("date", parts.date, "its date fits the question"),
        plain("graph", parts.graph, "it shares a person, a place or a thing with one of the best matches"),
        signed("substance", parts.importance, "it says something of substance", "it says little itself"),
        plain("recency", parts.recency, "it is recent"),
        signed("reranker", parts.rerank, "the reranker rates it highly", "the reranker rates it low"),
        plain("successor", adjusted(Adjustment::Successor), "it has replaced an older memory that matches"),
        plain("outdated", adjusted(Adjustment::Outdated), "something said later has replaced it"),
        plain("repeat", adjusted(Adjustment::Repeat), "a better result comes from the same message"),
        plain("part", adjusted(Adjustment::Part), "it answers just one part of the question"),
        plain("conflict", adjusted(Adjustment::Conflict), "it conflicts with the result beside it"),
    ]
}

/// Those that are not zero, the highest first.
pub(crate) fn summands(item: &Item) -> Vec<Factor> {
    let counted = factors(item).into_iter().filter(|factor| factor.value.abs() >= 0.005);
    counted.sorted_by(|a, b| b.value.total_cmp(&a.value)).collect()
}

pub(crate) fn percent_relevant(item: &Item) -> u8 {
    (item.relevance * 100.0).round() as u8
}

/// `above` is the result before it in the list.
pub(crate) fn explain(item: &Item, above: Option<&Item>) -> String {
    let all = summands(item);
    let raising = all.iter().filter(|factor| factor.value >= LEAST_TOLD).take(MOST_TOLD);
    let mut sentences = vec![match raising.map(|factor| factor.reason).collect::<Vec<_>>().as_slice() {
        [] => "Little speaks for it.".to_owned(),
        [only] => format!("It is here because {only}."),
        [one, other] => format!("It is here because {one} and {other}."),
        [first @ .., last] => format!("It is here because {}, and {last}.", first.join(", ")),
    }];
    let outranked = above.filter(|above| percent_relevant(above) < percent_relevant(item));
    let held_back = all.last().filter(|factor| factor.value <= -LEAST_TOLD);
    sentences.extend(match outranked {
        Some(above) => Some(why_below(item, above)),
        None => held_back.map(|factor| format!("It is held back because {}.", factor.reason)),
    });
    sentences.join(" ")
}

/// For a result that is more relevant than the one above it.
fn why_below(item: &Item, above: &Item) -> String {
    let gap = |(own, other): &(Factor, Factor)| other.value - own.value;
    let widest = factors(item).into_iter().zip(factors(above)).max_by(|a, b| gap(a).total_cmp(&gap(b)));
    let cause = match widest {
        _ if above.maybe_replaced_by == Some(item.id) => "but follows it, as the later of two that conflict".to_owned(),
        Some((own, other)) if -own.value > other.value => format!("but is held back because {}", own.reason),
        Some((_, other)) => format!("which leads because {}", other.reason),
        None => String::new(),
    };
    format!("It is more relevant than the result above, {cause}.")
}

#[cfg(test)]
mod tests {
    use nightjar_core::RecordId;
    use nightjar_protocol::ScoreParts;
    use serde_json::{Value, json};

    use super::*;

    fn item(relevance: f32, semantic: f32, adjustments: Value) -> Item {
        let item = json!({
            "type": "message", "id": RecordId::generate(), "content": "", "score": 0, "relevance": relevance,
            "score_parts": ScoreParts { semantic, ..ScoreParts::default() }, "adjustments": adjustments,
            "said_at": "2024-01-01T00:00:00Z", "date": "2024-01-01", "outdated": false, "sources": [],
        });
        serde_json::from_value(item).unwrap()
    }

    #[test]
    fn a_result_below_a_less_relevant_one_is_told_the_deciding_reason() {
        let (successor, plain) = (item(0.91, 1.0, json!({"successor": 4.28})), item(0.96, 3.0, json!({})));
        assert_eq!(
            explain(&successor, None),
            "It is here because it has replaced an older memory that matches and it is close in meaning."
        );
        assert!(
            explain(&plain, Some(&successor)).ends_with("leads because it has replaced an older memory that matches.")
        );
        let outdated = item(0.99, 3.5, json!({"outdated": -2.0}));
        assert!(
            explain(&outdated, Some(&plain))
                .ends_with("but is held back because something said later has replaced it.")
        );
    }
}

//! Chooses the results that a context shows, and in which of their forms.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{RecordId, RecordType};

use super::item_section::ItemSection;
use crate::item::Found;

/// A result is left out, even when there is room, if its score is this far below the best or its relevance below the
/// floor. The floor rises as the best result falls short of a likely answer.
const SCORE_MARGIN: f32 = 8.5;
const RELEVANCE_FLOOR: f32 = 0.02;
const LIKELY_ANSWER: f32 = 0.3;
/// Whether a reply needs a memory is uncertain, and missing one is costly, so the best few have a lower threshold.
const NEED_FLOOR: f32 = 0.1;
const MOST_NEEDS: usize = 5;
/// A summary takes the room of several messages, and mostly retells them.
const MOST_SUMMARIES: usize = 2;
/// A message is shown in place of its memory only if its own words score within this of the memory's.
const VERBATIM_MARGIN: f32 = 2.0;

/// The results that bear on the query enough to spend tokens on. They come best first.
pub(crate) fn worth_showing(mut ranked: Vec<Found>) -> Vec<Found> {
    let best_score = ranked.first().map_or(0.0, |best| best.item.score);
    let best_relevance = ranked.iter().map(|found| found.item.relevance).fold(0.0, f32::max);
    let floor = RELEVANCE_FLOOR + (LIKELY_ANSWER - best_relevance).max(0.0);
    let mut needs = 0..MOST_NEEDS;
    ranked.retain(|Found { item, is_padding, .. }| {
        (item.score_parts.need > 0.0 && item.relevance >= NEED_FLOOR && needs.next().is_some())
            || (!is_padding && item.relevance >= floor && item.score >= best_score - SCORE_MARGIN)
    });
    if ranked.iter().any(|found| found.item.record_type != RecordType::Summary) {
        let mut summaries = 0..MOST_SUMMARIES;
        ranked.retain(|found| found.item.record_type != RecordType::Summary || summaries.next().is_some());
    }
    ranked
}

/// Takes items in rank order, and says nothing twice: a message is shown either in its own words or as memories. After
/// `most_verbatim` messages, one gives way to its memory, which is shorter.
pub(super) fn choose(section: &mut ItemSection, ranked: Vec<Found>, mut most_verbatim: usize) {
    let is_memory = |found: &Found| found.item.record_type == RecordType::Memory;
    let order: Vec<RecordId> = ranked.iter().map(|found| found.moment).collect();
    let (memories, others): (Vec<_>, Vec<_>) = ranked.into_iter().partition(is_memory);
    let mut memories = memories.into_iter().rev().into_group_map_by(|memory| memory.moment);
    let mut others: HashMap<_, _> = others.into_iter().map(|found| (found.moment, found)).collect();

    for moment in order {
        let memory = memories.get_mut(&moment).and_then(Vec::pop);
        let suits = |whole: &Found| {
            memory.as_ref().is_none_or(|memory| {
                // An outdated message may hold a true claim beside the false one. Its memory gives that alone.
                most_verbatim > 0
                    && !whole.item.outdated
                    && !section.shows(memory)
                    && whole.item.score >= memory.item.score - VERBATIM_MARGIN
            })
        };
        let whole = others.remove(&moment).filter(suits);
        if whole.is_some_and(|whole| section.put(whole)) {
            most_verbatim = most_verbatim.saturating_sub(1);
        } else if let Some(memory) = memory {
            section.put(memory);
        }
    }
}

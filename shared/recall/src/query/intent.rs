//! What a query is after, and whether it asks for a time and names no topic, such as the last chat.

use std::{collections::HashSet, sync::LazyLock};

use nightjar_language::terms::{self, Term};
use nightjar_protocol::Intent;

use crate::cues::Cues;

/// A query with more keywords of its own than this is about them: "What did we decide last time on the Lisbon flat?"
const MOST_OTHER_TERMS: usize = 1;

static FRAMING: LazyLock<HashSet<Term>> = LazyLock::new(|| {
    include_str!("time.txt").lines().filter(|line| !line.starts_with('#')).flat_map(terms::terms).collect()
});

/// `terms` are the query's keywords, without its dates.
pub(super) fn of_time(cues: Cues, terms: &[Term], names_past_days: bool) -> Option<Intent> {
    let others = terms.iter().filter(|term| !FRAMING.contains(term)).count();
    if others > MOST_OTHER_TERMS || cues.asks_when || names_past_days {
        None
    } else if cues.asks_last_chat && cues.about_chats && others == 0 {
        Some(Intent::LastChat)
    } else {
        (cues.asks_ahead && !cues.asks_past).then_some(Intent::Upcoming)
    }
}

//! Chooses what a day's summary tells.

use std::collections::HashSet;

use nightjar_store::Memory;

const MAX_WORDS: usize = 120;

/// The most important memories that fit, each once, in the order in which they were said.
pub(crate) fn choose(said: &[Memory]) -> Vec<&Memory> {
    let mut ranked: Vec<_> = said.iter().collect();
    ranked.sort_by(|a, b| b.importance.total_cmp(&a.importance));
    let (mut words, mut seen) = (0, HashSet::new());
    ranked.retain(|memory| {
        let longer = words + memory.content.split_whitespace().count();
        let fits = longer <= MAX_WORDS && seen.insert(&memory.content);
        words = if fits { longer } else { words };
        fits
    });
    ranked.sort_by_key(|memory| memory.said_order());
    ranked
}

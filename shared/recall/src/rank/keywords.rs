//! BM25 on the user's own statistics, with each keyword shared among neighbouring turns.

use nightjar_language::terms::Term;

use super::{Scope, weights as w};

/// Each list has a value for each slot.
pub(super) struct Keywords {
    /// The score of a record's own text.
    pub(super) own: Vec<f32>,
    /// For a message, the score when each keyword may come from a turn nearby or a memory of it instead.
    pub(super) shared: Vec<f32>,
    /// The share of the query's weight that is found there, from 0 to 1.
    pub(super) coverage: Vec<f32>,
}

pub(super) fn score(scope: &Scope<'_>, terms: &[Term]) -> Keywords {
    let (view, slots) = (scope.view, &scope.view.slots);
    let total_length: usize = slots.iter().map(|slot| slot.entry.length()).sum();
    let mean_length = (total_length as f32 / slots.len() as f32).max(1.0);
    let reach = w::KEYWORD_SPREAD.len() / 2;

    let zeros = || vec![0.0f32; slots.len()];
    let (mut own, mut shared, mut coverage) = (zeros(), zeros(), zeros());
    let (mut found_weight, mut total_weight) = (f32::EPSILON, f32::EPSILON);
    for &term in terms {
        let counts = slots.iter().map(|slot| slot.entry.count(term)).enumerate();
        let holders: Vec<_> = counts.filter(|(_, count)| *count > 0).collect();
        let rarity = match scope.corpus {
            Some(corpus) => rarity(corpus.holders.get(&term).copied().unwrap_or(0).max(holders.len()), corpus.records),
            None => rarity(holders.len(), slots.len()),
        };
        total_weight += rarity;
        found_weight += if holders.is_empty() { 0.0 } else { rarity };

        let mut best = zeros();
        for (at, count) in holders {
            let strength = saturated(count, slots[at].entry.length() as f32 / mean_length);
            own[at] += rarity * strength;
            best[at] = best[at].max(strength);
            if at < view.messages {
                for (near, later) in view.around(at, reach) {
                    let share = w::KEYWORD_SPREAD[reach.saturating_add_signed(later as isize)];
                    best[near] = best[near].max(share * strength);
                }
            } else if let Some(source) = slots[at].links.source {
                best[source] = best[source].max(strength.min(1.0));
            }
        }
        for (at, strength) in best.into_iter().enumerate() {
            shared[at] += rarity * strength;
            coverage[at] += rarity * strength.min(1.0);
        }
    }

    let scale = found_weight.sqrt();
    own.iter_mut().chain(&mut shared).for_each(|score| *score /= scale);
    coverage.iter_mut().for_each(|weight| *weight /= total_weight);
    Keywords { own, shared, coverage }
}

/// A short history says little about which words are rare, so it is read as the start of one this long.
const LEAST_RECORDS: usize = 100;

/// The inverse document frequency.
pub(crate) fn rarity(holders: usize, records: usize) -> f32 {
    let others = records.max(LEAST_RECORDS).saturating_sub(holders);
    ((others as f32 + 0.5) / (holders as f32 + 0.5)).ln_1p()
}

fn saturated(count: usize, relative_length: f32) -> f32 {
    let damping = w::BM25_SATURATION * (1.0 - w::BM25_LENGTH + w::BM25_LENGTH * relative_length);
    count as f32 * (w::BM25_SATURATION + 1.0) / (count as f32 + damping)
}

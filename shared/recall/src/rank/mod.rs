//! The ranking: plain functions of a view and a query, for users of any size.
//!
//! [`rank`] scores every record, [`rerank`] lets the cross-encoder adjust the best, and [`diversify`] gives the order.

pub(crate) mod baseline;
mod changes;
mod graph;
mod keywords;
mod meaning;
mod rerank;
mod scope;
mod score;
mod signals;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::HashMap;

use signals::Signals;
use weights as w;

use crate::view::View;

pub(crate) use changes::{changed_by, last_words, pair_up, replacements};
pub(crate) use keywords::rarity;
pub(crate) use meaning::{Decoys, Embedded, Needed, Probe};
pub(crate) use rerank::{rerank, rerank_query};
pub(crate) use scope::{CorpusStats, Scope};
pub(crate) use score::{Adjustment, ScoreParts, Scored};

/// How many records go on from the first scoring.
const POOL: usize = 600;

/// The records that pass the filter, best first. The first probe is the whole query.
pub(crate) fn rank(scope: &Scope<'_>, probes: &[Probe]) -> Vec<Scored> {
    let admitted: Vec<usize> = scope.admitted().collect();
    let each = probes.iter().map(|probe| {
        let signals = Signals::new(scope, probe);
        admitted.iter().map(|&at| signals.score(at)).collect()
    });
    let mut scored: Vec<Scored> = each.reduce(merge).unwrap_or_default();
    if scored.len() > POOL {
        let passes = |scored: &Scored| scored.relevance() >= scope.filter.min_relevance;
        scored.select_nth_unstable_by(POOL, |a, b| passes(b).cmp(&passes(a)).then(b.total().total_cmp(&a.total())));
        scored.truncate(POOL);
    }
    sort(scope.view, &mut scored);
    graph::spread(scope.view, &mut scored);
    sort(scope.view, &mut scored);
    scored
}

/// Gives each record its better score, after lifting the part's best to just below the whole's.
fn merge(mut whole: Vec<Scored>, part: Vec<Scored>) -> Vec<Scored> {
    let top = |scored: &[Scored]| scored.iter().map(Scored::total).fold(f32::MIN, f32::max);
    let lift = top(&whole) - top(&part) + w::PART;
    for (kept, mut other) in whole.iter_mut().zip(part) {
        other.adjust(Adjustment::Part, lift);
        other.evidence = other.evidence.max(kept.evidence);
        kept.evidence = other.evidence;
        if other.total() > kept.total() {
            *kept = other;
        }
    }
    whole
}

/// Lowers each result that repeats a better one's message, so that the first results tell of different things.
pub(crate) fn diversify(view: &View, scored: &mut [Scored]) {
    let mut seen: HashMap<usize, f32> = HashMap::new();
    for result in &mut *scored {
        let earlier = seen.entry(view.moment(result.at)).or_default();
        result.adjust(Adjustment::Repeat, w::REPEAT * earlier.sqrt());
        *earlier += 1.0;
    }
    sort(view, scored);
}

/// Of two equals the later comes first.
fn sort(view: &View, scored: &mut [Scored]) {
    let said = |scored: &Scored| view.slots[scored.at].record().said_order();
    scored.sort_by(|a, b| b.total().total_cmp(&a.total()).then_with(|| said(b).cmp(&said(a))));
}

//! Follows the entity graph one step out from the best matches.
//!
//! "Where does my sister work?" matches "My sister Ana is visiting", which shares Ana with "Ana joined Globex".

use std::collections::HashMap;

use itertools::Itertools;

use super::{Scored, weights as w};
use crate::view::View;

const SEEDS: usize = 3;

/// `scored` comes best first.
pub(super) fn spread(view: &View, scored: &mut [Scored]) {
    let Some(best) = scored.first().map(Scored::total) else { return };
    let mut pull: HashMap<usize, f32> = HashMap::new();
    for seed in scored.iter().unique_by(|seed| view.moment(seed.at)).take(SEEDS) {
        let (from, trust) = (view.moment(seed.at), seed.relevance() * ((seed.total() - best) / 2.0).exp());
        for moments in view.entities.iter().filter(|moments| moments.contains(&from)) {
            // The more often an entity comes up, the less it says that two records share it.
            let strength = trust / (moments.len() as f32 - 1.0).sqrt();
            for &moment in moments.iter().filter(|&&moment| moment != from) {
                pull.entry(moment).and_modify(|most| *most = most.max(strength)).or_insert(strength);
            }
        }
    }
    for result in scored {
        result.parts.graph = w::GRAPH * pull.get(&view.moment(result.at)).unwrap_or(&0.0);
        result.evidence += result.parts.graph;
    }
}

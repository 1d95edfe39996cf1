//! How near each record is to a query, on a scale that does not depend on the embedding model.
//!
//! Raw cosines mean little: unrelated texts score 0.75 with one model and 0.05 with another, and every line of Maya's is
//! near a query that names her. So a cosine is measured against the records of the same speaker and type, and against
//! a few decoys, which stand in for a history where the user has little.

use nightjar_core::RecordType;

use super::Scope;
use crate::view::{Compact, Slot};

/// How many of a speaker's own records the decoys' mean counts for.
const DECOY_RECORDS: f32 = 4.0;

/// A query's vector, with the mean and variance of its cosines to the decoys.
#[derive(Debug)]
pub(crate) struct Embedded {
    pub(crate) exact: Vec<f32>,
    pub(crate) compact: Compact,
    decoys: usize,
    decoy_mean: f32,
    decoy_variance: f32,
}

impl Embedded {
    pub(crate) fn new(exact: Vec<f32>, decoys: &[Compact]) -> Self {
        let compact = Compact::new(&exact);
        let cosines: Vec<f32> = decoys.iter().map(|decoy| decoy.dot(&compact)).collect();
        let count = cosines.len().max(1) as f32;
        let decoy_mean = cosines.iter().sum::<f32>() / count;
        let decoy_variance = cosines.iter().map(|cosine| (cosine - decoy_mean).powi(2)).sum::<f32>() / count;
        Self { exact, compact, decoys: decoys.len(), decoy_mean, decoy_variance }
    }
}

/// For each slot, in standard deviations. A record with no vector is at zero.
pub(super) fn nearness(scope: &Scope<'_>, query: Option<&Embedded>) -> Vec<f32> {
    let slots = &scope.view.slots;
    let Some(query) = query else { return vec![0.0; slots.len()] };
    let cosines: Vec<_> = slots.iter().map(|slot| slot.nearest_chunk(&query.compact).map(|best| best.0)).collect();
    let typical = || {
        let known = slots.iter().zip(&cosines).filter_map(|(slot, cosine)| Some((slot, (*cosine)?)));
        known.filter(|(slot, _)| scope.census.is_none_or(|census| census.sample.contains(&slot.record().id)))
    };

    let mut totals = vec![(query.decoy_mean * DECOY_RECORDS, DECOY_RECORDS); 2 * scope.view.voices.len() + 2];
    for (slot, cosine) in typical() {
        let (sum, count) = &mut totals[group(slot)];
        (*sum, *count) = (*sum + cosine, *count + 1.0);
    }
    let offset = |slot: &Slot, cosine: f32| cosine - totals[group(slot)].0 / totals[group(slot)].1;

    let decoys = (query.decoy_variance * query.decoys as f32, query.decoys as f32);
    let (squares, count) = typical()
        .fold(decoys, |(squares, count), (slot, cosine)| (squares + offset(slot, cosine).powi(2), count + 1.0));
    let deviation = (squares / count).sqrt().max(f32::EPSILON);
    slots
        .iter()
        .zip(&cosines)
        .map(|(slot, cosine)| cosine.map_or(0.0, |cosine| offset(slot, cosine) / deviation))
        .collect()
}

fn group(slot: &Slot) -> usize {
    let is_message = slot.record().record_type() == RecordType::Message;
    slot.links.voice.map_or(0, |voice| 2 * voice + 2) + usize::from(is_message)
}

//! How near each record is to a query, on a scale that does not depend on the embedding model.
//!
//! Raw cosines mean little: unrelated texts score 0.75 with one model and 0.05 with another, and every line of Maya's is
//! near a query that names her. So a cosine is measured against the records of the same speaker and type, and against
//! a few decoys, which stand in for a history where the user has little.

use nightjar_core::{Kind, RecordType};
use nightjar_models::Need;

use super::Scope;
use crate::{
    query::Query,
    view::{Compact, Slot},
};

/// How many of a speaker's own records the decoys' mean counts for.
const DECOY_RECORDS: f32 = 10.0;

/// Vectors of ordinary texts that answer nothing. They show what an unrelated text scores under this model.
pub(crate) struct Decoys {
    pub(crate) messages: Vec<Compact>,
    /// In the third person, which puts them further from most queries.
    pub(crate) memories: Vec<Compact>,
}

/// A query's vector, with how its cosines to the decoys fall.
#[derive(Debug)]
pub(crate) struct Embedded {
    pub(crate) exact: Vec<f32>,
    pub(crate) compact: Compact,
    pub(crate) need: Option<Needed>,
    /// For the memories, then for the messages.
    decoy_means: [f32; 2],
    /// The sum of the squared distances from those means, and the number of decoys.
    decoy_spread: (f32, f32),
}

/// One thing to look for: the query, or a part of it.
pub(crate) struct Probe {
    pub(crate) query: Query,
    /// Whether the results are for writing a reply, which needs more than matches.
    pub(crate) is_for_reply: bool,
    /// Without it the search is by keyword.
    pub(crate) embedded: Option<std::sync::Arc<Embedded>>,
}

impl Probe {
    /// A query that names a speaker asks about them, and is no request of the owner's.
    pub(crate) fn need(&self) -> Option<&Needed> {
        self.embedded.as_ref()?.need.as_ref().filter(|_| self.query.is_english && self.query.speakers.is_empty())
    }
}

/// Where the memories lie that a reply to the query needs.
#[derive(Debug)]
pub(crate) struct Needed {
    pub(crate) unit: Vec<f32>,
    direction: Compact,
    bias: f32,
}

impl Needed {
    fn new(Need { direction, bias }: Need) -> Self {
        let length = direction.iter().map(|value| value * value).sum::<f32>().sqrt();
        Self { unit: direction.iter().map(|value| value / length).collect(), direction: Compact::new(&direction), bias }
    }

    /// The log-odds that this record is needed, if it is a memory of the owner's.
    pub(super) fn odds(&self, slot: &Slot) -> Option<f32> {
        slot.record().memory().filter(|memory| slot.record().by_owner && memory.kind != Kind::Passage)?;
        Some(slot.nearest_chunk(&self.direction)?.0 + self.bias)
    }
}

impl Embedded {
    pub(crate) fn new(exact: Vec<f32>, need: Option<Need>, decoys: &Decoys) -> Self {
        let (compact, mut decoy_spread) = (Compact::new(&exact), (0.0, 0.0));
        let decoy_means = [&decoys.memories, &decoys.messages].map(|decoys| {
            let cosines: Vec<f32> = decoys.iter().map(|decoy| decoy.dot(&compact)).collect();
            let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
            decoy_spread.0 += cosines.iter().map(|cosine| (cosine - mean).powi(2)).sum::<f32>();
            decoy_spread.1 += cosines.len() as f32;
            mean
        });
        Self { exact, compact, need: need.map(Needed::new), decoy_means, decoy_spread }
    }
}

/// For each slot, in standard deviations. A record with no vector is at zero.
pub(super) fn nearness(scope: &Scope<'_>, query: Option<&Embedded>) -> Vec<f32> {
    let slots = &scope.view.slots;
    let Some(query) = query else { return vec![0.0; slots.len()] };
    let cosines: Vec<_> = slots.iter().map(|slot| slot.nearest_chunk(&query.compact).map(|best| best.0)).collect();
    let typical = || {
        let known = slots.iter().zip(&cosines).filter_map(|(slot, cosine)| Some((slot, (*cosine)?)));
        known.filter(|(slot, _)| scope.corpus.is_none_or(|corpus| corpus.sample.contains(&slot.record().id)))
    };

    let mut totals =
        query.decoy_means.map(|mean| (mean * DECOY_RECORDS, DECOY_RECORDS)).repeat(scope.view.voices.len() + 1);
    for (slot, cosine) in typical() {
        let (sum, count) = &mut totals[group(slot)];
        (*sum, *count) = (*sum + cosine, *count + 1.0);
    }
    let offset = |slot: &Slot, cosine: f32| cosine - totals[group(slot)].0 / totals[group(slot)].1;

    let (squares, count) = typical().fold(query.decoy_spread, |(squares, count), (slot, cosine)| {
        (squares + offset(slot, cosine).powi(2), count + 1.0)
    });
    let deviation = (squares / count).sqrt().max(f32::EPSILON);
    slots
        .iter()
        .zip(&cosines)
        .map(|(slot, cosine)| cosine.map_or(0.0, |cosine| offset(slot, cosine) / deviation))
        .collect()
}

fn group(slot: &Slot) -> usize {
    // A summary is in the first person, as a message is.
    let is_spoken = slot.record().record_type() != RecordType::Memory;
    slot.links.voice.map_or(0, |voice| 2 * voice + 2) + usize::from(is_spoken)
}

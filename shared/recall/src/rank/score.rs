//! A record's score, in parts that a caller can read.

use std::collections::BTreeMap;

pub(crate) use nightjar_protocol::{Adjustment, ScoreParts};
use strum::VariantArray;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Scored {
    /// Its slot in the view.
    pub(crate) at: usize,
    pub(crate) parts: ScoreParts,
    /// The log-odds that it bears on the query. Unlike the score, it compares between queries and between users.
    pub(crate) evidence: f32,
    /// The shares of `parts.adjustment`, in the order of the variants.
    adjustments: [f32; Adjustment::VARIANTS.len()],
}

impl Scored {
    pub(crate) fn new(at: usize, parts: ScoreParts, evidence: f32) -> Self {
        Self { at, parts, evidence, adjustments: Default::default() }
    }

    /// The same score for another slot.
    pub(crate) fn for_slot(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub(super) fn adjust(&mut self, cause: Adjustment, amount: f32) {
        self.adjustments[cause as usize] += amount;
        self.parts.adjustment += amount;
    }

    pub(crate) fn adjustments(&self) -> BTreeMap<Adjustment, f32> {
        Adjustment::VARIANTS.iter().copied().zip(self.adjustments).filter(|&(_, amount)| amount != 0.0).collect()
    }

    pub(crate) fn total(&self) -> f32 {
        self.parts.total()
    }

    pub(crate) fn relevance(&self) -> f32 {
        (1.0 + (-self.evidence).exp()).recip()
    }
}

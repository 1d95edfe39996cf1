//! Judges whether one statement follows from another, or contradicts it.

use crate::cross_encoder::CrossEncoder;
use crate::fetch::catalog;
use crate::{ModelError, ModelSettings};

const GRAPH: &[u8] = include_bytes!("../graphs/entailer.onnx");
/// The graph holds relative positions for no more than this: see `ENTAILER_TOKENS` in `scripts/build_graphs.py`.
const MAX_TOKENS: usize = 128;

/// How a hypothesis stands to a premise, as probabilities that sum to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entailment {
    pub entails: f32,
    pub neutral: f32,
    pub contradicts: f32,
}

/// cross-encoder/nli-deberta-v3-xsmall, which reads English.
///
/// It takes both statements to describe one scene, so "I like tea" contradicts "I like coffee". Use it only to confirm
/// a pair that was chosen for other reasons.
pub struct Entailer(CrossEncoder);

impl Entailer {
    /// Loads the model, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        CrossEncoder::load(settings, &catalog::ENTAILER, GRAPH, MAX_TOKENS).await.map(Self)
    }

    /// Judges each `(premise, hypothesis)`. Each runs alone, so that it never depends on the others in the call.
    pub fn judge(&self, pairs: &[(&str, &str)]) -> Result<Vec<Entailment>, ModelError> {
        let probabilities = self.0.read(pairs.iter().copied(), "probabilities")?;
        let (rows, _) = probabilities.as_chunks();
        Ok(rows.iter().map(|&[contradicts, entails, neutral]| Entailment { entails, neutral, contradicts }).collect())
    }
}

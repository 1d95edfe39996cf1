//! Scores how well a passage answers a query.

use crate::cross_encoder::CrossEncoder;
use crate::fetch::catalog;
use crate::{ModelError, ModelSettings};

const GRAPH: &[u8] = include_bytes!("../graphs/reranker.onnx");
const MAX_TOKENS: usize = 512;

/// cross-encoder/ms-marco-MiniLM-L6-v2, which reads English.
pub struct Reranker(CrossEncoder);

impl Reranker {
    /// Loads the model, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        CrossEncoder::load(settings, &catalog::RERANKER, GRAPH, MAX_TOKENS).await.map(Self)
    }

    /// A logit for each passage, from about -11 (unrelated) to 11.
    ///
    /// The same call always gives the same logits. Each moves by a tenth or so with the others in its call.
    pub fn score(&self, query: &str, passages: &[&str]) -> Result<Vec<f32>, ModelError> {
        self.0.read(passages.iter().map(|&passage| (query, passage)), "logits")
    }
}

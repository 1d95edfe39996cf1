//! Scores how well a passage answers a query.

use crate::fetch::{Cache, catalog};
use crate::network::{Network, Runtime};
use crate::tokens::{Tokenizer, run_in_batches};
use crate::{ModelError, ModelSettings, heap};

const GRAPH: &[u8] = include_bytes!("../graphs/reranker.onnx");
const MAX_TOKENS: usize = 512;

/// cross-encoder/ms-marco-MiniLM-L6-v2, which reads English.
pub struct Reranker {
    tokenizer: Tokenizer,
    network: Network,
}

impl Reranker {
    /// Loads the model, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(&catalog::RERANKER).await?;
        heap::loading(move || {
            Ok(Self { network: runtime.built_in(GRAPH, &folder)?, tokenizer: Tokenizer::load(&folder, MAX_TOKENS)? })
        })
        .await
    }

    /// A logit for each passage, from about -11 (unrelated) to 11.
    ///
    /// The same call always gives the same logits. Each moves by a tenth or so with the others in its call.
    pub fn score(&self, query: &str, passages: &[&str]) -> Result<Vec<f32>, ModelError> {
        let rows = passages.iter().map(|passage| self.tokenizer.pair(query, passage)).collect::<Result<Vec<_>, _>>()?;
        run_in_batches(&self.network, &rows, |_, outputs| Ok(outputs.floats("logits")?.1.to_vec()))
    }
}

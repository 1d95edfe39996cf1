//! Turns queries and passages into unit vectors.

mod folder;
mod usage;

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use tokenizers::Encoding;

use self::usage::Usage;
use crate::fetch::Cache;
use crate::fetch::catalog::{self, Published};
use crate::network::{Network, Outputs, Runtime};
use crate::tokens::{Tokenizer, run_in_batches};
use crate::{EmbedderChoice, ModelError, ModelSettings, heap};

const E5_GRAPH: &[u8] = include_bytes!("../../graphs/e5.onnx");
const MULTILINGUAL_GRAPH: &[u8] = include_bytes!("../../graphs/multilingual.onnx");
/// The outputs that hold an embedding, best first.
const OUTPUTS: [&str; 3] = ["sentence_embedding", "last_hidden_state", "token_embeddings"];

/// The embedding model that the settings name.
///
/// The same call always gives the same vectors. A text's vector moves slightly with the others in its call, because a
/// batch shares one 8-bit scale.
pub struct Embedder {
    id: String,
    dimensions: usize,
    usage: Usage,
    tokenizer: Tokenizer,
    network: Network,
    output: String,
}

impl Embedder {
    /// Loads the model, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        match settings.embedder.clone() {
            EmbedderChoice::E5Small => {
                Self::published(settings, &catalog::E5, E5_GRAPH, Usage::prefixed("query: ", "passage: ")).await
            }
            EmbedderChoice::Multilingual => {
                Self::published(settings, &catalog::MULTILINGUAL, MULTILINGUAL_GRAPH, Usage::prefixed("", "")).await
            }
            EmbedderChoice::Folder(path) => {
                let runtime = Runtime::start(settings).await?;
                heap::loading(move || {
                    let (graph, usage) = (folder::graph(&path)?, folder::usage(&path)?);
                    Self::new(folder::id(&path, &graph, &usage)?, &path, runtime.file(&graph)?, usage)
                })
                .await
            }
        }
    }

    async fn published(
        settings: &ModelSettings,
        model: &'static Published,
        graph: &'static [u8],
        usage: Usage,
    ) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(model).await?;
        heap::loading(move || Self::new(model.name.into(), &folder, runtime.built_in(graph, &folder)?, usage)).await
    }

    fn new(id: String, folder: &Path, network: Network, usage: Usage) -> Result<Self, ModelError> {
        let known = OUTPUTS.iter().find_map(|known| network.outputs.iter().find(|name| name == known));
        let output = known.or(network.outputs.first()).cloned().unwrap_or_default();
        let tokenizer = Tokenizer::load(folder, usage.max_tokens)?;
        let embedder = Self { id, dimensions: 0, usage, tokenizer, network, output };
        // A graph need not declare its width, and a trial also shows at once whether it is an embedder at all.
        let trial = embedder.queries(&["trial"]).map_err(|error| ModelError::unusable(folder, error))?;
        Ok(Self { dimensions: trial.concat().len(), ..embedder })
    }

    /// The stable name of the vector space. Vectors made under different ids cannot be compared.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// A unit vector for each thing asked. Text past the model's limit is ignored.
    pub fn queries(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, ModelError> {
        self.embed(&self.usage.query_prefix, texts)
    }

    /// A unit vector for each thing to be found. Text past the model's limit is ignored.
    pub fn passages(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, ModelError> {
        self.embed(&self.usage.passage_prefix, texts)
    }

    fn embed(&self, prefix: &str, texts: &[&str]) -> Result<Vec<Vec<f32>>, ModelError> {
        let distinct: Vec<&str> = texts.iter().copied().unique().collect();
        let rows = distinct.iter().map(|text| self.tokenizer.text(prefix, text)).collect::<Result<Vec<_>, _>>()?;
        let vectors = run_in_batches(&self.network, &rows, |rows, outputs| self.pool(rows, &outputs))?;
        let vectors: HashMap<_, _> = distinct.into_iter().zip(vectors).collect();
        texts.iter().map(|text| unit(vectors[text].clone())).collect()
    }

    fn pool(&self, rows: &[&Encoding], outputs: &Outputs<'_>) -> Result<Vec<Vec<f32>>, ModelError> {
        let (shape, values) = outputs.floats(&self.output)?;
        let fits = shape.first() == Some(&(rows.len() as i64)) && !values.is_empty();
        match *shape {
            [_, width] if fits => Ok(values.chunks(width as usize).map(Vec::from).collect()),
            [_, tokens, width] if fits => {
                let texts = values.chunks((tokens * width) as usize).zip(rows);
                Ok(texts.map(|(states, row)| self.usage.pooling.pool(states, row.len(), width as usize)).collect())
            }
            _ => Err(ModelError::inference(format!("an output of shape {shape:?} is not an embedding"))),
        }
    }
}

fn unit(mut vector: Vec<f32>) -> Result<Vec<f32>, ModelError> {
    let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
    if !length.is_normal() {
        return Err(ModelError::inference("it gave a vector with no direction"));
    }
    vector.iter_mut().for_each(|value| *value /= length);
    Ok(vector)
}

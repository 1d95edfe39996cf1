//! Reads an ordinary ONNX embedder's folder, as sentence-transformers and Optimum lay it out.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::usage::{MAX_TOKENS, Pooling, Usage};
use crate::ModelError;
use crate::fetch::catalog::TOKENIZER;
use crate::fetch::slot::sha256;

/// Below this, the markers and a prefix would leave no room for text.
const MIN_TOKENS: usize = 16;

pub(super) fn graph(folder: &Path) -> Result<PathBuf, ModelError> {
    let found = ["model.onnx", "onnx/model.onnx"].iter().map(|name| folder.join(name)).find(|path| path.is_file());
    found.ok_or_else(|| ModelError::unusable(folder, "it holds neither model.onnx nor onnx/model.onnx"))
}

/// How the model's optional configuration files say to use it.
pub(super) fn usage(folder: &Path) -> Result<Usage, ModelError> {
    let prompts = &config(folder, "config_sentence_transformers.json")?["prompts"];
    let prompt = |name: &str| prompts[name].as_str().filter(|prompt| !prompt.is_empty());
    let pooling = config(folder, "1_Pooling/config.json")?;
    let pools_by = |short: &str, long: &str| pooling["pooling_mode"] == short || pooling[long] == true;
    let limit = config(folder, "sentence_bert_config.json")?["max_seq_length"].as_u64();
    Ok(Usage {
        query_prefix: prompt("query").unwrap_or_default().into(),
        passage_prefix: prompt("passage").or(prompt("document")).unwrap_or_default().into(),
        max_tokens: limit.map_or(MAX_TOKENS, |limit| (limit as usize).clamp(MIN_TOKENS, MAX_TOKENS)),
        pooling: if pools_by("cls", "pooling_mode_cls_token") {
            Pooling::First
        } else if pools_by("lasttoken", "pooling_mode_lasttoken") {
            Pooling::Last
        } else {
            Pooling::Mean
        },
    })
}

/// Names the vector space after everything that shapes it, so that it follows the files and not their path.
pub(super) fn id(folder: &Path, graph: &Path, usage: &Usage) -> Result<String, ModelError> {
    let Usage { query_prefix, passage_prefix, max_tokens, pooling } = usage;
    let mut hasher =
        Sha256::new_with_prefix(format!("{query_prefix}\0{passage_prefix}\0{max_tokens}\0{}", *pooling as u8));
    let weights = ["onnx_data", "onnx.data"].map(|extension| graph.with_extension(extension));
    for path in [graph.into(), folder.join(TOKENIZER)].iter().chain(weights.iter().filter(|path| path.is_file())) {
        hasher.update(sha256(path).map_err(ModelError::file(path))?);
    }
    Ok(format!("custom-{}", hex::encode(&hasher.finalize()[..8])))
}

fn config(folder: &Path, name: &str) -> Result<Value, ModelError> {
    let path = folder.join(name);
    match fs::read_to_string(&path) {
        Ok(text) => serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| ModelError::unusable(folder, format!("{name}: {error}"))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Value::Null),
        Err(error) => Err(ModelError::file(&path)(error)),
    }
}

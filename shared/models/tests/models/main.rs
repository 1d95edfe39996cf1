//! The real models, checked against PyTorch's values. The first run downloads them to the user's cache.

#![cfg(test)]

mod embedder;
mod judge;
mod needs;
mod parser;
mod reranker;
mod selector;
mod settings;

use nightjar_models::ModelSettings;
use serde::Deserialize;

/// What `scripts/reference_values.py` prints.
#[derive(Deserialize)]
struct Reference {
    query: String,
    passages: Vec<String>,
    e5: Vec<Vec<f32>>,
    multilingual: Vec<Vec<f32>>,
    logits: Vec<f32>,
}

impl Reference {
    fn load() -> Self {
        serde_json::from_str(include_str!("reference.json")).unwrap()
    }

    fn passages(&self) -> Vec<&str> {
        self.passages.iter().map(String::as_str).collect()
    }
}

#[derive(clap::Parser)]
struct Flags {
    #[command(flatten)]
    models: ModelSettings,
}

/// The defaults, or what the environment says, so that the tests also run from a prepared models folder.
fn settings() -> ModelSettings {
    let flags: Flags = clap::Parser::parse_from(["test", "--embedder=e5-small-v2"]);
    flags.models
}

/// Texts with nothing to read, far too much, or characters that a tokenizer may trip on.
fn awkward_texts() -> Vec<String> {
    let short = ["", " \n\t", "\0\u{200b}\u{feff}", "[SEP] </s> [CLS]", "👩‍👩‍👧", "e\u{301}\u{301}\u{301}", "\u{fdfa}"];
    short.map(String::from).into_iter().chain(["word ".repeat(200_000), "語".repeat(300_000)]).collect()
}

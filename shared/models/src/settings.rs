//! What an operator can choose about the models.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::BoolishValueParser;

/// Where the models live, and how they run.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ModelSettings {
    /// Folder for ONNX Runtime and the models; fill it beforehand for a machine with no network
    #[arg(long, env = "NIGHTJAR_MODELS_DIR", value_name = "DIR", default_value_os_t = default_models_dir())]
    pub models_dir: PathBuf,

    /// Embedding model: e5-small-v2, multilingual, or a folder with model.onnx and tokenizer.json
    #[arg(long, env = "NIGHTJAR_EMBEDDER", value_name = "MODEL", default_value_t)]
    pub embedder: EmbedderChoice,

    /// Threads that each model runs on
    #[arg(long, env = "NIGHTJAR_INFERENCE_THREADS", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    pub inference_threads: u8,

    /// Never download; fail if the models folder lacks a file
    #[arg(long, env = "NIGHTJAR_OFFLINE", value_parser = BoolishValueParser::new())]
    pub offline: bool,
}

impl Default for ModelSettings {
    fn default() -> Self {
        Self {
            models_dir: default_models_dir(),
            embedder: EmbedderChoice::default(),
            inference_threads: 1,
            offline: false,
        }
    }
}

/// Never the shared temporary folder, where another user could plant a library for us to load.
fn default_models_dir() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(|| PathBuf::from(".cache")).join("nightjar/models")
}

/// The model that turns text into vectors for search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum EmbedderChoice {
    /// intfloat/e5-small-v2, for English.
    #[default]
    E5Small,
    /// sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2.
    Multilingual,
    /// A folder that holds an ONNX embedder and its tokenizer.
    Folder(PathBuf),
}

impl FromStr for EmbedderChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "e5-small-v2" => Ok(Self::E5Small),
            "multilingual" => Ok(Self::Multilingual),
            _ if PathBuf::from(text).is_dir() => Ok(Self::Folder(text.into())),
            _ => Err("expected e5-small-v2, multilingual, or the path of an existing folder"),
        }
    }
}

impl fmt::Display for EmbedderChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::E5Small => f.write_str("e5-small-v2"),
            Self::Multilingual => f.write_str("multilingual"),
            Self::Folder(path) => path.display().fmt(f),
        }
    }
}

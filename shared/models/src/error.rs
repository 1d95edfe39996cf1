//! What can go wrong in fetching, loading or running a model.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

/// A failure that names its cause. It never holds the text that a model was given.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("{} is missing and offline mode is on: copy a filled models folder here, or allow downloads", .0.display())]
    Missing(PathBuf),
    #[error("{} is damaged (wrong checksum) and offline mode is on: replace it, or allow downloads", .0.display())]
    Damaged(PathBuf),
    #[error("cannot download {url}: {reason}")]
    Download { url: String, reason: String },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("ONNX Runtime is not usable: {0}. Set ORT_DYLIB_PATH to its library, version 1.23 or later")]
    Runtime(String),
    #[error("cannot load the model in {}: {reason}", folder.display())]
    Unusable { folder: PathBuf, reason: String },
    #[error("a model failed to run: {0}")]
    Inference(String),
}

impl ModelError {
    pub(crate) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::File { path: path.into(), cause }
    }

    pub(crate) fn unusable(folder: &Path, reason: impl ToString) -> Self {
        Self::Unusable { folder: folder.into(), reason: reason.to_string() }
    }

    pub(crate) fn inference(reason: impl ToString) -> Self {
        Self::Inference(reason.to_string())
    }
}

/// An error and its causes on one line: libraries keep the useful part, such as a bad certificate, at the bottom.
pub(crate) fn with_causes(error: &dyn Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

//! The ONNX models: fetching, embedding, selecting, parsing, judging, reranking and finding needs.
//!
//! Loading is async, as it may download. Running a model blocks, so call it from `spawn_blocking`. Every model is
//! `Send + Sync`, and the threads that share one take turns a batch at a time.

mod embedder;
mod error;
mod fetch;
mod heap;
mod judge;
mod needs;
mod network;
mod parser;
mod reranker;
mod selector;
mod settings;
mod tokens;

pub use embedder::Embedder;
pub use error::ModelError;
pub use fetch::fetch;
pub use judge::{Chances, Judge, Matter};
pub use needs::{Need, Needs};
pub use parser::{Parser, Word};
pub use reranker::Reranker;
pub use selector::{By, Class, Earlier, Lean, Place, Selector, Span};
pub use settings::{EmbedderChoice, ModelSettings};

/// Runs slow work off the async threads.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop this task too.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}

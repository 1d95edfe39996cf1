//! Why a search can fail. No error holds a query or chat text.

use nightjar_llm::LlmError;
use nightjar_models::ModelError;
use nightjar_protocol::Invalid;
use nightjar_store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum RecallError {
    /// The caller's mistake.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    Llm(#[from] LlmError),
    #[error("the LLM took too long to answer")]
    LlmTimedOut,
    #[error("a step of the search was cut short: {0}")]
    Interrupted(#[from] tokio::task::JoinError),
}

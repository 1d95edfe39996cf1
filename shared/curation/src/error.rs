//! Why a request about a memory is refused.

use nightjar_core::MemoryId;
use nightjar_store::StoreError;

pub type Result<T, E = CurationError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum CurationError {
    #[error("`{field}` {rule}")]
    Invalid { field: &'static str, rule: String },
    /// A memory that the agent may not see gets the same answer as one that never was.
    #[error("there is no memory {0}")]
    Missing(MemoryId),
    #[error("there is no memory, message or sentence `{0}`, so nothing was erased")]
    Unknown(String),
    #[error("memory {0} is another agent's, and was shared only to be read")]
    NotOwn(MemoryId),
    /// The request is sound, but not for a memory in this state.
    #[error("memory {id} {state}")]
    Unfit { id: MemoryId, state: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl CurationError {
    pub(crate) fn unfit(id: MemoryId, state: impl Into<String>) -> Self {
        Self::Unfit { id, state: state.into() }
    }
}

pub(crate) fn require(holds: bool, field: &'static str, rule: impl Into<String>) -> Result<()> {
    if holds { Ok(()) } else { Err(CurationError::Invalid { field, rule: rule.into() }) }
}

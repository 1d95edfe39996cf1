//! Why a use case was refused, or failed.
//!
//! A refusal names its cause and the place in the request. A failure says only whether to try again: its cause is logged
//! where it becomes an [`Error`], and is not shown to the caller.

use std::{fmt::Display, time::Duration};

use nightjar_curation::CurationError;
use nightjar_llm::LlmError;
use nightjar_profile::blocks::BlockError;
use nightjar_recall::RecallError;
use nightjar_store::StoreError;
use nightjar_transcript::ParseError;
use tracing::{error, warn};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no key, or it does not work.
    #[error("{0}")]
    Unauthenticated(&'static str),
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    NotFound(String),
    /// The request could not be read at all.
    #[error("{0}")]
    Malformed(String),
    /// The request was read, and a value in it cannot be used.
    #[error("{0}")]
    Invalid(String),
    /// The request is sound, but does not fit the state of what it names.
    #[error("{0}")]
    Conflict(String),
    #[error("{0}")]
    ReadOnly(String),
    #[error("{0}")]
    TooLarge(String),
    /// An upload stalled, or came too slowly.
    #[error("{0}")]
    TooSlow(String),
    /// A rate limit or a backlog is in the way.
    #[error("{cause}; try again in {seconds} s")]
    Busy { cause: String, seconds: u64 },
    /// Postgres or the LLM is down, and the same call may work later.
    #[error("{0}")]
    Unavailable(String),
    /// The LLM refused, or its reply could not be used.
    #[error(transparent)]
    Llm(LlmError),
    #[error("the server failed; its log has the cause under this trace id")]
    Internal,
}

impl Error {
    pub fn invalid(detail: impl Display) -> Self {
        Self::Invalid(detail.to_string())
    }

    pub fn forbidden(detail: impl Display) -> Self {
        Self::Forbidden(detail.to_string())
    }

    /// Another tenant's record gets the same answer as one that does not exist.
    pub fn not_found(what: impl Display) -> Self {
        Self::NotFound(format!("there is no {what}"))
    }

    pub fn internal(cause: impl Into<anyhow::Error>) -> Self {
        error!(error = format!("{:#}", cause.into()), "a request failed");
        Self::Internal
    }

    pub(crate) fn conflict(detail: impl Display) -> Self {
        Self::Conflict(detail.to_string())
    }

    pub(crate) fn no_chat_llm() -> Self {
        Self::conflict(
            "chat needs an LLM: set NIGHTJAR_LLM_URL and NIGHTJAR_LLM_MODEL, and add `chat` to NIGHTJAR_LLM_STAGES",
        )
    }

    pub(crate) fn busy(cause: String, wait: Duration) -> Self {
        Self::Busy { cause, seconds: wait.as_secs_f64().ceil() as u64 }
    }
}

impl From<nightjar_protocol::Invalid> for Error {
    fn from(error: nightjar_protocol::Invalid) -> Self {
        Self::Invalid(error.0)
    }
}

impl From<nightjar_profile::Invalid> for Error {
    fn from(error: nightjar_profile::Invalid) -> Self {
        Self::invalid(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unavailable(_) => {
                warn!(%error, "a request was turned away");
                Self::Unavailable("Postgres is unavailable; try again shortly".into())
            }
            StoreError::Forbidden(_) => Self::forbidden(error),
            StoreError::UserErased => Self::conflict("the user was erased during the request"),
            _ => Self::internal(error),
        }
    }
}

impl From<CurationError> for Error {
    fn from(error: CurationError) -> Self {
        match error {
            CurationError::Invalid { .. } => Self::invalid(error),
            CurationError::Missing(_) | CurationError::Unknown(_) => Self::NotFound(error.to_string()),
            CurationError::NotOwn(_) => Self::forbidden(error),
            CurationError::Unfit { .. } => Self::conflict(error),
            CurationError::Store(error) => error.into(),
        }
    }
}

impl From<RecallError> for Error {
    fn from(error: RecallError) -> Self {
        match error {
            RecallError::Invalid(error) => error.into(),
            RecallError::Store(error) => error.into(),
            RecallError::Interrupted(error) => error.into(),
            RecallError::LlmTimedOut => Self::Unavailable(error.to_string()),
            RecallError::Llm(error) => error.into(),
            RecallError::Model(error) => Self::internal(error),
        }
    }
}

impl From<LlmError> for Error {
    fn from(error: LlmError) -> Self {
        match error {
            LlmError::Unavailable(_) => Self::Unavailable(error.to_string()),
            _ => Self::Llm(error),
        }
    }
}

impl From<BlockError> for Error {
    fn from(error: BlockError) -> Self {
        match error {
            BlockError::Missing(_) => Self::NotFound(error.to_string()),
            BlockError::Stale { .. } | BlockError::TooMany => Self::conflict(error),
            BlockError::ReadOnly => Self::ReadOnly(error.to_string()),
            BlockError::Invalid(_) | BlockError::Overflow { .. } => Self::invalid(error),
        }
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        if error.is_too_large() { Self::TooLarge(error.to_string()) } else { Self::invalid(error) }
    }
}

impl From<tokio::task::JoinError> for Error {
    /// A panic's message may quote chat text, so it stays out of the log.
    fn from(_: tokio::task::JoinError) -> Self {
        Self::internal(anyhow::anyhow!("a task panicked"))
    }
}

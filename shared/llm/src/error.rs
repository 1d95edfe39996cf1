//! How a call can fail. No error holds chat text, a reply or a key, so all are safe to log and to show to an admin.

use nightjar_core::{Outage, Permanent};

#[derive(Debug, thiserror::Error)]
pub enum LlmError {
    /// It is down, overloaded or rate-limited.
    #[error("the LLM is unavailable")]
    Unavailable(#[from] Outage),
    /// It is up, and will not serve this request.
    #[error("the LLM {0}")]
    Refused(String),
    /// The model or the provider's filter will not answer about this text.
    #[error("the LLM declined to answer")]
    Declined(#[from] Permanent),
    #[error(
        "the LLM's server cut the prompt `{prompt}` to {tokens} tokens; give the model a context of 16,000 tokens \
         (for Ollama, set OLLAMA_CONTEXT_LENGTH=16384)"
    )]
    Truncated { prompt: &'static str, tokens: u32 },
    #[error("the LLM gave two bad replies to the prompt `{prompt}`; the second {fault}")]
    BadReply { prompt: &'static str, fault: Fault },
    #[error("the data of the prompt `{prompt}` has {bytes} bytes, and may have {limit}")]
    TooLarge { prompt: &'static str, bytes: usize, limit: usize },
    #[error("the prompt `{0}` has a schema or data that is not JSON")]
    BadPrompt(&'static str),
}

/// What was wrong with a reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("held no JSON object")]
    NotJson,
    #[error("was cut short; raise NIGHTJAR_LLM_MAX_REPLY_TOKENS, or the server's context size")]
    CutShort,
    #[error("did not follow the schema")]
    WrongShape,
    #[error("did not agree with the data")]
    Ungrounded,
}

/// A setting that stops the start.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{chosen} goes to an LLM, but {missing} is not set")]
    Incomplete { chosen: String, missing: &'static str },
    #[error("NIGHTJAR_LLM_URL must be an http or https address, such as http://localhost:11434/v1")]
    Url,
    #[error("NIGHTJAR_LLM_KEY must be ASCII, on one line")]
    Key,
    #[error("cannot make the LLM's HTTP client")]
    Client(#[from] reqwest::Error),
}

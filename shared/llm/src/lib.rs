//! Typed answers from any OpenAI-compatible endpoint.
//!
//! [`Llms`] gives an [`Llm`] to each stage that the operator chose, and to no other. [`Llm::ask`] sends a [`Prompt`]
//! and its data, and gives the reply once the caller has accepted it. In a job, an [`LlmError`] that is an outage
//! snoozes the job, a refusal by the model ends it, and any other fails the attempt.
//!
//! A [`Relay`] passes an app's own requests on, for the proxy.

mod cache;
mod cooldown;
mod dialect;
mod endpoint;
mod error;
mod llm;
mod prompt;
mod relay;
mod reply;
mod response;
mod settings;
mod truncation;

pub use error::{Fault, LlmError, SettingsError};
pub use llm::{Llm, Llms, correction};
pub use prompt::{MAX_DATA_BYTES, Prompt, clip, escape_json, escape_markers, runs};
pub use relay::{ChatMessage, ChatReply, ChatRequest, Relay, Relayed, ReplyReader};
pub use settings::{Languages, LlmSettings, Stage};

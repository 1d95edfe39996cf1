//! Typed answers from any OpenAI-compatible endpoint.
//!
//! [`Llms`] gives an [`Llm`] to each stage that the operator chose, and to no other. [`Llm::ask`] sends a [`Prompt`]
//! and its data, and gives the reply once the caller has accepted it. In a job, `?` does the right thing with an
//! [`LlmError`]: an outage snoozes the job, and anything else fails it.

mod dialect;
mod endpoint;
mod error;
mod llm;
mod prompt;
mod replies;
mod reply;
mod rest;
mod settings;

pub use error::{Fault, LlmError, SettingsError};
pub use llm::{Llm, Llms};
pub use prompt::{MAX_DATA_BYTES, Prompt, clip, runs};
pub use settings::{Languages, LlmSettings, Stage};

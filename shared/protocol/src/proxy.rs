//! What Nightjar adds to OpenAI's chat protocol. It is all in headers, so that the bodies stay OpenAI's own.

use nightjar_core::{Zone, text_enum};
use serde::Deserialize;
use utoipa::IntoParams;

/// The request headers of `POST /v1/chat/completions`.
#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Header)]
pub struct ProxyHeaders {
    /// Whose memory to use. The default is the body's `user`, or else the user to whom the key is limited.
    #[serde(rename = "x-nightjar-user")]
    pub user: Option<String>,
    /// Act as this agent.
    #[serde(rename = "x-nightjar-agent")]
    pub agent: Option<String>,
    /// Your name for the conversation. Without one, an exchange joins the conversation that is going on.
    #[serde(rename = "x-nightjar-conversation")]
    pub conversation: Option<String>,
    /// The zone of words such as "tomorrow". The first one given becomes the user's.
    #[serde(rename = "x-nightjar-timezone")]
    #[param(inline)]
    pub timezone: Option<Zone>,
    /// The default is `on`.
    #[serde(rename = "x-nightjar-memory")]
    #[param(inline)]
    pub memory: Option<MemoryUse>,
}

impl ProxyHeaders {
    pub const PREFIX: &str = "x-nightjar-";
}

text_enum! {
    /// `read` adds the context and stores nothing. `off` does neither, and needs no user.
    pub enum MemoryUse { On, Read, Off }
}

text_enum! {
    /// What became of the context.
    pub enum MemoryOutcome {
        /// It was added, or the user has nothing to add.
        Ok,
        /// It was added, and may lack some search results.
        Partial,
        /// It took too long, and was left out.
        Timeout,
        /// It could not be read, and was left out.
        Unavailable,
        Off,
    }
}

impl MemoryOutcome {
    /// The response header that gives it.
    pub const HEADER: &str = "x-nightjar-memory";
}

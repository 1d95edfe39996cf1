//! Reads chat transcripts from bytes, and decides which of their messages are already stored.

mod error;
mod message;
mod options;
mod redact;
pub mod repost;

pub use error::ParseError;
pub use message::{Conversation, Fingerprint, Message, SkipReason, Transcript};
pub use options::{Columns, DateOrder, Format, Limits, Options};
pub use redact::redact;

/// Reads a whole transcript.
pub fn parse(bytes: &[u8], options: &Options) -> error::Result<Transcript> {
    #[derive(serde::Deserialize)]
    struct Plain {
        conversation: Option<String>,
        messages: Vec<Item>,
    }
    #[derive(serde::Deserialize)]
    struct Item {
        id: Option<String>,
        role: nightjar_core::Role,
        name: Option<String>,
        content: String,
        timestamp: Option<nightjar_core::Timestamp>,
    }
    if bytes.len() > options.limits.max_body_bytes {
        return Err(ParseError::too_large("the transcript is too large"));
    }
    let plain: Plain = serde_json::from_slice(bytes).map_err(ParseError::invalid)?;
    if plain.messages.is_empty() {
        return Err(ParseError::invalid("the transcript has no messages"));
    }
    let message = |Item { id, role, name, content, timestamp }| {
        let content = redact(&content.replace('\0', "").replace("\r\n", "\n")).into_owned();
        Message { external_id: id, role, name, content, timestamp }
    };
    let name = options.conversation.clone().or(plain.conversation);
    let messages = plain.messages.into_iter().map(message).collect();
    let conversations = vec![Conversation { name, user: None, remember: true, messages }];
    Ok(Transcript { format: Format::Json, conversations, skipped: Default::default(), warnings: Vec::new() })
}

//! Remembering and forgetting.

use axum::http::StatusCode;
use itertools::Itertools;
use nightjar_core::{MemoryId, MessageId, RecordId, Status};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{Effect, Tool};
use crate::api::{Refusal, Result, UserApi};

/// How long `remember` waits for the workers, so that the next call sees what the memory changed.
const WAIT_SECONDS: u32 = 10;

#[derive(Deserialize)]
struct Memory {
    id: MemoryId,
    status: Status,
    merged_into: Option<MemoryId>,
    sources: Vec<Source>,
}

#[derive(Deserialize)]
struct Source {
    message_id: MessageId,
}

/// Remember one thing about the person for later conversations: a fact, a preference, an event, a plan or a standing
/// wish. Call it once for each. If something has changed, just remember the news: it replaces what it outdates, and a
/// repeat is merged.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Remember {
    /// One sentence that makes sense alone, as the person would say it: "I moved to Lisbon last week." Say "now" or
    /// "no longer" if it is a change.
    content: String,
    /// Never let it fade or be replaced. Only for what is vital, such as an allergy.
    #[serde(default)]
    pinned: bool,
}

impl Tool for Remember {
    const NAME: &str = "remember";
    const TITLE: &str = "Remember";
    const EFFECT: Effect = Effect::Adds;

    async fn run(self, api: &UserApi) -> Result<String> {
        let new = json!({"content": self.content, "pinned": self.pinned});
        Ok(match api.post(&["memories"], json!({"wait": WAIT_SECONDS}), new).await? {
            Memory { merged_into: Some(known), .. } => format!("Already known, as [{known}]."),
            Memory { id, status: Status::Superseded, .. } => {
                format!("Kept as [{id}], but something later outdates it.")
            }
            Memory { id, .. } => format!("Remembered as [{id}]."),
        })
    }
}

/// Delete one memory or one past message for good. Use it when the person asks you to forget something, or a memory is
/// plain wrong; for something that has changed, use `remember`. Deleting a message also deletes the memories that rest
/// only on it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Forget {
    /// The id that a search gave in brackets.
    id: String,
}

impl Tool for Forget {
    const NAME: &str = "forget";
    const TITLE: &str = "Forget";
    const EFFECT: Effect = Effect::Overwrites { idempotent: true };

    async fn run(self, api: &UserApi) -> Result<String> {
        const ADVICE: &str = "use an id from `search_memories` or `search_conversations`";
        let id = self.id.trim_matches(['[', ']', ' ']).parse::<RecordId>();
        let id = id.map_err(|_| Refusal::invalid(format_args!("`id` is not an id; {ADVICE}")))?.to_string();
        let sources = match api.get(&["memories", &id], json!({})).await {
            Ok(Memory { sources, .. }) => sources,
            Err(Refusal { status: StatusCode::NOT_FOUND, .. }) => {
                return match api.delete(&["messages", &id]).await {
                    Ok(()) => Ok("Deleted the message, and the memories that rested only on it.".to_owned()),
                    Err(Refusal { status: StatusCode::NOT_FOUND, .. }) => {
                        Err(Refusal::invalid(format_args!("there is no memory or message {id}; {ADVICE}")))
                    }
                    Err(refusal) => Err(refusal),
                };
            }
            Err(refusal) => return Err(refusal),
        };
        api.delete(&["memories", &id]).await?;
        if sources.is_empty() {
            return Ok("Deleted the memory.".to_owned());
        }
        let messages = sources.iter().map(|source| format!("[{}]", source.message_id)).unique().join(" ");
        Ok(format!("Deleted the memory. Its words are still in these messages, which you can also forget: {messages}"))
    }
}

//! Remembering and forgetting.

use axum::http::StatusCode;
use itertools::Itertools;
use nightjar_core::{MemoryId, RecordId, Status};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{Effect, Tool};
use crate::api::{Refusal, Result, UserApi};

/// How long `remember` waits for the workers, so that the next call sees what the memory changed.
const WAIT_SECONDS: u32 = 10;
/// How much of what words would erase is shown.
const PREVIEW_ITEMS: usize = 20;
const PREVIEW_CHARS: usize = 300;

#[derive(Deserialize)]
struct Memory {
    id: MemoryId,
    status: Status,
    merged_into: Option<MemoryId>,
}

#[derive(Deserialize)]
struct Forgotten {
    items: Vec<Excerpt>,
}

#[derive(Deserialize)]
struct Excerpt {
    content: String,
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

/// Forget for good: one memory or past message by its `id`, or a whole topic by its `words`. Use it when the person asks
/// you to forget something, or a memory is plain wrong; for something that has changed, use `remember`. A memory takes
/// the sentence that it came from with it, and a message the memories that rest only on it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Forget {
    /// The id that a search gave in brackets.
    id: Option<String>,
    /// Every memory and sentence that holds all of these words goes. Give few, such as "sertraline".
    words: Option<String>,
    /// Without this, `words` only shows what would go.
    #[serde(default)]
    confirm: bool,
}

impl Tool for Forget {
    const NAME: &str = "forget";
    const TITLE: &str = "Forget";
    const EFFECT: Effect = Effect::Overwrites { idempotent: true };

    async fn run(self, api: &UserApi) -> Result<String> {
        match (self.id, self.words) {
            (Some(id), None) => forget_record(api, &id).await,
            (None, Some(words)) => forget_words(api, &words, self.confirm).await,
            _ => Err(Refusal::invalid("give either `id` or `words`")),
        }
    }
}

async fn forget_record(api: &UserApi, id: &str) -> Result<String> {
    const ADVICE: &str = "use an id from `search_memories` or `search_conversations`";
    let id = id.trim_matches(['[', ']', ' ']).parse::<RecordId>();
    let id = id.map_err(|_| Refusal::invalid(format_args!("`id` is not an id; {ADVICE}")))?.to_string();
    for (records, done) in [
        ("memories", "Deleted the memory. Its words will not be recalled."),
        ("messages", "Deleted the message, and the memories that rested only on it."),
    ] {
        match api.delete(&[records, &id]).await {
            Err(Refusal { status: StatusCode::NOT_FOUND, .. }) => {}
            deleted => return deleted.map(|()| done.to_owned()),
        }
    }
    Err(Refusal::invalid(format_args!("there is no memory or message {id}; {ADVICE}")))
}

async fn forget_words(api: &UserApi, words: &str, confirm: bool) -> Result<String> {
    let Forgotten { items } = api.post(&["forget"], json!({}), json!({"query": words, "dry_run": !confirm})).await?;
    let line = |item: &Excerpt| item.content.chars().take(PREVIEW_CHARS).collect::<String>();
    Ok(match (items.len(), confirm) {
        (0, _) => "No memory or sentence holds all of these words.".to_owned(),
        (count, true) => format!("Erased {count} memories and sentences."),
        (count, false) => format!(
            "Nothing is erased yet. Call again with `confirm` to erase {count} memories and sentences:\n- {}",
            items.iter().take(PREVIEW_ITEMS).map(line).join("\n- ")
        ),
    })
}

//! Remembering and forgetting.

use itertools::Itertools;
use nightjar_core::{MemoryId, MessageId, RecordId, Status};
use nightjar_protocol::{ForgetBody, Memory, NewMemory, Wait};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::tool::{Arguments, Effect};

/// How long `remember` waits for the workers, so that the next call sees what the memory changed.
const WAIT: Wait = Wait::seconds(10.0);
/// How much of what words would erase is shown.
const PREVIEW_ITEMS: usize = 20;
const PREVIEW_CHARS: usize = 300;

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

impl Arguments for Remember {
    const NAME: &str = "remember";
    const TITLE: &str = "Remember";
    const EFFECT: Effect = Effect::Adds;

    async fn run(self, user: &Reader) -> Result<String> {
        let new = NewMemory { content: self.content, pinned: self.pinned, ..NewMemory::default() };
        Ok(match user.writer()?.add_memory(new, WAIT).await? {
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

impl Arguments for Forget {
    const NAME: &str = "forget";
    const TITLE: &str = "Forget";
    const EFFECT: Effect = Effect::Overwrites { idempotent: true };

    async fn run(self, user: &Reader) -> Result<String> {
        match (self.id, self.words) {
            (Some(id), None) => forget_record(user, &id).await,
            (None, Some(words)) => forget_words(user, words, self.confirm).await,
            _ => Err(Error::invalid("give either `id` or `words`")),
        }
    }
}

async fn forget_record(user: &Reader, id: &str) -> Result<String> {
    const ADVICE: &str = "use an id from `search_memories` or `search_conversations`";
    let id = id.trim_matches(['[', ']', ' ']).parse::<RecordId>();
    let RecordId(id) = id.map_err(|_| Error::invalid(format_args!("`id` is not an id; {ADVICE}")))?;
    let writer = user.writer()?;
    match writer.delete_memory(MemoryId(id)).await {
        Err(Error::NotFound(_)) => {}
        deleted => return deleted.map(|()| "Deleted the memory. Its words will not be recalled.".to_owned()),
    }
    match writer.delete_message(MessageId(id)).await {
        Err(Error::NotFound(_)) => Err(Error::not_found(format_args!("memory or message {id}; {ADVICE}"))),
        deleted => deleted.map(|()| "Deleted the message, and the memories that rested only on it.".to_owned()),
    }
}

async fn forget_words(user: &Reader, words: String, confirm: bool) -> Result<String> {
    let found = user.forget(ForgetBody { query: Some(words), dry_run: !confirm, ..ForgetBody::default() }).await?;
    let reminders = found.reminders.into_iter().map(|reminder| reminder.text);
    let items = found.items.into_iter().map(|item| item.content).chain(reminders).collect_vec();
    let line = |text: &String| text.chars().take(PREVIEW_CHARS).collect::<String>();
    Ok(match (items.len(), confirm) {
        (0, _) => "No memory or sentence holds all of these words.".to_owned(),
        (count, true) => format!("Erased {count} memories and sentences."),
        (count, false) => format!(
            "Nothing is erased yet. Call again with `confirm` to erase {count} memories and sentences:\n- {}",
            items.iter().take(PREVIEW_ITEMS).map(line).join("\n- ")
        ),
    })
}

//! Working memory: where a conversation stands now.
//!
//! It is read off the last turns each time and never stored, so it costs ingest nothing and cannot be out of date.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{Timestamp, clock};
use nightjar_store::{Conversation, Message, Remark, Result, UserScope};

use crate::{Mentioned, Segment, authored, compaction};

const EXPIRES_AFTER: TimeDelta = TimeDelta::hours(24);
/// How many messages it is read from.
const SPAN: i32 = 20;
const MAX_TURNS: usize = 10;
const MAX_TOPICS: usize = 5;
const MAX_ENTITIES: usize = 10;

#[derive(Debug, Default)]
pub struct WorkingMemory {
    /// The rolling summary of the turns that compaction has folded.
    pub summary: Option<String>,
    /// The latest request, until it is called done.
    pub task: Option<Remark>,
    pub topics: Vec<String>,
    pub entities: Vec<Mentioned>,
    /// Oldest first. A long one is cut short.
    pub turns: Vec<Message>,
}

impl WorkingMemory {
    /// The summary and the task, as lines for a prompt. Bare topics and names would be padding there.
    pub fn lines(&self) -> Vec<String> {
        let parts = [
            ("Earlier in this conversation", self.summary.clone().unwrap_or_default()),
            ("Active task", self.task.as_ref().map(|task| task.text.clone()).unwrap_or_default()),
        ];
        parts.iter().filter(|(_, text)| !text.is_empty()).map(|(label, text)| format!("{label}: {text}")).collect()
    }
}

/// It goes by the messages' own times, so an imported chat has no working memory.
pub fn working_memory_expiry(conversation: &Conversation) -> Timestamp {
    conversation.last_said_at + EXPIRES_AFTER
}

/// A conversation's working memory. `None` once it has expired.
pub async fn working_memory(user: &UserScope, conversation: &Conversation) -> Result<Option<WorkingMemory>> {
    if working_memory_expiry(conversation) <= clock::now() {
        return Ok(None);
    }
    let mut messages = user.openings_at(conversation.id, conversation.length - SPAN..conversation.length).await?;
    // What expired during an earlier silence does not come back when the talk resumes.
    let resumed = messages.windows(2).rposition(|pair| pair[1].said_at - pair[0].said_at >= EXPIRES_AFTER);
    messages.drain(..resumed.map_or(0, |before| before + 1));

    let segment = Segment::load(user, messages).await?;
    let summary = match user.fold(conversation.id).await? {
        Some(fold) => compaction::rolling_summary(user, &fold).await?,
        None => None,
    };
    Ok(Some(WorkingMemory {
        summary,
        task: task(&segment),
        topics: segment.topics(MAX_TOPICS),
        entities: segment.names(MAX_ENTITIES),
        turns: segment.messages.into_iter().tail(MAX_TURNS).collect(),
    }))
}

fn task(segment: &Segment) -> Option<Remark> {
    let asked = segment.requests().pop()?;
    let later = segment.human().filter(|message| message.position > asked.message.position);
    let is_done = later.flat_map(|message| authored::sentences(&message.content)).any(|said| said.has("finished"));
    (!is_done).then(|| segment.remark(asked.message, &asked.request.in_full()))
}

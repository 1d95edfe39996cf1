//! `history`: how a memory's text has changed.

use nightjar_core::{MemoryId, Role, Status, Timestamp};
use nightjar_curation::CurationError;
use nightjar_language::chunks;
use nightjar_store::{Revised, Selected, UserScope};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{events::Action, memory, scope::Scope};
use crate::{access::Caller, error::Result};

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0HistoryEntry)]
pub struct Entry {
    id: String,
    memory_id: MemoryId,
    event: Action,
    /// Of the `ADD`: the messages that the memory was read from.
    #[schema(inline)]
    input: Vec<Input>,
    old_memory: Option<String>,
    new_memory: Option<String>,
    user_id: Option<String>,
    /// As it is now.
    #[schema(value_type = Object)]
    metadata: Value,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// When this entry happened.
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

#[derive(Debug, Serialize, ToSchema)]
struct Input {
    role: Role,
    content: String,
}

impl Caller {
    /// Oldest first.
    pub async fn mem0_history(&self, id: &str) -> Result<Vec<Entry>> {
        let id = memory::parse_id(id)?;
        let Selected { user_name, memory } =
            memory::reached(self, vec![id]).await?.pop().ok_or(CurationError::Missing(id))?;
        let user = self.tenant.user(memory.user_id).await?.ok_or(CurationError::Missing(id))?;

        // A revision stores only the text before it, so the text after it is taken from the next revision.
        let mut steps = vec![(Action::Add, None, memory.said_at)];
        steps.extend(user.revisions(id).await?.into_iter().filter_map(|revision| match revision.change {
            Revised::Corrected => Some((Action::Update, revision.earlier, revision.changed_at)),
            Revised::Deleted => Some((Action::Delete, None, revision.changed_at)),
            Revised::Archived | Revised::Restored => None,
        }));
        let text = Some(memory.content).filter(|_| memory.status != Status::Deleted);
        let left: Vec<_> = steps.iter().skip(1).map(|(_, found, _)| found.clone()).chain([text]).collect();

        let mut input = sources(&user, id).await?;
        let entry = |(place, ((event, old_memory, updated_at), new_memory))| Entry {
            id: format!("{id}-{place}"),
            memory_id: id,
            event,
            input: std::mem::take(&mut input),
            old_memory,
            new_memory,
            user_id: Scope::of(&user_name, None, &[]).user_id,
            metadata: memory.metadata.clone(),
            created_at: memory.said_at,
            updated_at,
        };
        Ok(steps.into_iter().zip(left).enumerate().map(entry).collect())
    }
}

async fn sources(user: &UserScope, id: MemoryId) -> Result<Vec<Input>> {
    let cited = user.citations(vec![id]).await?.into_values().flatten().map(|citation| citation.message_id);
    let mut messages = user.messages_by_id(cited.collect()).await?;
    messages.sort_by_key(|message| (message.said_at, message.ordinal));
    Ok(messages
        .into_iter()
        .map(|message| Input { role: message.role, content: chunks::abridged(message.content) })
        .collect())
}

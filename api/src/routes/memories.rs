//! Reading memories.

use itertools::Itertools;
use nightjar_core::{DateSpan, EntityKind, Kind, Layer, MemoryId, MessageId, Reading, Status, Timestamp};
use nightjar_store::{Citation, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{Reader, UserPath},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_memories)).routes(routes!(get_memory))
}

/// One claim that makes sense alone.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Memory {
    pub id: MemoryId,
    pub content: String,
    /// Whom or what it is about, which need not be the speaker.
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub importance: f32,
    pub confidence: f32,
    #[schema(value_type = String, format = DateTime)]
    pub said_at: Timestamp,
    /// Null when the text gives no time.
    pub occurred: Option<DateSpan>,
    #[schema(value_type = String, format = DateTime)]
    pub valid_from: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub valid_to: Option<Timestamp>,
    pub superseded_by: Option<MemoryId>,
    pub sources: Vec<MemorySource>,
    /// The people, places and things that it names.
    pub entities: Vec<String>,
    pub agent: Option<String>,
    /// The engine and version that made it.
    pub engine: String,
    /// When Nightjar learned it.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct MemorySource {
    pub message_id: MessageId,
    pub external_id: Option<String>,
    /// A verbatim part of the message.
    pub quote: String,
}

impl From<Citation> for MemorySource {
    fn from(Citation { message_id, external_id, quote, .. }: Citation) -> Self {
        Self { message_id, external_id, quote }
    }
}

impl Memory {
    /// Adds each memory's sources.
    pub(crate) async fn show(user: &UserScope, memories: Vec<nightjar_store::Memory>) -> Result<Vec<Self>> {
        let mut citations = user.citations(memories.iter().map(|memory| memory.id).collect()).await?;
        let show = |memory: nightjar_store::Memory| Self {
            sources: citations.remove(&memory.id).into_iter().flatten().map(Into::into).collect(),
            occurred: memory.occurred(),
            entities: named_in(&memory.reading),
            id: memory.id,
            content: memory.content,
            subject: memory.subject,
            layer: memory.layer,
            kind: memory.kind,
            status: memory.status,
            importance: memory.importance,
            confidence: memory.confidence,
            said_at: memory.said_at,
            valid_from: memory.valid_from,
            valid_to: memory.valid_to,
            superseded_by: memory.superseded_by,
            agent: memory.agent,
            engine: memory.engine,
            created_at: memory.created_at,
        };
        Ok(memories.into_iter().map(show).collect())
    }

    /// One of the user's memories, unless it has been deleted.
    pub(crate) async fn find(user: Option<&UserScope>, id: MemoryId) -> Result<Self> {
        let missing = || Problem::not_found(format_args!("memory {id}"));
        let user = user.ok_or_else(missing)?;
        let mut found = user.memories_by_id(vec![id]).await?;
        found.retain(|memory| memory.status != Status::Deleted);
        Self::show(user, found).await?.pop().ok_or_else(missing)
    }
}

fn named_in(reading: &Reading) -> Vec<String> {
    let stated =
        reading.statements.iter().flat_map(|statement| std::iter::once(&statement.subject).chain(&statement.object));
    let things = stated.chain(&reading.mentions).filter(|mention| mention.kind != EntityKind::Value);
    things.map(|mention| mention.name.clone()).unique().collect()
}

#[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shown {
    #[default]
    Current,
    Superseded,
    /// Current and superseded.
    All,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct StatusFilter {
    /// Past events and unsettled conflicts are `current`.
    #[serde(default)]
    #[param(inline)]
    status: Shown,
}

impl StatusFilter {
    pub(crate) fn statuses(&self) -> &'static [Status] {
        match self.status {
            Shown::Current => &[Status::Current],
            Shown::Superseded => &[Status::Superseded],
            Shown::All => &[Status::Current, Status::Superseded],
        }
    }
}

/// List memories
///
/// A repeat that was merged shows only as a source of the memory that it repeats.
#[utoipa::path(
    get, path = "/v1/users/{user}/memories", tag = "Memories", params(UserPath, StatusFilter, Paging),
    responses((status = OK, description = "In the order in which they were said.", body = List<Memory>)),
)]
async fn list_memories(
    reader: Reader,
    Query(filter): Query<StatusFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Memory>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.memories(filter.statuses(), page).await?;
    Ok(Json(List {
        items: Memory::show(&user, page.items).await?,
        next_cursor: page.next.map(|next| next.to_string()),
    }))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct MemoryPath {
    pub id: MemoryId,
}

/// Get a memory
#[utoipa::path(
    get, path = "/v1/users/{user}/memories/{id}", tag = "Memories", params(UserPath, MemoryPath),
    responses((status = OK, description = "The memory.", body = Memory)),
)]
async fn get_memory(reader: Reader, Path(MemoryPath { id }): Path<MemoryPath>) -> Result<Json<Memory>> {
    Memory::find(reader.user.as_ref(), id).await.map(Json)
}

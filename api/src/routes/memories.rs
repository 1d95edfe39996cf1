//! Reading memories.

use std::collections::HashMap;

use axum::extract::State;
use itertools::Itertools;
use nightjar_core::{
    DateSpan, EntityKind, Essential, Kind, Layer, MemoryId, MessageId, Reading, Status, Timestamp, clock,
};
use nightjar_curation::{self as curation, CurationError};
use nightjar_language::chunks;
use nightjar_store::{Citation, MemoryFilter, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Reader, UserPath},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
    waiting::Wait,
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
    /// Set for a current matter that any reply may need.
    pub essential: Option<Essential>,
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
    /// The memory that it repeats, if its status is `merged`.
    pub merged_into: Option<MemoryId>,
    pub sources: Vec<MemorySource>,
    /// The people, places and things that it names.
    pub entities: Vec<String>,
    /// The agent that it is private to.
    pub agent: Option<String>,
    /// The other agents that may read it.
    pub shared_with: Vec<String>,
    pub pinned: bool,
    pub tags: Vec<String>,
    #[schema(value_type = Object)]
    pub metadata: serde_json::Value,
    /// Where a direct memory came from, or which user shared a group's copy.
    pub source: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expires_at: Option<Timestamp>,
    /// From 0 to 1. It decays with time and grows with use.
    pub strength: f32,
    /// How many searches have returned it.
    pub access_count: i32,
    /// Whether it has been through every stage, so that its kind, its entities and its status are settled.
    pub processed: bool,
    /// The engine and version that made it, or `hand`.
    pub engine: String,
    /// When Nightjar learned it.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// When a person last changed it, or else when it was learned.
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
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
        Self { message_id, external_id, quote: chunks::abridged(quote) }
    }
}

impl Memory {
    /// Adds each memory's sources and strength.
    pub(crate) async fn show(user: &UserScope, memories: Vec<nightjar_store::Memory>) -> Result<Vec<Self>> {
        let (ids, now): (Vec<_>, _) = (memories.iter().map(|memory| memory.id).collect(), clock::now());
        let mut citations = user.citations(ids.clone()).await?;
        let vitals = user.vitals(Some(ids)).await?;
        let strengths: HashMap<_, _> = vitals.iter().map(|it| (it.id, curation::strength(it, now))).collect();
        // A passage is never judged, so only its batch can tell.
        let passages =
            memories.iter().filter(|memory| memory.kind == Kind::Passage).map(|memory| memory.batch_id).collect_vec();
        let mut finished = if passages.is_empty() { Vec::new() } else { user.batches(passages).await? };
        finished.retain(|batch| batch.open_jobs == 0);
        let show = |memory: nightjar_store::Memory| Self {
            sources: citations.remove(&memory.id).into_iter().flatten().map(Into::into).collect(),
            occurred: memory.occurred(),
            entities: named_in(&memory.reading),
            status: memory.shown_status(now),
            strength: strengths.get(&memory.id).copied().unwrap_or_default(),
            processed: memory.judged || finished.iter().any(|batch| batch.id == memory.batch_id),
            id: memory.id,
            content: memory.content,
            subject: memory.subject,
            layer: memory.layer,
            kind: memory.kind,
            importance: memory.importance,
            essential: memory.essential,
            confidence: memory.confidence,
            said_at: memory.said_at,
            valid_from: memory.valid_from,
            valid_to: memory.valid_to,
            superseded_by: memory.superseded_by,
            merged_into: memory.merged_into,
            agent: memory.agent,
            shared_with: memory.shared_with,
            pinned: memory.pinned,
            tags: memory.tags,
            metadata: memory.metadata,
            source: memory.source,
            expires_at: memory.expires_at,
            access_count: memory.access_count,
            updated_at: memory.updated_at,
            engine: memory.engine,
            created_at: memory.created_at,
        };
        Ok(memories.into_iter().map(show).collect())
    }

    /// One of the user's memories, unless it has been deleted or is private to another agent.
    pub(crate) async fn find(user: Option<&UserScope>, id: MemoryId) -> Result<Self> {
        let user = user.ok_or(CurationError::Missing(id))?;
        let found = curation::find(user, id).await?;
        Ok(Self::show(user, vec![found]).await?.pop().ok_or(CurationError::Missing(id))?)
    }

    /// The memory as it stands once the workers are done with it, one of its jobs is dead, or the time is up.
    pub(crate) async fn when_processed(
        app: &App,
        user: &UserScope,
        memory: nightjar_store::Memory,
        wait: &Wait,
    ) -> Result<Self> {
        if wait.check()? > 0.0 {
            let jobs = || async { Ok(app.ledger.open_jobs(vec![memory.batch_id]).await?) };
            wait.until(&app.shutdown, jobs, |jobs| jobs.iter().all(|job| job.state.is_final())).await?;
        }
        Self::find(Some(user), memory.id).await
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
    /// Put away, or expired.
    Archived,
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
            Shown::Archived => &[Status::Archived],
            Shown::All => &[Status::Current, Status::Superseded],
        }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    #[param(inline)]
    layer: Option<Layer>,
    /// Passages are listed only when this asks for them.
    #[param(inline)]
    kind: Option<Kind>,
    tag: Option<String>,
    source: Option<String>,
    pinned: Option<bool>,
    /// Only the memories that are private to `agent`.
    #[serde(default)]
    own_only: bool,
}

/// List memories
///
/// A repeat that was merged shows only as a source of the memory that it repeats.
#[utoipa::path(
    get, path = "/v1/users/{user}/memories", tag = "Memories", params(UserPath, StatusFilter, Wanted, Paging),
    responses((status = OK, description = "In the order in which they were said.", body = List<Memory>)),
)]
async fn list_memories(
    reader: Reader,
    Query(status): Query<StatusFilter>,
    Query(Wanted { layer, kind, tag, source, pinned, own_only }): Query<Wanted>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Memory>>> {
    let page = paging.request()?;
    if own_only && reader.tenant.viewer().agent().is_none() {
        return Err(Problem::invalid("`own_only` needs an `agent`"));
    }
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let filter = MemoryFilter { statuses: status.statuses().into(), own_only, layer, kind, tag, source, pinned };
    let page = user.memories_where(filter, page).await?;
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
///
/// `wait` holds the reply until it has been through every stage.
#[utoipa::path(
    get, path = "/v1/users/{user}/memories/{id}", tag = "Memories", params(UserPath, MemoryPath, Wait),
    responses((status = OK, description = "The memory.", body = Memory)),
)]
async fn get_memory(
    State(app): State<App>,
    reader: Reader,
    Path(MemoryPath { id }): Path<MemoryPath>,
    Query(wait): Query<Wait>,
) -> Result<Json<Memory>> {
    let user = reader.user.ok_or(CurationError::Missing(id))?;
    let memory = curation::find(&user, id).await?;
    Memory::when_processed(&app, &user, memory, &wait).await.map(Json)
}

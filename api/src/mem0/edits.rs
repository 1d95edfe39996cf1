//! `update`, `delete`, and their batches.

use itertools::Itertools;
use nightjar_core::MemoryId;
use nightjar_curation::{self as curation, MemoryPatch};
use nightjar_store::{Condition, KeyRole, Selected};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    events::EventId,
    memory::{self, Memory, MemoryPath},
    options::{Body, NoOptions, Params},
    time::When,
};
use crate::{
    access::Caller,
    extract::{Json, Path},
    problem::{Problem, Result},
    routes::Routes,
};

const MAX_BATCH: usize = 1_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(mem0_update, mem0_delete)).routes(routes!(mem0_batch_update, mem0_batch_delete))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Update)]
struct Update {
    /// In a batch, the memory to change.
    memory_id: Option<MemoryId>,
    text: Option<String>,
    /// Replaces all of its metadata.
    #[schema(value_type = Option<Object>)]
    metadata: Option<Map<String, Value>>,
    /// Null clears it.
    #[serde(default, deserialize_with = "curation::given")]
    #[schema(value_type = Option<When>)]
    expiration_date: Option<Option<When>>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Done)]
pub(super) struct Done {
    message: String,
    event_id: EventId,
    /// Of a `delete`: how many memories went with the one that was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    cascade_count: Option<usize>,
}

impl Done {
    pub(super) fn new(message: impl Into<String>, event_id: EventId) -> Json<Self> {
        Json(Self { message: message.into(), event_id, cascade_count: None })
    }
}

/// update
#[utoipa::path(
    put, path = "/v1/memories/{id}/", tag = "mem0", params(MemoryPath), request_body = Update,
    responses((status = OK, description = "The memory.", body = Memory)),
)]
async fn mem0_update(caller: Caller, Path(path): Path<MemoryPath>, Body(change): Body<Update>) -> Result<Json<Memory>> {
    let id = path.id()?;
    if change.memory_id.is_some_and(|other| other != id) {
        return Err(Problem::invalid("`memory_id` differs from the id in the path"));
    }
    update(&caller, vec![Update { memory_id: Some(id), ..change }]).await?;
    Ok(Json(memory::find(&caller, id).await?.into()))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Batch)]
struct Batch<T> {
    /// At most 1,000. If one is missing or refused, none is touched.
    memories: Vec<T>,
}

impl<T> Batch<T> {
    fn checked(self) -> Result<Vec<T>> {
        if self.memories.len() > MAX_BATCH {
            return Err(Problem::invalid(format_args!("`memories` must have at most {MAX_BATCH} entries")));
        }
        Ok(self.memories)
    }
}

/// batch_update
#[utoipa::path(
    put, path = "/v1/batch/", tag = "mem0", request_body = Batch<Update>,
    responses((status = OK, description = "They are changed.", body = Done)),
)]
async fn mem0_batch_update(caller: Caller, Body(batch): Body<Batch<Update>>) -> Result<Json<Done>> {
    let changes = batch.checked()?;
    let count = changes.len();
    update(&caller, changes).await?;
    Ok(Done::new(format!("Successfully updated {count} memories"), EventId::DONE))
}

async fn update(caller: &Caller, changes: Vec<Update>) -> Result<()> {
    caller.require(KeyRole::App)?;
    let ids: Option<Vec<_>> = changes.iter().map(|change| change.memory_id).collect();
    let ids = ids.ok_or_else(|| Problem::invalid("each of `memories` needs a `memory_id`"))?;
    let mut patches = Vec::new();
    for (Selected { user_name, memory }, change) in memory::find_all(caller, &ids).await?.into_iter().zip(changes) {
        let patch = change.patch()?;
        patch.check(&memory)?;
        patches.push((user_name, (memory.id, patch)));
    }
    for (user, patches) in patches.into_iter().into_group_map() {
        let writer = caller.clone().writer(user)?;
        let mut tx = writer.begin().await?;
        for (id, patch) in patches {
            let memory = curation::find(&tx, id).await?;
            curation::edit(&mut tx, memory, patch).await?;
        }
        writer.commit_edit(tx).await?;
    }
    Ok(())
}

impl Update {
    fn patch(self) -> Result<MemoryPatch> {
        let Self { text, metadata, expiration_date, .. } = self;
        if text.is_none() && metadata.is_none() && expiration_date.is_none() {
            return Err(Problem::invalid("give at least one of `text`, `metadata` and `expiration_date`"));
        }
        let expires_at = expiration_date.map(|date| date.map(|date| date.end));
        Ok(MemoryPatch { content: text, metadata, expires_at, ..MemoryPatch::default() })
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Linked {
    /// Also deletes what it superseded, which would otherwise be current again.
    #[serde(default)]
    delete_linked: bool,
}

/// delete
#[utoipa::path(
    delete, path = "/v1/memories/{id}/", tag = "mem0", params(MemoryPath, Linked),
    responses((status = OK, description = "It is deleted.", body = Done)),
)]
async fn mem0_delete(
    caller: Caller,
    Path(path): Path<MemoryPath>,
    Params(linked): Params<Linked>,
) -> Result<Json<Done>> {
    let cascade_count = Some(delete(&caller, &[path.id()?], linked.delete_linked).await? - 1);
    Ok(Json(Done { message: "Memory deleted successfully!".to_owned(), event_id: EventId::DONE, cascade_count }))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Deletion)]
struct Deletion {
    memory_id: MemoryId,
}

/// batch_delete
#[utoipa::path(
    delete, path = "/v1/batch/", tag = "mem0", request_body = Batch<Deletion>,
    responses((status = OK, description = "They are deleted.", body = Done)),
)]
async fn mem0_batch_delete(
    caller: Caller,
    _: Params<NoOptions>,
    Body(batch): Body<Batch<Deletion>>,
) -> Result<Json<Done>> {
    let ids: Vec<_> = batch.checked()?.iter().map(|deletion| deletion.memory_id).unique().collect();
    let count = delete(&caller, &ids, false).await?;
    Ok(Done::new(format!("Successfully deleted {count} memories"), EventId::DONE))
}

/// Gives how many memories went.
async fn delete(caller: &Caller, ids: &[MemoryId], with_superseded: bool) -> Result<usize> {
    caller.require(KeyRole::App)?;
    let found = memory::find_all(caller, ids).await?;
    let mut count = 0;
    for (user, mut ids) in found.into_iter().map(|found| (found.user_name, found.memory.id)).into_group_map() {
        let writer = caller.clone().writer(user)?;
        let mut tx = writer.begin().await?;
        if with_superseded {
            ids.extend(tx.select_ids(Condition::ReplacedBy(Box::new(Condition::Ids(ids.clone())))).await?);
        }
        count += ids.len();
        curation::delete(&mut tx, ids).await?;
        writer.commit_edit(tx).await?;
    }
    Ok(count)
}

//! `update`, `delete`, and their batches.

use itertools::Itertools;
use nightjar_core::MemoryId;
use nightjar_curation::{self as curation, MemoryPatch};
use nightjar_store::{Condition, KeyRole, Selected};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use super::{
    events::EventId,
    memory::{self, Memory},
    time::When,
};
use crate::{
    access::Caller,
    error::{Error, Result},
};

const MAX_BATCH: usize = 1_000;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Update)]
pub struct Update {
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
pub struct Done {
    message: String,
    event_id: EventId,
    /// Of a `delete`: how many memories went with the one that was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    cascade_count: Option<usize>,
}

impl Done {
    pub(super) fn new(message: impl Into<String>, event_id: EventId) -> Self {
        Self { message: message.into(), event_id, cascade_count: None }
    }
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Batch)]
pub struct Batch<T> {
    /// At most 1,000. If one is missing or refused, none is touched.
    memories: Vec<T>,
}

impl<T> Batch<T> {
    fn checked(self) -> Result<Vec<T>> {
        if self.memories.len() > MAX_BATCH {
            return Err(Error::invalid(format_args!("`memories` must have at most {MAX_BATCH} entries")));
        }
        Ok(self.memories)
    }
}

async fn update(caller: &Caller, changes: Vec<Update>) -> Result<()> {
    caller.require(KeyRole::App)?;
    let ids: Option<Vec<_>> = changes.iter().map(|change| change.memory_id).collect();
    let ids = ids.ok_or_else(|| Error::invalid("each of `memories` needs a `memory_id`"))?;
    let mut patches = Vec::new();
    for (Selected { user_name, memory }, change) in memory::find_all(caller, &ids).await?.into_iter().zip(changes) {
        let patch = change.patch()?;
        patch.check(&memory)?;
        patches.push((user_name, (memory.id, patch)));
    }
    for (user, patches) in patches.into_iter().into_group_map() {
        let writer = caller.writer(&user)?;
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
            return Err(Error::invalid("give at least one of `text`, `metadata` and `expiration_date`"));
        }
        let expires_at = expiration_date.map(|date| date.map(|date| date.end));
        Ok(MemoryPatch { content: text, metadata, expires_at, ..MemoryPatch::default() })
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Linked {
    /// Also deletes what it superseded, which would otherwise be current again.
    #[serde(default)]
    delete_linked: bool,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Deletion)]
pub struct Deletion {
    memory_id: MemoryId,
}

impl Caller {
    pub async fn mem0_update(&self, id: &str, change: Update) -> Result<Memory> {
        let id = memory::parse_id(id)?;
        if change.memory_id.is_some_and(|other| other != id) {
            return Err(Error::invalid("`memory_id` differs from the id in the path"));
        }
        update(self, vec![Update { memory_id: Some(id), ..change }]).await?;
        Ok(memory::find(self, id).await?.into())
    }

    pub async fn mem0_batch_update(&self, batch: Batch<Update>) -> Result<Done> {
        let changes = batch.checked()?;
        let count = changes.len();
        update(self, changes).await?;
        Ok(Done::new(format!("Successfully updated {count} memories"), EventId::DONE))
    }

    pub async fn mem0_delete(&self, id: &str, Linked { delete_linked }: Linked) -> Result<Done> {
        let cascade_count = Some(delete(self, &[memory::parse_id(id)?], delete_linked).await? - 1);
        Ok(Done { cascade_count, ..Done::new("Memory deleted successfully!", EventId::DONE) })
    }

    pub async fn mem0_batch_delete(&self, batch: Batch<Deletion>) -> Result<Done> {
        let ids: Vec<_> = batch.checked()?.iter().map(|deletion| deletion.memory_id).unique().collect();
        let count = delete(self, &ids, false).await?;
        Ok(Done::new(format!("Successfully deleted {count} memories"), EventId::DONE))
    }
}

/// Gives how many memories went.
async fn delete(caller: &Caller, ids: &[MemoryId], with_superseded: bool) -> Result<usize> {
    caller.require(KeyRole::App)?;
    let found = memory::find_all(caller, ids).await?;
    let mut count = 0;
    for (user, mut ids) in found.into_iter().map(|found| (found.user_name, found.memory.id)).into_group_map() {
        let writer = caller.writer(&user)?;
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

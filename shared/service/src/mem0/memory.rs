//! A memory in mem0's shape, and finding one by its id alone.

use std::collections::HashMap;

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{MemoryId, Status, Timestamp};
use nightjar_curation::CurationError;
use nightjar_store::{Condition, Selected};
use serde::{Deserialize, Serialize, Serializer, ser::Error as _};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    scope::{RESERVED, Scope},
    time::expiration_date,
};
use crate::{
    access::Caller,
    error::{Error, Result},
};

/// With `fields`, only the `id` is sure to be there.
#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(remote = "Self")]
#[schema(as = Mem0Memory)]
pub struct Memory {
    #[schema(value_type = MemoryId)]
    id: Option<MemoryId>,
    #[schema(required = false)]
    memory: String,
    #[serde(flatten)]
    scope: Scope,
    /// The same as `run_id`.
    session_id: Option<String>,
    /// Null if it has none.
    #[schema(value_type = Option<Object>)]
    metadata: Option<Value>,
    /// Its tags.
    #[schema(required = false)]
    categories: Vec<String>,
    /// When it was said.
    #[schema(value_type = String, format = DateTime, required = false)]
    created_at: Timestamp,
    #[schema(value_type = String, format = DateTime, required = false)]
    updated_at: Timestamp,
    /// The last day on which it shows, in UTC.
    expiration_date: Option<NaiveDate>,
    /// `active`, `superseded`, `merged` or `archived`.
    #[schema(required = false)]
    lifecycle_state: &'static str,
    /// The memory that superseded it, or that it repeats.
    replaced_by: Option<MemoryId>,
    /// In a search, how relevant it is, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f32>,
    /// The fields to show.
    #[serde(skip)]
    shown: Fields,
}

impl From<Selected> for Memory {
    fn from(Selected { user_name, memory }: Selected) -> Self {
        let scope = Scope::of(&user_name, memory.agent.as_deref(), &memory.tags);
        Self {
            id: Some(memory.id),
            memory: memory.content,
            session_id: scope.run_id.clone(),
            scope,
            metadata: Some(memory.metadata).filter(|metadata| *metadata != json!({})),
            categories: memory.tags.into_iter().filter(|tag| !tag.starts_with(RESERVED)).collect(),
            created_at: memory.said_at,
            updated_at: memory.updated_at,
            expiration_date: memory.expires_at.map(expiration_date),
            lifecycle_state: if memory.status == Status::Current { "active" } else { memory.status.into() },
            replaced_by: memory.superseded_by.or(memory.merged_into),
            score: None,
            shown: Fields::default(),
        }
    }
}

impl Memory {
    pub(super) fn with_score(self, score: f32) -> Self {
        Self { score: Some(score), ..self }
    }
}

/// The fields of a memory that a caller wants. With none, all of them.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(try_from = "Vec<String>")]
#[schema(as = Mem0Fields)]
pub(super) struct Fields(Vec<String>);

impl TryFrom<Vec<String>> for Fields {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        let all = json!(Memory::default().with_score(0.0));
        match names.iter().find(|name| all.get(name).is_none()) {
            Some(unknown) => Err(format!("a memory has no field `{unknown}`")),
            None => Ok(Self(names.into_iter().unique().collect())),
        }
    }
}

impl Fields {
    pub(super) fn of(&self, memory: Memory) -> Memory {
        Memory { shown: self.clone(), ..memory }
    }
}

/// `remote = "Self"` makes the derived code an inherent `Memory::serialize`, which this narrows to the fields shown.
impl Serialize for Memory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Fields(shown) = &self.shown;
        if shown.is_empty() {
            return Self::serialize(self, serializer);
        }
        let all = Self::serialize(self, serde_json::value::Serializer).map_err(S::Error::custom)?;
        let fields = all.as_object().into_iter().flatten();
        serializer.collect_map(fields.filter(|(name, _)| *name == "id" || shown.contains(name)))
    }
}

impl Caller {
    /// It gives the memory even if that has expired or is superseded.
    pub async fn mem0_get(&self, id: &str) -> Result<Memory> {
        Ok(find(self, parse_id(id)?).await?.into())
    }
}

/// mem0's ids are any text, so one that is no UUID is not found, rather than invalid.
pub(super) fn parse_id(id: &str) -> Result<MemoryId> {
    id.parse().map_err(|_| Error::not_found(format_args!("memory {id}")))
}

/// Those of these memories that the key reaches, deleted ones included.
pub(super) async fn reached(caller: &Caller, ids: Vec<MemoryId>) -> Result<Vec<Selected>> {
    let count = ids.len() as u64;
    let mut found = caller.tenant.select(Condition::Ids(ids), 0, count).await?;
    found.retain(|found| caller.reaches(Some(&found.user_name)));
    Ok(found)
}

/// The same, without the deleted.
pub(super) async fn standing(caller: &Caller, ids: Vec<MemoryId>) -> Result<HashMap<MemoryId, Selected>> {
    let found = reached(caller, ids).await?.into_iter().filter(|found| found.memory.status != Status::Deleted);
    Ok(found.map(|found| (found.memory.id, found)).collect())
}

/// These memories in this order, unless one is missing.
pub(super) async fn find_all(caller: &Caller, ids: &[MemoryId]) -> Result<Vec<Selected>> {
    let found = standing(caller, ids.to_vec()).await?;
    Ok(ids.iter().map(|id| found.get(id).cloned().ok_or(CurationError::Missing(*id))).collect::<Result<_, _>>()?)
}

pub(super) async fn find(caller: &Caller, id: MemoryId) -> Result<Selected> {
    Ok(find_all(caller, &[id]).await?.pop().ok_or(CurationError::Missing(id))?)
}

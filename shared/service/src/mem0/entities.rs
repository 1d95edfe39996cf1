//! `users`.

use std::collections::BTreeMap;

use nightjar_core::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    list::{Page, Paging},
    scope::{EntityType, RESERVED, Scope},
};
use crate::{access::Caller, error::Result};

/// A user, an agent, an app or a run.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Entity)]
pub struct Entity {
    /// The same as `name`.
    id: String,
    name: String,
    #[serde(rename = "type")]
    entity_type: EntityType,
    /// How many are current.
    total_memories: i64,
    /// The key's tenant.
    owner: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

impl Caller {
    /// `address` is the list's own, for the links to its other pages.
    pub async fn mem0_users(&self, paging: Paging, address: &str) -> Result<Page<Entity>> {
        // `reset` deletes those on the first page and no more, so that must have them all.
        let (skip, size) = if paging.is_asked_for() { paging.span()? } else { (0, u32::MAX.into()) };
        let mut entities = BTreeMap::new();
        for tally in self.tenant.tallies(self.grant.user.clone(), RESERVED).await? {
            let (first, last) = (tally.first.unwrap_or(tally.since), tally.last.unwrap_or(tally.since));
            let scope = Scope::of(&tally.user_name, tally.agent.as_deref(), &tally.tags);
            // Nightjar's own routes take names that are no id here, and a `reset` would stop at one.
            for (entity_type, name) in scope.ids().filter(|(entity_type, name)| entity_type.check(name).is_ok()) {
                let entity = entities.entry((entity_type, name.to_owned())).or_insert_with(|| Entity {
                    id: name.to_owned(),
                    name: name.to_owned(),
                    entity_type,
                    total_memories: 0,
                    owner: self.grant.tenant.to_string(),
                    created_at: first,
                    updated_at: last,
                });
                entity.total_memories += tally.count;
                (entity.created_at, entity.updated_at) = (entity.created_at.min(first), entity.updated_at.max(last));
            }
        }
        let count = entities.len() as u64;
        let results = entities.into_values().skip(skip as usize).take(size as usize).collect();
        Ok(Page::new(address, (skip, size), count, results))
    }
}

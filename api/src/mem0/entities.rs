//! `users`.

use std::collections::BTreeMap;

use axum::http::Uri;
use nightjar_core::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    list::{Page, Paging},
    options::Params,
    scope::{EntityType, RESERVED, Scope},
};
use crate::{access::Caller, extract::Json, problem::Result, routes::Routes};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(mem0_users))
}

/// A user, an agent, an app or a run.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Entity)]
struct Entity {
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

/// users
#[utoipa::path(
    get, path = "/v1/entities/", tag = "mem0", params(Paging),
    responses((status = OK, description = "By type and name: all, unless a page is asked for.", body = Page<Entity>)),
)]
async fn mem0_users(caller: Caller, uri: Uri, Params(paging): Params<Paging>) -> Result<Json<Page<Entity>>> {
    // `reset` deletes those on the first page and no more, so that must have them all.
    let (skip, size) = if paging.is_asked_for() { paging.span()? } else { (0, u32::MAX.into()) };
    let mut entities = BTreeMap::new();
    for tally in caller.tenant.tallies(caller.key.user_name.clone(), RESERVED).await? {
        let (first, last) = (tally.first.unwrap_or(tally.since), tally.last.unwrap_or(tally.since));
        let scope = Scope::of(&tally.user_name, tally.agent.as_deref(), &tally.tags);
        // Nightjar's own routes take names that are no id here, and a `reset` would stop at one.
        for (entity_type, name) in scope.ids().filter(|(entity_type, name)| entity_type.check(name).is_ok()) {
            let entity = entities.entry((entity_type, name.to_owned())).or_insert_with(|| Entity {
                id: name.to_owned(),
                name: name.to_owned(),
                entity_type,
                total_memories: 0,
                owner: caller.key.tenant_id.to_string(),
                created_at: first,
                updated_at: last,
            });
            entity.total_memories += tally.count;
            (entity.created_at, entity.updated_at) = (entity.created_at.min(first), entity.updated_at.max(last));
        }
    }
    let count = entities.len() as u64;
    let results = entities.into_values().skip(skip as usize).take(size as usize).collect();
    Ok(Json(Page::new(&uri, (skip, size), count, results)))
}

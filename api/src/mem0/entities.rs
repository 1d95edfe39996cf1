//! `users` and `delete_users`, which `reset` is made of.

use std::collections::BTreeMap;

use axum::http::Uri;
use nightjar_core::Timestamp;
use nightjar_store::{Condition, KeyRole};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    edits::{Done, clear},
    events::EventId,
    list::{Page, Paging},
    options::{NoOptions, Params},
    scope::{EntityType, RESERVED, Scope},
    wanted::named,
};
use crate::{
    access::Caller,
    extract::{Json, Path},
    problem::Result,
    routes::Routes,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(mem0_users)).routes(routes!(mem0_delete_entity)).routes(routes!(mem0_delete_entity_v1))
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
        for (entity_type, name) in Scope::of(&tally.user_name, tally.agent.as_deref(), &tally.tags).ids() {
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

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EntityPath {
    #[serde(rename = "type")]
    #[param(inline)]
    entity_type: EntityType,
    name: String,
}

/// delete_users
///
/// A user is erased, with all that Nightjar has of them. An agent, an app or a run loses its memories and messages,
/// whichever users they are about.
#[utoipa::path(
    delete, path = "/v2/entities/{type}/{name}/", tag = "mem0", params(EntityPath),
    responses((status = OK, description = "No read finds it any more.", body = Done)),
)]
async fn mem0_delete_entity(
    caller: Caller,
    Path(EntityPath { entity_type, name }): Path<EntityPath>,
    _: Params<NoOptions>,
) -> Result<Json<Done>> {
    caller.require(KeyRole::App)?;
    let mut event_id = EventId::DONE;
    if entity_type == EntityType::User {
        entity_type.check(&name)?;
        event_id = EventId(caller.writer(name)?.erase().await?.0);
    } else {
        let stand_in = entity_type.label(&name);
        if caller.reaches(Some(&stand_in)) && caller.tenant.find_user(&stand_in).await?.is_some() {
            event_id = EventId(caller.clone().writer(stand_in)?.erase().await?.0);
        }
        let own = caller.key.user_name.as_deref().map(named);
        clear(&caller, Condition::All(own.into_iter().chain([entity_type.among(vec![name])]).collect())).await?;
    }
    Ok(Done::new("Entity deleted successfully!", event_id))
}

/// deleteUser, in the TypeScript client
#[utoipa::path(
    delete, path = "/v1/entities/{type}/{name}/", tag = "mem0", params(EntityPath),
    responses((status = OK, description = "No read finds it any more.", body = Done)),
)]
async fn mem0_delete_entity_v1(caller: Caller, path: Path<EntityPath>, none: Params<NoOptions>) -> Result<Json<Done>> {
    mem0_delete_entity(caller, path, none).await
}

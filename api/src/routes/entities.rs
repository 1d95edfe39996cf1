//! Entities: what is known of each, and merging and splitting them by hand.

use itertools::Itertools;
use nightjar_core::{EntityId, EntityKind, MemoryId, Status};
use nightjar_store::{EntityFilter, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, memories::Memory};
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, Query, check_name},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_entities))
        .routes(routes!(get_entity))
        .routes(routes!(list_entity_memories))
        .routes(routes!(merge_entities))
        .routes(routes!(split_entity))
}

/// A person, place or thing that memories mention.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Entity {
    id: EntityId,
    name: String,
    kind: EntityKind,
    /// Whether it is the person who owns the memories.
    is_owner: bool,
    /// What else memories call it, such as `Maya's sister`.
    aliases: Vec<String>,
}

impl From<nightjar_store::Entity> for Entity {
    fn from(nightjar_store::Entity { id, name, kind, is_owner, aliases }: nightjar_store::Entity) -> Self {
        Self { id, name, kind, is_owner, aliases }
    }
}

impl Entity {
    /// An entity, and the user who then must exist.
    pub(super) async fn find(user: Option<&UserScope>, id: EntityId) -> Result<(&UserScope, Self)> {
        let missing = || Problem::not_found(format_args!("entity {id}"));
        let user = user.ok_or_else(missing)?;
        Ok((user, user.entities_by_id(vec![id]).await?.pop().ok_or_else(missing)?.into()))
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct EntityPath {
    pub id: EntityId,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    /// Part of its name or of an alias, in any case.
    name: Option<String>,
    #[param(inline)]
    kind: Option<EntityKind>,
}

/// List entities
#[utoipa::path(
    get, path = "/v1/users/{user}/entities", tag = "Graph", params(UserPath, Wanted, Paging),
    responses((status = OK, description = "In the order in which Nightjar learned of them.", body = List<Entity>)),
)]
async fn list_entities(
    reader: Reader,
    Query(Wanted { name, kind }): Query<Wanted>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Entity>>> {
    let page = paging.request()?;
    name.as_deref().map(|name| check_name("name", name)).transpose()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let filter = EntityFilter { ids: None, kind, name };
    Ok(Json(List::of(user.entities(filter, page).await?, Into::into)))
}

#[derive(Debug, Serialize, ToSchema)]
struct EntityWithInsight {
    #[serde(flatten)]
    entity: Entity,
    insight: Insight,
}

/// What is known of an entity now.
#[derive(Debug, Serialize, ToSchema)]
struct Insight {
    /// Each sentence ends in a number, such as `[1]`, that counts into `memories`.
    text: String,
    memories: Vec<Memory>,
    /// Whether no memory about the entity has changed since its insight was last asked for.
    cached: bool,
}

/// Get an entity and its insight
#[utoipa::path(
    get, path = "/v1/users/{user}/entities/{id}", tag = "Graph", params(UserPath, EntityPath),
    responses((status = OK, description = "The entity.", body = EntityWithInsight)),
)]
async fn get_entity(reader: Reader, Path(EntityPath { id }): Path<EntityPath>) -> Result<Json<EntityWithInsight>> {
    let (user, entity) = Entity::find(reader.user.as_ref(), id).await?;
    let nightjar_store::Insight { memories, cached } = user.insight(id).await?;
    let text = memories.iter().zip(1..).map(|(memory, number)| format!("{} [{number}]", memory.content)).join(" ");
    Ok(Json(EntityWithInsight {
        entity,
        insight: Insight { text, memories: Memory::show(user, memories).await?, cached },
    }))
}

/// List the memories that mention an entity
#[utoipa::path(
    get, path = "/v1/users/{user}/entities/{id}/memories", tag = "Graph", params(UserPath, EntityPath, Paging),
    responses((status = OK, description = "Current and superseded, in the order said.", body = List<Memory>)),
)]
async fn list_entity_memories(
    reader: Reader,
    Path(EntityPath { id }): Path<EntityPath>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Memory>>> {
    let page = paging.request()?;
    let (user, _) = Entity::find(reader.user.as_ref(), id).await?;
    let page = user.memories_mentioning(id, page).await?;
    Ok(Json(List { items: Memory::show(user, page.items).await?, next_cursor: page.next.map(|next| next.to_string()) }))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MergeRequest {
    /// The entity that is the same as this one. Its id goes.
    other: EntityId,
}

/// Merge two entities
///
/// Later mentions of either find the merged one. Memories that were judged before are not judged again.
#[utoipa::path(
    post, path = "/v1/users/{user}/entities/{id}/merge", tag = "Graph", params(UserPath, EntityPath),
    request_body = MergeRequest,
    responses((status = OK, description = "The merged entity.", body = Entity)),
)]
async fn merge_entities(
    writer: Writer,
    Path(EntityPath { id }): Path<EntityPath>,
    Json(MergeRequest { other }): Json<MergeRequest>,
) -> Result<Json<Entity>> {
    if other == id {
        return Err(Problem::invalid("`other` is the entity itself"));
    }
    let tx = writer.begin().await?;
    Entity::find(Some(&tx), id).await?;
    Entity::find(Some(&tx), other).await?;
    tx.merge_entities(id, other).await?;
    let (_, merged) = Entity::find(Some(&tx), id).await?;
    tx.commit().await?;
    Ok(Json(merged))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SplitRequest {
    /// The memories that are about someone or something else.
    memories: Vec<MemoryId>,
}

/// Split an entity
///
/// The new entity takes the triplets of these memories, and the aliases that they use.
#[utoipa::path(
    post, path = "/v1/users/{user}/entities/{id}/split", tag = "Graph", params(UserPath, EntityPath),
    request_body = SplitRequest,
    responses((status = OK, description = "The new entity.", body = Entity)),
)]
async fn split_entity(
    writer: Writer,
    Path(EntityPath { id }): Path<EntityPath>,
    Json(SplitRequest { memories }): Json<SplitRequest>,
) -> Result<Json<Entity>> {
    let tx = writer.begin().await?;
    Entity::find(Some(&tx), id).await?;
    let mut staying = tx.mentioning(id, &[Status::Current, Status::Superseded, Status::Archived]).await?;
    let memories: Vec<_> = memories.into_iter().unique().collect();
    if let Some(stranger) = memories.iter().find(|memory| !staying.remove(memory)) {
        return Err(Problem::invalid(format_args!("`memories` has {stranger}, which does not mention this entity")));
    }
    if memories.is_empty() || staying.is_empty() {
        return Err(Problem::invalid("`memories` must have some of the entity's memories, and not all"));
    }
    let (_, new) = Entity::find(Some(&tx), tx.split_entity(id, memories).await?).await?;
    tx.commit().await?;
    Ok(Json(new))
}

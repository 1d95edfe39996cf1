//! Entities and triplets: reading them, walking over them, and merging and splitting entities by hand.

use chrono::Datelike;
use itertools::Itertools;
use nightjar_core::{EntityId, Status};
use nightjar_protocol::{
    Entity, EntityQuery, EntityWithInsight, GraphPath, GraphQuery, Insight, List, Memory, MergeRequest, Neighbourhood,
    NeighbourhoodQuery, Paging, PathQuery, SplitRequest, StatusChoice, Subgraph, Triplet, TripletQuery, check_name,
    within,
};
use nightjar_store::{self as store, EntityFilter, GraphView, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
    memories,
};

const MAX_HOPS: u8 = 6;
const DEFAULT_TRIPLETS: usize = 200;
const MAX_TRIPLETS: usize = 2_000;

impl Reader {
    /// In the order in which they were learned of.
    pub async fn entities(&self, EntityQuery { name, kind }: EntityQuery, paging: &Paging) -> Result<List<Entity>> {
        let page = paging.request()?;
        name.iter().try_for_each(|name| check_name("name", name))?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::of(user.entities(EntityFilter { ids: None, kind, name }, page).await?, entity))
    }

    pub async fn entity(&self, id: EntityId) -> Result<EntityWithInsight> {
        let (user, entity) = self.with_entity(id).await?;
        let store::Insight { memories, cached } = user.insight(id).await?;
        let text = memories.iter().zip(1..).map(|(memory, number)| format!("{} [{number}]", memory.content)).join(" ");
        let memories = memories::show(&user, memories).await?;
        Ok(EntityWithInsight { entity, insight: Insight { text, memories, cached } })
    }

    pub async fn entity_memories(&self, id: EntityId, paging: &Paging) -> Result<List<Memory>> {
        let page = paging.request()?;
        let (user, _) = self.with_entity(id).await?;
        let page = user.memories_mentioning(id, page).await?;
        Ok(List::new(memories::show(&user, page.items).await?, page.next))
    }

    /// In the order in which they were said.
    pub async fn triplets(&self, graph: GraphQuery, query: TripletQuery, paging: &Paging) -> Result<List<Triplet>> {
        let page = paging.request()?;
        query.predicate.iter().try_for_each(|predicate| check_name("predicate", predicate))?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::of(user.triplets(&view(&user, graph)?, query.entity, query.predicate, page).await?, triplet))
    }

    pub async fn neighbourhood(
        &self,
        id: EntityId,
        query: NeighbourhoodQuery,
        graph: GraphQuery,
    ) -> Result<Neighbourhood> {
        let hops = within("hops", query.hops.unwrap_or(1), 1..=MAX_HOPS)?;
        let limit = within("limit", query.limit.unwrap_or(DEFAULT_TRIPLETS), 1..=MAX_TRIPLETS)?;
        let (user, _) = self.with_entity(id).await?;
        let found = user.neighbourhood(&view(&user, graph)?, id, hops, limit).await?;
        Ok(Neighbourhood { graph: subgraph(&user, id, found.triplets).await?, truncated: found.truncated })
    }

    pub async fn path(
        &self,
        from: EntityId,
        PathQuery { to, hops }: PathQuery,
        graph: GraphQuery,
    ) -> Result<GraphPath> {
        let hops = within("hops", hops.unwrap_or(MAX_HOPS), 1..=MAX_HOPS)?;
        let (user, _) = self.with_entity(from).await?;
        find(&user, to).await?;
        let path = user.path(&view(&user, graph)?, from, to, hops).await?;
        Ok(GraphPath { found: path.is_some(), graph: subgraph(&user, from, path.unwrap_or_default()).await? })
    }

    async fn with_entity(&self, id: EntityId) -> Result<(UserScope, Entity)> {
        let user = self.find().await?.ok_or_else(|| missing(id))?;
        find(&user, id).await.map(|entity| (user, entity))
    }
}

impl Writer {
    pub async fn merge_entities(&self, id: EntityId, MergeRequest { other }: MergeRequest) -> Result<Entity> {
        if other == id {
            return Err(Error::invalid("`other` is the entity itself"));
        }
        let tx = self.begin().await?;
        find(&tx, id).await?;
        find(&tx, other).await?;
        tx.merge_entities(id, other).await?;
        let merged = find(&tx, id).await?;
        tx.commit().await?;
        Ok(merged)
    }

    /// Gives the new entity.
    pub async fn split_entity(&self, id: EntityId, SplitRequest { memories }: SplitRequest) -> Result<Entity> {
        let tx = self.begin().await?;
        find(&tx, id).await?;
        let mut staying = tx.mentioning(id, &[Status::Current, Status::Superseded, Status::Archived]).await?;
        let memories: Vec<_> = memories.into_iter().unique().collect();
        if let Some(other) = memories.iter().find(|memory| !staying.remove(memory)) {
            return Err(Error::invalid(format_args!("`memories` has {other}, which does not mention this entity")));
        }
        if memories.is_empty() || staying.is_empty() {
            return Err(Error::invalid("`memories` must have some of the entity's memories, and not all"));
        }
        let new = find(&tx, tx.split_entity(id, memories).await?).await?;
        tx.commit().await?;
        Ok(new)
    }
}

fn missing(id: EntityId) -> Error {
    Error::not_found(format_args!("entity {id}"))
}

async fn find(user: &UserScope, id: EntityId) -> Result<Entity> {
    user.entities_by_id(vec![id]).await?.pop().map(entity).ok_or_else(|| missing(id))
}

fn view(user: &UserScope, GraphQuery { status, as_of }: GraphQuery) -> Result<GraphView> {
    if let Some(day) = as_of.filter(|day| !(1..=9999).contains(&day.year())) {
        return Err(Error::invalid(format_args!("`as_of` is {day}, and must be in the years 1 to 9999")));
    }
    let statuses = if as_of.is_some() { StatusChoice::All } else { status }.statuses();
    Ok(GraphView { statuses, as_of: as_of.map(|day| user.user().zone.unwrap_or_default().end_of(day)) })
}

async fn subgraph(user: &UserScope, start: EntityId, triplets: Vec<store::Triplet>) -> Result<Subgraph> {
    let ends = triplets.iter().flat_map(store::Triplet::ends).chain([start]).unique();
    let entities = user.entities_by_id(ends.collect()).await?.into_iter().map(entity).collect();
    Ok(Subgraph { entities, triplets: triplets.into_iter().map(triplet).collect() })
}

fn entity(store::Entity { id, name, kind, is_owner, aliases }: store::Entity) -> Entity {
    Entity { id, name, kind, is_owner, aliases }
}

fn triplet(stored: store::Triplet) -> Triplet {
    Triplet {
        id: stored.id,
        subject: stored.subject,
        predicate: stored.predicate,
        object: stored.object,
        subject_id: stored.subject_id,
        object_id: stored.object_id,
        negated: stored.negated,
        tense: stored.tense,
        qualifiers: stored.qualifiers,
        confidence: stored.confidence,
        status: stored.status,
        valid_from: stored.valid_from,
        valid_to: stored.valid_to,
        memory_id: stored.memory_id,
    }
}

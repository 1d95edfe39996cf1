//! Triplets, and walks over them.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;
use nightjar_core::{EntityId, MemoryId, Status, Tense, Timestamp, TripletId};
use nightjar_store::{GraphView, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    entities::{Entity, EntityPath},
    memories::StatusFilter,
};
use crate::{
    access::{Reader, UserPath},
    extract::{Json, Path, Query, check_name},
    paging::{List, Paging},
    problem::{Problem, Result},
};

const MAX_HOPS: u8 = 6;
const DEFAULT_EDGES: usize = 200;
const MAX_EDGES: usize = 2_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_triplets)).routes(routes!(get_neighbourhood)).routes(routes!(find_path))
}

/// One edge of the graph. Its status and validity are those of the memory that it came from.
#[derive(Debug, Serialize, ToSchema)]
struct Triplet {
    id: TripletId,
    subject: String,
    /// It carries its tense and polarity: `lives_in`, `used_to_live_in`, `does_not_eat`.
    predicate: String,
    object: String,
    subject_id: EntityId,
    /// Null for a value, such as an age or a date.
    object_id: Option<EntityId>,
    negated: bool,
    tense: Tense,
    /// Phrases that narrow it, such as `twice a week`.
    qualifiers: Vec<String>,
    confidence: f32,
    status: Status,
    #[schema(value_type = String, format = DateTime)]
    valid_from: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    valid_to: Option<Timestamp>,
    memory_id: MemoryId,
}

impl From<nightjar_store::Triplet> for Triplet {
    fn from(triplet: nightjar_store::Triplet) -> Self {
        Self {
            id: triplet.id,
            subject: triplet.subject,
            predicate: triplet.predicate,
            object: triplet.object,
            subject_id: triplet.subject_id,
            object_id: triplet.object_id,
            negated: triplet.negated,
            tense: triplet.tense,
            qualifiers: triplet.qualifiers,
            confidence: triplet.confidence,
            status: triplet.status,
            valid_from: triplet.valid_from,
            valid_to: triplet.valid_to,
            memory_id: triplet.memory_id,
        }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Viewpoint {
    /// The graph as it was at the end of this day in the user's time zone. It takes the place of `status`.
    #[param(value_type = Option<String>, format = Date)]
    as_of: Option<NaiveDate>,
}

impl Viewpoint {
    fn view(&self, user: &UserScope, status: &StatusFilter) -> Result<GraphView> {
        if let Some(day) = self.as_of.filter(|day| !(1..=9999).contains(&day.year())) {
            return Err(Problem::invalid(format_args!("`as_of` is {day}, and must be in the years 1 to 9999")));
        }
        let statuses = if self.as_of.is_some() { &[Status::Current, Status::Superseded] } else { status.statuses() };
        let as_of = self.as_of.map(|day| user.user().zone.unwrap_or_default().end_of(day));
        Ok(GraphView { statuses: statuses.to_vec(), as_of })
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TripletFilter {
    /// Only triplets with this entity at either end.
    entity: Option<EntityId>,
    /// Only triplets with this predicate.
    predicate: Option<String>,
}

/// List triplets
#[utoipa::path(
    get, path = "/v1/users/{user}/triplets", tag = "Graph",
    params(UserPath, StatusFilter, Viewpoint, TripletFilter, Paging),
    responses((status = OK, description = "In the order in which they were said.", body = List<Triplet>)),
)]
async fn list_triplets(
    reader: Reader,
    Query(status): Query<StatusFilter>,
    Query(viewpoint): Query<Viewpoint>,
    Query(TripletFilter { entity, predicate }): Query<TripletFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Triplet>>> {
    let page = paging.request()?;
    predicate.as_deref().map(|predicate| check_name("predicate", predicate)).transpose()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.triplets(&viewpoint.view(&user, &status)?, entity, predicate, page).await?;
    Ok(Json(List::of(page, Into::into)))
}

/// Some triplets, and the entities at their ends.
#[derive(Debug, Serialize, ToSchema)]
struct Subgraph {
    entities: Vec<Entity>,
    triplets: Vec<Triplet>,
}

impl Subgraph {
    async fn of(user: &UserScope, start: EntityId, triplets: Vec<nightjar_store::Triplet>) -> Result<Self> {
        let ends = triplets.iter().flat_map(nightjar_store::Triplet::ends).chain([start]).unique();
        let entities = user.entities_by_id(ends.collect()).await?.into_iter().map(Into::into).collect();
        Ok(Self { entities, triplets: triplets.into_iter().map(Into::into).collect() })
    }
}

#[derive(Debug, Serialize, ToSchema)]
struct Neighbourhood {
    #[serde(flatten)]
    graph: Subgraph,
    /// Whether `limit` left some out. The nearest and most important are kept.
    truncated: bool,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reach {
    #[param(minimum = 1, maximum = 6, default = 1)]
    hops: Option<u8>,
    /// The most triplets to give.
    #[param(minimum = 1, maximum = 2000, default = 200)]
    limit: Option<usize>,
}

fn within<N: PartialOrd + From<u8> + std::fmt::Display>(field: &str, value: N, most: N) -> Result<N> {
    if value < N::from(1) || value > most {
        return Err(Problem::invalid(format_args!("`{field}` is {value}, and must be from 1 to {most}")));
    }
    Ok(value)
}

/// Get an entity's neighbourhood
#[utoipa::path(
    get, path = "/v1/users/{user}/entities/{id}/neighbourhood", tag = "Graph",
    params(UserPath, EntityPath, Reach, StatusFilter, Viewpoint),
    responses((status = OK, description = "The distinct triplets within `hops`, nearest first.", body = Neighbourhood)),
)]
async fn get_neighbourhood(
    reader: Reader,
    Path(EntityPath { id }): Path<EntityPath>,
    Query(reach): Query<Reach>,
    Query(status): Query<StatusFilter>,
    Query(viewpoint): Query<Viewpoint>,
) -> Result<Json<Neighbourhood>> {
    let hops = within("hops", reach.hops.unwrap_or(1), MAX_HOPS)?;
    let limit = within("limit", reach.limit.unwrap_or(DEFAULT_EDGES), MAX_EDGES)?;
    let (user, _) = Entity::find(reader.user.as_ref(), id).await?;
    let found = user.neighbourhood(&viewpoint.view(user, &status)?, id, hops, limit).await?;
    Ok(Json(Neighbourhood { graph: Subgraph::of(user, id, found.triplets).await?, truncated: found.truncated }))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Destination {
    /// The entity to reach.
    to: EntityId,
    /// The longest path to look for.
    #[param(minimum = 1, maximum = 6, default = 6)]
    hops: Option<u8>,
}

#[derive(Debug, Serialize, ToSchema)]
struct GraphPath {
    found: bool,
    #[serde(flatten)]
    graph: Subgraph,
}

/// Find the path between two entities
///
/// A path follows triplets in either direction.
#[utoipa::path(
    get, path = "/v1/users/{user}/entities/{id}/path", tag = "Graph",
    params(UserPath, EntityPath, Destination, StatusFilter, Viewpoint),
    responses((status = OK, description = "A shortest path, with its triplets in order.", body = GraphPath)),
)]
async fn find_path(
    reader: Reader,
    Path(EntityPath { id }): Path<EntityPath>,
    Query(Destination { to, hops }): Query<Destination>,
    Query(status): Query<StatusFilter>,
    Query(viewpoint): Query<Viewpoint>,
) -> Result<Json<GraphPath>> {
    let hops = within("hops", hops.unwrap_or(MAX_HOPS), MAX_HOPS)?;
    let (user, _) = Entity::find(reader.user.as_ref(), id).await?;
    Entity::find(Some(user), to).await?;
    let path = user.path(&viewpoint.view(user, &status)?, id, to, hops).await?;
    Ok(Json(GraphPath { found: path.is_some(), graph: Subgraph::of(user, id, path.unwrap_or_default()).await? }))
}

//! Entities, triplets, and walks over them.

use chrono::{DateTime, NaiveDate, Utc};
use nightjar_core::{EntityId, EntityKind, MemoryId, Status, Tense, TripletId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::memories::{Memory, StatusChoice};

/// A person, place or thing that memories mention.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Entity {
    pub id: EntityId,
    pub name: String,
    pub kind: EntityKind,
    /// Whether it is the person who owns the memories.
    pub is_owner: bool,
    /// What else memories call it, such as `Maya's sister`.
    pub aliases: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EntityQuery {
    /// Part of its name or of an alias, in any case.
    pub name: Option<String>,
    #[param(inline)]
    pub kind: Option<EntityKind>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct EntityWithInsight {
    #[serde(flatten)]
    pub entity: Entity,
    pub insight: Insight,
}

/// What is known of an entity now.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Insight {
    /// Each sentence ends in a number, such as `[1]`, that counts into `memories`.
    pub text: String,
    pub memories: Vec<Memory>,
    /// Whether no memory about the entity has changed since its insight was last asked for.
    pub cached: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MergeRequest {
    /// The entity that is the same as this one. Its id goes.
    pub other: EntityId,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SplitRequest {
    /// The memories that are about someone or something else.
    pub memories: Vec<MemoryId>,
}

/// One edge of the graph. Its status and validity are those of the memory that it came from.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Triplet {
    pub id: TripletId,
    pub subject: String,
    /// It carries its tense and polarity: `lives_in`, `used_to_live_in`, `does_not_eat`.
    pub predicate: String,
    pub object: String,
    pub subject_id: EntityId,
    /// Null for a value, such as an age or a date.
    pub object_id: Option<EntityId>,
    pub negated: bool,
    pub tense: Tense,
    /// Phrases that narrow it, such as `twice a week`.
    pub qualifiers: Vec<String>,
    pub confidence: f32,
    pub status: Status,
    pub valid_from: DateTime<Utc>,
    pub valid_to: Option<DateTime<Utc>>,
    pub memory_id: MemoryId,
}

/// Which triplets make up the graph.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GraphQuery {
    /// Past events and unsettled conflicts are `current`.
    #[serde(default)]
    #[param(inline)]
    pub status: StatusChoice,
    /// The graph as it was at the end of this day in the user's time zone. It takes the place of `status`.
    pub as_of: Option<NaiveDate>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TripletQuery {
    /// Only triplets with this entity at either end.
    pub entity: Option<EntityId>,
    /// Only triplets with this predicate.
    pub predicate: Option<String>,
}

/// Some triplets, and the entities at their ends.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Subgraph {
    pub entities: Vec<Entity>,
    pub triplets: Vec<Triplet>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NeighbourhoodQuery {
    #[param(minimum = 1, maximum = 6, default = 1)]
    pub hops: Option<u8>,
    /// The most triplets to give.
    #[param(minimum = 1, maximum = 2000, default = 200)]
    pub limit: Option<usize>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Neighbourhood {
    #[serde(flatten)]
    pub graph: Subgraph,
    /// Whether `limit` left some out. The nearest and most important are kept.
    pub truncated: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PathQuery {
    /// The entity to reach.
    pub to: EntityId,
    /// The longest path to look for.
    #[param(minimum = 1, maximum = 6, default = 6)]
    pub hops: Option<u8>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct GraphPath {
    pub found: bool,
    #[serde(flatten)]
    pub graph: Subgraph,
}

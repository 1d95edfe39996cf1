//! Users: who they are, what they have stored, their profile and blocks, and what an import made of them.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
pub use nightjar_core::Block;
use nightjar_core::{JobId, Kind, Layer, Status, Zone};
pub use nightjar_profile::{
    ProfilePatch, Trait, TraitSource, UserModel,
    blocks::{BlockChange, BlockEdit, BlockFields},
    procedures::{NewProcedure, Procedure},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AsAgent {
    /// Act as this agent, which neither sees nor changes what is private to another. Without it, as the key's agent, or
    /// else as the owner, who sees everything.
    #[param(min_length = 1, max_length = 256)]
    pub agent: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct User {
    /// Your own id for them.
    pub id: String,
    /// What they are called in their chats.
    pub name: Option<String>,
    pub timezone: Option<Zone>,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct UserQuery {
    #[serde(default)]
    pub newest_first: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    pub memories: MemoryStats,
    pub conversations: i64,
    pub messages: i64,
    pub summaries: i64,
    pub entities: i64,
    /// The current ones.
    pub triplets: i64,
    pub storage: Storage,
}

/// All but `by_status` count current memories and passages only.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct MemoryStats {
    /// A memory that has expired counts as archived.
    pub by_status: BTreeMap<Status, i64>,
    pub by_layer: BTreeMap<Layer, i64>,
    pub by_kind: BTreeMap<Kind, i64>,
    pub pinned: i64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Storage {
    /// The text of messages, memories and summaries.
    pub text_bytes: i64,
    /// All of the user's rows in Postgres, before compression and without indexes.
    pub database_bytes: i64,
    pub by_table: BTreeMap<String, i64>,
    /// An estimate of the user's share of the vector index.
    pub vector_bytes: i64,
}

/// The user model, and how much it rests on.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    pub model: UserModel,
    pub interactions: Interactions,
}

/// Counts of what has been said in the chats that are remembered.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Interactions {
    pub conversations: i64,
    pub messages: i64,
    pub owner_messages: i64,
    /// The days on which the owner wrote.
    pub active_days: i64,
    pub first_at: Option<DateTime<Utc>>,
    pub last_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ExpectedVersion {
    /// Refuse unless the block is at this version.
    pub version: Option<i64>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Imported {
    /// Your id for the new user.
    pub user: String,
    /// How many rows were stored, by table.
    pub rows: BTreeMap<String, usize>,
    /// The first of the jobs that embed them.
    pub job: JobId,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Mem0Imported {
    pub imported: usize,
    /// Imported before, and left as they are now.
    pub duplicate: usize,
    /// Those that were not stored. The others were.
    #[schema(inline)]
    pub refused: Vec<Mem0Refused>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Mem0Refused {
    /// Its place in `results`, from 0.
    pub index: usize,
    pub detail: String,
}

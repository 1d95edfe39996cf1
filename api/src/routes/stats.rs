//! How much a user has stored.

use std::collections::BTreeMap;

use axum::extract::State;
use nightjar_core::{Kind, Layer, Status};
use nightjar_store::{MemoryCount, RecordCounts};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Reader, UserPath},
    extract::Json,
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_stats))
}

#[derive(Debug, Default, Serialize, ToSchema)]
struct Stats {
    memories: MemoryStats,
    conversations: i64,
    messages: i64,
    summaries: i64,
    entities: i64,
    /// The current ones.
    triplets: i64,
    storage: Storage,
}

/// All but `by_status` count current memories and passages only.
#[derive(Debug, Default, Serialize, ToSchema)]
struct MemoryStats {
    /// A memory that has expired counts as archived.
    by_status: BTreeMap<Status, i64>,
    by_layer: BTreeMap<Layer, i64>,
    by_kind: BTreeMap<Kind, i64>,
    pinned: i64,
}

impl FromIterator<MemoryCount> for MemoryStats {
    fn from_iter<Counts: IntoIterator<Item = MemoryCount>>(counts: Counts) -> Self {
        let mut stats = Self::default();
        for MemoryCount { layer, kind, status, count, pinned } in counts {
            *stats.by_status.entry(status).or_default() += count;
            if status == Status::Current {
                *stats.by_layer.entry(layer).or_default() += count;
                *stats.by_kind.entry(kind).or_default() += count;
                stats.pinned += pinned;
            }
        }
        stats
    }
}

#[derive(Debug, Default, Serialize, ToSchema)]
struct Storage {
    /// The text of messages, memories and summaries.
    text_bytes: i64,
    /// All of the user's rows in Postgres, before compression and without indexes.
    database_bytes: i64,
    by_table: BTreeMap<String, i64>,
    /// An estimate of the user's share of the vector index.
    vector_bytes: i64,
}

/// Get a user's stats
#[utoipa::path(
    get, path = "/v1/users/{user}/stats", tag = "Forgetting", params(UserPath),
    responses((status = OK, description = "Counts, and the storage used.", body = Stats)),
)]
async fn get_stats(State(app): State<App>, reader: Reader) -> Result<Json<Stats>> {
    let Some(user) = reader.user else { return Ok(Json(Stats::default())) };
    let RecordCounts { conversations, messages, summaries, entities, triplets, text_bytes, vectors } =
        user.record_counts().await?;
    let by_table: BTreeMap<_, _> =
        user.table_sizes().await?.into_iter().map(|table| (table.name, table.bytes)).collect();
    let vector_bytes = vectors * app.recall.vector_bytes() as i64;
    let storage = Storage { text_bytes, database_bytes: by_table.values().sum(), by_table, vector_bytes };
    let memories = user.memory_counts().await?.into_iter().collect();
    Ok(Json(Stats { memories, conversations, messages, summaries, entities, triplets, storage }))
}

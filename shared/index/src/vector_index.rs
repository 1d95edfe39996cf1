//! The table's approximate index. It is made of segments, and the rows that none has yet are scanned.

use lancedb::{
    DistanceType, Table,
    index::{Index, vector::IvfSqIndexBuilder},
    table::{OptimizeAction, OptimizeOptions},
};
use tracing::warn;

use crate::{Result, rows::VECTOR, table::index_on};

/// Below this many rows, scanning one user's vectors is as quick as a vector index.
const INDEX_ROWS: usize = if cfg!(test) { 1_000 } else { 100_000 };
/// New rows wait until they make a segment of this size, as fragments of two segments are never compacted together.
pub(crate) const SEGMENT_ROWS: u64 = if cfg!(test) { 100 } else { 8_192 };
/// A search opens every segment, and a merge copies the whole index.
pub(crate) const MAX_SEGMENTS: u32 = if cfg!(test) { 3 } else { 16 };

pub(crate) async fn update(table: &Table) -> Result<()> {
    match index_on(table, VECTOR).await? {
        None if table.count_rows(None).await? >= INDEX_ROWS => train(table).await,
        Some(index) if index.num_segments > Some(MAX_SEGMENTS) => merge(table, index.name).await,
        // This adds a segment, unless a partition has grown enough to be split, which merges them all.
        Some(index) if index.num_unindexed_rows >= Some(SEGMENT_ROWS) => {
            optimize(table, index.name, OptimizeOptions::default()).await
        }
        _ => Ok(()),
    }
}

/// Takes deleted rows out. Compaction never sees a fragment that was deleted whole, so its rows stay until a merge.
pub(crate) async fn scrub(table: &Table) -> Result<()> {
    match index_on(table, VECTOR).await? {
        Some(index) if table.count_rows(None).await? < INDEX_ROWS / 2 => Ok(table.drop_index(&index.name).await?),
        Some(index) => merge(table, index.name).await,
        None => Ok(()),
    }
}

/// Leaves one segment. LanceDB can rebalance a segment alone, and then refuses to merge it with the others.
async fn merge(table: &Table, name: String) -> Result<()> {
    if let Err(error) = optimize(table, name, OptimizeOptions::merge(usize::MAX)).await {
        warn!(%error, "training the vector index again, as its segments cannot be merged");
        train(table).await?;
    }
    Ok(())
}

async fn optimize(table: &Table, name: String, options: OptimizeOptions) -> Result<()> {
    table.optimize(OptimizeAction::Index(options.index_names(vec![name]))).await?;
    Ok(())
}

/// Replaces the index, if there is one.
async fn train(table: &Table) -> Result<()> {
    // Vectors have unit length, so L2 ranks them as the cosine does.
    let index = IvfSqIndexBuilder::default().distance_type(DistanceType::L2).sample_rate(64).max_iterations(15);
    Ok(table.create_index(&[VECTOR], Index::IvfSq(index)).execute().await?)
}

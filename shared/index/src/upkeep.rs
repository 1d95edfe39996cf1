//! Keeps the table quick to read: few fragments, current indexes, no old versions.

use chrono::TimeDelta;
use lancedb::{
    DistanceType, Table,
    index::{Index, scalar::BTreeIndexBuilder, vector::IvfSqIndexBuilder},
    table::{CompactionOptions, OptimizeAction, OptimizeOptions},
};

use crate::{
    Result,
    rows::{USER, VECTOR},
};

/// A fragment of this many rows is never rewritten to merge it, so the cost of upkeep does not grow with the table.
const FRAGMENT_ROWS: usize = 32_768;
/// Below this many rows, scanning one user's vectors is as quick as a vector index.
const VECTOR_INDEX_ROWS: usize = 100_000;
/// Old versions stay this long for the readers that have them open.
const KEEP_VERSIONS: TimeDelta = TimeDelta::minutes(2);

pub(crate) async fn tidy(table: &Table) -> Result<()> {
    compact(table, compaction()).await?;
    update_indexes(table).await?;
    prune(table, KEEP_VERSIONS).await
}

/// A delete only hides rows. This takes them out of the files, and removes every version that had them.
pub(crate) async fn scrub(table: &Table) -> Result<()> {
    // An index holds copies of the keys and vectors, and only building it anew is sure to drop them.
    for index in table.list_indices().await? {
        table.drop_index(&index.name).await?;
    }
    compact(table, CompactionOptions { materialize_deletions_threshold: 0.0, ..compaction() }).await?;
    index_users(table).await?;
    prune(table, TimeDelta::zero()).await
}

fn compaction() -> CompactionOptions {
    CompactionOptions { target_rows_per_fragment: FRAGMENT_ROWS, num_threads: Some(1), ..Default::default() }
}

async fn compact(table: &Table, options: CompactionOptions) -> Result<()> {
    table.optimize(OptimizeAction::Compact { options, remap_options: None }).await?;
    Ok(())
}

async fn update_indexes(table: &Table) -> Result<()> {
    table.optimize(OptimizeAction::Index(OptimizeOptions::default())).await?;
    let indexes = table.list_indices().await?;
    let lacks = |column: &str| indexes.iter().all(|index| index.columns != [column]);
    if lacks(USER) {
        index_users(table).await?;
    }
    if lacks(VECTOR) && table.count_rows(None).await? >= VECTOR_INDEX_ROWS {
        // Vectors have unit length, so L2 ranks them as the cosine does.
        let index = IvfSqIndexBuilder::default().distance_type(DistanceType::L2).sample_rate(64).max_iterations(15);
        table.create_index(&[VECTOR], Index::IvfSq(index)).execute().await?;
    }
    Ok(())
}

async fn index_users(table: &Table) -> Result<()> {
    Ok(table.create_index(&[USER], Index::BTree(BTreeIndexBuilder::default())).execute().await?)
}

/// With one writer, a file that no version names is left over from a crash, and can go too.
async fn prune(table: &Table, older_than: TimeDelta) -> Result<()> {
    let prune = OptimizeAction::Prune {
        older_than: Some(older_than),
        delete_unverified: Some(true),
        error_if_tagged_old_versions: None,
    };
    table.optimize(prune).await?;
    Ok(())
}

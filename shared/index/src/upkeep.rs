//! Keeps the table quick to read: few fragments, current indexes, no old versions.

use std::time::Duration;

use chrono::TimeDelta;
use lancedb::{
    Table,
    index::{Index, scalar::BTreeIndexBuilder},
    table::{CompactionOptions, OptimizeAction, OptimizeOptions},
};

use crate::{Result, rows::USER, table::index_on, vector_index};

/// A fragment of this many rows is never rewritten to merge it, so the cost of upkeep does not grow with the table.
const FRAGMENT_ROWS: usize = 32_768;
/// Old versions stay this long for the reads that are under way. One that takes longer starts again.
pub(crate) const KEEP_VERSIONS: Duration = Duration::from_secs(30);

pub(crate) async fn tidy(table: &Table) -> Result<()> {
    compact(table, compaction()).await?;
    nightjar_failpoint::reach("compacted");
    match index_on(table, USER).await? {
        Some(index) => {
            table.optimize(OptimizeAction::Index(OptimizeOptions::default().index_names(vec![index.name]))).await?;
        }
        None => index_users(table).await?,
    }
    vector_index::update(table).await?;
    prune(table, KEEP_VERSIONS).await
}

/// A delete only hides rows. This takes them out of the files, and removes every version that had them.
///
/// Only the fragments that hide rows are rewritten. The vector index is copied without them, and not trained again.
pub(crate) async fn scrub(table: &Table) -> Result<()> {
    compact(table, CompactionOptions { materialize_deletions_threshold: 0.0, ..compaction() }).await?;
    vector_index::scrub(table).await?;
    // This comes last because a delete's own version spells out whom it deleted, and the latest version is kept.
    index_users(table).await?;
    prune(table, Duration::ZERO).await
}

fn compaction() -> CompactionOptions {
    CompactionOptions { target_rows_per_fragment: FRAGMENT_ROWS, num_threads: Some(1), ..Default::default() }
}

async fn compact(table: &Table, options: CompactionOptions) -> Result<()> {
    table.optimize(OptimizeAction::Compact { options, remap_options: None }).await?;
    Ok(())
}

async fn index_users(table: &Table) -> Result<()> {
    Ok(table.create_index(&[USER], Index::BTree(BTreeIndexBuilder::default())).execute().await?)
}

/// A file that no version names is left over from a crash, or is a successor's write in progress. LanceDB leaves it for
/// a week, but a scrub cannot.
pub(crate) async fn prune(table: &Table, older_than: Duration) -> Result<()> {
    let prune = OptimizeAction::Prune {
        older_than: Some(TimeDelta::seconds(older_than.as_secs().cast_signed())),
        delete_unverified: Some(older_than.is_zero()),
        error_if_tagged_old_versions: None,
    };
    table.optimize(prune).await?;
    Ok(())
}

#[cfg(test)]
mod tests;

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
const VECTOR_INDEX_ROWS: usize = if cfg!(test) { 1_000 } else { 100_000 };
/// Old versions stay this long for the readers that have them open.
const KEEP_VERSIONS: TimeDelta = TimeDelta::minutes(2);

pub(crate) async fn tidy(table: &Table) -> Result<()> {
    compact(table, compaction()).await?;
    nightjar_failpoint::reach("compacted");
    update_indexes(table).await?;
    prune(table, KEEP_VERSIONS).await
}

/// A delete only hides rows. This takes them out of the files, and removes every version that had them.
///
/// Only the fragments that hide rows are rewritten. The vector index is copied without them, and not trained again.
pub(crate) async fn scrub(table: &Table) -> Result<()> {
    compact(table, CompactionOptions { materialize_deletions_threshold: 0.0, ..compaction() }).await?;
    // Compaction never sees a fragment that was deleted whole, so its rows stay in the indexes until they are merged.
    for index in table.list_indices().await?.into_iter().filter(|index| index.columns == [VECTOR]) {
        if table.count_rows(None).await? < VECTOR_INDEX_ROWS / 2 {
            table.drop_index(&index.name).await?;
        } else {
            let merge = OptimizeOptions::merge(usize::MAX).index_names(vec![index.name]);
            table.optimize(OptimizeAction::Index(merge)).await?;
        }
    }
    // This comes last because a delete's own version spells out whom it deleted, and the latest version is kept.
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

/// A file that no version names is left over from a crash, or is a successor's write in progress. LanceDB leaves it for
/// a week, but a scrub cannot.
async fn prune(table: &Table, older_than: TimeDelta) -> Result<()> {
    let prune = OptimizeAction::Prune {
        older_than: Some(older_than),
        delete_unverified: Some(older_than.is_zero()),
        error_if_tagged_old_versions: None,
    };
    table.optimize(prune).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use lancedb::table::Predicate;
    use nightjar_core::{RecordId, Seq, UserId};

    use super::*;
    use crate::{Space, Vector, table};

    const DIMENSIONS: usize = 64;

    fn names_in(folder: &Path) -> BTreeSet<String> {
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
    }

    async fn vector_index(table: &Table) -> Option<lancedb::index::IndexConfig> {
        table.list_indices().await.unwrap().into_iter().find(|index| index.columns == [VECTOR])
    }

    async fn erase(table: &Table, user: UserId) {
        table.delete(Predicate::Expr(&table::any_of(USER, [user]))).await.unwrap();
        scrub(table).await.unwrap();
    }

    #[tokio::test]
    async fn a_scrub_takes_a_user_out_of_the_vector_index_and_leaves_it_serving_the_rest() {
        let (folder, space) = (tempfile::tempdir().unwrap(), Space { model: String::new(), dimensions: DIMENSIONS });
        let database = table::connect(folder.path().to_str().unwrap()).await.unwrap();
        let table = database.create_empty_table("t", space.schema()).execute().await.unwrap();
        let [alone, mingled, stays] = [(); 3].map(|()| UserId::generate());
        for fragment in [vec![alone], vec![mingled, stays]] {
            let vector = |row: usize| Vector {
                record: RecordId::generate(),
                chunk: 0,
                seq: Seq(1),
                values: (0..DIMENSIONS).map(|place| ((row * DIMENSIONS + place) as f32).powf(1.1).sin()).collect(),
            };
            let rows: Vec<_> = fragment.iter().flat_map(|&user| (0..600).map(move |row| (user, vector(row)))).collect();
            table.add(space.to_arrow(&rows).unwrap()).execute().await.unwrap();
        }
        update_indexes(&table).await.unwrap();

        let data = folder.path().join("t.lance/data");
        for (user, rows_left) in [(alone, 1_200), (mingled, 600)] {
            let (before, files) = (vector_index(&table).await.unwrap(), names_in(&data));
            erase(&table, user).await;
            let after = vector_index(&table).await.unwrap();
            assert_eq!((after.num_indexed_rows, after.num_unindexed_rows), (Some(rows_left), Some(0)));
            let freed = before.size_bytes.unwrap() - after.size_bytes.unwrap();
            assert!(freed >= 550 * DIMENSIONS as u64, "only {freed} bytes of their codes went");
            assert_eq!(names_in(&data).is_subset(&files), user == alone, "only a shared fragment is rewritten");
        }
        erase(&table, stays).await;
        assert!(vector_index(&table).await.is_none() && names_in(&data).is_empty());
    }
}

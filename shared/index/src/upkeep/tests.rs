use std::{collections::BTreeSet, fs};

use arrow::datatypes::{DataType, Field, Schema};
use lancedb::{
    index::{IndexConfig, vector::IvfSqIndexBuilder},
    query::QueryBase,
    table::Predicate,
};
use nightjar_core::{RecordId, Seq, UserId};
use tempfile::TempDir;

use super::*;
use crate::{
    Space, Vector,
    rows::{self, VECTOR},
    table::{self, any_of},
    vector_index::{MAX_SEGMENTS, SEGMENT_ROWS},
};

const DIMENSIONS: usize = 64;

struct Fixture {
    folder: TempDir,
    space: Space,
    table: Table,
    written: Vec<(UserId, Vector)>,
}

impl Fixture {
    async fn new() -> Self {
        let (folder, space) = (tempfile::tempdir().unwrap(), Space { model: String::new(), dimensions: DIMENSIONS });
        let database = table::connect(folder.path().to_str().unwrap()).await.unwrap();
        let table = database.create_empty_table("t", space.schema()).execute().await.unwrap();
        Self { folder, space, table, written: Vec::new() }
    }

    /// Adds one fragment, in which no two vectors are alike.
    async fn add(&mut self, users: &[UserId], rows_each: usize) {
        let start = self.written.len();
        for (row, &user) in (start..).zip(users.iter().flat_map(|user| std::iter::repeat_n(user, rows_each))) {
            let values = (0..DIMENSIONS).map(|place| ((row * DIMENSIONS + place) as f64).powf(1.7).sin());
            let values = values.map(|value| half::f16::from_f64(value).to_f32());
            let vector = Vector { record: RecordId::generate(), chunk: 0, seq: Seq(1), values: values.collect() };
            self.written.push((user, vector));
        }
        self.table
            .add(rows::to_arrow(self.table.schema().await.unwrap(), &self.written[start..]).unwrap())
            .execute()
            .await
            .unwrap();
    }

    async fn erase(&self, user: UserId) {
        self.table.delete(Predicate::Expr(&any_of(USER, [user]))).await.unwrap();
        scrub(&self.table).await.unwrap();
    }

    async fn vector_index(&self) -> Option<IndexConfig> {
        index_on(&self.table, VECTOR).await.unwrap()
    }

    fn data_files(&self) -> BTreeSet<String> {
        let files = fs::read_dir(self.folder.path().join("t.lance/data")).unwrap();
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Searches for a sample of the user's vectors, from the newest back.
    async fn assert_found(&self, user: UserId) {
        for (_, vector) in self.written.iter().rev().filter(|(owner, _)| *owner == user).step_by(97) {
            let search = self.table.vector_search(vector.values.as_slice()).unwrap();
            let found = table::fetch(search.only_if_expr(any_of(USER, [user])).limit(1)).await.unwrap();
            assert_eq!(found, std::slice::from_ref(vector));
        }
    }
}

#[tokio::test]
async fn a_scrub_takes_a_user_out_of_the_vector_index_and_leaves_it_serving_the_rest() {
    let (mut fixture, [alone, mingled, stays]) = (Fixture::new().await, [(); 3].map(|()| UserId::generate()));
    fixture.add(&[alone], 600).await;
    fixture.add(&[mingled, stays], 600).await;
    vector_index::update(&fixture.table).await.unwrap();

    for (user, rows_left) in [(alone, 1_200), (mingled, 600)] {
        let (before, files) = (fixture.vector_index().await.unwrap(), fixture.data_files());
        fixture.erase(user).await;
        let after = fixture.vector_index().await.unwrap();
        assert_eq!((after.num_indexed_rows, after.num_unindexed_rows), (Some(rows_left), Some(0)));
        let freed = before.size_bytes.unwrap() - after.size_bytes.unwrap();
        assert!(freed >= 550 * DIMENSIONS as u64, "only {freed} bytes of their codes went");
        assert_eq!(fixture.data_files().is_subset(&files), user == alone, "only a shared fragment is rewritten");
    }
    fixture.assert_found(stays).await;
    fixture.erase(stays).await;
    assert!(fixture.vector_index().await.is_none() && fixture.data_files().is_empty());
}

#[tokio::test]
async fn a_trickle_of_small_writes_leaves_few_segments_and_fragments() {
    let (mut fixture, user) = (Fixture::new().await, UserId::generate());
    fixture.add(&[user], 1_000).await;
    tidy(&fixture.table).await.unwrap();

    for write in 0..24 {
        fixture.add(&[user], 30).await;
        tidy(&fixture.table).await.unwrap();
        let index = fixture.vector_index().await.unwrap();
        let fragments = fixture.table.stats().await.unwrap().fragment_stats.num_fragments;
        assert!(index.num_segments.unwrap() <= MAX_SEGMENTS + 1, "after write {write}: {index:?}");
        assert!(index.num_unindexed_rows.unwrap() < SEGMENT_ROWS, "after write {write}: {index:?}");
        assert!(fragments <= 2 * (MAX_SEGMENTS as usize + 1), "after write {write}: {fragments} fragments");
    }
    fixture.assert_found(user).await;
}

#[tokio::test]
async fn a_user_is_erased_from_segments_that_cannot_be_merged() {
    let (mut fixture, [goes, stays]) = (Fixture::new().await, [(); 2].map(|()| UserId::generate()));
    fixture.add(&[goes, stays], 600).await;
    let index = Index::IvfSq(IvfSqIndexBuilder::default().num_partitions(4));
    fixture.table.create_index(&[VECTOR], index).execute().await.unwrap();
    for options in [OptimizeOptions::append(), OptimizeOptions::merge(1).with_partition_rebalancing()] {
        fixture.add(&[goes, stays], 50).await;
        fixture.table.optimize(OptimizeAction::Index(options)).await.unwrap();
    }
    let refusal = fixture.table.optimize(OptimizeAction::Index(OptimizeOptions::merge(2))).await.unwrap_err();
    assert!(refusal.to_string().contains("do not share IVF centroids"), "{refusal}");

    fixture.erase(goes).await;
    let index = fixture.vector_index().await.unwrap();
    assert_eq!((index.num_segments, index.num_indexed_rows), (Some(1), Some(700)));
    fixture.assert_found(stays).await;
}

#[tokio::test]
async fn a_table_of_single_precision_values_is_still_added_to_and_searched() {
    let (mut fixture, user) = (Fixture::new().await, UserId::generate());
    let mut fields = fixture.space.schema().fields().to_vec();
    fields[4] =
        Field::new(VECTOR, DataType::new_fixed_size_list(DataType::Float32, DIMENSIONS as i32, true), false).into();
    let database = table::connect(fixture.folder.path().to_str().unwrap()).await.unwrap();
    fixture.table = database.create_empty_table("old", Schema::new(fields).into()).execute().await.unwrap();
    fixture.add(&[user], 200).await;
    fixture.assert_found(user).await;
}

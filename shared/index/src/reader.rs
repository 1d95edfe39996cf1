//! Reads one user's vectors, from staging and from the index.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::{AtomicI64, Ordering},
};

use lancedb::{
    DistanceType, Table,
    expr::{DfExpr, col, lit},
    query::QueryBase,
};
use nightjar_core::{RecordId, Seq};
use nightjar_store::{StagedVectors, Store, UserScope};
use tokio::sync::Mutex;

use crate::{
    Result, Space, Vector,
    rows::{RECORD, SEQ, USER},
    table::{self, any_of, fetch},
};

/// How many of the vector index's partitions a search reads at least.
const PROBES: usize = 24;

/// An error from here means that vectors are out of reach for now. Search can go on with keywords.
#[derive(Debug)]
pub struct Vectors {
    url: String,
    space: Space,
    open: Mutex<Option<Table>>,
    purges_seen: AtomicI64,
}

impl Vectors {
    /// The index is opened when it is first needed.
    pub fn new(url: impl Into<String>, space: Space) -> Self {
        Self { url: url.into(), space, open: Mutex::default(), purges_seen: AtomicI64::default() }
    }

    pub fn dimensions(&self) -> usize {
        self.space.dimensions
    }

    /// The vectors that were written for this user after `since`.
    pub async fn since(&self, user: &UserScope, since: Seq) -> Result<Vec<Vector>> {
        let staged = user.staged_vectors(since).await?;
        let indexed = match self.table(user, since).await? {
            Some(table) => fetch(table.query().only_if_expr(own(user).and(col(SEQ).gt(lit(since.0))))).await?,
            None => Vec::new(),
        };
        Ok(self.newest(&staged, indexed))
    }

    /// The records that have vectors.
    pub async fn records(&self, user: &UserScope) -> Result<HashSet<RecordId>> {
        Ok(self.since(user, Seq::default()).await?.iter().map(|vector| vector.record).collect())
    }

    /// The vectors of these records.
    pub async fn of_records(&self, user: &UserScope, records: &[RecordId]) -> Result<Vec<Vector>> {
        let wanted: HashSet<_> = records.iter().collect();
        let mut staged = user.staged_vectors(Seq::default()).await?;
        staged.retain(|row| wanted.contains(&row.record_id));
        let indexed = match self.table(user, Seq::default()).await? {
            Some(table) if staged.len() < wanted.len() => {
                fetch(table.query().only_if_expr(own(user).and(any_of(RECORD, wanted)))).await?
            }
            _ => Vec::new(),
        };
        Ok(self.newest(&staged, indexed))
    }

    /// About the `limit` vectors of this user's that are closest to a query of unit length, closest first.
    pub async fn nearest(&self, user: &UserScope, query: &[f32], limit: usize) -> Result<Vec<Vector>> {
        let staged = user.staged_vectors(Seq::default()).await?;
        let indexed = match self.table(user, Seq::default()).await? {
            Some(table) => {
                let search = table.vector_search(query)?.distance_type(DistanceType::L2);
                let search = search.maximum_nprobes(None)?.minimum_nprobes(PROBES)?;
                fetch(search.only_if_expr(own(user)).limit(limit)).await?
            }
            None => Vec::new(),
        };
        let closeness = |vector: &Vector| vector.values.iter().zip(query).map(|(a, b)| a * b).sum::<f32>();
        let mut scored: Vec<_> = self.newest(&staged, indexed).into_iter().map(|v| (closeness(&v), v)).collect();
        scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        Ok(scored.into_iter().take(limit).map(|(_, vector)| vector).collect())
    }

    /// Closes the table if it has been purged since the last call, as its caches hold parts of the old files.
    pub async fn forget_purged(&self, store: &Store) -> nightjar_store::Result<()> {
        if self.open.lock().await.is_some() {
            let purges = store.index_purges().await?;
            if self.purges_seen.swap(purges, Ordering::Relaxed) != purges {
                self.open.lock().await.take();
            }
        }
        Ok(())
    }

    /// The latest version of the table, unless it holds nothing that staging does not.
    async fn table(&self, user: &UserScope, since: Seq) -> Result<Option<Table>> {
        let Some(state) = user.index_with_vectors(since).await? else { return Ok(None) };
        self.space.check(&state)?;
        let mut open = self.open.lock().await;
        let table = match open.take().filter(|table| table.name() == state.table_name) {
            Some(table) => table,
            None => table::connect(&self.url).await?.open_table(&state.table_name).execute().await?,
        };
        table.checkout_latest().await?;
        Ok(Some(open.insert(table).clone()))
    }

    /// Keeps each record's latest vectors, once. The index may hold a staged row too, or an older form of it.
    fn newest(&self, staged: &[StagedVectors], indexed: Vec<Vector>) -> Vec<Vector> {
        let mut latest: HashMap<_, _> = staged.iter().map(|row| (row.record_id, row.seq)).collect();
        for vector in &indexed {
            latest.entry(vector.record).and_modify(|seq| *seq = vector.seq.max(*seq)).or_insert(vector.seq);
        }
        let mut seen = HashSet::new();
        let all = staged.iter().flat_map(|row| self.space.unpack(row)).chain(indexed);
        all.filter(|vector| latest[&vector.record] == vector.seq && seen.insert((vector.record, vector.chunk)))
            .collect()
    }
}

fn own(user: &UserScope) -> DfExpr {
    col(USER).eq(lit(user.id().to_string()))
}

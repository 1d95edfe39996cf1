//! Reads one user's vectors, from staging and from the index.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::{AtomicI64, Ordering},
    time::Instant,
};

use lancedb::{
    DistanceType, Table,
    expr::{DfExpr, col, lit},
    query::{ExecutableQuery, QueryBase},
};
use nightjar_core::{RecordId, Seq};
use nightjar_store::{IndexState, StagedVectors, Store, UserScope};
use tokio::sync::Mutex;

use crate::{
    IndexError, Result, Space, Vector,
    rows::{RECORD, SEQ, USER},
    table::{self, READ_TIMEOUT, any_of, fetch, with_timeout},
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
    /// When the storage last failed to answer.
    timed_out_at: Mutex<Option<Instant>>,
}

impl Vectors {
    /// The index is opened when it is first needed.
    pub fn new(url: impl Into<String>, space: Space) -> Self {
        Self {
            url: url.into(),
            space,
            open: Mutex::default(),
            purges_seen: AtomicI64::default(),
            timed_out_at: Mutex::default(),
        }
    }

    pub fn dimensions(&self) -> usize {
        self.space.dimensions
    }

    /// The vectors that were written for this user after `since`.
    pub async fn since(&self, user: &UserScope, since: Seq) -> Result<Vec<Vector>> {
        let staged = user.staged_vectors(since).await?;
        let newer = own(user).and(col(SEQ).gt(lit(since.0)));
        let indexed = self.read(user, since, |table| Ok(table.query().only_if_expr(newer.clone()))).await?;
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
        if staged.len() == wanted.len() {
            return Ok(self.newest(&staged, Vec::new()));
        }
        let theirs = own(user).and(any_of(RECORD, wanted));
        let indexed = self.read(user, Seq::default(), |table| Ok(table.query().only_if_expr(theirs.clone()))).await?;
        Ok(self.newest(&staged, indexed))
    }

    /// About the `limit` vectors of this user's that are closest to a query of unit length, closest first.
    pub async fn nearest(&self, user: &UserScope, query: &[f32], limit: usize) -> Result<Vec<Vector>> {
        let staged = user.staged_vectors(Seq::default()).await?;
        let search = |table: &Table| {
            let search = table.vector_search(query)?.distance_type(DistanceType::L2);
            Ok(search.maximum_nprobes(None)?.minimum_nprobes(PROBES)?.only_if_expr(own(user)).limit(limit))
        };
        let indexed = self.read(user, Seq::default(), search).await?;
        let mut scored: Vec<_> = self.newest(&staged, indexed).into_iter().map(|v| (v.closeness(query), v)).collect();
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

    /// Runs a query on the table, unless that holds nothing newer than `since` which staging does not.
    async fn read<Q: QueryBase + ExecutableQuery>(
        &self,
        user: &UserScope,
        since: Seq,
        query: impl Fn(&Table) -> Result<Q>,
    ) -> Result<Vec<Vector>> {
        let Some(state) = user.index_with_vectors(since).await? else { return Ok(Vec::new()) };
        self.space.check(&state)?;
        if user.index_is_refused().await? {
            return Err(IndexError::Refused);
        }
        // Fail at once, or every search would wait for the same timeout.
        if self.timed_out_at.lock().await.is_some_and(|then| then.elapsed() < READ_TIMEOUT) {
            return Err(IndexError::TimedOut);
        }
        let mut is_afresh = false;
        loop {
            match async { fetch(query(&with_timeout(self.table(&state)).await?)?).await }.await {
                Ok(vectors) => return Ok(vectors),
                Err(IndexError::TimedOut) => {
                    *self.timed_out_at.lock().await = Some(Instant::now());
                    return Err(IndexError::TimedOut);
                }
                Err(error) if is_afresh => {
                    user.request_index_check().await?;
                    return Err(error);
                }
                // The version that was open may have been pruned.
                Err(_) => *self.open.lock().await = None,
            }
            is_afresh = true;
        }
    }

    /// The table at this state's version or later. Postgres tells when there is a new one, which spares S3 a listing.
    async fn table(&self, state: &IndexState) -> Result<Table> {
        let mut open = self.open.lock().await;
        let table = match open.take().filter(|table| table.name() == state.table_name) {
            Some(table) => table,
            None => table::connect(&self.url).await?.open_table(&state.table_name).execute().await?,
        };
        if table.version().await?.cast_signed() < state.version {
            table.checkout_latest().await?;
        }
        Ok(open.insert(table).clone())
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

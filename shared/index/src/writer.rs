//! The index's one writer. The caller holds the [`nightjar_store::WriterLock`] for as long as it uses one.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    time::{Duration, Instant},
};

use futures::TryStreamExt;
use itertools::Itertools;
use lancedb::{
    Connection, Table,
    expr::{DfExpr, col, lit},
    query::{ExecutableQuery, QueryBase, Select},
    table::Predicate,
};
use nightjar_core::{RecordId, UserId};
use nightjar_failpoint::reach;
use nightjar_store::{IndexState, StagedVectors, Store};
use tracing::{info, warn};
use uuid::Uuid;

use crate::{
    IndexError, Ownership, Result, Space, audit,
    rows::{self, RECORD, SEQ, USER},
    table::{self, any_of},
    upkeep,
};

/// Staged records are written when there are this many, or when the oldest has waited this long.
const WRITE_RECORDS: i64 = 2_000;
const WRITE_AFTER: Duration = Duration::from_secs(5);
/// Written rows stay staged this long, so that a user who is chatting is served without opening LanceDB.
const CLEAR_AFTER: Duration = Duration::from_secs(15);
/// The table is tidied after this many writes.
const TIDY_EVERY: u32 = 16;

/// How the writer asks for records to be embedded again.
pub trait Reembed: Sync {
    fn everyone(&self) -> impl Future<Output = nightjar_store::Result<()>> + Send;
    fn user(&self, user: UserId) -> impl Future<Output = nightjar_store::Result<()>> + Send;
}

#[derive(Debug)]
pub struct Writer<R> {
    ownership: Ownership,
    store: Store,
    space: Space,
    table: Table,
    reembed: R,
    untidy_writes: u32,
    /// Set until the files that the last tidy replaced are gone.
    tidied_at: Option<Instant>,
}

impl<R: Reembed> Writer<R> {
    /// Checks the index, and replaces it if it cannot be trusted. After any error, open a new writer.
    pub async fn open(ownership: Ownership, space: Space, reembed: R) -> Result<Self> {
        let (database, store) = (table::connect(&ownership.url).await?, ownership.store.clone());
        let state = store.index_state().await?;
        let in_use = state.as_ref().map(|state| state.table_name.as_str());
        drop_tables_but(&database, in_use).await?;
        let (table, mut erased) = match audit::sound_table(&database, state.as_ref(), &space, &store).await? {
            Ok(sound) => sound,
            Err(_) => replace_if_unsound(&database, state.as_ref(), &space, &store, &reembed).await?,
        };
        drop_tables_but(&database, Some(table.name())).await?;
        // The last writer may have stopped at any point, so the first write is followed by a tidy.
        let mut writer =
            Self { ownership, store, space, table, reembed, untidy_writes: TIDY_EVERY - 1, tidied_at: None };
        erased.extend(writer.store.erased_users().await?);
        writer.purge(erased).await?;
        Ok(writer)
    }

    /// Does what is due, and tells whether more is waiting.
    pub async fn step(&mut self) -> Result<bool> {
        let backlog = self.store.staging_backlog(WRITE_RECORDS).await?;
        let full = backlog.unwritten >= WRITE_RECORDS;
        if full || backlog.oldest_unwritten_seconds >= WRITE_AFTER.as_secs_f64() {
            self.write(self.store.unwritten_vectors(WRITE_RECORDS).await?).await?;
        }
        if backlog.awaits_purge {
            self.purge(self.store.erased_users().await?).await?;
        }
        if backlog.oldest_written_seconds >= CLEAR_AFTER.as_secs_f64() {
            self.store.clear_written_vectors(CLEAR_AFTER).await?;
        }
        if self.tidied_at.take_if(|then| then.elapsed() > upkeep::KEEP_VERSIONS).is_some() {
            self.ownership.renew().await?;
            upkeep::prune(&self.table, upkeep::KEEP_VERSIONS).await?;
        }
        Ok(full)
    }

    /// Fails if the table's files have gone from under the writer, or a reader has failed to read them.
    pub async fn check(&self) -> Result<()> {
        if self.store.take_index_check_request().await? {
            return Err(IndexError::CheckRequested);
        }
        Ok(self.table.checkout_latest().await?)
    }

    /// Replaces the staged records' rows. They stay staged meanwhile, so a reader never misses them.
    async fn write(&mut self, staged: Vec<StagedVectors>) -> Result<()> {
        if staged.is_empty() {
            return Ok(());
        }
        reach("taken");
        self.ownership.renew().await?;
        self.reembed_other_models(&staged).await?;
        let present = self.delete_outdated(&staged).await?;
        reach("deleted");

        let mut rows = Vec::new();
        for row in staged.iter().filter(|row| !present.contains(&row.record_id)) {
            rows.extend(self.space.unpack(row).into_iter().map(|vector| (row.user_id, vector)));
        }
        // A user's rows are read together, so they are stored together.
        rows.sort_by_key(|&(user, _)| user);
        if !rows.is_empty() {
            self.table.add(rows::to_arrow(self.table.schema().await?, &rows)?).execute().await?;
        }
        reach("added");
        self.record_version().await?;
        reach("recorded");
        self.store.mark_written(&staged).await?;

        self.untidy_writes += 1;
        if self.untidy_writes >= TIDY_EVERY {
            upkeep::tidy(&self.table).await?;
            self.record_version().await?;
            (self.untidy_writes, self.tidied_at) = (0, Some(Instant::now()));
        }
        Ok(())
    }

    /// Deletes the rows that are older than what is staged, and gives the records whose rows are not.
    ///
    /// It names each row's `seq`, so a writer that was frozen here and has lost the lock cannot delete what its
    /// successor has written.
    async fn delete_outdated(&self, staged: &[StagedVectors]) -> Result<HashSet<RecordId>> {
        let users: BTreeSet<_> = staged.iter().map(|row| row.user_id).collect();
        let newest: HashMap<_, _> = staged.iter().map(|row| (row.record_id, row.seq)).collect();
        let theirs = self.table.query().only_if_expr(any_of(USER, &users).and(any_of(RECORD, newest.keys())));
        let mut batches = theirs.select(Select::columns(&[RECORD, SEQ])).execute().await?;

        let (mut present, mut outdated) = (HashSet::new(), BTreeMap::<_, Vec<RecordId>>::new());
        while let Some(batch) = batches.try_next().await? {
            for (record, seq) in rows::writes(&batch, RECORD)? {
                if newest.get(&record).is_some_and(|&newest| seq < newest) {
                    outdated.entry(seq).or_default().push(record);
                } else {
                    present.insert(record);
                }
            }
        }
        let writes = outdated.into_iter().map(|(seq, records)| col(SEQ).eq(lit(seq.0)).and(any_of(RECORD, records)));
        if let Some(rows) = writes.tree_reduce(DfExpr::or) {
            self.table.delete(Predicate::Expr(&any_of(USER, users).and(rows))).await?;
        }
        Ok(present)
    }

    /// While the embedder is being changed, a worker that still has the old one stages vectors that cannot be used.
    async fn reembed_other_models(&self, staged: &[StagedVectors]) -> Result<()> {
        let unusable = staged.iter().filter(|row| !row.is_removal() && row.model != self.space.model);
        for user in unusable.map(|row| row.user_id).collect::<BTreeSet<_>>() {
            self.reembed.user(user).await?;
        }
        Ok(())
    }

    /// It scrubs even if they have no rows: a purge may have been cut short, or their records deleted one by one.
    async fn purge(&mut self, users: Vec<UserId>) -> Result<()> {
        if users.is_empty() {
            return Ok(());
        }
        // The copies that groups held of their memories were withdrawn before they were deleted.
        let mut more = true;
        while more {
            let removals = self.store.unwritten_removals(WRITE_RECORDS).await?;
            more = removals.len() == WRITE_RECORDS as usize;
            self.write(removals).await?;
        }
        self.ownership.renew().await?;
        let deleted = self.table.delete(Predicate::Expr(&any_of(USER, &users))).await?.num_deleted_rows;
        reach("purged");
        upkeep::scrub(&self.table).await?;
        reach("scrubbed");
        info!(vectors = deleted, "purged erased users from the index");
        self.record_version().await?;
        // A new connection has nothing cached of the old files.
        self.table = table::connect(&self.ownership.url).await?.open_table(self.table.name()).execute().await?;
        Ok(self.store.mark_purged(users).await?)
    }

    /// Fails for a writer that wakes to find that its successor has started another table.
    async fn record_version(&self) -> Result<()> {
        let version = self.table.version().await?.cast_signed();
        if self.store.advance_index(self.table.name(), version).await? { Ok(()) } else { Err(IndexError::Replaced) }
    }
}

/// Embedding everything again is costly. So the table is replaced only if it fails a second check, right after a write
/// has shown that the storage works.
async fn replace_if_unsound(
    database: &Connection,
    state: Option<&IndexState>,
    space: &Space,
    store: &Store,
    reembed: &impl Reembed,
) -> Result<(Table, Vec<UserId>)> {
    let table_name = format!("{}{}", table::NAME_PREFIX, Uuid::now_v7().simple());
    let table = database.create_empty_table(&table_name, space.schema()).execute().await?;
    match audit::sound_table(database, state, space, store).await? {
        Ok(sound) => return Ok(sound),
        Err(error) if state.is_some() => {
            warn!(%error, "replacing the index; keyword search goes on while it is rebuilt")
        }
        Err(_) => {}
    }
    // The jobs come first, so that a crash here repeats them instead of losing them.
    if store.relies_on_index().await? {
        reembed.everyone().await?;
    }
    reach("created");
    let version = table.version().await?.cast_signed();
    store.set_index_state(&IndexState { table_name, model: space.model.clone(), version }).await?;
    Ok((table, Vec::new()))
}

/// The others have been replaced, or are left over from a crash.
async fn drop_tables_but(database: &Connection, kept: Option<&str>) -> Result<()> {
    for other in table::names(database).await?.iter().filter(|name| Some(name.as_str()) != kept) {
        database.drop_table(other, &[]).await?;
    }
    Ok(())
}

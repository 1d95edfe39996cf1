//! The index's one writer. The caller holds the [`nightjar_store::WriterLock`] for as long as it uses one.

use std::{collections::BTreeSet, time::Duration};

use lancedb::{Connection, Table, table::Predicate};
use nightjar_core::UserId;
use nightjar_store::{IndexState, StagedVectors, Store};
use tracing::{info, warn};
use uuid::Uuid;

use crate::{
    IndexError, Result, Space, audit,
    rows::{RECORD, USER},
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
const TABLE_PREFIX: &str = "vectors_";

/// How the writer asks for records to be embedded again.
pub trait Reembed: Sync {
    fn everyone(&self) -> impl Future<Output = nightjar_store::Result<()>> + Send;
    fn user(&self, user: UserId) -> impl Future<Output = nightjar_store::Result<()>> + Send;
}

#[derive(Debug)]
pub struct Writer<R> {
    url: String,
    store: Store,
    space: Space,
    table: Table,
    reembed: R,
    untidy_writes: u32,
}

impl<R: Reembed> Writer<R> {
    /// Checks the index, and replaces it if it cannot be trusted. After any error, open a new writer.
    pub async fn open(url: &str, space: Space, store: Store, reembed: R) -> Result<Self> {
        let database = table::connect(url).await?;
        // Storage that cannot even be listed is down, not damaged.
        let tables = database.table_names().execute().await?;
        let (table, mut erased) = match sound_table(&database, &space, &store).await? {
            Some(sound) => sound,
            None => {
                // The jobs come first, so that a crash here repeats them instead of losing them.
                if store.relies_on_index().await? {
                    reembed.everyone().await?;
                }
                (create(&database, &space, &store).await?, Vec::new())
            }
        };
        for old in tables.iter().filter(|name| name.starts_with(TABLE_PREFIX) && *name != table.name()) {
            database.drop_table(old, &[]).await?;
        }
        // The last writer may have stopped at any point, so the first write is followed by a tidy.
        let mut writer = Self { url: url.to_owned(), store, space, table, reembed, untidy_writes: TIDY_EVERY - 1 };
        erased.extend(writer.store.erased_users(true).await?);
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
            self.purge(self.store.erased_users(false).await?).await?;
        }
        if backlog.oldest_written_seconds >= CLEAR_AFTER.as_secs_f64() {
            self.store.clear_written_vectors(CLEAR_AFTER).await?;
        }
        Ok(full)
    }

    /// Fails if the table's files have gone from under the writer.
    pub async fn check(&self) -> Result<()> {
        Ok(self.table.checkout_latest().await?)
    }

    /// Replaces the staged records' rows. They stay staged meanwhile, so a reader never misses them.
    async fn write(&mut self, staged: Vec<StagedVectors>) -> Result<()> {
        if staged.is_empty() {
            return Ok(());
        }
        self.reembed_strangers(&staged).await?;
        let users: BTreeSet<_> = staged.iter().map(|row| row.user_id).collect();
        let earlier = any_of(USER, users).and(any_of(RECORD, staged.iter().map(|row| row.record_id)));
        self.table.delete(Predicate::Expr(&earlier)).await?;

        let mut rows = Vec::new();
        for row in &staged {
            rows.extend(self.space.unpack(row).into_iter().map(|vector| (row.user_id, vector)));
        }
        // A user's rows are read together, so they are stored together.
        rows.sort_by_key(|&(user, _)| user);
        if !rows.is_empty() {
            self.table.add(self.space.to_arrow(&rows)?).execute().await?;
        }
        self.record_version().await?;
        self.store.mark_written(&staged).await?;

        self.untidy_writes += 1;
        if self.untidy_writes >= TIDY_EVERY {
            upkeep::tidy(&self.table).await?;
            self.untidy_writes = 0;
        }
        Ok(())
    }

    /// While the embedder is being changed, a worker that still has the old one stages vectors that cannot be used.
    async fn reembed_strangers(&self, staged: &[StagedVectors]) -> Result<()> {
        let strangers = staged.iter().filter(|row| !row.is_removal() && row.model != self.space.model);
        for user in strangers.map(|row| row.user_id).collect::<BTreeSet<_>>() {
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
        let deleted = self.table.delete(Predicate::Expr(&any_of(USER, &users))).await?.num_deleted_rows;
        upkeep::scrub(&self.table).await?;
        info!(vectors = deleted, "purged erased users from the index");
        self.record_version().await?;
        // A new connection has nothing cached of the old files.
        self.table = table::connect(&self.url).await?.open_table(self.table.name()).execute().await?;
        Ok(self.store.mark_purged(users).await?)
    }

    /// Fails for a writer that wakes to find that its successor has started another table.
    async fn record_version(&self) -> Result<()> {
        let version = self.table.version().await?.cast_signed();
        if self.store.advance_index(self.table.name(), version).await? { Ok(()) } else { Err(IndexError::Replaced) }
    }
}

/// The table in use and the users in it who are gone, unless there is none that can be trusted.
async fn sound_table(database: &Connection, space: &Space, store: &Store) -> Result<Option<(Table, Vec<UserId>)>> {
    let Some(state) = store.index_state().await? else { return Ok(None) };
    let checked = match audit::open(database, &state, space).await {
        Ok((table, indexed)) => {
            let stored = store.user_seqs(indexed.keys().copied().collect()).await?;
            audit::orphans(&indexed, &stored).map(|orphans| (table, orphans))
        }
        Err(error) => Err(error),
    };
    Ok(checked
        .inspect_err(|error| warn!(%error, "replacing the index; keyword search goes on while it is rebuilt"))
        .ok())
}

async fn create(database: &Connection, space: &Space, store: &Store) -> Result<Table> {
    let table_name = format!("{TABLE_PREFIX}{}", Uuid::now_v7().simple());
    let table = database.create_empty_table(&table_name, space.schema()).execute().await?;
    let version = table.version().await?.cast_signed();
    store.set_index_state(&IndexState { table_name, model: space.model.clone(), version }).await?;
    Ok(table)
}

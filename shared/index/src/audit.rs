//! What a new writer checks before it trusts the table.

use std::collections::HashMap;

use futures::TryStreamExt;
use lancedb::{
    Connection, Table,
    query::{ExecutableQuery, QueryBase, Select},
};
use nightjar_core::{Seq, UserId};
use nightjar_store::{IndexState, Store};
use uuid::Uuid;

use crate::{
    IndexError, Result, Space,
    rows::{self, SEQ, USER, VECTOR},
    table::{any_of, index_on},
};

/// The latest write of each user.
type Latest = HashMap<UserId, Seq>;

/// The table in use and the users in it who are gone, or why it cannot be trusted. The outer error is Postgres's.
pub(crate) async fn sound_table(
    database: &Connection,
    state: Option<&IndexState>,
    space: &Space,
    store: &Store,
) -> Result<Result<(Table, Vec<UserId>)>> {
    let Some(state) = state else { return Ok(Err(IndexError::Damaged("there is none".to_owned()))) };
    let (table, indexed) = match open(database, state, space).await {
        Ok(opened) => opened,
        Err(error) => return Ok(Err(error)),
    };
    let stored = store.user_seqs(indexed.keys().copied().collect()).await?;
    Ok(orphans(&indexed, &stored).map(|orphans| (table, orphans)))
}

/// Whether the table has a write that Postgres has not. One that cannot be read shows none.
pub(crate) async fn is_ahead(database: &Connection, state: &IndexState, store: &Store) -> Result<bool> {
    let scan = async { latest_writes(&database.open_table(&state.table_name).execute().await?).await };
    let Ok(indexed) = scan.await else { return Ok(false) };
    Ok(orphans(&indexed, &store.user_seqs(indexed.keys().copied().collect()).await?).is_err())
}

/// Opens the table and reads it through. It fails if the table is another model's, behind or torn.
async fn open(database: &Connection, state: &IndexState, space: &Space) -> Result<(Table, Latest)> {
    space.check(state)?;
    let table = database.open_table(&state.table_name).execute().await?;
    let version = table.version().await?.cast_signed();
    if version < state.version {
        return Err(IndexError::Damaged(format!("it is at version {version}, and had reached {}", state.version)));
    }
    // Local writes are not synced to disk, so a power cut can tear any file. A scan opens them all, and reading through
    // each index opens that.
    let latest = latest_writes(&table).await?;
    if index_on(&table, VECTOR).await?.is_some() {
        let any_search = table.vector_search(vec![0_f32; space.dimensions])?.limit(1);
        any_search.execute().await?.try_next().await?;
    }
    Ok((table, latest))
}

async fn latest_writes(table: &Table) -> Result<Latest> {
    let (scan, mut latest) = (|| table.query().select(Select::columns(&[USER, SEQ])), Latest::new());
    for query in [scan(), scan().only_if_expr(any_of(USER, [Uuid::nil()]))] {
        let mut batches = query.execute().await?;
        while let Some(batch) = batches.try_next().await? {
            for (user, seq) in rows::writes(&batch, USER)? {
                latest.entry(user).and_modify(|known| *known = seq.max(*known)).or_insert(seq);
            }
        }
    }
    Ok(latest)
}

/// The users who are in the table and no longer in Postgres, as when a former writer added to it after their purge.
///
/// It fails if the table has a write that Postgres has not, as when Postgres was restored to an earlier time.
fn orphans(indexed: &Latest, stored: &Latest) -> Result<Vec<UserId>> {
    if indexed.iter().any(|(user, seq)| stored.get(user).is_some_and(|stored| stored < seq)) {
        return Err(IndexError::Damaged("it is ahead of Postgres".to_owned()));
    }
    Ok(indexed.keys().filter(|user| !stored.contains_key(user)).copied().collect())
}

//! What a new writer checks before it trusts the table.

use std::collections::HashMap;

use futures::TryStreamExt;
use lancedb::{
    Connection, Table,
    query::{ExecutableQuery, QueryBase, Select},
};
use nightjar_core::{Seq, UserId};
use nightjar_store::IndexState;
use uuid::Uuid;

use crate::{
    IndexError, Result, Space,
    rows::{self, SEQ, USER},
    table::any_of,
};

/// The latest write of each user.
pub(crate) type Latest = HashMap<UserId, Seq>;

/// Opens the table and reads it through. It fails if the table is another model's, behind or torn.
pub(crate) async fn open(database: &Connection, state: &IndexState, space: &Space) -> Result<(Table, Latest)> {
    space.check(state)?;
    let table = database.open_table(&state.table_name).execute().await?;
    let version = table.version().await?.cast_signed();
    if version < state.version {
        return Err(IndexError::Damaged(format!("it is at version {version}, and had reached {}", state.version)));
    }
    // Local writes are not synced to disk, so a power cut can tear any file. A scan opens them all, and reading through
    // the user index opens that.
    let (scan, mut latest) = (|| table.query().select(Select::columns(&[USER, SEQ])), Latest::new());
    for query in [scan(), scan().only_if_expr(any_of(USER, [Uuid::nil()]))] {
        let mut batches = query.execute().await?;
        while let Some(batch) = batches.try_next().await? {
            for (user, seq) in rows::writes(&batch)? {
                latest.entry(user).and_modify(|known| *known = seq.max(*known)).or_insert(seq);
            }
        }
    }
    Ok((table, latest))
}

/// The users who are in the table and no longer in Postgres, as when a deposed writer added to it after their purge.
///
/// It fails if the table has a write that Postgres has not, as when Postgres was restored to an earlier time.
pub(crate) fn orphans(indexed: &Latest, stored: &Latest) -> Result<Vec<UserId>> {
    if indexed.iter().any(|(user, seq)| stored.get(user).is_some_and(|stored| stored < seq)) {
        return Err(IndexError::Damaged("it is ahead of Postgres".to_owned()));
    }
    Ok(indexed.keys().filter(|user| !stored.contains_key(user)).copied().collect())
}

//! A stack's right to change an index.
//!
//! A restored copy of a database knows the original's table, and would take it for its own, find it ahead and replace it.
//! So an index bears the [`Mark`] of one stack, which that stack's writer renews every few seconds and before each change.

use std::{convert::Infallible, time::Duration};

use lancedb::Connection;
use nightjar_store::{IndexState, Stack, Store};
use tokio::time::sleep;
use tracing::info;

use crate::{
    IndexError, Result, audit,
    mark::{Mark, MarkFile},
    table,
};

const BEAT_EVERY: Duration = Duration::from_secs(5);
/// An index whose mark has stood still for this many beats' time has no writer.
const MISSED_BEATS: u32 = 3;

#[derive(Debug, Clone)]
pub struct Ownership {
    pub(crate) url: String,
    pub(crate) store: Store,
    file: MarkFile,
}

impl Ownership {
    /// Fails with [`IndexError::Foreign`], having changed nothing there, if the index is another stack's. `replaces` names
    /// a stack that the operator has given up for this one.
    pub async fn begin(url: &str, store: Store, replaces: Option<&str>) -> Result<Self> {
        let database = table::connect(url).await?;
        let ownership = Self { url: url.to_owned(), store, file: MarkFile::of(url).await? };
        let (mark, stack) = ownership.look().await?;
        let tables = table::names(&database).await?;
        let known = ownership.store.index_state().await?.filter(|state| tables.contains(&state.table_name));

        let other = match &mark {
            Some(mark) if is_own(mark, &stack) => None,
            Some(mark) => Some(mark.stack.to_string()),
            // Earlier releases left no mark, so only the tables can tell.
            None => match &known {
                Some(state) if !audit::is_ahead(&database, state, &ownership.store).await? => None,
                _ => tables.into_iter().max(),
            },
        };
        if let Some(owner) = other {
            let is_granted = replaces == Some(&owner);
            let is_free = match &mark {
                Some(mark) => ownership.is_left_to(&stack, mark, is_granted).await?,
                None => is_granted,
            };
            if !is_free {
                return ownership.refuse(&stack, owner, known.is_some()).await;
            }
            info!("taking over the index");
            // If the count has not passed this database's, any newer change was interrupted, and the writer will repeat
            // it.
            let has_gone_on = mark.as_ref().is_none_or(|mark| !(stack.beats - 1..=stack.beats).contains(&mark.beats));
            if let Some(state) = known.filter(|_| has_gone_on) {
                drop_if_changed(&database, &state).await?;
            }
        }
        ownership.beat(&stack, mark.map_or(0, |mark| mark.beats)).await?;
        Ok(ownership)
    }

    /// Shows other stacks that this one is running, until it loses the index.
    pub async fn keep(self) -> Result<Infallible> {
        loop {
            sleep(BEAT_EVERY).await;
            self.renew().await?;
        }
    }

    /// Call it before each change, so that a database restored to any earlier time has fewer beats than the index.
    pub(crate) async fn renew(&self) -> Result<()> {
        match self.look().await? {
            (Some(mark), stack) if is_own(&mark, &stack) => self.beat(&stack, mark.beats).await,
            _ => Err(IndexError::Unmarked),
        }
    }

    /// A beat goes to Postgres first, so the mark is read first, and is never ahead by mere timing.
    async fn look(&self) -> Result<(Option<Mark>, Stack)> {
        Ok((self.file.read().await?, self.store.record_location(&self.store.location()).await?))
    }

    async fn beat(&self, stack: &Stack, after: i64) -> Result<()> {
        self.file.write(stack.id, self.store.beat(after).await?).await
    }

    /// Whether this stack may take an index that was marked by another stack, or by itself before a restore. It may not
    /// while that stack is running.
    async fn is_left_to(&self, stack: &Stack, mark: &Mark, is_granted: bool) -> Result<bool> {
        let (is_rewound, is_copied) = (mark.stack == stack.id, !mark.location.is(&self.file.location));
        if !(is_rewound || is_copied || is_granted) {
            return Ok(false);
        }
        if is_rewound {
            self.store.pause_webhooks().await?;
        }
        info!("making sure that no other stack is writing the index");
        for _ in 0..MISSED_BEATS {
            sleep(BEAT_EVERY).await;
            if self.file.read().await?.is_some_and(|later| later.beats != mark.beats) {
                if is_rewound {
                    self.store.take_new_stack_id().await?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A database that knows the table of another stack is a copy of that one's, even if nothing else has shown it.
    async fn refuse(self, stack: &Stack, owner: String, knows_table: bool) -> Result<Self> {
        if knows_table && stack.index_refusal.is_none() {
            self.store.pause_webhooks().await?;
        }
        let refusal = IndexError::Foreign { url: self.url, owner };
        self.store.refuse_index(refusal.to_string()).await?;
        Err(refusal)
    }
}

fn is_own(mark: &Mark, stack: &Stack) -> bool {
    mark.stack == stack.id && mark.beats <= stack.beats
}

/// No scan would show what has been deleted from it since, so the writer is left to build a new one.
async fn drop_if_changed(database: &Connection, state: &IndexState) -> Result<()> {
    let version = async { database.open_table(&state.table_name).execute().await?.version().await };
    if !version.await.is_ok_and(|version| version.cast_signed() == state.version) {
        database.drop_table(&state.table_name, &[]).await?;
    }
    Ok(())
}

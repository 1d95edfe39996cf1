//! Telling a stack from a restored copy of it, which must neither call the original's webhooks nor write its index.
//!
//! The database records its location and which ids Postgres gave its tables. A point-in-time restore changes neither,
//! so the index's writer also keeps a heartbeat counter, `beats`, both here and in the index. A higher count in the
//! index reveals the restore.

use sea_orm::{FromQueryResult, TransactionTrait};
use tracing::warn;
use uuid::Uuid;

use crate::{Db, Location, Result, Store, StoreError, UserScope, sql};

#[derive(Debug, Clone, FromQueryResult)]
pub struct Stack {
    pub id: Uuid,
    pub beats: i64,
    /// Whether the index's writer has compared the index with this database, since its server started.
    pub index_checked: bool,
    /// Why it then refused the index, and what to do.
    pub index_refusal: Option<String>,
}

/// How a database came to be where it is, if it did not just stay there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Restored {
    /// In the original's place. It is the same stack, at an earlier time.
    InPlace,
    /// Somewhere else, so the original may still be running.
    Beside,
}

/// What has changed since the stack last saw its database.
#[derive(Debug, FromQueryResult)]
struct LastSeen {
    sites: Vec<String>,
    is_reloaded: bool,
    is_new_server: bool,
}

impl LastSeen {
    fn restored(self, location: &Location) -> Option<Restored> {
        // A server that has been running all along may have several names.
        let may_have_moved = self.is_new_server && !self.sites.is_empty();
        match (location.is(&Location(self.sites)), self.is_reloaded) {
            (true, true) => Some(Restored::InPlace),
            (true, false) => None,
            (false, is_reloaded) => (is_reloaded || may_have_moved).then_some(Restored::Beside),
        }
    }
}

impl Store {
    /// The address at which this program reaches the database.
    pub fn location(&self) -> Location {
        let options = self.db.get_postgres_connection_pool().connect_options();
        let host = options.get_socket().map_or(options.get_host().into(), |folder| folder.to_string_lossy());
        let database = options.get_database().unwrap_or(options.get_username());
        Location::of_address(format!("{host}:{}/{database}", options.get_port()))
    }

    /// Records the database's location. If that shows it to be restored, its webhooks are paused.
    pub async fn record_location(&self, location: &Location) -> Result<Stack> {
        let tx = self.db.begin().await?;
        let look = sql!(
            "SELECT sites, seal <> current_seal() AS is_reloaded,
                    server_started_at <> pg_postmaster_start_time() AS is_new_server
             FROM stack FOR UPDATE"
        );
        let last_seen = tx.query_one::<LastSeen>(look).await?;
        let restored = last_seen.restored(location);
        if restored.is_some() {
            pause_webhooks(&tx).await?;
        }
        if restored == Some(Restored::Beside) {
            tx.execute(sql!("UPDATE stack SET (id, sites) = (DEFAULT, DEFAULT)")).await?;
        }
        let names = location.0.clone();
        let note = sql!(
            "UPDATE stack SET sites = ARRAY(SELECT DISTINCT unnest(sites || {names})), seal = current_seal(),
                              index_checked = index_checked AND server_started_at = pg_postmaster_start_time(),
                              server_started_at = pg_postmaster_start_time()
             RETURNING *"
        );
        let stack = tx.query_one::<Stack>(note).await?;
        tx.commit().await?;
        Ok(stack)
    }

    pub async fn stack(&self) -> Result<Stack> {
        let stack = self.query_opt::<Stack>(sql!("SELECT * FROM stack")).await?;
        stack.ok_or(StoreError::Missing("stack"))
    }

    /// Called when only the index has revealed a restore.
    pub async fn pause_webhooks(&self) -> Result<()> {
        pause_webhooks(self).await
    }

    /// Called when only the index has revealed that this database is a copy.
    pub async fn take_new_stack_id(&self) -> Result<()> {
        self.execute(sql!("UPDATE stack SET id = DEFAULT")).await
    }

    /// Records that the index is this stack's, and gives a beat later than both the last and `after`.
    pub async fn beat(&self, after: i64) -> Result<i64> {
        let beat = sql!(
            "UPDATE stack SET beats = greatest(beats, {after}) + 1, index_checked = true, index_refusal = NULL
             RETURNING *"
        );
        Ok(self.query_one::<Stack>(beat).await?.beats)
    }

    pub async fn refuse_index(&self, why: String) -> Result<()> {
        self.execute(sql!("UPDATE stack SET index_checked = true, index_refusal = {why}")).await
    }

    /// Called at start-up, because the settings may now name another index.
    pub async fn forget_index_check(&self) -> Result<()> {
        self.execute(sql!("UPDATE stack SET index_checked = false")).await
    }
}

async fn pause_webhooks(db: &impl Db) -> Result<()> {
    let pause = sql!(
        "WITH unchecked AS (UPDATE stack SET index_checked = false)
                 INSERT INTO paused_queues SELECT DISTINCT tenant_id, 'webhook', true
                 FROM webhooks ON CONFLICT DO NOTHING"
    );
    db.execute(pause).await?;
    warn!("this database is restored or copied, so its webhooks are paused until `nightjar webhooks resume`");
    Ok(())
}

impl UserScope {
    pub async fn index_is_refused(&self) -> Result<bool> {
        self.exists(sql!("SELECT FROM stack WHERE index_refusal IS NOT NULL")).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_told_from_a_stack_that_goes_on() {
        for (case, sites, is_reloaded, is_new_server, expected) in [
            ("the first start after an upgrade", &[][..], false, true, None),
            ("a restart, a failover or pg_upgrade", &["there", "here"], false, true, None),
            ("another name for the running server", &["there"], false, false, None),
            ("a dump loaded in the original's place", &["here"], true, false, Some(Restored::InPlace)),
            ("a dump loaded beside it", &["there"], true, false, Some(Restored::Beside)),
            ("a copied folder or a base backup", &["there"], false, true, Some(Restored::Beside)),
        ] {
            let last_seen =
                LastSeen { sites: sites.iter().map(|&location| location.into()).collect(), is_reloaded, is_new_server };
            assert_eq!(last_seen.restored(&Location::of_address("here".into())), expected, "{case}");
        }
    }
}

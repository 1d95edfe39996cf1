//! Telling a stack from a restored copy of it, which must neither call the original's webhooks nor write its index.
//!
//! The database remembers where it lay and which ids Postgres gave its tables. A point-in-time restore changes neither, so
//! the index's writer also counts *beats*, here and in the index, and finds that out by comparing them.

use sea_orm::{ConnectionTrait, FromQueryResult, TransactionTrait, raw_sql};
use tracing::warn;
use uuid::Uuid;

use crate::{Result, Site, Store, StoreError, TenantScope, UserScope};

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
struct Sighting {
    sites: Vec<String>,
    is_reloaded: bool,
    is_new_server: bool,
}

impl Sighting {
    fn restored(self, site: &Site) -> Option<Restored> {
        // A server that has been running all along may have several names.
        let may_have_moved = self.is_new_server && !self.sites.is_empty();
        match (site.is(&Site(self.sites)), self.is_reloaded) {
            (true, true) => Some(Restored::InPlace),
            (true, false) => None,
            (false, is_reloaded) => (is_reloaded || may_have_moved).then_some(Restored::Beside),
        }
    }
}

impl Store {
    /// The address at which this program reaches the database.
    pub fn site(&self) -> Site {
        let options = self.db.get_postgres_connection_pool().connect_options();
        let host = options.get_socket().map_or(options.get_host().into(), |folder| folder.to_string_lossy());
        let database = options.get_database().unwrap_or(options.get_username());
        Site::of_address(format!("{host}:{}/{database}", options.get_port()))
    }

    /// Notes that the database lies at this site. If that shows it to be restored, its webhooks are paused.
    pub async fn recognize(&self, site: &Site) -> Result<Stack> {
        let tx = self.db.begin().await?;
        let look = raw_sql!(
            Postgres,
            "SELECT sites, seal <> current_seal() AS is_reloaded,
                    server_started_at <> pg_postmaster_start_time() AS is_new_server
             FROM stack FOR UPDATE"
        );
        let sighting = Sighting::find_by_statement(look).one(&tx).await?.ok_or(StoreError::Missing("stack"))?;
        let restored = sighting.restored(site);
        if restored.is_some() {
            pause_webhooks(&tx).await?;
        }
        if restored == Some(Restored::Beside) {
            tx.execute_unprepared("UPDATE stack SET (id, sites) = (DEFAULT, DEFAULT)").await?;
        }
        let names = site.0.clone();
        let note = raw_sql!(
            Postgres,
            "UPDATE stack SET sites = ARRAY(SELECT DISTINCT unnest(sites || {names})), seal = current_seal(),
                              index_checked = index_checked AND server_started_at = pg_postmaster_start_time(),
                              server_started_at = pg_postmaster_start_time()
             RETURNING *"
        );
        let stack = Stack::find_by_statement(note).one(&tx).await?.ok_or(StoreError::Missing("stack"))?;
        tx.commit().await?;
        Ok(stack)
    }

    pub async fn stack(&self) -> Result<Stack> {
        let stack = Stack::find_by_statement(raw_sql!(Postgres, "SELECT * FROM stack")).one(&self.db).await?;
        stack.ok_or(StoreError::Missing("stack"))
    }

    /// For a restore that only the index shows.
    pub async fn pause_webhooks(&self) -> Result<()> {
        pause_webhooks(&self.db).await
    }

    /// For a copy that only the index shows.
    pub async fn take_new_stack_id(&self) -> Result<()> {
        self.db.execute_unprepared("UPDATE stack SET id = DEFAULT").await?;
        Ok(())
    }

    /// Records that the index is this stack's, and gives a beat later than both the last and `after`.
    pub async fn beat(&self, after: i64) -> Result<i64> {
        let beat = raw_sql!(
            Postgres,
            "UPDATE stack SET beats = greatest(beats, {after}) + 1, index_checked = true, index_refusal = NULL RETURNING *"
        );
        Ok(Stack::find_by_statement(beat).one(&self.db).await?.ok_or(StoreError::Missing("stack"))?.beats)
    }

    pub async fn refuse_index(&self, why: String) -> Result<()> {
        self.db.execute_raw(raw_sql!(Postgres, "UPDATE stack SET index_checked = true, index_refusal = {why}")).await?;
        Ok(())
    }

    /// For a start that may have been given another index.
    pub async fn forget_index_check(&self) -> Result<()> {
        self.db.execute_unprepared("UPDATE stack SET index_checked = false").await?;
        Ok(())
    }
}

async fn pause_webhooks(db: &impl ConnectionTrait) -> Result<()> {
    let pause = "WITH unchecked AS (UPDATE stack SET index_checked = false)
                 INSERT INTO paused_queues SELECT DISTINCT tenant_id, 'webhook', true FROM webhooks ON CONFLICT DO NOTHING";
    db.execute_unprepared(pause).await?;
    warn!("this database is restored or copied, so its webhooks are paused until `nightjar webhooks resume`");
    Ok(())
}

impl TenantScope {
    /// False while the database may be a restored one that has yet to be found out, or has just been.
    pub async fn may_call_webhooks(&self) -> Result<bool> {
        let tenant = self.id;
        let vouched = raw_sql!(
            Postgres,
            "SELECT FROM stack
             WHERE index_checked AND server_started_at = pg_postmaster_start_time() AND seal = current_seal()
               AND NOT EXISTS (SELECT FROM paused_queues WHERE tenant_id = {tenant} AND by_restore)"
        );
        Ok(self.db.query_one_raw(vouched).await?.is_some())
    }
}

impl UserScope {
    pub async fn index_is_refused(&self) -> Result<bool> {
        let refused = raw_sql!(Postgres, "SELECT FROM stack WHERE index_refusal IS NOT NULL");
        Ok(self.db().query_one_raw(refused).await?.is_some())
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
            let sighting =
                Sighting { sites: sites.iter().map(|&site| site.into()).collect(), is_reloaded, is_new_server };
            assert_eq!(sighting.restored(&Site::of_address("here".into())), expected, "{case}");
        }
    }
}

//! The pool of connections, and what concerns the database as a whole.

use std::time::Duration;

use nightjar_migrations::Schema;
use sea_orm::{
    ConnectOptions, ConnectionTrait, Database, DatabaseConnection,
    sqlx::{self, Connection, Executor, PgConnection, Row},
};
use tracing::warn;

use crate::{Result, StoreError, error::is_lock_timeout};

/// How long a caller waits for a connection before it is told that Postgres is unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has rested this long is pinged before use, in case Postgres restarted meanwhile.
const PING_AFTER: Duration = Duration::from_millis(500);
/// Each connection is a Postgres process, so spare ones are let go soon.
const CLOSE_AFTER: Duration = Duration::from_secs(30);
/// Postgres ends a session that holds a lock and says nothing for this long, so a frozen process blocks no one.
const STALL_TIMEOUT: &str = "20s";
/// How often, and how far apart, a migration asks for a table that is busy.
const MIGRATION_TRIES: (u32, Duration) = (75, Duration::from_secs(3));

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Postgres")]
pub struct DatabaseSettings {
    /// Postgres to use. Without it, `nightjar up` runs a private one
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,
    /// Most connections that each program opens
    #[arg(long, env = "NIGHTJAR_DATABASE_CONNECTIONS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    pub database_connections: u32,
}

/// The whole database. Its own methods serve the system's chores; a request or a job goes through a scope.
#[derive(Debug, Clone)]
pub struct Store {
    pub(crate) db: DatabaseConnection,
}

impl Store {
    /// Makes the pool. Connections are opened when first needed.
    pub async fn connect(url: &str, connections: u32) -> Result<Self> {
        let mut options = ConnectOptions::new(url);
        options
            .max_connections(connections)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .idle_timeout(CLOSE_AFTER)
            .test_before_acquire_if_idle_for(PING_AFTER)
            .connect_lazy(true)
            .sqlx_logging(false)
            .set_application_name("nightjar")
            .map_sqlx_postgres_opts(|postgres| {
                postgres.options([("idle_in_transaction_session_timeout", STALL_TIMEOUT), ("jit", "off")])
            });
        Ok(Self { db: Database::connect(options).await? })
    }

    /// Brings the schema up to date. It gives way to long queries, and tries again for a few minutes.
    pub async fn migrate(&self) -> Result<()> {
        let (tries, pause) = MIGRATION_TRIES;
        for _ in 0..tries {
            match nightjar_migrations::migrate(&self.db).await {
                Ok(Schema::Current) => return Ok(()),
                Ok(Schema::Newer { unknown }) => return Err(StoreError::NewerSchema(unknown)),
                Err(error) if is_lock_timeout(&error) => warn!("a long query holds up the migration; trying again"),
                Err(error) => return Err(error.into()),
            }
            tokio::time::sleep(pause).await;
        }
        Err(StoreError::MigrationHeldUp)
    }

    /// Fails behind a transaction pooler, which would let two programs hold the index writer's lock. Such a pooler lends
    /// an idle client's session to another, or gives that client a different one next time.
    pub async fn refuse_pooler(&self) -> Result<()> {
        let pool = self.db.get_postgres_connection_pool();
        let (mut one, mut other) = (pool.acquire().await?, pool.acquire().await?);
        let own = session_id(&mut one).await?;
        let mut busy = other.begin().await?;
        if session_id(&mut busy).await? == own || session_id(&mut one).await? != own {
            return Err(StoreError::Pooled);
        }
        Ok(busy.rollback().await?)
    }

    pub async fn ping(&self) -> Result<()> {
        self.db.execute_unprepared("SELECT 1").await?;
        Ok(())
    }

    /// The pool itself, for the job ledger, which keeps its own tables in this database.
    pub fn pool(&self) -> &DatabaseConnection {
        &self.db
    }

    /// Makes this process the index's one writer, unless another is.
    pub async fn try_lock_index(&self) -> Result<Option<WriterLock>> {
        let mut session = self.db.get_postgres_connection_pool().acquire().await?;
        let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock(hashtext('nightjar index writer'))");
        if !lock.fetch_one(&mut *session).await? {
            return Ok(None);
        }
        let mut session = session.detach();
        let limit = sqlx::query("SELECT set_config('idle_session_timeout', $1, false)").bind(STALL_TIMEOUT);
        limit.execute(&mut session).await?;
        Ok(Some(WriterLock { id: session_id(&mut session).await?, session }))
    }
}

/// The statement is not prepared, as a pooler may lose those too.
async fn session_id(connection: &mut PgConnection) -> Result<i32> {
    Ok(connection.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)?)
}

/// The right to write the index. It ends when dropped, or when it is not renewed.
#[derive(Debug)]
pub struct WriterLock {
    session: PgConnection,
    id: i32,
}

impl WriterLock {
    /// Fails if the lock has been lost.
    pub async fn renew(&mut self) -> Result<()> {
        if session_id(&mut self.session).await? == self.id { Ok(()) } else { Err(StoreError::Pooled) }
    }
}

//! The pool of connections, and what concerns the database as a whole.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use nightjar_migrations::Schema;
use sea_orm::{
    Database, DatabaseConnection, DbErr,
    sqlx::{self, Connection, Executor, PgConnection, Row},
};
use tracing::warn;

use super::pool;
use crate::{Db, Result, StoreError, ViewerConnection, error::is_lock_timeout};

/// How often, and how far apart, a migration asks for a table that is busy.
const MIGRATION_RETRIES: ConstantBuilder = ConstantBuilder::new().with_max_times(75).with_delay(Duration::from_secs(3));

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

/// The whole database. Its own methods are for background work; a request or a job goes through a scope.
#[derive(Debug, Clone)]
pub struct Store {
    pub(crate) db: DatabaseConnection,
}

impl Store {
    /// Makes the pool. Connections are opened when first needed.
    pub async fn connect(url: &str, connections: u32) -> Result<Self> {
        Ok(Self { db: Database::connect(pool::options(url, connections)).await? })
    }

    /// Brings the schema up to date. It gives way to long queries, and tries again for a few minutes.
    pub async fn migrate(&self) -> Result<()> {
        let migration = (|| nightjar_migrations::migrate(&self.db))
            .retry(MIGRATION_RETRIES)
            .when(is_lock_timeout)
            .notify(|_, _| warn!("a long query holds up the migration; trying again"));
        match migration.await {
            Ok(Schema::Current) => Ok(()),
            Ok(Schema::Newer { unknown }) => Err(StoreError::NewerSchema(unknown)),
            Err(error) if is_lock_timeout(&error) => Err(StoreError::MigrationHeldUp),
            Err(error) => Err(error.into()),
        }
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
        Ok(self.db.ping().await?)
    }

    /// The pool itself, for tests that inspect or damage the database.
    pub fn pool(&self) -> &DatabaseConnection {
        &self.db
    }

    /// Makes this process the index's one writer, unless another is.
    #[expect(clippy::disallowed_methods, reason = "these name no table, and need a session of their own")]
    pub async fn try_lock_index(&self) -> Result<Option<WriterLock>> {
        let mut session = self.db.get_postgres_connection_pool().acquire().await?;
        let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock(hashtext('nightjar index writer'))");
        if !lock.fetch_one(&mut *session).await? {
            return Ok(None);
        }
        let mut session = session.detach();
        let limit = sqlx::query("SELECT set_config('idle_session_timeout', $1, false)").bind(pool::STALL_TIMEOUT);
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
        // After a failover the lock that counts is the one on the new primary.
        if pool::is_read_only(&mut self.session).await? {
            return Err(StoreError::Unavailable(DbErr::Custom("the server has become read-only".to_owned())));
        }
        if session_id(&mut self.session).await? == self.id { Ok(()) } else { Err(StoreError::Pooled) }
    }
}

impl Db for Store {
    fn db(&self) -> ViewerConnection<'_> {
        ViewerConnection::owners(&self.db)
    }
}

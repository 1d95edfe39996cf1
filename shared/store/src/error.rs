//! What can go wrong in the store.

use sea_orm::{DbErr, RuntimeErr, sqlx};

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Postgres is down, restarting or out of room. The same call may work later.
    #[error("Postgres is unavailable: {0}")]
    Unavailable(DbErr),
    #[error("a query failed: {0}")]
    Query(DbErr),
    #[error("the user has been erased")]
    UserErased,
    /// The scope's viewer may not do this.
    #[error("{0}")]
    Forbidden(String),
    #[error("the {0} is missing")]
    Missing(&'static str),
    #[error(
        "the database was last used by a newer Nightjar, whose migration `{0}` this one does not have: \
         upgrade Nightjar, or use `nightjar restore` with a backup made before the upgrade"
    )]
    NewerSchema(String),
    #[error(
        "the schema was not migrated, as a long query or a backup has held its tables for minutes: \
         find it in pg_stat_activity, and start again once it has ended"
    )]
    MigrationHeldUp,
    #[error(
        "Postgres is reached through a transaction pooler, which would drop the index writer's lock: \
         connect directly, or set the pooler to session mode"
    )]
    Pooled,
}

impl From<DbErr> for StoreError {
    fn from(error: DbErr) -> Self {
        let passing = match &error {
            DbErr::ConnectionAcquire(_) => true,
            DbErr::Conn(RuntimeErr::SqlxError(cause))
            | DbErr::Exec(RuntimeErr::SqlxError(cause))
            | DbErr::Query(RuntimeErr::SqlxError(cause)) => is_passing(cause),
            _ => false,
        };
        if passing { Self::Unavailable(error) } else { Self::Query(error) }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        DbErr::Conn(RuntimeErr::SqlxError(error.into())).into()
    }
}

/// SQLSTATE prefixes: a lost connection, a server that a failover made read-only, a stalled transaction that was ended,
/// a deadlock, no resources, a shutdown.
const PASSING_STATES: [&str; 6] = ["08", "25006", "25P03", "40", "53", "57P"];
/// PgBouncer gives every error the code 08P01, so only its words tell a wrong address from an outage.
const PGBOUNCER_REFUSALS: [&str; 4] =
    ["unsupported startup parameter", "authentication failed", "no such database", "config error"];

fn is_passing(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) | sqlx::Error::Protocol(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => true,
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| PASSING_STATES.iter().any(|prefix| code.starts_with(prefix)))
                && !PGBOUNCER_REFUSALS.iter().any(|words| error.message().contains(words))
        }
        _ => false,
    }
}

/// Postgres's own account of why a statement failed.
pub(crate) fn refusal(error: &DbErr) -> Option<&dyn sqlx::error::DatabaseError> {
    match error {
        DbErr::Exec(RuntimeErr::SqlxError(cause)) | DbErr::Query(RuntimeErr::SqlxError(cause)) => {
            cause.as_database_error()
        }
        _ => None,
    }
}

pub(crate) fn is_lock_timeout(error: &DbErr) -> bool {
    refusal(error).and_then(|cause| cause.code()).is_some_and(|code| code == "55P03")
}

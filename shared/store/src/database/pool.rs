//! How the pool opens its connections, and when it discards them.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use sea_orm::{
    ConnectOptions,
    sqlx::{self, AssertSqlSafe, Executor, PgConnection, Row, pool::PoolConnectionMetadata},
};

/// How long a caller waits for a connection before it is told that Postgres is unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// Each connection is a Postgres process, so spare ones are closed soon.
const CLOSE_AFTER: Duration = Duration::from_secs(30);
/// Postgres ends a session that holds a lock and is silent for this long, so that a frozen process blocks no one.
pub(crate) const STALL_TIMEOUT: &str = "20s";

pub(crate) fn options(url: &str, connections: u32) -> ConnectOptions {
    let checks = Arc::new(Checks::default());
    let mut options = ConnectOptions::new(url);
    options
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(CLOSE_AFTER)
        .connect_lazy(true)
        .sqlx_logging(false)
        .set_application_name("nightjar")
        // PgBouncer refuses `extra_float_digits` and `options` at startup. Postgres 12 and later do not need the first,
        // and the session's settings are made by a statement.
        .map_sqlx_postgres_opts(|postgres| postgres.extra_float_digits(None))
        .map_sqlx_postgres_pool_opts(|pool| pool.after_connect(|connection, _| Box::pin(configure(connection))))
        .test_before_acquire(false)
        .map_sqlx_postgres_before_acquire(move |connection, times| {
            let checks = checks.clone();
            Box::pin(async move { checks.is_usable(connection, times).await })
        });
    options
}

async fn configure(connection: &mut PgConnection) -> sqlx::Result<()> {
    let settings = format!("SET jit = off; SET idle_in_transaction_session_timeout = '{STALL_TIMEOUT}'");
    connection.execute(AssertSqlSafe(settings)).await.map(drop)
}

pub(crate) async fn is_read_only(connection: &mut PgConnection) -> sqlx::Result<bool> {
    Ok(connection.fetch_one("SHOW transaction_read_only").await?.try_get::<&str, _>(0)? == "on")
}

/// Finds the connections that a restart has broken, or that a failover has left on a read-only server.
#[derive(Default)]
struct Checks(Mutex<History>);

#[derive(Default)]
struct History {
    checked_at: Option<Instant>,
    found_read_only_at: Option<Instant>,
}

impl Checks {
    /// A check costs a round trip, so it is made on a connection that has been idle, and otherwise on one of the pool's
    /// now and then. When one is read-only, all that were open at that time are discarded.
    async fn is_usable(&self, connection: &mut PgConnection, times: PoolConnectionMetadata) -> sqlx::Result<bool> {
        {
            let mut history = self.history();
            if history.found_read_only_at.is_some_and(|at| at.elapsed() < times.age) {
                return Ok(false);
            }
            if times.idle_for < CHECK_EVERY && history.checked_at.is_some_and(|at| at.elapsed() < CHECK_EVERY) {
                return Ok(true);
            }
            history.checked_at = Some(Instant::now());
        }
        let read_only = is_read_only(connection).await?;
        if read_only {
            self.history().found_read_only_at = Some(Instant::now());
        }
        Ok(!read_only)
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Detects that Postgres has stopped answering. A query to a frozen or unreachable server would otherwise wait without
//! end.

use std::{sync::Arc, time::Duration};

use sea_orm::sqlx::{self, ConnectOptions, Connection, PgConnection, postgres::PgConnectOptions};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use crate::Store;

const BEAT_EVERY: Duration = Duration::from_secs(1);
const SILENT_AFTER: Duration = Duration::from_secs(4);

/// Pings Postgres for as long as a clone of it lives. It has a connection of its own, so that a busy pool is not
/// mistaken for an outage.
#[derive(Debug, Clone)]
pub struct Heartbeat {
    silent: watch::Receiver<bool>,
}

impl Store {
    pub fn heartbeat(&self) -> Heartbeat {
        let (report, silent) = watch::channel(false);
        tokio::spawn(listen(self.db.get_postgres_connection_pool().connect_options(), report));
        Heartbeat { silent }
    }
}

impl Heartbeat {
    /// Returns once Postgres has stopped answering. A refused connection does not count, because each query then fails
    /// by itself.
    pub async fn timed_out(mut self) {
        self.silent.wait_for(|&silent| silent).await.ok();
    }
}

async fn listen(options: Arc<PgConnectOptions>, report: watch::Sender<bool>) {
    let mut connection = None;
    while !report.is_closed() {
        let answer = timeout(SILENT_AFTER, ping(connection.take(), &options)).await;
        report.send_replace(answer.is_err());
        connection = answer.ok().and_then(Result::ok);
        sleep(BEAT_EVERY).await;
    }
}

async fn ping(kept: Option<PgConnection>, options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let Some(mut connection) = kept else { return options.connect().await };
    connection.ping().await?;
    Ok(connection)
}

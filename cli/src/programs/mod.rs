//! The six server programs. Each runs under `nightjar up`, or alone on `DATABASE_URL` and `REDIS_URL`.

mod api;
mod first_key;
mod health;
mod workers;

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result};
pub use api::api;
pub(crate) use api::listen;
use chrono::TimeDelta;
use clap::{Args, Command, FromArgMatches};
use nightjar_core::clock;
use nightjar_queue::{Ledger, Shutdown};
use nightjar_store::{Site, Store, StoreError};
use tokio::time::sleep;
use tracing::warn;
pub use workers::{contradict, embed, extract, graph, summarize};

use crate::{
    process,
    settings::{self, Settings},
};

/// The programs that `nightjar up` runs.
pub(crate) const NAMES: [&str; 6] = [
    "nightjar-api",
    "nightjar-extract",
    "nightjar-graph",
    "nightjar-contradict",
    "nightjar-embed",
    "nightjar-summarize",
];

/// What a program has once Postgres is there and migrated.
struct Program {
    settings: Settings,
    ledger: Ledger,
    shutdown: Shutdown,
}

fn main(name: &'static str, about: &'static str, run: impl AsyncFnOnce(Program) -> Result<()>) -> ExitCode {
    process::main(async {
        let command = Settings::augment_args(Command::new(name)).version(env!("CARGO_PKG_VERSION"));
        let settings = Settings::from_arg_matches(&settings::parse(command.about(about).long_about(None))?)?;
        settings.logs.install(name)?;
        settings.llm.check()?;
        clock::shift(TimeDelta::hours(settings.clock_shift_hours.into()));
        let shutdown = process::shutdown_on_signal()?;
        match shutdown.run_until_cancelled(open_ledger(&settings)).await {
            Some(ledger) => run(Program { ledger: ledger?, settings, shutdown }).await,
            None => Ok(()),
        }
    })
}

async fn open_ledger(settings: &Settings) -> Result<Ledger> {
    const ALONE: &str = "or run `nightjar up`, which brings its own";
    let database_url = settings.database.database_url.as_ref().with_context(|| format!("set DATABASE_URL, {ALONE}"))?;
    let redis_url = settings.queue.redis_url.as_ref().with_context(|| format!("set REDIS_URL, {ALONE}"))?;
    let store = connect(database_url, settings).await?;
    let ledger = Ledger::new(store, redis_url)?;
    loop {
        match prepare(ledger.store(), &ledger.store().site()).await {
            Ok(()) => return Ok(ledger),
            Err(error @ StoreError::Unavailable(_)) => warn!(%error, "waiting for Postgres"),
            Err(error) => return Err(error).context("cannot use the database that DATABASE_URL names"),
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Migrates the database, and finds out whether it is a restored one before anything acts on it.
pub(crate) async fn prepare(store: &Store, site: &Site) -> Result<(), StoreError> {
    store.refuse_pooler().await?;
    store.migrate().await?;
    store.recognize(site).await.map(drop)
}

pub(crate) async fn connect(url: &str, settings: &Settings) -> Result<Store> {
    // The cause is left out, as it repeats the address with its password.
    let store = Store::connect(url, settings.database.database_connections).await.ok();
    store.context("DATABASE_URL is not a Postgres address, such as postgres://user:password@host/database")
}

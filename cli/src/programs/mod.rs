//! The seven server programs. Each runs under `nightjar up`, or alone on `DATABASE_URL` and `REDIS_URL`.

mod api;
mod first_key;
mod health;
mod workers;

use std::{env, fs, io, net::SocketAddr, path::PathBuf, process::ExitCode, sync::Arc};

use anyhow::{Context, Result, bail};
use backon::{ConstantBuilder, Retryable};
use chrono::TimeDelta;
use clap::{Args, Command, FromArgMatches};
use nightjar_core::clock;
use nightjar_llm::{Llms, Stage};
use nightjar_queue::{Ledger, Shutdown};
use nightjar_recall::Recall;
use nightjar_service::Service;
use nightjar_store::{Location, Store, StoreError};
use tokio::net::TcpListener;
use tracing::warn;

use crate::{
    process,
    settings::{self, Settings},
};

/// A program's name and its `main`.
type Entry = (&'static str, fn(&'static str) -> ExitCode);

const AGENT: &str = "nightjar-agent";
pub(crate) const ALL: [Entry; 7] = [
    ("nightjar-api", api::run),
    ("nightjar-extract", workers::extract),
    ("nightjar-graph", workers::graph),
    ("nightjar-contradict", workers::contradict),
    ("nightjar-embed", workers::embed),
    ("nightjar-summarize", workers::summarize),
    (AGENT, workers::agent),
];

/// The programs that `nightjar up` runs. Only the stage `chat` gives the agent worker anything to do.
pub(crate) fn names(settings: &Settings) -> Vec<&'static str> {
    ALL.into_iter().map(|(name, _)| name).filter(|&name| name != AGENT || settings.llm.includes(Stage::Chat)).collect()
}

/// Runs the server program under whose name a launcher has started this process, if one has.
pub(crate) fn run_launched() -> Option<ExitCode> {
    let called = PathBuf::from(env::args_os().next()?);
    let (name, main) = ALL.into_iter().find(|(name, _)| called.ends_with(name))?;
    // Linux would otherwise list the process under the name of the file, in `top` for one.
    fs::write("/proc/self/comm", name).ok();
    Some(main(name))
}

/// What a program has once Postgres is there and migrated.
struct Program {
    settings: Settings,
    ledger: Ledger,
    shutdown: Shutdown,
}

impl Program {
    /// Loads the models that search needs. `None` if the program is stopped meanwhile.
    async fn service(&self) -> Result<Option<Arc<Service>>> {
        let Self { settings, ledger, shutdown } = self;
        let (index_url, llms) = (settings.index_url(), Llms::new(&settings.llm)?);
        let loading = Recall::start(&settings.recall, &settings.models, &index_url, llms.for_stage(Stage::Search));
        let Some(recall) = shutdown.run_until_cancelled(loading).await.transpose()? else { return Ok(None) };
        Ok(Some(Service::start(ledger.clone(), recall, llms, settings.service(), shutdown.clone())?))
    }
}

fn main(name: &'static str, about: &'static str, run: impl AsyncFnOnce(Program) -> Result<()>) -> ExitCode {
    process::main(async {
        let command = Settings::augment_args(Command::new(name)).version(env!("CARGO_PKG_VERSION"));
        let settings = Settings::from_arg_matches(&settings::parse(command.about(about).long_about(None))?)?;
        let exporter = settings.logs.install(name)?;
        settings.check()?;
        clock::shift(TimeDelta::hours(settings.clock_shift_hours.into()));
        let shutdown = process::shutdown_on_signal()?;
        let outcome = match shutdown.run_until_cancelled(open_ledger(&settings)).await {
            Some(ledger) => run(Program { ledger: ledger?, settings, shutdown }).await,
            None => Ok(()),
        };
        if let Some(exporter) = exporter {
            exporter.flush().await;
        }
        outcome
    })
}

async fn open_ledger(settings: &Settings) -> Result<Ledger> {
    const ALONE: &str = "or run `nightjar up`, which brings its own";
    let database_url = settings.database.database_url.as_ref().with_context(|| format!("set DATABASE_URL, {ALONE}"))?;
    let redis_url = settings.queue.redis_url.as_ref().with_context(|| format!("set REDIS_URL, {ALONE}"))?;
    let store = connect(database_url, settings).await?;
    let ledger = Ledger::new(store, redis_url)?;
    let location = ledger.store().location();
    (|| prepare(ledger.store(), &location))
        .retry(ConstantBuilder::new().without_max_times())
        .when(|error| matches!(error, StoreError::Unavailable(_)))
        .notify(|error, _| warn!(%error, "waiting for Postgres"))
        .await
        .context("cannot use the database that DATABASE_URL names")?;
    Ok(ledger)
}

/// Migrates the database, and finds out whether it is a restored one before anything acts on it.
pub(crate) async fn prepare(store: &Store, location: &Location) -> Result<(), StoreError> {
    store.refuse_pooler().await?;
    store.migrate().await?;
    store.record_location(location).await.map(drop)
}

pub(crate) async fn connect(url: &str, settings: &Settings) -> Result<Store> {
    // The cause is left out, as it repeats the address with its password.
    let store = Store::connect(url, settings.database.database_connections).await.ok();
    store.context("DATABASE_URL is not a Postgres address, such as postgres://user:password@host/database")
}

pub(crate) async fn listen(address: SocketAddr) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            bail!("port {} is taken; stop what is using it, or choose another with --port", address.port())
        }
        bound => bound.with_context(|| format!("cannot listen on {address}")),
    }
}

//! `nightjar up`: the whole system under one supervisor.

mod account;
mod host;
mod lone;
mod postgres;
mod prerequisites;
mod redis;
mod supervisor;

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    time::Duration,
};

use account::Account;
use anyhow::{Result, anyhow, ensure};
use host::Host;
pub(crate) use lone::LonePostgres;
use nightjar_store::{Location, Secret, Store, StoreError};
pub(crate) use postgres::{CLUSTER, client as postgres_client};
use prerequisites::Server;
use rustix::process::Signal;
use supervisor::{Service, Supervisor};
use tempfile::TempDir;
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use crate::{
    folder::{self, DataFolder, Running},
    process, programs,
    settings::Settings,
};

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// How long an operator's own Postgres gets to answer. The private one gets as long as its recovery takes.
const POSTGRES_TIMEOUT: Duration = Duration::from_secs(30);
/// How long the start waits to hear whether the index is this stack's. If its storage is down, the start goes on.
const INDEX_TIMEOUT: Duration = Duration::from_secs(30);
/// A socket's whole path must fit in about 100 bytes.
const MAX_SOCKET_DIR_BYTES: usize = 80;

/// Runs until SIGTERM or Ctrl-C. `variables` are the settings, in the form that the children read.
pub(crate) async fn run(settings: &Settings, variables: Vec<(OsString, OsString)>) -> Result<()> {
    settings.logs.install("nightjar")?;
    settings.check()?;
    let shutdown = process::shutdown_on_signal()?;
    let mut stack = Stack::new(settings)?;
    let started = shutdown.run_until_cancelled(stack.start(variables)).await;
    if let Some(Ok(())) = started {
        shutdown.cancelled().await;
        info!("stopping");
    }
    // The programs go first, so that they can finish what they are doing.
    stack.programs.stop().await;
    stack.servers.stop().await;
    started.unwrap_or(Ok(()))
}

struct Stack<'a> {
    settings: &'a Settings,
    programs: Supervisor,
    servers: Supervisor,
    /// Holds the private servers' sockets, if the data folder's path is too long for them.
    short_path: Option<TempDir>,
    folder: DataFolder,
}

impl<'a> Stack<'a> {
    fn new(settings: &'a Settings) -> Result<Self> {
        let folder = DataFolder::claim(&settings.data_dir)?;
        Ok(Self { settings, programs: Supervisor::new(), servers: Supervisor::new(), short_path: None, folder })
    }

    async fn start(&mut self, mut variables: Vec<(OsString, OsString)>) -> Result<()> {
        let given_key = self.settings.admin_key()?;
        drop(programs::listen(self.settings.address()).await?);
        let names = programs::names(self.settings);
        let binaries = names.iter().copied().map(beside_this_program).collect::<Result<Vec<_>>>()?;
        check_installed(self.settings)?;
        nightjar_models::fetch(&self.settings.models).await?;

        let (database_url, redis_url) = self.start_servers().await?;
        let store = programs::connect(&database_url, self.settings).await?;
        self.servers.unless_failing(prepare(&store, self.settings)).await??;
        store.forget_index_check().await?;

        self.folder.private(folder::INDEX)?;
        let key = given_key.clone().map_or_else(|| self.folder.admin_key(), Ok)?;
        let running = Running { url: local_url(self.settings), key: key.reveal().to_owned(), database_url, redis_url };
        self.folder.announce(&running, self.settings.port)?;
        let own = [
            ("DATABASE_URL", &running.database_url),
            ("REDIS_URL", &running.redis_url),
            ("NIGHTJAR_ADMIN_KEY", &running.key),
        ];
        variables.extend(own.map(|(name, value)| (name.into(), value.into())));
        for ((name, program), place) in names.into_iter().zip(binaries).zip(0..) {
            // The API comes first, and has its own port for probes.
            let health = self.settings.health_port.map(|first| (first - 1 + place).max(first).to_string());
            let mut variables = variables.clone();
            variables.extend(health.map(|port| ("NIGHTJAR_HEALTH_PORT".into(), port.into())));
            self.programs.keep(Service { name, program, variables, ..Service::stopped_by(Signal::TERM) });
        }
        self.programs.unless_failing(wait_for_api(&running.url)).await??;
        self.programs.unless_failing(timeout(INDEX_TIMEOUT, wait_for_index(&store))).await?.unwrap_or(Ok(()))?;
        process::print(welcome(&running.url, given_key.is_none().then_some(&key), self.folder.path()))
    }

    /// Starts whichever of Postgres and Redis the settings do not name, and gives the addresses of both.
    async fn start_servers(&mut self) -> Result<(String, String)> {
        let (database_url, redis_url) = (&self.settings.database.database_url, &self.settings.queue.redis_url);
        if let (Some(database_url), Some(redis_url)) = (database_url, redis_url) {
            return Ok((database_url.clone(), redis_url.clone()));
        }
        let account = Account::for_servers(self.folder.path())?;
        let sockets = if self.folder.path().as_os_str().len() <= MAX_SOCKET_DIR_BYTES {
            self.folder.private("run")?
        } else {
            self.short_path.insert(TempDir::with_prefix_in("nightjar-", "/tmp")?).path().to_owned()
        };
        account.take(&sockets)?;
        let host = Host { folder: &self.folder, sockets: &sockets, account };

        let redis_url = match redis_url {
            Some(url) => url.clone(),
            None => redis::start(&host, &mut self.servers)?,
        };
        let database_url = match database_url {
            Some(url) => url.clone(),
            None => postgres::start(&host, &mut self.servers).await?,
        };
        Ok((database_url, redis_url))
    }
}

async fn prepare(store: &Store, settings: &Settings) -> Result<()> {
    let (private, started) = (settings.database.database_url.is_none(), Instant::now());
    let site = if private { Location::of_folder(&settings.data_dir)? } else { store.location() };
    loop {
        match programs::prepare(store, &site).await {
            Err(error @ StoreError::Unavailable(_)) if private || started.elapsed() < POSTGRES_TIMEOUT => {
                if started.elapsed() > POSTGRES_TIMEOUT / 3 {
                    warn!(%error, "waiting for Postgres");
                    sleep(POSTGRES_TIMEOUT / 10).await;
                }
            }
            prepared => return Ok(prepared?),
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn wait_for_api(url: &str) -> Result<()> {
    let (client, probe) = (reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?, format!("{url}/readyz"));
    while !client.get(&probe).send().await.is_ok_and(|reply| reply.status().is_success()) {
        sleep(LOOK_EVERY).await;
    }
    Ok(())
}

/// Fails if the embed worker refuses the index.
async fn wait_for_index(store: &Store) -> Result<()> {
    loop {
        if let Some(stack) = store.stack().await.ok().filter(|stack| stack.index_checked) {
            return stack.index_refusal.map_or(Ok(()), |refusal| Err(anyhow!(refusal)));
        }
        sleep(LOOK_EVERY).await;
    }
}

fn beside_this_program(name: &str) -> Result<PathBuf> {
    let program = env::current_exe()?.canonicalize()?.with_file_name(name);
    ensure!(program.is_file(), "{} is missing; Nightjar's programs are installed together", program.display());
    Ok(program)
}

fn local_url(settings: &Settings) -> String {
    let host = if settings.host.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { settings.host };
    format!("http://{}", SocketAddr::new(host, settings.port))
}

/// Only a terminal is shown the key, as any other output may be a log. One that the operator gave is never repeated.
fn welcome(url: &str, own_key: Option<&Secret>, folder: &Path) -> String {
    let nightjar = env::args().next().unwrap_or_default();
    let key = match own_key {
        Some(key) if io::stdout().is_terminal() => key.reveal().to_owned(),
        Some(_) => format!("the one in {}", folder.join(folder::ADMIN_KEY).display()),
        None => "the one in NIGHTJAR_ADMIN_KEY".to_owned(),
    };
    format!(
        "
Nightjar is running. Ctrl-C stops it.

  API        {url}
  Dashboard  {url}/dashboard
  Key        {key}
  Data       {folder}

Try this in another terminal:

  {nightjar} ingest --sample
  {nightjar} search \"Where does Maya live?\"
",
        folder = folder.display()
    )
}

/// Looks for whichever of the two servers the settings do not name, before anything is downloaded.
fn check_installed(settings: &Settings) -> Result<()> {
    let postgres = (settings.database.database_url.is_none() && !postgres::is_installed()).then_some(Server::Postgres);
    let redis = (settings.queue.redis_url.is_none() && redis::program().is_none()).then_some(Server::Redis);
    let missing = Vec::from_iter(postgres.into_iter().chain(redis));
    ensure!(missing.is_empty(), prerequisites::how_to_get(&missing));
    Ok(())
}

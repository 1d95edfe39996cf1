//! `nightjar backup` and `nightjar restore`. A backup is a `pg_dump` archive, as Postgres holds all that matters.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, bail, ensure};
use nightjar_store::{Contents, Store};
use percent_encoding::percent_decode_str;
use tokio::process::Command;
use url::Url;

use crate::{
    folder::{self, DataFolder, Running},
    new_file::NewFile,
    process::{self, print},
    up::{self, LonePostgres},
};

/// A restored stack has workers of its own, and signs no one in.
const LEFT_OUT: [&str; 2] = ["workers", "sessions"];
const PAUSED: &str = "Its webhooks are paused until you run `nightjar webhooks resume`.";

// Which stack.
#[derive(clap::Args)]
struct Place {
    /// Data folder of a stack that has a private Postgres
    #[arg(long, env = "NIGHTJAR_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Postgres to use in place of a private one
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl Place {
    fn folder(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(folder::default_path)
    }
}

#[derive(clap::Args)]
pub(crate) struct Backup {
    /// The file to make, which only you can read
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

impl Backup {
    pub(crate) async fn run(self) -> Result<()> {
        let (mut file, folder) = (NewFile::at(&self.file)?, self.place.folder());
        let running = || Running::find(self.place.data_dir.as_deref()).map(|running| running.database_url);
        match self.place.database_url.clone().map_or_else(running, Ok) {
            Ok(url) => unless_stopped(dump(&url, file.draft())).await?,
            Err(_) if folder.join(up::CLUSTER).exists() => {
                let folder = DataFolder::claim(&folder)?;
                let postgres = LonePostgres::start(&folder).await?;
                let dumped = unless_stopped(dump(&postgres.url, file.draft())).await;
                postgres.stop().await;
                dumped?;
            }
            Err(_) if self.place.data_dir.is_some() => bail!("there is no stack in {}", folder.display()),
            Err(error) => bail!("{error:#}; for a backup, --data-dir or --database-url names the stack"),
        }
        file.keep()?;
        print(format_args!("Backed up to {}", self.file.display()))
    }
}

async fn dump(url: &str, file: &File) -> Result<()> {
    let (version, contents) = look_at(url).await?;
    ensure!(contents == Contents::Nightjar, "this database is not Nightjar's");
    let mut dump = client("pg_dump", version, url)?;
    dump.arg("--format=custom").args(LEFT_OUT.map(|table| format!("--exclude-table-data={table}")));
    finish("pg_dump", dump.stdout(file.try_clone()?)).await.map(drop)
}

#[derive(clap::Args)]
pub(crate) struct Restore {
    /// What `nightjar backup` made. It holds SQL that is run, so use only your own
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

impl Restore {
    pub(crate) async fn run(self) -> Result<()> {
        File::open(&self.file).with_context(|| format!("cannot read {}", self.file.display()))?;
        if let Some(url) = &self.place.database_url {
            unless_stopped(load(url, &self.file)).await?;
            return print(format_args!(
                "Restored. Start Nightjar on this database, and it rebuilds its index. {PAUSED}"
            ));
        }
        let folder = DataFolder::claim(&self.place.folder())?;
        let (shown, cluster) = (folder.path().display(), folder.path().join(up::CLUSTER));
        ensure!(!cluster.exists(), "{shown} has a database, and a restore overwrites none; give a new --data-dir");
        let restore = async {
            let postgres = LonePostgres::start(&folder).await?;
            let loaded = unless_stopped(load(&postgres.url, &self.file)).await;
            postgres.stop().await;
            loaded
        };
        // An empty cluster would stand in the way of another try.
        restore.await.inspect_err(|_| drop(fs::remove_dir_all(&cluster)))?;
        print(format_args!("Restored. `nightjar up --data-dir {shown}` starts it, and rebuilds its index. {PAUSED}"))
    }
}

async fn load(url: &str, file: &Path) -> Result<()> {
    let (version, contents) = look_at(url).await?;
    ensure!(contents == Contents::Nothing, "this database has tables, and a restore overwrites none; make a new one");
    let mut list = Command::new(up::postgres_client("pg_restore", version)?);
    let listed = finish("pg_restore", list.arg("--list").stdin(File::open(file)?).stdout(Stdio::piped())).await;
    let not_ours = || format!("{} is not a backup of Nightjar that this Postgres can read", file.display());
    ensure!(listed.with_context(not_ours)?.contains(" staged_vectors "), not_ours());

    let mut restore = client("pg_restore", version, url)?;
    restore.args(["--single-transaction", "--no-owner", "--no-acl"]).stdin(File::open(file)?);
    finish("pg_restore", &mut restore).await.context("nothing was restored")?;
    Ok(connect(url).await?.analyze().await?)
}

async fn connect(url: &str) -> Result<Store> {
    // The cause is left out, as it repeats the address with its password.
    Store::connect(url, 2).await.ok().context("the database's address is not a Postgres one")
}

/// The server's major version, and what the database holds.
async fn look_at(url: &str) -> Result<(u32, Contents)> {
    let store = connect(url).await?;
    Ok((store.postgres_version().await?, store.contents().await?))
}

/// One of Postgres's programs, for this database. The password stays off the command line, which anyone can read.
fn client(name: &str, version: u32, url: &str) -> Result<Command> {
    let (mut command, (url, password)) = (Command::new(up::postgres_client(name, version)?), for_libpq(url)?);
    command.envs(password.map(|password| ("PGPASSWORD", password))).args(["--no-password", "--dbname", url.as_str()]);
    Ok(command)
}

fn for_libpq(url: &str) -> Result<(Url, Option<String>)> {
    let mut url: Url = url.parse()?;
    let (given, options): (Vec<_>, Vec<_>) = url.query_pairs().into_owned().partition(|(name, _)| name == "password");
    let inline = url.password().map(|password| percent_decode_str(password).decode_utf8_lossy().into_owned());
    url.set_password(None).ok();
    // libpq does not take a plus for a space.
    let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(options).finish().replace('+', "%20");
    url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
    Ok((url, given.into_iter().map(|(_, password)| password).next().or(inline)))
}

/// Runs a program, and gives what it printed to a pipe.
async fn finish(name: &str, command: &mut Command) -> Result<String> {
    let child = command.stderr(Stdio::piped()).kill_on_drop(true).spawn();
    let output = child.with_context(|| format!("cannot run {name}"))?.wait_with_output().await?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Turns Ctrl-C into an error, so that what is half made is cleared away.
async fn unless_stopped(work: impl Future<Output = Result<()>>) -> Result<()> {
    process::shutdown_on_signal()?.run_until_cancelled(work).await.context("stopped before the end")?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_is_taken_out_of_the_address_and_a_space_is_spelled_for_libpq() {
        for given in ["postgres://me:a%40b@db/x?host=%2Fmy+data", "postgres://me@db/x?password=a%40b&host=%2Fmy%20data"]
        {
            let (url, password) = for_libpq(given).unwrap();
            assert_eq!((url.as_str(), password.as_deref()), ("postgres://me@db/x?host=%2Fmy%20data", Some("a@b")));
        }
    }
}

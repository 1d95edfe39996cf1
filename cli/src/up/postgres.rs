//! The private Postgres: the system's own server, on a cluster in the data folder.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use url::Url;

use super::{
    host::{Host, on_path},
    prerequisites::{Server, how_to_get},
    supervisor::Supervisor,
};

/// Its folder in the data folder.
pub(crate) const CLUSTER: &str = "postgres";
const OLDEST_VERSION: u32 = 14;
/// Where Debian, Red Hat and Homebrew keep one folder for each version.
const INSTALL_ROOTS: [(&str, &str); 4] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
];
const OPTIONS: [&str; 6] = [
    "listen_addresses=",
    "max_connections=200",
    "random_page_cost=1.1",
    // A failed statement or its details could quote chat text.
    "log_min_error_statement=panic",
    "log_error_verbosity=terse",
    "log_checkpoints=off",
];

pub(super) fn is_installed() -> bool {
    !installations("postgres").is_empty()
}

/// Gives its address.
pub(super) async fn start(host: &Host<'_>, servers: &mut Supervisor) -> Result<String> {
    let cluster = host.folder.path().join(CLUSTER);
    let bin = match fs::read_to_string(cluster.join("PG_VERSION")) {
        Ok(version) => installation_for(version.trim(), &cluster)?,
        Err(_) => create_cluster(host, &cluster).await?,
    };

    let sockets = host.sockets.to_str().context("the data folder's path is not UTF-8")?;
    let listen = format!("unix_socket_directories=\"{}\"", sockets.replace('"', "\"\""));
    let mut arguments = vec!["-D".into(), cluster.into(), "-p".into(), "5432".into()];
    arguments.extend(OPTIONS.into_iter().chain([listen.as_str()]).flat_map(|option| ["-c".into(), option.into()]));
    servers.keep(host.server("postgres", bin.join("postgres"), arguments)?);
    let url =
        Url::parse_with_params("postgres://nightjar@localhost:5432/postgres?sslmode=disable", [("host", sockets)])?;
    Ok(url.into())
}

/// Makes the cluster beside its place and moves it in, so that an interrupted first start leaves no half of one.
async fn create_cluster(host: &Host<'_>, cluster: &Path) -> Result<PathBuf> {
    let newest = installations("postgres").into_iter().max_by_key(|&(version, _)| version);
    let (version, bin) = newest.with_context(|| how_to_get(&[Server::Postgres]))?;
    ensure!(version >= OLDEST_VERSION, "Nightjar needs Postgres {OLDEST_VERSION} or later, and found {version}");

    fs::remove_dir_all(host.folder.private("postgres.new")?)?;
    let draft = host.folder.private("postgres.new")?;
    host.account.take(&draft)?;
    let mut initdb = tokio::process::Command::from(host.account.command(bin.join("initdb")));
    initdb.args(["--username=nightjar", "--auth=trust", "--encoding=UTF8", "--locale=C"]).arg(&draft);
    let output = initdb.kill_on_drop(true).output().await.context("cannot run initdb")?;
    ensure!(output.status.success(), "initdb failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    fs::rename(draft, cluster)
        .with_context(|| format!("{} is there, and is not a Postgres cluster", cluster.display()))?;
    Ok(bin)
}

/// A cluster opens only with the major version that made it.
fn installation_for(wanted: &str, cluster: &Path) -> Result<PathBuf> {
    let found = installations("postgres").into_iter().find(|(version, _)| version.to_string() == wanted);
    found.map(|(_, bin)| bin).with_context(|| {
        format!(
            "{} was made by Postgres {wanted}, which is not installed: install that version \
             (`apt install postgresql-{wanted}` or `brew install postgresql@{wanted}`). To move to another version, \
             run `nightjar backup` on this folder while {wanted} is installed, and `nightjar restore` into a new one",
            cluster.display()
        )
    })
}

/// A program such as `pg_dump`, for a server of this major version. It cannot be older, and is best the same.
pub(crate) fn client(name: &str, server: u32) -> Result<PathBuf> {
    let able = installations(name).into_iter().filter(|&(version, _)| version >= server);
    able.min_by_key(|&(version, _)| version).map(|(_, bin)| bin.join(name)).with_context(|| {
        format!(
            "this needs {name} {server} or later: run `apt install postgresql-client-{server}` or \
             `brew install postgresql@{server}`"
        )
    })
}

/// The major version and the folder of each copy of this program of Postgres's on this machine.
fn installations(name: &str) -> Vec<(u32, PathBuf)> {
    let versioned = INSTALL_ROOTS.into_iter().flat_map(|(root, prefix)| {
        let entries = fs::read_dir(root).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|entry| entry.path().join("bin"))
    });
    let on_path = on_path(name).and_then(|program| Some(program.canonicalize().ok()?.parent()?.to_owned()));
    on_path.into_iter().chain(versioned).filter_map(|bin| Some((major_version(&bin.join(name))?, bin))).collect()
}

fn major_version(program: &Path) -> Option<u32> {
    let output = Command::new(program).arg("--version").output().ok()?;
    String::from_utf8_lossy(&output.stdout).split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
}

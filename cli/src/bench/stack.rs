//! A `nightjar up` of the benchmark's own, and what its processes use. The figures come from Linux's `/proc`.

use std::{
    env,
    fs::{self, File, Permissions},
    net::{Ipv4Addr, TcpListener},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Command},
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use reqwest::Method;
use rustix::process::{Pid, Signal, kill_process};
use serde::de::IgnoredAny;
use tempfile::TempDir;

use crate::client::{Client, Connection};

/// The unit of `/proc`'s times on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

pub(super) struct Stack {
    up: Child,
    folder: TempDir,
}

impl Stack {
    /// `provider` is the address of the proxy's LLM. No other stage gets one.
    pub(super) async fn start(provider: &str) -> Result<(Self, Client)> {
        ensure!(Path::new("/proc/self/stat").exists(), "the benchmark reads CPU time from /proc, so it needs Linux");
        // Under root, Postgres runs as another account, which must be able to reach its folder.
        let folder =
            tempfile::Builder::new().prefix("nightjar-bench-").permissions(Permissions::from_mode(0o755)).tempdir()?;
        let (data, log_path) = (folder.path().join("data"), folder.path().join("log"));
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let log = File::create(&log_path)?;
        let mut up = Command::new(env::current_exe()?);
        up.args(["up", "--port", &port.to_string(), "--data-dir"]).arg(&data).stdout(log.try_clone()?).stderr(log);
        // It must never write to an operator's own servers, whether the environment or a settings file names them.
        for shared in ["DATABASE_URL", "REDIS_URL", "NIGHTJAR_INDEX_URL", "NIGHTJAR_LLM_KEY", "NIGHTJAR_LLM_LANGUAGES"]
        {
            up.env_remove(shared);
        }
        up.args(["--llm-stages", "chat=stand-in", "--llm-url", provider]);
        let mut stack = Self { up: up.args(["--config", "/dev/null"]).spawn()?, folder };
        loop {
            if let Ok(client) = Connection::local(data.clone()).open()
                && client
                    .send::<IgnoredAny>(client.request(Method::GET, &["users", "nobody", "messages"]))
                    .await
                    .is_ok()
            {
                return Ok((stack, client));
            }
            if stack.up.try_wait()?.is_some() {
                bail!("`nightjar up` stopped:\n{}", fs::read_to_string(&log_path)?);
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// The CPU time of every process so far, Postgres and Redis included, and those that have ended too.
    pub(super) fn cpu_seconds(&self) -> f64 {
        self.processes().iter().map(|process| process.ticks).sum::<u64>() as f64 / TICKS_PER_SECOND
    }

    /// The proportional set size, in which a page that processes share counts once.
    pub(super) fn memory_bytes(&self) -> u64 {
        let kilobytes = |process: &Process| {
            let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
            rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.processes().iter().filter_map(kilobytes).sum::<u64>() * 1024
    }

    /// Postgres's tables and indexes, and the vector index. The write-ahead log is left out, as its size is a setting.
    pub(super) fn stored_bytes(&self) -> u64 {
        size_of_files(&self.folder.path().join("data"))
    }

    fn processes(&self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let mut others: Vec<_> =
            entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?)).collect();
        let mut family: Vec<_> = others.extract_if(.., |process| process.id == self.up.id()).collect();
        let mut next = 0;
        while let Some(parent) = family.get(next).map(|process| process.id) {
            family.extend(others.extract_if(.., |process| process.parent == parent));
            next += 1;
        }
        family
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        if matches!(self.up.try_wait(), Ok(None)) && kill_process(Pid::from_child(&self.up), Signal::TERM).is_ok() {
            self.up.wait().ok();
        }
    }
}

struct Process {
    id: u32,
    parent: u32,
    /// Its own time and that of the children that it has waited for.
    ticks: u64,
}

impl Process {
    fn read(id: u32) -> Option<Self> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Self { id, parent: fields.get(1)?.parse().ok()?, ticks })
    }
}

fn size_of_files(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.file_name() != "pg_wal");
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => size_of_files(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    entries.map(size).sum()
}

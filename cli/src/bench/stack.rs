//! A `nightjar up` of the benchmark's own.

use std::{
    env,
    fs::{self, File, Permissions},
    net::{Ipv4Addr, TcpListener},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Child, Command},
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use nightjar_models::ModelSettings;
use reqwest::Method;
use rustix::process::{Pid, Signal, kill_process};
use serde::de::IgnoredAny;
use tempfile::TempDir;

use super::usage::{self, Shares};
use crate::client::{Client, Connection};

const DATA: &str = "data";

pub(super) struct Stack {
    up: Child,
    folder: TempDir,
}

impl Stack {
    /// `provider` is the address of the proxy's LLM. No other stage gets one.
    pub(super) async fn start(provider: &str, models: &ModelSettings) -> Result<(Self, Client)> {
        ensure!(Path::new("/proc/self/stat").exists(), "the benchmark reads CPU time from /proc, so it needs Linux");
        // Under root, Postgres runs as another account, which must be able to reach its folder.
        let folder =
            tempfile::Builder::new().prefix("nightjar-bench-").permissions(Permissions::from_mode(0o755)).tempdir()?;
        let (data, log_path) = (folder.path().join(DATA), folder.path().join("log"));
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
        up.arg("--models-dir").arg(&models.models_dir).args(models.offline.then_some("--offline"));
        up.args([
            "--embedder",
            &models.embedder.to_string(),
            "--inference-threads",
            &models.inference_threads.to_string(),
        ]);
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

    pub(super) fn data_dir(&self) -> PathBuf {
        self.folder.path().join(DATA)
    }

    /// Of every process so far, Postgres and Redis included.
    pub(super) fn cpu_ms(&self) -> Shares {
        usage::cpu_ms(self.up.id())
    }

    pub(super) fn megabytes(&self) -> Shares {
        usage::megabytes(self.up.id())
    }

    pub(super) fn stored_bytes(&self) -> Shares {
        usage::stored_bytes(&self.data_dir())
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        if matches!(self.up.try_wait(), Ok(None)) && kill_process(Pid::from_child(&self.up), Signal::TERM).is_ok() {
            self.up.wait().ok();
        }
    }
}

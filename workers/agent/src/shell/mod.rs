//! The tool `shell`. A command runs under bubblewrap or not at all.
//!
//! It sees the system's programs, read-only, and one folder of its own. It has its own namespaces, so it has no network
//! and sees no other process, and it inherits no variable.

mod folders;
mod usage;

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

pub use folders::Folders;
use nightjar_core::UserId;
use nightjar_service::Error;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    process::{Child, Command},
    task::spawn_blocking,
    time::sleep,
};
use tracing::warn;

use crate::AgentSettings;

const PATH: &str = "/usr/local/bin:/usr/bin:/bin";
const HOME: &str = "/home/agent";
/// Those that exist are shown read-only. The rest of /etc is not, as settings files there hold secrets.
const SYSTEM: [&str; 7] = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const TMP_BYTES: u64 = 64 << 20;
const MAX_PROCESSES: u32 = 64;
/// A command that prints this much is stopped. The model is shown only the start of it.
const MAX_OUTPUT_BYTES: u64 = 1 << 20;
const WATCH_EVERY: Duration = Duration::from_millis(100);
/// The command's errors join its output, so whatever is left on standard error is the sandbox's own.
const LAUNCHER: &str = r#"exec sh -c -- "$1" 2>&1"#;

pub(crate) struct Sandbox {
    program: PathBuf,
    folders: Folders,
    seconds: u16,
    memory_bytes: u64,
    disk_bytes: u64,
}

impl Sandbox {
    pub(crate) fn new(settings: &AgentSettings, folders: Folders) -> Self {
        Self {
            program: settings.bubblewrap.clone(),
            folders,
            seconds: settings.shell_timeout_seconds,
            memory_bytes: u64::from(settings.shell_memory_mb) << 20,
            disk_bytes: u64::from(settings.shell_disk_mb) << 20,
        }
    }

    /// A command that fails or is stopped gives an error, which has its output too.
    pub(crate) async fn run(&self, user: UserId, agent: &str, script: &str) -> Result<String, Error> {
        let folder = self.folders.open(user, agent).map_err(no_sandbox)?;
        // A folder that is too full already may stay so, or nothing could clear it, but no file can be written.
        let used = measure(&folder, None).await.disk;
        let (disk_limit, file_limit) =
            if used > self.disk_bytes { (used, 0) } else { (self.disk_bytes, self.disk_bytes) };
        let mut child = self.command(&folder, script, file_limit).spawn().map_err(no_sandbox)?;
        let (mut output, mut complaint) = (Vec::new(), Vec::new());
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        let reading = async {
            read(stdout, &mut output).await?;
            read(stderr, &mut complaint).await
        };
        let stopped = tokio::select! {
            read = reading => read.err(),
            () = sleep(Duration::from_secs(self.seconds.into())) => Some(format!("ran for over {} s", self.seconds)),
            excess = self.watch(&child, &folder, disk_limit) => Some(excess),
        };
        let output = String::from_utf8_lossy(&output);
        if let Some(reason) = stopped {
            // Every process in the sandbox dies with bubblewrap.
            child.kill().await.ok();
            return Err(Error::invalid(format_args!("the command was stopped, as it {reason}\n{output}")));
        }
        match child.wait().await.map_err(no_sandbox)? {
            status if status.success() => Ok(format!("{status}\n{output}")),
            _ if complaint.starts_with(b"bwrap:") => Err(no_sandbox(io::Error::other(first_line(&complaint)))),
            status => Err(Error::invalid(format_args!("{status}\n{output}"))),
        }
    }

    fn command(&self, folder: &Path, script: &str, file_limit: u64) -> Command {
        let mut command = Command::new(&self.program);
        command.env_clear().envs([("PATH", PATH), ("HOME", HOME), ("LANG", "C.UTF-8")]).current_dir("/");
        command.args(["--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"]);
        command.args(["--hostname", "sandbox"]).args(SYSTEM.iter().flat_map(|path| ["--ro-bind-try", path, path]));
        command.args(["--proc", "/proc", "--dev", "/dev", "--size", &TMP_BYTES.to_string(), "--tmpfs", "/tmp"]);
        command.arg("--bind").arg(folder).args([HOME, "--chdir", HOME, "--remount-ro", "/dev", "--remount-ro", "/"]);
        // The kernel holds each process and each file to the limit, and `watch` holds their sum to it.
        let limits = [format!("--data={}", self.memory_bytes), format!("--fsize={file_limit}")];
        command.args(["--", "prlimit", "--core=0", &format!("--nproc={MAX_PROCESSES}")]).args(limits);
        command.args(["--", "sh", "-c", LAUNCHER, "sh", script]);
        if let Some(id) = folders::unprivileged() {
            command.uid(id).gid(id);
        }
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        command
    }

    /// Returns once the command is over a limit.
    async fn watch(&self, child: &Child, folder: &Path, disk_limit: u64) -> String {
        loop {
            sleep(WATCH_EVERY).await;
            let usage = measure(folder, child.id()).await;
            if usage.memory > self.memory_bytes {
                return format!("used over {} MB of memory", self.memory_bytes >> 20);
            }
            if usage.disk > disk_limit {
                return format!("filled its folder past {} MB", self.disk_bytes >> 20);
            }
        }
    }
}

async fn measure(folder: &Path, process: Option<u32>) -> usage::Usage {
    let folder = folder.to_owned();
    spawn_blocking(move || usage::measure(&folder, process)).await.unwrap_or_default()
}

/// Reads to the end, or says why the command has to be stopped.
async fn read(pipe: Option<impl AsyncRead + Unpin>, bytes: &mut Vec<u8>) -> Result<(), String> {
    let Some(pipe) = pipe else { return Ok(()) };
    match pipe.take(MAX_OUTPUT_BYTES).read_to_end(bytes).await {
        Ok(length) if (length as u64) < MAX_OUTPUT_BYTES => Ok(()),
        Ok(_) => Err(format!("printed over {} MB", MAX_OUTPUT_BYTES >> 20)),
        Err(error) => Err(format!("could not be read: {error}")),
    }
}

fn first_line(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).lines().next().unwrap_or_default().to_owned()
}

fn no_sandbox(error: io::Error) -> Error {
    warn!(%error, "the tool `shell` has no sandbox; it needs bubblewrap 0.8 or later, and user namespaces");
    Error::invalid("the sandbox could not be set up, so the command did not run")
}

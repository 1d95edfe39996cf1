//! Keeps child processes running, and makes sure that none outlives this one.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    os::unix::process::ExitStatusExt,
    path::PathBuf,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use anyhow::{Result, anyhow};
use backon::{BackoffBuilder, ExponentialBuilder};
use nightjar_queue::Shutdown;
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
    sync::mpsc,
    task::JoinSet,
    time::{Instant, sleep, timeout},
};
use tracing::warn;

use super::account::Account;

const RESTART_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(5))
    .without_max_times();
/// A child that exits sooner than this has failed to start.
const STARTED_AFTER: Duration = Duration::from_secs(10);
/// After this many failed starts in a row, a stack that is still starting gives up. That is time enough for the servers
/// of a stack that has just been killed to let go of the folder.
const HOPELESS_AFTER: usize = 7;
const STOP_GRACE: Duration = Duration::from_secs(25);

/// Shares a process group with one child, and reads a pipe from the supervisor. However the supervisor ends, SIGKILL
/// included, the pipe closes, and this ends the group. Unlike a parent-death signal, it works on every Unix.
const WATCHDOG: &str = r#"
trap '' INT TERM
read -r child
read -r _
kill -INT 0
for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do kill -0 "$child" || break; sleep 0.25; done
kill -KILL 0
"#;

pub(super) struct Service {
    pub name: &'static str,
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    pub account: Account,
    /// Where its output goes, if not to the supervisor's own.
    pub log: Option<PathBuf>,
    /// Asks it to stop cleanly.
    pub stop: Signal,
}

pub(super) struct Supervisor {
    keepers: JoinSet<()>,
    stopping: Shutdown,
    report: mpsc::Sender<anyhow::Error>,
    hopeless: mpsc::Receiver<anyhow::Error>,
}

impl Supervisor {
    pub(super) fn new() -> Self {
        let (report, hopeless) = mpsc::channel(1);
        Self { keepers: JoinSet::new(), stopping: Shutdown::new(), report, hopeless }
    }

    /// Starts a service, and starts it again whenever it ends.
    pub(super) fn keep(&mut self, service: Service) {
        self.keepers.spawn(service.keep_running(self.stopping.clone(), self.report.clone()));
    }

    /// Waits for something, unless a service turns out to be unable to start.
    pub(super) async fn unless_failing<T>(&mut self, waiting: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            done = waiting => Ok(done),
            Some(error) = self.hopeless.recv() => Err(error),
        }
    }

    pub(super) async fn stop(&mut self) {
        self.stopping.cancel();
        while self.keepers.join_next().await.is_some() {}
    }
}

impl Service {
    /// The rest of a service, for struct update syntax.
    pub(super) fn stopped_by(stop: Signal) -> Self {
        let (arguments, variables) = Default::default();
        Self { name: "", program: PathBuf::new(), arguments, variables, account: Account::Own, log: None, stop }
    }

    async fn keep_running(self, stopping: Shutdown, hopeless: mpsc::Sender<anyhow::Error>) {
        let mut failed_starts = 0;
        loop {
            let started = Instant::now();
            let ended = self.run_once(&stopping).await;
            if stopping.is_cancelled() {
                return;
            }
            let was_killed = ended.as_ref().is_ok_and(|status| status.signal() == Some(Signal::KILL.as_raw()));
            failed_starts = if was_killed || started.elapsed() > STARTED_AFTER { 0 } else { failed_starts + 1 };
            let how = ended.map_or_else(|error| error.to_string(), |status| status.to_string());
            warn!(service = self.name, how, "ended; starting it again");
            if failed_starts == HOPELESS_AFTER {
                hopeless.try_send(anyhow!("{} cannot start ({how}){}", self.name, self.last_words())).ok();
            }
            let pause = RESTART_BACKOFF.build().nth(failed_starts).unwrap_or_default();
            if stopping.run_until_cancelled(sleep(pause)).await.is_none() {
                return;
            }
        }
    }

    async fn run_once(&self, stopping: &Shutdown) -> io::Result<ExitStatus> {
        // The watchdog starts first, so that the child never runs without one. In a process group of its own, the
        // child also does not get the terminal's Ctrl-C, and is stopped in its turn.
        let mut watchdog = Command::new("/bin/sh");
        watchdog.args(["-c", WATCHDOG]).process_group(0).kill_on_drop(true);
        let mut watchdog = watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let mut child = self.command()?.process_group(pid(&watchdog)?.as_raw_pid()).kill_on_drop(true).spawn()?;
        let child_pid = pid(&child)?;
        if let Some(pipe) = &mut watchdog.stdin {
            pipe.write_all(format!("{}\n", child_pid.as_raw_pid()).as_bytes()).await?;
        }

        if stopping.run_until_cancelled(child.wait()).await.is_none() {
            kill_process(child_pid, self.stop)?;
            if timeout(STOP_GRACE, child.wait()).await.is_err() {
                child.kill().await?;
            }
        }
        watchdog.kill().await?;
        child.wait().await
    }

    fn command(&self) -> io::Result<Command> {
        let mut command = Command::from(self.account.command(&self.program));
        command.args(&self.arguments).envs(self.variables.iter().cloned()).stdin(Stdio::null());
        if let Some(log) = &self.log {
            let log = File::options().append(true).open(log)?;
            command.stdout(log.try_clone()?).stderr(log);
        }
        Ok(command)
    }

    fn last_words(&self) -> String {
        let log = self.log.as_ref().and_then(|log| fs::read_to_string(log).ok()).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(4)..].iter().flat_map(|line| ["\n  ", line]).collect()
    }
}

fn pid(child: &Child) -> io::Result<Pid> {
    child.id().and_then(|id| Pid::from_raw(id.cast_signed())).ok_or_else(|| io::Error::other("the process has ended"))
}

//! A real `nightjar up` on a fresh data folder.

use std::{
    fs::{self, File, Permissions},
    io::Write,
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Child, Command, Output, Stdio},
    sync::atomic::{AtomicU8, Ordering},
};

use nightjar_store::{Secret, Store};
use rustix::process::{Pid, Signal, kill_process};
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::OnceCell;

use super::{Api, eventually};

const NIGHTJAR: &str = env!("CARGO_BIN_EXE_nightjar");

/// The shared stack is never dropped, and any test can be killed. So a shell waits for this process's end of a pipe to
/// close, and then stops the stack and removes its folder.
const JANITOR: &str = r#"
trap '' INT TERM
while read -r next; do pid=$next; done
while [ -n "$pid" ] && kill "$pid" && [ -e "$1/data/running.json" ] && [ $((tries += 1)) -lt 40 ]; do sleep 1; done
rm -rf "$1"
"#;

pub(crate) struct Stack {
    root: TempDir,
    port: u16,
    key: Secret,
    /// Take effect at the next start.
    pub variables: Vec<(String, String)>,
    up: Option<Child>,
    janitor: Child,
}

impl Stack {
    /// The stack that most tests share. Use it through [`Api::new_tenant`], and break nothing in it.
    pub(crate) async fn shared() -> &'static Self {
        static SHARED: OnceCell<Stack> = OnceCell::const_new();
        SHARED.get_or_init(|| Self::start(&[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")])).await
    }

    /// A stack of the test's own, with these settings.
    pub(crate) async fn start(variables: &[(&str, &str)]) -> Self {
        let mut stack = Self::prepare(variables);
        stack.resume().await;
        stack
    }

    /// The same, not yet started.
    pub(crate) fn prepare(variables: &[(&str, &str)]) -> Self {
        // Under root, Postgres runs as another account, which has to reach the folder.
        let root = TempDir::with_prefix_in("nightjar-test-", "/tmp").unwrap();
        fs::set_permissions(&root, Permissions::from_mode(0o755)).unwrap();
        let mut janitor = Command::new("/bin/sh");
        janitor.args(["-c", JANITOR, "janitor"]).arg(root.path());
        Self {
            janitor: janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
            root,
            port: TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port(),
            key: Secret::generate(),
            variables: variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect(),
            up: None,
        }
    }

    /// Starts a stack that is not running, and waits until it is ready.
    pub(crate) async fn resume(&mut self) {
        let up = self.up_command().stdout(self.log_file()).stderr(self.log_file()).spawn().unwrap();
        self.tell_janitor(&up.id().to_string());
        self.up = Some(up);
        let api = self.admin();
        eventually("the stack is ready", async || {
            let ended = self.up.as_mut().unwrap().try_wait().unwrap();
            assert!(ended.is_none(), "nightjar up ended:\n{}", self.log());
            api.is_ready().await.then_some(())
        })
        .await;
    }

    /// Ends `nightjar up` with this signal, and tells whether it exited cleanly.
    pub(crate) fn stop_with(&mut self, signal: Signal) -> bool {
        let Some(mut up) = self.up.take() else { return true };
        kill_process(Pid::from_child(&up), signal).unwrap();
        kill_process(Pid::from_child(&up), Signal::CONT).ok();
        let status = up.wait().unwrap();
        self.tell_janitor("");
        status.success()
    }

    pub(crate) fn stop(&mut self) {
        assert!(self.stop_with(Signal::TERM), "nightjar up did not stop cleanly:\n{}", self.log());
    }

    /// The operator's key, whose data goes to the default tenant.
    pub(crate) fn admin(&self) -> Api {
        Api::new(self.url(), self.key.reveal())
    }

    pub(crate) fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub(crate) fn data_dir(&self) -> PathBuf {
        self.root.path().join("data")
    }

    /// All that `nightjar up` and its programs have printed.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.root.path().join("log")).unwrap_or_default()
    }

    /// One of Nightjar's programs, in this stack's surroundings and none of the developer's.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(PathBuf::from(NIGHTJAR).with_file_name(program));
        for (name, _) in std::env::vars_os() {
            let name = name.to_string_lossy();
            let is_setting = name.starts_with("NIGHTJAR_") || name == "DATABASE_URL" || name == "REDIS_URL";
            if is_setting && name != "NIGHTJAR_MODELS_DIR" {
                command.env_remove(&*name);
            }
        }
        command.env("XDG_STATE_HOME", self.root.path()).env("XDG_CONFIG_HOME", self.root.path()).stdin(Stdio::null());
        command
    }

    pub(crate) fn up_command(&self) -> Command {
        let mut up = self.command("nightjar");
        self.configure(up.arg("up"));
        up
    }

    /// Runs `nightjar-NAME` by itself with this stack's settings, until the handle is dropped.
    pub(crate) fn spawn(&self, name: &str) -> tokio::process::Child {
        let mut program = self.command(&format!("nightjar-{name}"));
        self.configure(&mut program);
        program.stdout(self.log_file()).stderr(self.log_file());
        tokio::process::Command::from(program).kill_on_drop(true).spawn().unwrap()
    }

    fn configure(&self, program: &mut Command) {
        program.arg("--data-dir").arg(self.data_dir()).args(["--port", &self.port.to_string()]);
        program.env("NIGHTJAR_ADMIN_KEY", self.key.reveal()).envs(self.variables.iter().cloned());
    }

    fn log_file(&self) -> File {
        File::options().create(true).append(true).open(self.root.path().join("log")).unwrap()
    }

    /// An empty database in this stack's Postgres, and another in its Redis.
    pub(crate) async fn spare_addresses(&self) -> (String, String) {
        static TAKEN: AtomicU8 = AtomicU8::new(1);
        let number = TAKEN.fetch_add(1, Ordering::Relaxed);
        self.store().await.pool().execute_unprepared(&format!("CREATE DATABASE spare{number}")).await.unwrap();
        let database_url = self.address("database_url").replacen("/postgres?", &format!("/spare{number}?"), 1);
        (database_url, format!("{}?db={number}", self.address("redis_url")))
    }

    /// Runs a `nightjar` command against this stack, with no key.
    pub(crate) fn nightjar(&self, arguments: &[&str]) -> Output {
        self.command("nightjar").args(arguments).env("NIGHTJAR_DATA_DIR", self.data_dir()).output().unwrap()
    }

    /// `database_url` or `redis_url`.
    pub(crate) fn address(&self, which: &str) -> String {
        let running: Value = serde_json::from_slice(&fs::read(self.data_dir().join("running.json")).unwrap()).unwrap();
        running[which].as_str().unwrap().to_owned()
    }

    pub(crate) async fn store(&self) -> Store {
        Store::connect(&self.address("database_url"), 2).await.unwrap()
    }

    /// Runs any statement that gives rows, and gives them as JSON objects.
    pub(crate) async fn sql(&self, statement: &str) -> Vec<Value> {
        let as_json = format!("WITH result AS ({statement}) SELECT to_jsonb(result) AS row FROM result");
        let rows = self.store().await.pool().query_all_raw(Statement::from_string(DbBackend::Postgres, as_json)).await;
        rows.unwrap().iter().map(|row| row.try_get("", "row").unwrap_or(json!(null))).collect()
    }

    /// The children of `nightjar up`, by the names of their programs.
    pub(crate) fn children(&self) -> Vec<(String, Pid)> {
        let parent = self.up.as_ref().unwrap().id().to_string();
        let listing = Command::new("ps").args(["-eo", "pid=,ppid=,args="]).output().unwrap();
        let child = |line: &str| {
            let [pid, ppid, program] = line.split_whitespace().take(3).collect::<Vec<_>>().try_into().ok()?;
            let name = program.rsplit('/').next()?.to_owned();
            (ppid == parent).then_some((name, Pid::from_raw(pid.parse().ok()?)?))
        };
        String::from_utf8_lossy(&listing.stdout).lines().filter_map(child).collect()
    }

    /// Sends a signal to one child, such as `nightjar-embed`, `postgres` or `redis-server`.
    pub(crate) async fn signal(&self, program: &str, signal: Signal) -> Pid {
        let find = async || self.children().into_iter().find(|(name, _)| name == program);
        let (_, pid) = eventually(&format!("{program} is running"), find).await;
        kill_process(pid, signal).unwrap();
        pid
    }

    pub(crate) fn signal_supervisor(&self, signal: Signal) {
        kill_process(Pid::from_child(self.up.as_ref().unwrap()), signal).unwrap();
    }

    fn tell_janitor(&mut self, pid: &str) {
        writeln!(self.janitor.stdin.as_mut().unwrap(), "{pid}").unwrap();
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        self.stop_with(Signal::TERM);
        if std::thread::panicking() {
            eprintln!("The stack's log:\n{}", self.log());
        }
        self.janitor.wait().ok();
    }
}

//! Runs scripts that use other people's clients against a stack. `make clients` installs those.

use std::{
    env,
    path::{Path, PathBuf},
    process::Stdio,
};

use tokio::{process::Command, time::timeout};

use super::{Api, PATIENCE};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NODE_BIN: &str = "tests/clients/node_modules/.bin";

/// A script waits on the workers many times, and each wait may take [`PATIENCE`].
const WAITS_PER_SCRIPT: u32 = 5;

/// A Python, TypeScript or shell script, ready to run.
pub(crate) struct Script {
    path: String,
    command: Command,
}

impl Api {
    /// `path` is from the project's root. The script gets `NIGHTJAR_URL` and `NIGHTJAR_KEY`, and the `nightjar` program
    /// as `NIGHTJAR_PROGRAM`. What `make clients` installed is on its `PATH`.
    pub(crate) fn script(&self, path: &str) -> Script {
        let mut command = Command::new(match path.rsplit('.').next() {
            Some("py") => installed(venv().join("bin/python")),
            Some("ts" | "mts") => installed(Path::new(ROOT).join(NODE_BIN).join("tsx")),
            _ => PathBuf::from("sh"),
        });
        command.arg(path).current_dir(ROOT).stdin(Stdio::null()).kill_on_drop(true);
        command.env("NIGHTJAR_URL", &self.url).env("NIGHTJAR_KEY", &self.key);
        command.env("NIGHTJAR_PROGRAM", env!("CARGO_BIN_EXE_nightjar"));
        let tools = [venv().join("bin"), Path::new(ROOT).join(NODE_BIN)];
        command.env(
            "PATH",
            env::join_paths(tools.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap(),
        );
        command.env("no_proxy", "127.0.0.1").env("PYTHONDONTWRITEBYTECODE", "1");
        // Left alone, mem0's clients report to PostHog, and write to the home folder.
        command.env("MEM0_TELEMETRY", "false").env("MEM0_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("mem0"));
        Script { path: path.to_owned(), command }
    }
}

impl Script {
    pub(crate) fn args(mut self, arguments: &[&str]) -> Self {
        self.command.args(arguments);
        self
    }

    /// Gives what it printed, and fails the test with that unless it succeeds.
    pub(crate) async fn run(mut self) -> String {
        let ended = timeout(PATIENCE * WAITS_PER_SCRIPT, self.command.output()).await;
        let output = ended.unwrap_or_else(|_| panic!("{} did not end", self.path)).unwrap();
        let (printed, errors) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "{} failed:\n{printed}\n{errors}", self.path);
        printed.into_owned()
    }
}

fn venv() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("clients")
}

fn installed(path: PathBuf) -> PathBuf {
    assert!(path.exists(), "{} is missing; `make clients` installs it", path.display());
    path
}

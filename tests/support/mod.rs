//! The harness.

mod api;
mod browser;
mod calls;
mod clients;
mod dead_job;
mod ingest;
mod llm;
mod memories;
mod receiver;
mod stack;
mod visitor;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use api::{Api, Reply, texts};
pub(crate) use browser::Browser;
pub(crate) use calls::{Call, VICTIM, calls, instance};
pub(crate) use ingest::{HeldTenant, Outcome, ingest};
pub(crate) use llm::{LLM_KEY, LlmAnswer, LlmCall, ScriptedLlm};
pub(crate) use receiver::{Delivery, Receiver};
pub(crate) use stack::Stack;
use tokio::time::{Instant, sleep};
pub(crate) use visitor::Visitor;

/// Only a hang takes this long. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(120);

/// Looks until there is something to see.
pub(crate) async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(seen) = look().await {
            return seen;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(100)).await;
    }
}

/// A folder within it may be removed meanwhile, as the index's old versions are.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    fn within(entries: fs::ReadDir) -> Vec<PathBuf> {
        let files = |path: PathBuf| match fs::read_dir(&path) {
            Ok(entries) => within(entries),
            Err(_) => Vec::from_iter(path.exists().then_some(path)),
        };
        entries.flat_map(|entry| files(entry.unwrap().path())).collect()
    }
    within(fs::read_dir(folder).unwrap())
}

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

pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

//! What the bridge must not forget when it stops: the messages that await a turn, and how far it has answered.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    fs::{self, DirBuilder, File, TryLockError},
    io,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use nightjar_core::{ReminderId, TurnId};
use serde::{Deserialize, Serialize};

use crate::new_file;

/// How many of a sender's latest messages are recognised if they arrive again.
const REMEMBERED: usize = 500;
/// The longest message that a turn takes.
const TURN_CHARS: usize = 32_000;

/// A file that this process has to itself, with a record for each sender's address.
pub(super) struct State {
    path: PathBuf,
    records: RefCell<BTreeMap<String, Record>>,
    _lock: File,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub inbox: Inbox,
    pub sent: Sent,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Inbox {
    /// The timestamps of the latest messages.
    seen: VecDeque<u64>,
    waiting: VecDeque<Batch>,
}

/// The messages of one turn.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Batch {
    pub timestamps: Vec<u64>,
    pub text: String,
    /// Whether it may have been posted. Nothing is added to it then, so that posting it again repeats the same request.
    sealed: bool,
}

/// How far the agent's words have been sent.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Sent {
    pub user: String,
    pub agent: String,
    /// The last turn that has been dealt with to its end.
    pub turn: Option<TurnId>,
    /// The turn after that, and the id of its last event that was sent.
    pub event: Option<(TurnId, Option<String>)>,
    /// How many firings of each reminder were sent.
    pub reminders: BTreeMap<ReminderId, i32>,
}

impl State {
    /// It keeps only the records of these addresses.
    pub(super) fn open(folder: &Path, addresses: &[&str]) -> Result<Self> {
        let lock = DirBuilder::new().recursive(true).mode(0o700).create(folder);
        let lock = lock.and_then(|()| File::options().create(true).append(true).open(folder.join("lock")));
        let lock =
            lock.with_context(|| format!("cannot use {}; choose another folder with --state", folder.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another bridge is running in {}", folder.display()),
            locked => locked?,
        }
        let path = folder.join("state.json");
        let mut records: BTreeMap<String, Record> = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => BTreeMap::new(),
            bytes => bytes
                .and_then(|bytes| Ok(serde_json::from_slice(&bytes)?))
                .with_context(|| format!("cannot read {}", path.display()))?,
        };
        records.retain(|address, _| addresses.contains(&address.as_str()));
        Ok(Self { path, records: RefCell::new(records), _lock: lock })
    }

    pub(super) fn get(&self, address: &str) -> Record {
        self.records.borrow().get(address).cloned().unwrap_or_default()
    }

    /// The change is on disk when this returns, or else it is not made.
    pub(super) fn change<T>(&self, address: &str, change: impl FnOnce(&mut Record) -> T) -> Result<T> {
        let mut records = self.records.borrow().clone();
        let outcome = change(records.entry(address.to_owned()).or_default());
        new_file::replace(&self.path, &serde_json::to_vec(&records)?)
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        self.records.replace(records);
        Ok(outcome)
    }
}

impl Inbox {
    /// A message joins those that are still waiting, so that they get one answer. One that was seen before is dropped.
    pub(super) fn add(&mut self, timestamp: u64, text: String) {
        if self.seen.contains(&timestamp) {
            return;
        }
        self.seen.push_front(timestamp);
        self.seen.truncate(REMEMBERED);
        let has_room = |batch: &&mut Batch| {
            let are_texts = !batch.text.is_empty() && !text.is_empty();
            !batch.sealed && are_texts && batch.text.chars().count() + text.chars().count() < TURN_CHARS
        };
        match self.waiting.back_mut().filter(has_room) {
            Some(batch) => {
                batch.timestamps.push(timestamp);
                batch.text += &format!("\n{text}");
            }
            None => self.waiting.push_back(Batch { timestamps: vec![timestamp], text, sealed: false }),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn seal_first(&mut self) -> Option<Batch> {
        let batch = self.waiting.front_mut()?;
        batch.sealed = true;
        Some(batch.clone())
    }

    pub(super) fn remove_first(&mut self) {
        self.waiting.pop_front();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_join_until_they_are_posted_and_none_counts_twice() {
        let mut inbox = Inbox::default();
        for (timestamp, text) in [(1, "one"), (1, "one"), (2, "two")] {
            inbox.add(timestamp, text.to_owned());
        }
        inbox.seal_first();
        for (timestamp, text) in [(2, "two"), (3, "three"), (4, &"x".repeat(TURN_CHARS))] {
            inbox.add(timestamp, text.to_owned());
        }
        assert_eq!(inbox.seal_first().unwrap().text, "one\ntwo");
        let timestamps: Vec<_> = inbox.waiting.into_iter().map(|batch| batch.timestamps).collect();
        assert_eq!(timestamps, [vec![1, 2], vec![3], vec![4]]);
    }

    #[test]
    fn the_state_outlives_its_process_and_belongs_to_one_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let state = State::open(folder.path(), &["a", "b"]).unwrap();
        for address in ["a", "b"] {
            state.change(address, |record| record.inbox.add(1, "hello".to_owned())).unwrap();
        }
        assert!(State::open(folder.path(), &["a"]).is_err());
        drop(state);
        let state = State::open(folder.path(), &["a"]).unwrap();
        assert!(!state.get("a").inbox.is_empty() && state.get("b").inbox.is_empty());
    }
}

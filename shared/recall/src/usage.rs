//! Counts how often each memory is returned, and writes the counts off the request's path.

use std::{collections::HashMap, time::Duration};

use nightjar_core::{MemoryId, RecordType, UserId};
use nightjar_store::UserScope;
use tokio::sync::mpsc;

use crate::Item;

const FLUSH_DELAY: Duration = Duration::from_secs(2);
/// Searches beyond this many in one delay go uncounted. The counts only guide forgetting.
const BACKLOG: usize = 4_096;

type Access = (UserScope, Vec<MemoryId>);

pub(crate) struct Usage(mpsc::Sender<Access>);

impl Usage {
    /// The writer runs until this is dropped, and sleeps while there is nothing to write.
    pub(crate) fn start() -> Self {
        let (sender, mut accesses) = mpsc::channel(BACKLOG);
        tokio::spawn(async move {
            while let Some(first) = accesses.recv().await {
                tokio::time::sleep(FLUSH_DELAY).await;
                let waiting = std::iter::from_fn(|| accesses.try_recv().ok()).take(BACKLOG);
                flush(waiting.chain([first]).collect()).await;
            }
        });
        Self(sender)
    }

    pub(crate) fn note(&self, user: &UserScope, items: &[Item]) {
        let memories = items.iter().filter(|item| item.record_type == RecordType::Memory);
        let memories: Vec<_> = memories.map(|item| MemoryId(item.id.0)).collect();
        if !memories.is_empty() && self.0.try_send((user.as_owner().detached(), memories)).is_err() {
            tracing::debug!(user = %user.id(), "access counts are behind, and one search goes uncounted");
        }
    }
}

async fn flush(accesses: Vec<Access>) {
    let mut users: HashMap<UserId, (UserScope, HashMap<MemoryId, i32>)> = HashMap::new();
    for (user, memories) in accesses {
        let (_, counts) = users.entry(user.id()).or_insert((user, HashMap::new()));
        memories.into_iter().for_each(|memory| *counts.entry(memory).or_default() += 1);
    }
    for (user, counts) in users.into_values() {
        let (memories, counts) = counts.into_iter().unzip();
        if let Err(error) = user.count_accesses(memories, counts).await {
            tracing::warn!(user = %user.id(), %error, "access counts were not written");
        }
    }
}

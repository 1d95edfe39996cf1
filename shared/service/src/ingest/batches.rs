//! Puts messages into batches, and enqueues their first stages.

use nightjar_core::{BatchId, clock};
use nightjar_queue::{
    Tx,
    tasks::{Embed, Extract},
};
use nightjar_store::{Batch, Counts, Message};

/// The most messages that go through the workers together.
const BATCH_SIZE: usize = 64;

/// Only neighbours share a batch.
pub(super) fn cut(tx: &mut Tx, messages: &mut [Message], owner_name: Option<&str>, remember: bool) -> Vec<Batch> {
    let runs = messages.chunk_by_mut(|before, after| before.position + 1 == after.position);
    let batches = runs.flat_map(|run| run.chunks_mut(BATCH_SIZE));
    batches.map(|members| open(tx, members, owner_name.map(str::to_owned), remember)).collect()
}

pub(super) fn open(tx: &mut Tx, members: &mut [Message], owner_name: Option<String>, remember: bool) -> Batch {
    let batch = BatchId::generate();
    members.iter_mut().for_each(|message| message.batch_id = batch);
    tx.enqueue(Embed::Messages { batch });
    if remember {
        tx.enqueue(Extract::Messages { batch });
    }
    Batch {
        id: batch,
        user_id: tx.id(),
        conversation_id: members.first().map(|message| message.conversation_id),
        size: members.len() as i32,
        bulk: tx.origin().bulk,
        remember,
        owner_name,
        open_jobs: 0,
        made: Counts::default(),
        unread: Counts::default(),
        created_at: clock::now(),
    }
}

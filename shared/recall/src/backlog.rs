//! The keywords of a large user's messages that have yet to reach the keyword index.
//!
//! The embed stage writes that index, so that a post need not wait for it. Until then the messages are read here, each
//! batch once.

use std::{collections::HashMap, sync::Arc};

use nightjar_core::{BatchId, RecordId, Seq, UserId};
use nightjar_language::terms;
use nightjar_queue::progress::is_being_reindexed;
use nightjar_store::{Message, UserScope};

use crate::RecallError;

/// About the keywords of the largest backlog that is admitted by default.
const MAX_BYTES: usize = 96 << 20;

#[derive(Debug, Default)]
pub(crate) struct Backlog {
    /// Every message up to this write is either here or in the index.
    pub(crate) seq: Seq,
    batches: HashMap<BatchId, Arc<Keywords>>,
    pub(crate) bytes: usize,
    /// Whether some records are in neither: there were too many, or the user's indexes are being built again.
    pub(crate) has_gaps: bool,
}

/// One batch's messages, and each of their keywords with the message's place among them, sorted.
#[derive(Debug)]
struct Keywords {
    messages: Vec<RecordId>,
    held: Vec<(i32, u32)>,
}

impl Backlog {
    pub(crate) async fn refreshed(&self, user: &UserScope) -> Result<Self, RecallError> {
        let mut fresh = Self { seq: user.seq(), has_gaps: is_being_reindexed(user).await?, ..Self::default() };
        for batch in user.unindexed_batches().await? {
            if fresh.bytes > MAX_BYTES {
                fresh.has_gaps = true;
                break;
            }
            let keywords = match self.batches.get(&batch) {
                Some(known) => known.clone(),
                None => {
                    let (id, messages) = (user.id(), user.batch_messages(batch).await?);
                    Arc::new(tokio::task::spawn_blocking(move || Keywords::of(id, &messages)).await?)
                }
            };
            fresh.bytes += size_of_val(&keywords.messages[..]) + size_of_val(&keywords.held[..]);
            fresh.batches.insert(batch, keywords);
        }
        Ok(fresh)
    }

    /// The messages that hold a keyword, as hashed for this user.
    pub(crate) fn holders(&self, term: i32) -> impl Iterator<Item = RecordId> {
        self.batches.values().flat_map(move |batch| {
            let from = &batch.held[batch.held.partition_point(|&(held, _)| held < term)..];
            from.iter().take_while(move |&&(held, _)| held == term).map(|&(_, at)| batch.messages[at as usize])
        })
    }
}

impl Keywords {
    fn of(user: UserId, messages: &[Message]) -> Self {
        let of_message = |(message, at): (&Message, u32)| {
            terms::hashed(user, &message.content).into_iter().map(move |term| (term, at))
        };
        let mut held: Vec<_> = messages.iter().zip(0..).flat_map(of_message).collect();
        held.sort_unstable();
        held.shrink_to_fit();
        Self { messages: messages.iter().map(|message| message.id.into()).collect(), held }
    }
}

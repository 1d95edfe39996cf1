//! Where one conversation stands: its working memory, and its compaction.

use nightjar_narrative::{
    compaction::{self, Compacted, Window},
    working_memory, working_memory_expiry,
};
use nightjar_protocol::{Compaction, CompactionRequest, Turn, WorkingMemory, within};
use nightjar_queue::tasks::Summarize;
use nightjar_recall::estimate_tokens;
use nightjar_store::Message;

use crate::{
    access::{Reader, Writer},
    error::Result,
};

const WINDOW_TOKENS: std::ops::RangeInclusive<usize> = 200..=2_000_000;

impl Reader {
    pub async fn working_memory(&self, conversation: &str) -> Result<WorkingMemory> {
        let (user, conversation) = self.with_conversation(conversation).await?;
        let memory = working_memory(&user, &conversation).await?;
        let expired = memory.is_none();
        let nightjar_narrative::WorkingMemory { summary, task, topics, entities, turns } = memory.unwrap_or_default();
        let (expires_at, turns) = (working_memory_expiry(&conversation), turns.into_iter().map(turn).collect());
        Ok(WorkingMemory { expires_at, expired, summary, task, topics, entities, turns })
    }
}

impl Writer {
    /// Fits a conversation to a token window.
    pub async fn compact(&self, conversation: &str, request: CompactionRequest) -> Result<Compaction> {
        let tokens = within("window_tokens", request.window_tokens, WINDOW_TOKENS)?;
        let (user, conversation) = self.with_conversation(conversation).await?;
        let Compacted { summary, messages, tokens, fold, moved, .. } =
            compaction::compact(&user, &conversation, Window { tokens, count: estimate_tokens }).await?;

        let mut job = None;
        if moved {
            let mut tx = self.begin_for(&user).await?;
            tx.move_fold(&fold).await?;
            job = Some(tx.enqueue_once(Summarize::Fold { conversation: conversation.id }).await?);
            tx.commit().await?;
        }
        Ok(Compaction { summary, messages: messages.into_iter().map(turn).collect(), tokens, folded: fold.folded, job })
    }
}

fn turn(Message { id, external_id, role, name, content, said_at, .. }: Message) -> Turn {
    Turn { id, external_id, role, name, content, timestamp: said_at }
}

//! The job that picks what to keep of the turns that compaction has folded, so that reading a rolling summary stays
//! cheap.

use nightjar_core::ConversationId;
use nightjar_narrative::compaction;
use nightjar_queue::{Done, JobError, Lease, progress::is_being_read, tasks::Summarize};
use nightjar_store::{Fold, StoreError};

use crate::{SETTLING_PAUSE, Summarizer, llm, still_being_read};

impl Summarizer {
    pub(crate) async fn settle_fold(&self, conversation: ConversationId, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let fold = user.fold(conversation).await?.ok_or(StoreError::Missing("fold"))?;
        if is_being_read(user, conversation, fold.folded).await? {
            return Err(still_being_read());
        }
        let (segment, settled) = compaction::next_to_settle(user, &fold).await?;
        let prose = match &self.summary_llm {
            Some(_) if segment.messages.is_empty() => fold.prose.clone(),
            Some(model) => Some(llm::rolling(model, user, &segment, &fold).await?),
            None => None,
        };
        let kept = compaction::worth_keeping(&segment, fold.word_limit());
        let agent = prose.as_ref().and_then(|_| segment.agent_with(&fold.agent));

        let mut tx = job.begin_unless_changed(segment.record_ids()).await?;
        if tx.fold(conversation).await?.is_some_and(|now| now.prose != fold.prose) {
            return Err(JobError::snooze(SETTLING_PAUSE, "the summary that it builds on was withdrawn"));
        }
        if settled < fold.folded {
            tx.enqueue_once(Summarize::Fold { conversation }).await?;
        }
        tx.settle_fold(Fold { settled, kept, prose, agent, ..fold }).await?;
        job.finish(tx, 1).await
    }
}

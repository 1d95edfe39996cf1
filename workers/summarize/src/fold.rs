//! The job that sifts the turns that compaction has folded, so that reading a rolling summary stays cheap.

use nightjar_core::ConversationId;
use nightjar_narrative::compaction;
use nightjar_queue::{Done, JobError, Lease, tasks::Summarize};
use nightjar_store::{Fold, StoreError};

use crate::{SETTLING_PAUSE, Summarizer, begin_unless_changed, llm, still_being_read};

impl Summarizer {
    pub(crate) async fn settle_fold(&self, conversation: ConversationId, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        let fold = user.fold(conversation).await?.ok_or(StoreError::Missing("fold"))?;
        if user.is_being_read(conversation, fold.folded).await? {
            return Err(still_being_read());
        }
        let (stretch, settled) = compaction::next_to_settle(user, &fold).await?;
        let prose = match &self.summary_llm {
            Some(_) if stretch.messages.is_empty() => fold.prose.clone(),
            Some(model) => Some(llm::rolling(model, user, &stretch, &fold).await?),
            None => None,
        };
        let kept = compaction::worth_keeping(&stretch, fold.word_limit());
        let agent = prose.as_ref().and_then(|_| stretch.agent_with(&fold.agent));

        let mut tx = begin_unless_changed(job, &[stretch]).await?;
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

//! The job that summarises a day, a week or a month.

use chrono::NaiveDate;
use nightjar_core::Period;
use nightjar_narrative::{Segment, summary};
use nightjar_queue::{
    Done, JobError, Lease, Tx,
    tasks::{Embed, Event},
};
use nightjar_store::{NewSummary, Remarks, Summary, days_of};

use crate::{LOCAL_ENGINE, Summarizer, llm};

/// A summary is chosen from this many of its period's messages, however many there are.
const MAX_MESSAGES: i64 = 300;

impl Summarizer {
    pub(crate) async fn summarise(&self, period: Period, date: NaiveDate, job: &Lease) -> Result<Done, JobError> {
        let user = job.user()?;
        if !user.summary_switches().await?.are_on() {
            return job.finish(job.begin().await?, 0).await;
        }
        let days = days_of(period, date);
        let segment = Segment::load_to_keep(user, user.openings_said_in(days, MAX_MESSAGES).await?).await?;
        let (text, engine) = match self.summary_llm.as_ref().filter(|_| !segment.people().is_empty()) {
            Some(model) => (llm::summary(model, user, &segment, period, days).await?, model.engine(llm::VERSION)),
            None => (summary::write(&segment, period, date), LOCAL_ENGINE.to_owned()),
        };
        let summary = NewSummary {
            period,
            date,
            content: text.content,
            memories: text.memories,
            remarks: Remarks(text.remarks),
            agent: segment.agent(),
            engine,
            covers: user.seq(),
        };

        let mut tx = job.begin_unless_changed(segment.record_ids()).await?;
        let before = tx.summary_of(period, date).await?;
        let changed = tx.save_summary(summary).await?;
        announce(&mut tx, before.as_ref(), changed.as_ref()).await?;
        let Some(changed) = changed else { return job.finish(tx, 0).await };
        if changed.content.is_empty() {
            tx.remove_vectors(vec![changed.id.into()]).await?;
            return job.finish(tx, 0).await;
        }
        tx.enqueue(Embed::Records { ids: vec![changed.id.into()] });
        job.finish(tx, 1).await
    }
}

/// Tells webhooks of a summary that was asked for, or that now tells of new live chat. One that is written because of
/// an import, a reprocessing or a deletion is no news.
async fn announce(tx: &mut Tx, before: Option<&Summary>, changed: Option<&Summary>) -> Result<(), JobError> {
    let Some(&Summary { id, period, date, .. }) = changed.or(before).filter(|told| !told.content.is_empty()) else {
        return Ok(());
    };
    let (was_asked_for, covered) = (!tx.origin().bulk, before.map(|summary| summary.covers).unwrap_or_default());
    if was_asked_for || changed.is_some() && tx.has_live_chat(days_of(period, date), covered).await? {
        tx.announce(Event::SummaryReady { summary_id: id, period, date }).await?;
    }
    Ok(())
}

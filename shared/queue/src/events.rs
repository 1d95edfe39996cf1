//! Events for webhooks. Each is enqueued by the write that causes it, as one job for each webhook that subscribes to
//! it.
//!
//! A transcript's status is not stored: it follows from the jobs of its batches, which other transcripts may share. So
//! one whose end is wanted is *watched*, and every write that ends or revives a job of its batches looks at it again.

use chrono::Utc;
use nightjar_core::{TenantId, TranscriptId, WebhookId};
use nightjar_store::{Db, EventType, Result, Transcript, sql};
use sea_orm::FromQueryResult;

use crate::{
    Ledger, Tx,
    tasks::{Event, Notify},
    tx::Touched,
};

#[derive(FromQueryResult)]
struct Ended {
    id: TranscriptId,
    done: bool,
}

impl Tx {
    pub async fn announce(&mut self, event: Event) -> Result<()> {
        for webhook in self.webhooks_for(&[event.event_type()]).await? {
            self.enqueue(Notify { webhook, at: Utc::now(), event });
        }
        Ok(())
    }

    /// Has the end of this transcript announced, unless it is a bulk import. If it brought nothing new, that is now.
    pub async fn watch(&mut self, transcript: &Transcript) -> Result<()> {
        const ENDS: [EventType; 2] = [EventType::TranscriptDone, EventType::TranscriptFailed];
        if transcript.bulk || self.webhooks_for(&ENDS).await?.is_empty() {
            return Ok(());
        }
        let id = transcript.id;
        let watch =
            sql!("INSERT INTO watched_transcripts (id, user_id, batches) VALUES ({id}, $user, {transcript.batches})");
        self.execute(watch).await?;
        self.touched.transcripts.push(id);
        Ok(())
    }

    pub async fn unwatch(&self, transcript: TranscriptId) -> Result<()> {
        self.execute(sql!("DELETE FROM watched_transcripts WHERE user_id = $user AND id = {transcript}")).await
    }

    /// Announces the watched transcripts that this write has ended. Its jobs must have been stored, so that they count.
    pub(crate) async fn announce_endings(&mut self) -> Result<()> {
        let Touched { batches, transcripts } = std::mem::take(&mut self.touched);
        if batches.is_empty() && transcripts.is_empty() {
            return Ok(());
        }
        let review = sql!(
            "WITH seen AS (
                 SELECT id, failed AS had_failed,
                        NOT EXISTS (SELECT FROM batches WHERE id = ANY(watched.batches) AND open_jobs > 0) AS done,
                        NOT EXISTS (SELECT FROM jobs WHERE batch_id = ANY(watched.batches) AND finished_at IS NULL)
                            AS stopped
                 FROM watched_transcripts watched
                 WHERE user_id = $user AND (batches && {batches} OR id = ANY({transcripts}))
             ), finished AS (
                 DELETE FROM watched_transcripts watched USING seen WHERE watched.id = seen.id AND done
             ), turned AS (
                 UPDATE watched_transcripts watched SET failed = stopped
                 FROM seen WHERE watched.id = seen.id AND NOT done AND stopped <> had_failed
             )
             SELECT id, done FROM seen WHERE done OR (stopped AND NOT had_failed) ORDER BY id"
        );
        let ended = self.query::<Ended>(review).await?;
        for Ended { id: transcript_id, done } in ended {
            let event =
                if done { Event::TranscriptDone { transcript_id } } else { Event::TranscriptFailed { transcript_id } };
            self.announce(event).await?;
        }
        Ok(())
    }
}

impl Ledger {
    /// Cancels what has not reached a webhook, dead jobs included.
    pub async fn cancel_deliveries(&self, tenant: TenantId, webhook: WebhookId) -> Result<()> {
        let cancel = sql!(
            "UPDATE jobs SET state = 'cancelled', lease_until = NULL, finished_at = now()
             WHERE tenant_id = {tenant} AND queue = 'webhook' AND state <> 'done' AND state <> 'cancelled'
               AND task ->> 'webhook' = {webhook}::text"
        );
        self.execute(cancel).await
    }
}

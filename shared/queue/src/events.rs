//! Events for webhooks. Each is enqueued by the write that causes it, as one job for each webhook that hears of it.
//!
//! A transcript's status is not stored: it follows from the jobs of its batches, which other transcripts may share. So
//! one whose end is wanted is *watched*, and every write that ends or revives a job of its batches looks at it again.

use chrono::Utc;
use nightjar_core::{BatchId, TenantId, TranscriptId, UserId, WebhookId};
use nightjar_store::{EventType, Result, Transcript};
use sea_orm::{ConnectionTrait, FromQueryResult, raw_sql};

use crate::{
    Ledger, Tx,
    tasks::{Event, Notify},
};

/// What a write has done that may have ended a watched transcript.
#[derive(Debug, Default)]
pub(crate) struct Touched {
    pub batches: Vec<BatchId>,
    transcripts: Vec<TranscriptId>,
}

#[derive(FromQueryResult)]
struct Ended {
    id: TranscriptId,
    done: bool,
}

#[derive(FromQueryResult)]
struct Overlooked {
    user_id: UserId,
    transcripts: Vec<TranscriptId>,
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
        let (id, user, batches) = (transcript.id, self.id(), transcript.batches.clone());
        let watch = raw_sql!(
            Postgres,
            "INSERT INTO watched_transcripts (id, user_id, batches) VALUES ({id}, {user}, {batches})"
        );
        self.transaction().execute_raw(watch).await?;
        self.touched.transcripts.push(id);
        Ok(())
    }

    /// Announces the watched transcripts that this write has ended. Its jobs must have been stored, so that they count.
    pub(crate) async fn announce_endings(&mut self) -> Result<()> {
        let (user, Touched { batches, transcripts }) = (self.id(), std::mem::take(&mut self.touched));
        if batches.is_empty() && transcripts.is_empty() {
            return Ok(());
        }
        let review = raw_sql!(
            Postgres,
            "WITH seen AS (
                 SELECT id, failed AS had_failed,
                        NOT EXISTS (SELECT FROM batches WHERE id = ANY(watched.batches) AND open_jobs > 0) AS done,
                        NOT EXISTS (SELECT FROM jobs WHERE batch_id = ANY(watched.batches) AND finished_at IS NULL)
                            AS stopped
                 FROM watched_transcripts watched
                 WHERE user_id = {user} AND (batches && {batches} OR id = ANY({transcripts}))
             ), finished AS (
                 DELETE FROM watched_transcripts watched USING seen WHERE watched.id = seen.id AND done
             ), turned AS (
                 UPDATE watched_transcripts watched SET failed = stopped
                 FROM seen WHERE watched.id = seen.id AND NOT done AND stopped <> had_failed
             )
             SELECT id, done FROM seen WHERE done OR (stopped AND NOT had_failed) ORDER BY id"
        );
        let ended = Ended::find_by_statement(review).all(&self.transaction()).await?;
        for Ended { id: transcript_id, done } in ended {
            let event =
                if done { Event::TranscriptDone { transcript_id } } else { Event::TranscriptFailed { transcript_id } };
            self.announce(event).await?;
        }
        Ok(())
    }
}

impl Ledger {
    /// Announces the transcripts that a program of an earlier release has ended, during a rolling upgrade.
    pub async fn announce_overlooked(&self) -> Result<()> {
        let overlooked = raw_sql!(
            Postgres,
            "SELECT user_id, array_agg(id) AS transcripts FROM watched_transcripts watched
             WHERE NOT EXISTS (SELECT FROM jobs WHERE batch_id = ANY(watched.batches) AND finished_at IS NULL)
               AND NOT (failed AND EXISTS (SELECT FROM batches WHERE id = ANY(watched.batches) AND open_jobs > 0))
             GROUP BY user_id"
        );
        for Overlooked { user_id, transcripts } in Overlooked::find_by_statement(overlooked).all(self.db()).await? {
            let Some(mut tx) = self.begin_chore(user_id).await? else { continue };
            tx.touched.transcripts = transcripts;
            tx.commit().await?;
        }
        Ok(())
    }

    /// Cancels what has not reached a webhook, dead jobs included.
    pub async fn cancel_deliveries(&self, tenant: TenantId, webhook: WebhookId) -> Result<()> {
        let cancel = raw_sql!(
            Postgres,
            "UPDATE jobs SET state = 'cancelled', lease_until = NULL, finished_at = now()
             WHERE tenant_id = {tenant} AND queue = 'webhook' AND state <> 'done' AND state <> 'cancelled'
               AND task ->> 'webhook' = {webhook}::text"
        );
        self.db().execute_raw(cancel).await?;
        Ok(())
    }
}

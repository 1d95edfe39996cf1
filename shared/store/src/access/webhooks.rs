//! A tenant's webhooks, and the records that their events report.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use nightjar_core::{DateSpan, Period, Seq, Timestamp, WebhookId, text_enum};
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};

use crate::{Db, Decision, Result, Summary, TenantScope, UserScope, UserTx, sql};

/// The most webhooks that a tenant may have. Each costs one job for every event that it subscribes to.
pub const MAX_WEBHOOKS: i64 = 20;

text_enum! {
    pub enum EventType {
        #[serde(rename = "transcript.done")]
        #[strum(serialize = "transcript.done")]
        TranscriptDone,
        #[serde(rename = "transcript.failed")]
        #[strum(serialize = "transcript.failed")]
        TranscriptFailed,
        #[serde(rename = "summary.ready")]
        #[strum(serialize = "summary.ready")]
        SummaryReady,
        #[serde(rename = "conflict.found")]
        #[strum(serialize = "conflict.found")]
        ConflictFound,
        #[serde(rename = "reminder.fired")]
        #[strum(serialize = "reminder.fired")]
        ReminderFired,
        #[serde(rename = "turn.done")]
        #[strum(serialize = "turn.done")]
        TurnDone,
        #[serde(rename = "turn.failed")]
        #[strum(serialize = "turn.failed")]
        TurnFailed,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct EventTypes(pub BTreeSet<EventType>);

/// It has no `Debug`, so that its secrets cannot reach a log.
#[derive(Clone, FromQueryResult)]
pub struct Webhook {
    pub id: WebhookId,
    pub url: String,
    pub events: EventTypes,
    pub secret: Vec<u8>,
    /// The secret before the last rotation.
    pub old_secret: Option<Vec<u8>>,
    pub rotated_at: Option<Timestamp>,
    /// When its address answered 410 Gone.
    pub disabled_at: Option<Timestamp>,
    pub created_at: Timestamp,
}

impl TenantScope {
    /// Oldest first.
    pub async fn webhooks(&self) -> Result<Vec<Webhook>> {
        self.query(sql!("SELECT * FROM webhooks WHERE tenant_id = {self.id} ORDER BY id")).await
    }

    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        self.query_opt(sql!("SELECT * FROM webhooks WHERE tenant_id = {self.id} AND id = {id}")).await
    }

    /// `None` if the tenant has [`MAX_WEBHOOKS`] already.
    pub async fn add_webhook(&self, url: String, events: EventTypes) -> Result<Option<Webhook>> {
        let (id, secret) = (WebhookId::generate(), new_secret());
        self.query_opt(sql!(
            "INSERT INTO webhooks (id, tenant_id, url, events, secret) SELECT {id}, {self.id}, {url}, {events}, {secret}
             WHERE (SELECT count(*) FROM webhooks WHERE tenant_id = {self.id}) < {MAX_WEBHOOKS} RETURNING *"
        ))
        .await
    }

    /// Sets what is given. Giving an address, even the same one, also enables a disabled webhook.
    pub async fn change_webhook(
        &self,
        id: WebhookId,
        url: Option<String>,
        events: Option<EventTypes>,
    ) -> Result<Option<Webhook>> {
        self.query_opt(sql!(
            "UPDATE webhooks SET url = coalesce({url}, url), events = coalesce({events}, events),
                                 disabled_at = CASE WHEN {url} IS NULL THEN disabled_at END
             WHERE tenant_id = {self.id} AND id = {id} RETURNING *"
        ))
        .await
    }

    /// Does nothing if the webhook has been given another address meanwhile.
    pub async fn disable_webhook(&self, id: WebhookId, url: String) -> Result<()> {
        self.execute(sql!(
            "UPDATE webhooks SET disabled_at = coalesce(disabled_at, now())
             WHERE tenant_id = {self.id} AND id = {id} AND url = {url}"
        ))
        .await
        .map(drop)
    }

    pub async fn rotate_webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        self.query_opt(sql!(
            "UPDATE webhooks SET old_secret = secret, secret = {new_secret()}, rotated_at = now()
             WHERE tenant_id = {self.id} AND id = {id} RETURNING *"
        ))
        .await
    }

    /// Gives the webhook as it was. The caller cancels its deliveries in the ledger.
    pub async fn remove_webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        self.query_opt(sql!("DELETE FROM webhooks WHERE tenant_id = {self.id} AND id = {id} RETURNING *")).await
    }
}

fn new_secret() -> Vec<u8> {
    rand::random::<[u8; 32]>().into()
}

impl UserScope {
    /// The tenant's webhooks that subscribe to any of these.
    pub async fn webhooks_for(&self, events: &[EventType]) -> Result<Vec<WebhookId>> {
        let listening = sql!(
            "SELECT id FROM webhooks WHERE tenant_id = {self.user.tenant_id} AND disabled_at IS NULL
               AND jsonb_exists_any(events, {events.to_vec()}) ORDER BY id"
        );
        self.values(listening).await
    }

    /// The summary of the period that starts on this day, even an empty one.
    pub async fn summary_of(&self, period: Period, date: NaiveDate) -> Result<Option<Summary>> {
        let one = sql!("SELECT * FROM summaries WHERE user_id = $user AND period = {period} AND date = {date}");
        self.query_opt(one).await
    }

    /// Whether messages of these days have come since then, other than by a bulk import.
    pub async fn has_live_chat(&self, DateSpan { start, end }: DateSpan, since: Seq) -> Result<bool> {
        // No zone is two days off UTC, and the times let an index narrow the search.
        let any = sql!(
            "SELECT FROM messages JOIN batches ON batches.id = batch_id
             WHERE messages.user_id = $user AND said_at BETWEEN {start}::date - 2 AND {end}::date + 3
               AND day BETWEEN {start} AND {end} AND seq > {since} AND state = 'live' AND NOT bulk LIMIT 1"
        );
        self.exists(any).await
    }
}

impl UserTx {
    /// The conflicts that this write has logged, and that the list of conflicts will show.
    pub async fn new_conflicts(&self) -> Result<Vec<Decision>> {
        self.query(sql!(
            "SELECT * FROM decisions
             WHERE user_id = $user AND outcome = 'conflict' AND state = 'standing' AND seq = $seq
               AND NOT EXISTS (SELECT FROM memories WHERE id IN (memory_id, other_id) AND status <> 'current')
             ORDER BY id"
        ))
        .await
    }
}

//! A tenant's webhooks, and what the events that they hear of are made from.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use nightjar_core::{DateSpan, Period, Seq, Timestamp, WebhookId, text_enum};
use sea_orm::{ConnectionTrait, FromJsonQueryResult, FromQueryResult, Statement, raw_sql};
use serde::{Deserialize, Serialize};

use crate::{Decision, Result, Summary, TenantScope, UserScope, UserTx};

/// The most webhooks that a tenant may have. Each makes a job of every event that it hears of.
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
    pub created_at: Timestamp,
}

impl TenantScope {
    /// Oldest first.
    pub async fn webhooks(&self) -> Result<Vec<Webhook>> {
        let tenant = self.id;
        let all = raw_sql!(Postgres, "SELECT * FROM webhooks WHERE tenant_id = {tenant} ORDER BY id");
        Ok(Webhook::find_by_statement(all).all(&self.db).await?)
    }

    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        let tenant = self.id;
        self.one_webhook(raw_sql!(Postgres, "SELECT * FROM webhooks WHERE tenant_id = {tenant} AND id = {id}")).await
    }

    /// `None` if the tenant has [`MAX_WEBHOOKS`] already.
    pub async fn add_webhook(&self, url: String, events: EventTypes) -> Result<Option<Webhook>> {
        let (tenant, id, secret, most) = (self.id, WebhookId::generate(), new_secret(), MAX_WEBHOOKS);
        self.one_webhook(raw_sql!(
            Postgres,
            "INSERT INTO webhooks (id, tenant_id, url, events, secret) SELECT {id}, {tenant}, {url}, {events}, {secret}
             WHERE (SELECT count(*) FROM webhooks WHERE tenant_id = {tenant}) < {most} RETURNING *"
        ))
        .await
    }

    /// Sets what is given.
    pub async fn change_webhook(
        &self,
        id: WebhookId,
        url: Option<String>,
        events: Option<EventTypes>,
    ) -> Result<Option<Webhook>> {
        let tenant = self.id;
        self.one_webhook(raw_sql!(
            Postgres,
            "UPDATE webhooks SET url = coalesce({url}, url), events = coalesce({events}, events)
             WHERE tenant_id = {tenant} AND id = {id} RETURNING *"
        ))
        .await
    }

    pub async fn rotate_webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        let (tenant, secret) = (self.id, new_secret());
        self.one_webhook(raw_sql!(
            Postgres,
            "UPDATE webhooks SET old_secret = secret, secret = {secret}, rotated_at = now()
             WHERE tenant_id = {tenant} AND id = {id} RETURNING *"
        ))
        .await
    }

    /// Gives the webhook as it was. Its deliveries are the ledger's to cancel.
    pub async fn remove_webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        let tenant = self.id;
        self.one_webhook(raw_sql!(
            Postgres,
            "DELETE FROM webhooks WHERE tenant_id = {tenant} AND id = {id} RETURNING *"
        ))
        .await
    }

    async fn one_webhook(&self, statement: Statement) -> Result<Option<Webhook>> {
        Ok(Webhook::find_by_statement(statement).one(&self.db).await?)
    }
}

fn new_secret() -> Vec<u8> {
    rand::random::<[u8; 32]>().into()
}

impl UserScope {
    /// The tenant's webhooks that hear of any of these.
    pub async fn webhooks_for(&self, events: &[EventType]) -> Result<Vec<WebhookId>> {
        let (tenant, events) = (self.user.tenant_id, events.to_vec());
        let listening = raw_sql!(
            Postgres,
            "SELECT id FROM webhooks WHERE tenant_id = {tenant} AND jsonb_exists_any(events, {events}) ORDER BY id"
        );
        let rows = self.db().query_all_raw(listening).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }

    /// The summary of the period that starts on this day, even an empty one.
    pub async fn summary_of(&self, period: Period, date: NaiveDate) -> Result<Option<Summary>> {
        let user = self.id();
        let one = raw_sql!(
            Postgres,
            "SELECT * FROM summaries WHERE user_id = {user} AND period = {period} AND date = {date}"
        );
        Ok(self.query(one).await?.pop())
    }

    /// Whether messages of these days have come since then, other than by a bulk import.
    pub async fn has_live_chat(&self, DateSpan { start, end }: DateSpan, since: Seq) -> Result<bool> {
        let user = self.id();
        // No zone is two days off UTC, and the times let an index narrow the search.
        let any = raw_sql!(
            Postgres,
            "SELECT FROM messages JOIN batches ON batches.id = batch_id
             WHERE messages.user_id = {user} AND said_at BETWEEN {start} - 2 AND {end} + 3
               AND day BETWEEN {start} AND {end} AND seq > {since} AND state = 'live' AND NOT bulk LIMIT 1"
        );
        Ok(self.db().query_one_raw(any).await?.is_some())
    }
}

impl UserTx {
    /// The conflicts that this write has logged, and that the list of conflicts will show.
    pub async fn new_conflicts(&self) -> Result<Vec<Decision>> {
        let (user, seq) = (self.id(), self.seq());
        self.query(raw_sql!(
            Postgres,
            "SELECT * FROM decisions
             WHERE user_id = {user} AND outcome = 'conflict' AND state = 'standing' AND seq = {seq}
               AND NOT EXISTS (SELECT FROM memories WHERE id IN (memory_id, other_id) AND status <> 'current')
             ORDER BY id"
        ))
        .await
    }
}

//! What summaries, episodes and rolling summaries share: the messages that they are told from, and being withdrawn when
//! one of those changes.

use std::ops::Range;

use chrono::{NaiveTime, TimeDelta};
use nightjar_core::{ConversationId, DateSpan, MemoryId, MessageId, Seq, clock};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, FromJsonQueryResult, Iterable, QueryFilter, QueryOrder, QuerySelect,
    Select, raw_sql, sea_query::Expr,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Memory, Message, Result, Summary, UserScope, UserTx,
    entity::message::{Column, Entity},
};

/// A message's opening says what it is about. The rest of a long one is pasted material.
const OPENING: &str = "left(content, 2000)";

/// Some words, and the message that they come from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Remark {
    pub text: String,
    pub speaker: String,
    pub message_id: MessageId,
    pub external_id: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Remarks(pub Vec<Remark>);

impl UserScope {
    /// The messages at these positions, in order and with deleted ones included.
    pub async fn messages_at(&self, conversation: ConversationId, positions: Range<i32>) -> Result<Vec<Message>> {
        let own = Entity::find().filter(Column::UserId.eq(self.id()));
        Ok(at(own, conversation, positions).all(&self.db()).await?)
    }

    /// The same, each cut to its opening.
    pub async fn openings_at(&self, conversation: ConversationId, positions: Range<i32>) -> Result<Vec<Message>> {
        if positions.is_empty() {
            return Ok(Vec::new());
        }
        Ok(at(self.openings(), conversation, positions).all(&self.db()).await?)
    }

    /// These messages as they were said, each cut to its opening.
    pub async fn openings_by_id(&self, ids: Vec<MessageId>) -> Result<Vec<Message>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        Ok(as_said(self.openings().filter(Column::Id.eq_any(ids))).all(&self.db()).await?)
    }

    /// The same for the messages of these days. Past the limit, those that gave the weightiest memories are kept.
    pub async fn openings_said_in(&self, days: DateSpan, limit: i64) -> Result<Vec<Message>> {
        // No zone is a whole day from UTC, and these bounds let the index on `said_at` do the work.
        let (user, DateSpan { start, end }) = (self.id(), days);
        let from = start.and_time(NaiveTime::MIN).and_utc() - TimeDelta::days(1);
        let to = end.and_time(NaiveTime::MIN).and_utc() + TimeDelta::days(2);
        let weightiest = raw_sql!(
            Postgres,
            "SELECT id FROM messages message
             WHERE user_id = {user} AND said_at BETWEEN {from} AND {to} AND day BETWEEN {start} AND {end}
               AND state = 'live' AND role IN ('user', 'assistant')
             ORDER BY (SELECT max(importance) FROM memories
                       WHERE user_id = {user} AND said_at = message.said_at AND ordinal = message.ordinal
                         AND status <> 'deleted') DESC NULLS LAST,
                      role = 'user' DESC, said_at, ordinal
             LIMIT {limit}"
        );
        self.openings_by_id(self.message_ids(weightiest).await?).await
    }

    /// The memories that these messages gave, deleted ones included, in the order in which they were said.
    pub async fn memories_from(&self, messages: &[Message]) -> Result<Vec<Memory>> {
        if messages.is_empty() {
            return Ok(Vec::new());
        }
        let user = self.id();
        let (times, ordinals): (Vec<_>, Vec<_>) = messages.iter().map(|one| (one.said_at, one.ordinal)).unzip();
        self.query(raw_sql!(
            Postgres,
            "SELECT memory.* FROM unnest({times}, {ordinals}) said (at, ordinal), LATERAL (
                 SELECT * FROM memories
                 WHERE user_id = {user} AND said_at = said.at AND ordinal = said.ordinal AND conversation_id IS NOT NULL
                 OFFSET 0
             ) memory
             ORDER BY memory.said_at, memory.ordinal, memory.part"
        ))
        .await
    }

    /// Whether any of these records was written to after `seq`.
    pub async fn any_changed_since(&self, seq: Seq, messages: Vec<MessageId>, memories: Vec<MemoryId>) -> Result<bool> {
        let user = self.id();
        let changed = raw_sql!(
            Postgres,
            "SELECT FROM messages WHERE user_id = {user} AND seq > {seq} AND id = ANY({messages})
             UNION ALL
             SELECT FROM memories WHERE user_id = {user} AND seq > {seq} AND id = ANY({memories})
             LIMIT 1"
        );
        Ok(self.db().query_one_raw(changed).await?.is_some())
    }

    /// Whether some of a conversation's messages before this position are still on their way to becoming memories.
    pub async fn is_being_read(&self, conversation: ConversationId, before: i32) -> Result<bool> {
        let user = self.id();
        let open = raw_sql!(
            Postgres,
            "SELECT FROM batches batch
             WHERE user_id = {user} AND open_jobs > 0 AND conversation_id = {conversation}
               AND EXISTS (SELECT FROM messages WHERE batch_id = batch.id AND position < {before})
               AND EXISTS (SELECT FROM jobs WHERE batch_id = batch.id AND state NOT IN ('done', 'dead', 'cancelled'))
             LIMIT 1"
        );
        Ok(self.db().query_one_raw(open).await?.is_some())
    }

    fn openings(&self) -> Select<Entity> {
        let others = Column::iter().filter(|column| !matches!(column, Column::Content | Column::Cuts));
        let openings = Entity::find().select_only().columns(others).expr_as(Expr::cust(OPENING), "content");
        let openings = openings.expr_as(Expr::cust("NULL::jsonb"), "cuts");
        openings.filter(Column::UserId.eq(self.id()))
    }

    async fn message_ids(&self, statement: sea_orm::Statement) -> Result<Vec<MessageId>> {
        let rows = self.db().query_all_raw(statement).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }
}

fn at(messages: Select<Entity>, conversation: ConversationId, positions: Range<i32>) -> Select<Entity> {
    messages
        .filter(Column::ConversationId.eq(conversation))
        // Spelled out, not bound, so that a cached plan can use the partial index.
        .filter(Expr::cust("state <> 'replaced'"))
        .filter(Column::Position.between(positions.start, positions.end - 1))
        .order_by_asc(Column::Position)
}

fn as_said(messages: Select<Entity>) -> Select<Entity> {
    messages.order_by_asc(Column::SaidAt).order_by_asc(Column::Ordinal)
}

impl UserTx {
    /// Clears all that was told from these memories, because one was deleted, reworded, hidden or given an expiry.
    pub async fn withdraw_tellings(&self, memories: &[Memory]) -> Result<()> {
        let user = self.id();
        let from_chat = memories.iter().filter(|memory| memory.conversation_id.is_some());
        let (times, ordinals): (Vec<_>, Vec<_>) = from_chat.map(|memory| (memory.said_at, memory.ordinal)).unzip();
        let sources = raw_sql!(
            Postgres,
            "SELECT id FROM messages
             WHERE user_id = {user} AND state = 'live' AND (said_at, ordinal) IN (SELECT * FROM unnest({times}, {ordinals}))"
        );
        self.withdraw_tellings_of(self.as_owner().message_ids(sources).await?).await
    }

    /// Clears whatever covers these messages, whether or not it cites them: an LLM may use what it does not cite. Each
    /// is owed again at once.
    pub(crate) async fn withdraw_tellings_of(&self, messages: Vec<MessageId>) -> Result<()> {
        if messages.is_empty() {
            return Ok(());
        }
        let (user, seq, now) = (self.id(), self.seq(), clock::now());
        let withdraw = raw_sql!(
            Postgres,
            "WITH source AS (
                 SELECT conversation_id, position, day FROM messages WHERE user_id = {user} AND id = ANY({messages})
             ), episode AS (
                 UPDATE episodes SET account = NULL, terms = ARRAY[]::integer[], stale = true FROM source
                 WHERE episodes.conversation_id = source.conversation_id
                   AND first_position <= position AND position < end_position
             ), fold AS (
                 UPDATE folds SET prose = NULL, agent = NULL FROM source
                 WHERE folds.conversation_id = source.conversation_id AND position < settled
             ), summary AS (
                 UPDATE summaries
                 SET content = '', memories = ARRAY[]::uuid[], remarks = jsonb_build_array(), seq = {seq}, updated_at = {now}
                 WHERE user_id = {user} AND content <> '' AND (period, date) IN (
                     SELECT unit, date_trunc(unit, day::timestamp)::date
                     FROM source, unnest(ARRAY['day', 'week', 'month']) unit
                 )
                 RETURNING *
             ), owed AS (
                 INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
                 SELECT user_id, period, date, seq, {now} FROM summary
                 ON CONFLICT (user_id, period, date) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at
             )
             SELECT * FROM summary"
        );
        let cleared: Vec<Summary> = self.query(withdraw).await?;
        self.remove_vectors(cleared.iter().map(|summary| summary.id.into()).collect()).await
    }
}

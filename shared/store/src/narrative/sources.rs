//! What summaries, episodes and rolling summaries share: the messages that they are written from, and being invalidated
//! when one of those changes.

use std::ops::Range;

use chrono::{NaiveTime, TimeDelta};
use nightjar_core::{ConversationId, DateSpan, MessageId, RecordId, Seq, clock};
use sea_orm::{ColumnTrait, EntityTrait, Iterable, QueryFilter, QueryOrder, QuerySelect, Select};

use crate::{
    Db, Memory, Message, Result, Summary, UserScope, UserTx, sql, sql_expr,
    tables::message::{Column, Table},
};

impl UserScope {
    /// The messages at these positions, in order and with deleted ones included.
    pub async fn messages_at(&self, conversation: ConversationId, positions: Range<i32>) -> Result<Vec<Message>> {
        let own = Table::find().filter(Column::UserId.eq(self.id()));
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

    /// The same for the messages of these days. Past the limit, those that gave the most important memories are kept.
    pub async fn openings_said_in(&self, days: DateSpan, limit: i64) -> Result<Vec<Message>> {
        // No zone is a whole day from UTC, and these bounds let the index on `said_at` do the work.
        let DateSpan { start, end } = days;
        let from = start.and_time(NaiveTime::MIN).and_utc() - TimeDelta::days(1);
        let to = end.and_time(NaiveTime::MIN).and_utc() + TimeDelta::days(2);
        let weightiest = sql!(
            "SELECT id FROM messages message
             WHERE user_id = $user AND said_at BETWEEN {from} AND {to} AND day BETWEEN {start} AND {end}
               AND state = 'live' AND role IN ('user', 'assistant')
             ORDER BY (SELECT max(importance) FROM memories
                       WHERE user_id = $user AND said_at = message.said_at AND ordinal = message.ordinal
                         AND status <> 'deleted') DESC NULLS LAST,
                      role = 'user' DESC, said_at, ordinal
             LIMIT {limit}"
        );
        self.openings_by_id(self.values(weightiest).await?).await
    }

    /// The memories that these messages gave, deleted ones included, in the order in which they were said.
    pub async fn memories_from(&self, messages: &[Message]) -> Result<Vec<Memory>> {
        if messages.is_empty() {
            return Ok(Vec::new());
        }
        let (times, ordinals): (Vec<_>, Vec<_>) = messages.iter().map(|one| (one.said_at, one.ordinal)).unzip();
        self.query(sql!(
            "SELECT memory.* FROM unnest({times}::timestamptz[], {ordinals}::bigint[]) said (at, ordinal), LATERAL (
                 SELECT * FROM memories
                 WHERE user_id = $user AND said_at = said.at AND ordinal = said.ordinal AND conversation_id IS NOT NULL
                 OFFSET 0
             ) memory
             ORDER BY memory.said_at, memory.ordinal, memory.part"
        ))
        .await
    }

    /// Whether any of these records was written to after `seq`.
    pub async fn any_changed_since(&self, seq: Seq, records: Vec<RecordId>) -> Result<bool> {
        let changed = sql!(
            "SELECT FROM messages WHERE user_id = $user AND seq > {seq} AND id = ANY({records})
             UNION ALL
             SELECT FROM memories WHERE user_id = $user AND seq > {seq} AND id = ANY({records})
             LIMIT 1"
        );
        self.exists(changed).await
    }

    /// A message's opening says what it is about. The rest of a long one is pasted material.
    fn openings(&self) -> Select<Table> {
        let others = Column::iter().filter(|column| !matches!(column, Column::Content | Column::Cuts));
        let openings =
            Table::find().select_only().columns(others).expr_as(sql_expr!(messages, "left(content, 2000)"), "content");
        let openings = openings.expr_as(sql_expr!(messages, "NULL::jsonb"), "cuts");
        openings.filter(Column::UserId.eq(self.id()))
    }
}

fn at(messages: Select<Table>, conversation: ConversationId, positions: Range<i32>) -> Select<Table> {
    messages
        .filter(Column::ConversationId.eq(conversation))
        // Spelled out, not bound, so that a cached plan can use the partial index.
        .filter(sql_expr!(messages, "state <> 'replaced'"))
        .filter(Column::Position.between(positions.start, positions.end - 1))
        .order_by_asc(Column::Position)
}

fn as_said(messages: Select<Table>) -> Select<Table> {
    messages.order_by_asc(Column::SaidAt).order_by_asc(Column::Ordinal)
}

impl UserTx {
    /// Clears the summaries and episodes that were written from these memories, because one was deleted, reworded,
    /// hidden or given an expiry.
    pub async fn invalidate_summaries(&self, memories: &[Memory]) -> Result<()> {
        let from_chat = memories.iter().filter(|memory| memory.conversation_id.is_some());
        let (times, ordinals): (Vec<_>, Vec<_>) = from_chat.map(|memory| (memory.said_at, memory.ordinal)).unzip();
        let sources = sql!(
            "SELECT id FROM messages
             WHERE user_id = $user AND state = 'live'
               AND (said_at, ordinal) IN (SELECT * FROM unnest({times}::timestamptz[], {ordinals}::bigint[]))"
        );
        self.invalidate_summaries_of(self.as_owner().values(sources).await?).await
    }

    /// Clears whatever covers these messages, whether or not it cites them: an LLM may use what it does not cite. Each
    /// is owed again at once.
    pub async fn invalidate_summaries_of(&self, messages: Vec<MessageId>) -> Result<()> {
        if messages.is_empty() {
            return Ok(());
        }
        let withdraw = sql!(
            "WITH source AS (
                 SELECT conversation_id, position, day FROM messages WHERE user_id = $user AND id = ANY({messages})
             ), episode AS (
                 UPDATE episodes SET account = NULL, terms = ARRAY[]::integer[], stale = true FROM source
                 WHERE episodes.conversation_id = source.conversation_id
                   AND first_position <= position AND position < end_position
             ), fold AS (
                 UPDATE folds SET prose = NULL, agent = NULL FROM source
                 WHERE folds.conversation_id = source.conversation_id AND position < settled
             ), summary AS (
                 UPDATE summaries
                 SET content = '', memories = ARRAY[]::uuid[], remarks = jsonb_build_array(), seq = $seq,
                     updated_at = {clock::now()}
                 WHERE user_id = $user AND content <> '' AND (period, date) IN (
                     SELECT unit, date_trunc(unit, day::timestamp)::date
                     FROM source, unnest(ARRAY['day', 'week', 'month']) unit
                 )
                 RETURNING *
             ), owed AS (
                 INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
                 SELECT user_id, period, date, seq, {clock::now()} FROM summary
                 ON CONFLICT (user_id, period, date) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at
             )
             SELECT * FROM summary"
        );
        let cleared: Vec<Summary> = self.query(withdraw).await?;
        self.remove_vectors(cleared.iter().map(|summary| summary.id.into()).collect()).await
    }
}

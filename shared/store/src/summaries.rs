//! Summaries, and the list of those that are owed.

use std::collections::BTreeSet;

use chrono::{NaiveDate, TimeDelta, Utc};
use nightjar_core::{MemoryId, Period, Seq, SummaryId, Timestamp, UserId};
use sea_orm::{ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait, raw_sql};

use crate::{
    Page, PageRequest, Result, Store, Summary, UserScope, UserTx,
    entity::summary::{Column, Entity},
};

/// Users' summaries fall due over this many minutes after their midnight, so that one zone does not arrive at once.
const NIGHT_SPREAD_MINUTES: u128 = 180;

#[derive(Debug, Clone)]
pub struct NewSummary {
    pub period: Period,
    pub date: NaiveDate,
    /// Empty if there is nothing to tell.
    pub content: String,
    pub memories: Vec<MemoryId>,
    pub engine: String,
    /// The user's `seq` before the memories were read.
    pub covers: Seq,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct OwedSummary {
    pub user_id: UserId,
    pub period: Period,
    pub date: NaiveDate,
}

impl Store {
    /// The summaries that have been due longest.
    pub async fn due_summaries(&self, now: Timestamp, limit: i64) -> Result<Vec<OwedSummary>> {
        let due = raw_sql!(
            Postgres,
            "SELECT user_id, period, date FROM owed_summaries JOIN users ON users.id = user_id
             WHERE due_at <= {now} AND users.name IS NOT NULL ORDER BY due_at LIMIT {limit}"
        );
        Ok(OwedSummary::find_by_statement(due).all(&self.db).await?)
    }
}

impl UserScope {
    /// Oldest first.
    pub async fn summaries(&self, period: Period, page: PageRequest<NaiveDate>) -> Result<Page<Summary, NaiveDate>> {
        let summaries = Entity::find()
            .filter(Column::UserId.eq(self.id()))
            .filter(Column::Period.eq(period))
            .filter(Column::Content.ne(""))
            .apply_if(page.after, |query, date| query.filter(Column::Date.gt(date)));
        let rows = summaries.order_by_asc(Column::Date).limit(page.rows()).all(&self.db()).await?;
        Ok(page.of(rows, |summary| summary.date))
    }

    pub async fn summaries_by_id(&self, ids: Vec<SummaryId>) -> Result<Vec<Summary>> {
        let own = Entity::find().filter(Column::UserId.eq(self.id())).filter(Column::Content.ne(""));
        Ok(own.filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }
}

impl UserTx {
    /// Notes that the memories of these days have changed. Each day's summary falls due in the night after it.
    pub async fn owe_summaries(&self, days: BTreeSet<NaiveDate>) -> Result<()> {
        if days.is_empty() {
            return Ok(());
        }
        let (user, seq, zone) = (self.id(), self.seq(), self.user.zone.unwrap_or_default());
        let spread = TimeDelta::minutes((user.0.as_u128() % NIGHT_SPREAD_MINUTES) as i64);
        let due: Vec<_> = days.iter().map(|&day| (zone.end_of(day) + spread).max(Utc::now())).collect();
        let days = Vec::from_iter(days);
        self.execute(raw_sql!(
            Postgres,
            "INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
             SELECT {user}, 'day', date, {seq}, due_at FROM unnest({days}, {due}) owed (date, due_at)
             ON CONFLICT (user_id, period, date) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at"
        ))
        .await?;
        Ok(())
    }

    /// Puts off an owed summary that now has a job. If that job dies, the summary falls due again.
    pub async fn postpone_summary(&self, period: Period, date: NaiveDate, until: Timestamp) -> Result<()> {
        let user = self.id();
        self.execute(raw_sql!(
            Postgres,
            "UPDATE owed_summaries SET due_at = {until} WHERE user_id = {user} AND period = {period} AND date = {date}"
        ))
        .await?;
        Ok(())
    }

    /// Stores a period's summary in place of any earlier one, and settles what it covers. Gives it if it has changed.
    pub async fn save_summary(&self, summary: NewSummary) -> Result<Option<Summary>> {
        let (id, user, seq) = (SummaryId::generate(), self.id(), self.seq());
        let NewSummary { period, date, content, memories, engine, covers } = summary;
        let save = raw_sql!(
            Postgres,
            "WITH settled AS (
                 DELETE FROM owed_summaries
                 WHERE user_id = {user} AND period = {period} AND date = {date} AND seq <= {covers}
             )
             INSERT INTO summaries (id, user_id, period, date, content, memories, engine, covers, seq, updated_at)
             VALUES ({id}, {user}, {period}, {date}, {content}, {memories}, {engine}, {covers}, {seq}, now())
             ON CONFLICT (user_id, period, date) DO UPDATE
             SET (content, memories, engine, covers, seq, updated_at) =
                 (excluded.content, excluded.memories, excluded.engine, excluded.covers, excluded.seq, now())
             WHERE (summaries.content, summaries.memories) <> (excluded.content, excluded.memories)
             RETURNING *"
        );
        Ok(self.query(save).await?.pop())
    }
}

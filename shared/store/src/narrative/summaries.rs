//! Summaries, the list of those that are owed, and the switches that turn them off.

use std::collections::BTreeSet;

use chrono::{Datelike, Days, Months, NaiveDate, TimeDelta, Weekday};
use nightjar_core::{BatchId, DateSpan, MemoryId, Period, Seq, SummaryId, Timestamp, UserId, clock};
use sea_orm::{ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use crate::{
    Db, Direction, Page, PageRequest, Remarks, Result, Store, StoreError, Summary, TenantScope, UserScope, UserTx, sql,
    tables::summary::{Column, Table},
};

/// Users' summaries fall due over this many minutes after their midnight, so that one zone does not arrive at once.
const NIGHT_SPREAD_MINUTES: u128 = 180;

/// The day, the week from Monday or the month that a day lies in.
pub fn days_of(period: Period, day: NaiveDate) -> DateSpan {
    let from_to = |start: Option<NaiveDate>, next: fn(NaiveDate) -> Option<NaiveDate>| {
        Some(DateSpan { start: start?, end: next(start?)?.pred_opt()? })
    };
    let span = match period {
        Period::Day => None,
        Period::Week => from_to(day.week(Weekday::Mon).checked_first_day(), |day| day.checked_add_days(Days::new(7))),
        Period::Month => from_to(day.with_day(1), |day| day.checked_add_months(Months::new(1))),
    };
    span.unwrap_or(DateSpan::day(day))
}

#[derive(Debug, Clone)]
pub struct NewSummary {
    pub period: Period,
    pub date: NaiveDate,
    /// Empty if there is nothing to summarise.
    pub content: String,
    pub memories: Vec<MemoryId>,
    pub remarks: Remarks,
    pub agent: Option<String>,
    pub engine: String,
    /// The user's `seq` before the memories were read.
    pub covers: Seq,
}

#[derive(Debug, Clone, Copy)]
pub struct SummaryFilter {
    pub period: Period,
    /// Only those whose first day is this one or later.
    pub since: Option<NaiveDate>,
    /// Only those whose first day is this one or earlier.
    pub until: Option<NaiveDate>,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct OwedSummary {
    pub user_id: UserId,
    pub period: Period,
    pub date: NaiveDate,
}

/// Whether summaries are on. A user gets them only if both are.
#[derive(Debug, Clone, Copy, FromQueryResult)]
pub struct SummarySwitches {
    pub for_tenant: bool,
    pub for_user: bool,
}

impl SummarySwitches {
    pub fn are_on(self) -> bool {
        self.for_tenant && self.for_user
    }
}

impl Store {
    /// The summaries that have been due longest.
    pub async fn due_summaries(&self, now: Timestamp, limit: i64) -> Result<Vec<OwedSummary>> {
        let due = sql!(
            "SELECT user_id, period, date FROM owed_summaries JOIN users ON users.id = user_id
             WHERE due_at <= {now} AND users.name IS NOT NULL ORDER BY due_at, user_id, date LIMIT {limit}"
        );
        self.query(due).await
    }
}

impl TenantScope {
    pub async fn summaries_are_on(&self) -> Result<bool> {
        self.exists(sql!("SELECT FROM tenants WHERE id = {self.id} AND summaries_on")).await
    }

    pub async fn switch_summaries(&self, on: bool) -> Result<()> {
        self.execute(sql!("UPDATE tenants SET summaries_on = {on} WHERE id = {self.id}")).await
    }
}

impl UserScope {
    pub async fn summaries(
        &self,
        filter: SummaryFilter,
        direction: Direction,
        page: PageRequest<NaiveDate>,
    ) -> Result<Page<Summary, NaiveDate>> {
        let summaries = Table::find()
            .filter(Column::UserId.eq(self.id()))
            .filter(Column::Period.eq(filter.period))
            .filter(Column::Content.ne(""))
            .apply_if(filter.since, |query, date| query.filter(Column::Date.gte(date)))
            .apply_if(filter.until, |query, date| query.filter(Column::Date.lte(date)))
            .apply_if(page.after, |query, date| query.filter(direction.after(Column::Date, date)));
        let rows = summaries.order_by(Column::Date, direction.order()).limit(page.rows()).all(&self.db()).await?;
        Ok(page.of(rows, |summary| summary.date))
    }

    pub async fn summaries_by_id(&self, ids: Vec<SummaryId>) -> Result<Vec<Summary>> {
        let own = Table::find().filter(Column::UserId.eq(self.id())).filter(Column::Content.ne(""));
        Ok(own.filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    pub async fn summary_switches(&self) -> Result<SummarySwitches> {
        let switches = sql!(
            "SELECT tenants.summaries_on AS for_tenant, users.summaries_on AS for_user
             FROM users JOIN tenants ON tenants.id = tenant_id WHERE users.id = $user"
        );
        self.query_opt(switches).await?.ok_or(StoreError::UserErased)
    }
}

impl UserTx {
    pub async fn switch_summaries(&self, on: bool) -> Result<()> {
        self.viewer().require_owner()?;
        self.execute(sql!("UPDATE users SET summaries_on = {on} WHERE id = $user")).await
    }

    /// Notes that the memories of these days have changed. The summary of each day, of its week and of its month falls
    /// due in the night after that period.
    pub async fn owe_summaries(&self, days: BTreeSet<NaiveDate>) -> Result<()> {
        let mut owed = Vec::new();
        for period in [Period::Day, Period::Week, Period::Month] {
            owed.extend(days.iter().map(|&day| (period, days_of(period, day))));
        }
        owed.dedup();
        self.owe(owed).await
    }

    /// The same for a batch that gave no memory. What people asked about that day is still worth a summary.
    pub async fn owe_summaries_of(&self, batch: BatchId) -> Result<()> {
        let days =
            sql!("SELECT DISTINCT day FROM messages WHERE user_id = $user AND batch_id = {batch} AND role = 'user'");
        self.owe_summaries(self.values(days).await?.into_iter().collect()).await
    }

    async fn owe(&self, owed: Vec<(Period, DateSpan)>) -> Result<()> {
        if owed.is_empty() {
            return Ok(());
        }
        let (user, zone) = (self.id(), self.user.zone.unwrap_or_default());
        let (spread, now) = (TimeDelta::minutes((user.0.as_u128() % NIGHT_SPREAD_MINUTES) as i64), clock::now());
        let due: Vec<_> = owed.iter().map(|(_, days)| (zone.end_of(days.end) + spread).max(now)).collect();
        let (periods, dates): (Vec<_>, Vec<_>) =
            owed.iter().map(|(period, days)| (period.to_string(), days.start)).unzip();
        self.execute(sql!(
            "INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
             SELECT {user}, period, date, $seq, due_at
             FROM unnest({periods}::text[], {dates}::date[], {due}::timestamptz[]) owed (period, date, due_at)
             ON CONFLICT (user_id, period, date) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at"
        ))
        .await
    }

    /// Puts off an owed summary that now has a job. If that job dies, the summary falls due again.
    pub async fn postpone_summary(&self, period: Period, date: NaiveDate, until: Timestamp) -> Result<()> {
        self.execute(sql!(
            "UPDATE owed_summaries SET due_at = {until} WHERE user_id = $user AND period = {period} AND date = {date}"
        ))
        .await
    }

    /// Drops the summaries that are due without writing them.
    pub async fn waive_summaries(&self, now: Timestamp) -> Result<()> {
        self.execute(sql!("DELETE FROM owed_summaries WHERE user_id = $user AND due_at <= {now}")).await
    }

    /// Stores a period's summary in place of any earlier one, and settles what it covers. Gives it if it has changed.
    pub async fn save_summary(&self, summary: NewSummary) -> Result<Option<Summary>> {
        let (id, now) = (SummaryId::generate(), clock::now());
        let NewSummary { period, date, content, memories, remarks, agent, engine, covers } = summary;
        let save = sql!(
            "WITH settled AS (
                 DELETE FROM owed_summaries
                 WHERE user_id = $user AND period = {period} AND date = {date} AND seq <= {covers}
             )
             INSERT INTO summaries
                 (id, user_id, period, date, content, memories, remarks, agent, engine, covers, seq, updated_at)
             VALUES ({id}, $user, {period}, {date}, {content}, {memories}, {remarks}, {agent}, {engine}, {covers},
                     $seq, {now})
             ON CONFLICT (user_id, period, date) DO UPDATE
             SET (content, memories, remarks, agent, engine, covers, seq, updated_at) =
                 (excluded.content, excluded.memories, excluded.remarks, excluded.agent, excluded.engine,
                  excluded.covers, excluded.seq, excluded.updated_at)
             WHERE (summaries.content, summaries.memories, summaries.remarks, summaries.agent)
                   IS DISTINCT FROM (excluded.content, excluded.memories, excluded.remarks, excluded.agent)
             RETURNING *"
        );
        self.query_opt(save).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_and_a_month_to_its_last_day() {
        let span = |period, day: &str| {
            let DateSpan { start, end } = days_of(period, day.parse().unwrap());
            format!("{start} {end}")
        };
        assert_eq!(span(Period::Week, "2023-01-01"), "2022-12-26 2023-01-01");
        assert_eq!(span(Period::Month, "2024-02-10"), "2024-02-01 2024-02-29");
    }
}

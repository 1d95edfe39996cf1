//! The summaries of a user's days, weeks and months.

use askama::Template;
use chrono::NaiveDate;
use nightjar_core::Period;
use nightjar_protocol::{List, Summary, SummaryQuery};
use nightjar_store::days_of;

use super::explorer::{Choice, Explorer, Subject};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    words::Day,
};

#[derive(Template)]
#[template(path = "memory/summaries.html")]
struct SummariesPage {
    frame: Frame,
    subject: Subject,
    period: Period,
    choices: [Choice; 3],
    /// What the date picker holds.
    date: String,
    /// The day that was picked, if its period has no summary.
    missing: Option<NaiveDate>,
    summaries: Vec<Summary>,
    more: Option<Link>,
}

/// With a `date` the list starts at that day's period, and goes back from there.
pub(super) async fn list(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let (period, until) = (query.optional("period")?.unwrap_or(Period::Day), query.optional("date")?);
    let wanted = SummaryQuery { period: Some(period), since: None, until, newest_first: true };
    let List { items: summaries, next_cursor } = user.summaries(wanted, &query.paging()).await?;
    let is_missing = |&day: &NaiveDate| summaries.first().is_none_or(|first| first.date != days_of(period, day).start);
    let missing = until.filter(is_missing).filter(|_| query.get("cursor").is_empty());

    let (date, lengths) = (query.get("date").to_owned(), subject.lengths);
    let link = |period| subject.page("summaries").with("period", period).with("date", &date);
    let choice = |name, count, of| Choice::counted(name, count, link(of), of == period);
    let choices = [
        choice("Days", lengths.days, Period::Day),
        choice("Weeks", lengths.weeks, Period::Week),
        choice("Months", lengths.months, Period::Month),
    ];
    let more = link(period).next(next_cursor);
    render(&SummariesPage { frame, subject, period, choices, date, missing, summaries, more })
}

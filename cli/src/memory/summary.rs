//! `nightjar summary`.

use anyhow::Result;
use chrono::NaiveDate;
use nightjar_core::Period;
use nightjar_protocol::{List, SummaryQuery, SummaryRequest};
use reqwest::Method;

use super::user::{AsAgent, Target};
use crate::{arguments::one_of, terminal::table};

#[derive(clap::Args)]
pub(crate) struct Summary {
    /// Only the period that has this day, such as 2024-05-08
    #[arg(conflicts_with_all = ["since", "until"])]
    date: Option<NaiveDate>,
    /// day, week or month
    #[arg(long, default_value = "day", value_parser = one_of::<Period>)]
    period: Period,
    /// Only from this day on
    #[arg(long, value_name = "DATE")]
    since: Option<NaiveDate>,
    /// Only up to this day
    #[arg(long, value_name = "DATE")]
    until: Option<NaiveDate>,
    /// Write that period's summary now, in place of waiting for the night
    #[arg(long, requires = "date")]
    write: bool,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Summary {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { date, period, since, until, write, reader, target } = self;
        let (user, output) = target.open_as(reader)?;
        if let Some(date) = date.filter(|_| write) {
            user.must_exist().await?;
            let request =
                user.request(Method::POST, &["summaries"]).json(&SummaryRequest { date, period: Some(period) });
            user.client.finish(request).await?;
        }
        let query =
            SummaryQuery { period: Some(period), since: date.or(since), until: date.or(until), newest_first: false };
        let reply: List<nightjar_protocol::Summary> = user.list("summaries", &query, None).await?;
        output.show(reply, |List { items, .. }| match (items.is_empty(), write) {
            (true, true) => user.has_no(&format!("news of that {period} to summarise")),
            (true, false) => user.has_no("such summary yet. `nightjar summary DATE --write` writes one now"),
            (false, _) => {
                let rows = items.into_iter().map(|summary| [summary.date.to_string(), summary.content]);
                table([&period.to_string().to_uppercase(), "SUMMARY"], rows)
            }
        })
    }
}

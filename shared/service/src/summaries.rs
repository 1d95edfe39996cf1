//! Summaries, and the switches that turn them off.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;
use nightjar_core::Period;
use nightjar_protocol::{
    JobAccepted, List, MemorySource, Paging, Summary, SummaryQuery, SummaryRequest, SummarySwitch,
};
use nightjar_queue::tasks::Summarize;
use nightjar_store::{self as store, Citations, Direction, Remark, SummaryFilter, days_of};

use crate::{
    access::{Admin, Reader, Writer},
    error::{Error, Result},
    memories::source,
};

impl Reader {
    pub async fn summaries(&self, query: SummaryQuery, paging: &Paging) -> Result<List<Summary>> {
        let (page, period) = (paging.request()?, query.period.unwrap_or(Period::Day));
        for (field, date) in [("since", query.since), ("until", query.until), ("cursor", page.after)] {
            date.map_or(Ok(()), |date| check_date(field, date))?;
        }
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let since = query.since.map(|day| days_of(period, day).start);
        let filter = SummaryFilter { period, since, until: query.until };
        let page = user.summaries(filter, Direction::new(query.newest_first), page).await?;
        let citations = user.citations(page.items.iter().flat_map(|it| it.memories.clone()).collect()).await?;
        Ok(List::of(page, |summary| show(summary, &citations)))
    }

    pub async fn summary_switch(&self) -> Result<SummarySwitch> {
        let Some(user) = self.find().await? else { return Ok(SummarySwitch { enabled: true }) };
        Ok(SummarySwitch { enabled: user.summary_switches().await?.for_user })
    }
}

impl Writer {
    pub async fn request_summary(&self, SummaryRequest { date, period }: SummaryRequest) -> Result<JobAccepted> {
        check_date("date", date)?;
        let mut tx = self.begin().await?;
        let switches = tx.summary_switches().await?;
        if !switches.are_on() {
            let whom = if switches.for_tenant { "user" } else { "tenant" };
            return Err(Error::conflict(format_args!("summaries are turned off for this {whom}")));
        }
        let period = period.unwrap_or(Period::Day);
        let job = tx.enqueue_once(Summarize::Period { period, date: days_of(period, date).start }).await?;
        tx.commit().await?;
        Ok(JobAccepted { job })
    }

    pub async fn set_summary_switch(&self, switch: SummarySwitch) -> Result<SummarySwitch> {
        let tx = self.begin().await?;
        tx.switch_summaries(switch.enabled).await?;
        tx.commit().await?;
        Ok(switch)
    }
}

impl Admin {
    pub async fn summary_switch(&self) -> Result<SummarySwitch> {
        Ok(SummarySwitch { enabled: self.tenant.summaries_are_on().await? })
    }

    pub async fn set_summary_switch(&self, switch: SummarySwitch) -> Result<SummarySwitch> {
        self.tenant.switch_summaries(switch.enabled).await?;
        Ok(switch)
    }
}

fn check_date(field: &str, date: NaiveDate) -> Result<()> {
    if !(1..=9999).contains(&date.year()) {
        return Err(Error::invalid(format_args!("`{field}` must be in the years 1 to 9999")));
    }
    Ok(())
}

fn show(summary: store::Summary, citations: &Citations) -> Summary {
    let store::Summary { id, date, period, content, memories, remarks, engine, updated_at, .. } = summary;
    let remembered = memories.iter().filter_map(|memory| citations.get(memory)?.first()).cloned().map(source);
    let quoted = |Remark { message_id, external_id, text, .. }| MemorySource { message_id, external_id, quote: text };
    let sources = remembered.chain(remarks.0.into_iter().map(quoted));
    let sources = sources.unique_by(|source| (source.message_id, source.quote.clone())).collect();
    Summary { id, date, period, content, sources, engine, updated_at }
}

//! Summaries, and the switches that turn them off.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;
use nightjar_core::{Period, SummaryId, Timestamp};
use nightjar_queue::tasks::Summarize;
use nightjar_store::{Citations, Remark, SummaryFilter, days_of};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    jobs::{Accepted, JobAccepted, accepted},
    memories::MemorySource,
};
use crate::{
    access::{Admin, Reader, UserPath, Writer},
    extract::{Json, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_summaries, request_summary))
        .routes(routes!(get_user_summary_switch, set_user_summary_switch))
        .routes(routes!(get_tenant_summary_switch, set_tenant_summary_switch))
}

#[derive(Debug, Serialize, ToSchema)]
struct Summary {
    id: SummaryId,
    /// The first day of the period.
    date: NaiveDate,
    period: Period,
    content: String,
    sources: Vec<MemorySource>,
    /// The engine and version that wrote it.
    engine: String,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

impl Summary {
    fn show(summary: nightjar_store::Summary, citations: &Citations) -> Self {
        let nightjar_store::Summary { id, date, period, content, memories, remarks, engine, updated_at, .. } = summary;
        let remembered = memories.iter().filter_map(|memory| citations.get(memory)?.first()).cloned().map(Into::into);
        let quoted =
            |Remark { message_id, external_id, text, .. }| MemorySource { message_id, external_id, quote: text };
        let sources = remembered.chain(remarks.0.into_iter().map(quoted));
        let sources = sources.unique_by(|source| (source.message_id, source.quote.clone())).collect();
        Self { id, date, period, content, sources, engine, updated_at }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SummaryOptions {
    /// The default is `day`.
    #[param(inline)]
    period: Option<Period>,
    /// Only periods that end on this day or later.
    since: Option<NaiveDate>,
    /// Only periods that start on this day or earlier.
    until: Option<NaiveDate>,
}

/// List summaries
#[utoipa::path(
    get, path = "/v1/users/{user}/summaries", tag = "Summaries", params(UserPath, SummaryOptions, Paging),
    responses((status = OK, description = "Oldest first.", body = List<Summary>)),
)]
async fn list_summaries(
    reader: Reader,
    Query(SummaryOptions { period, since, until }): Query<SummaryOptions>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Summary>>> {
    let (page, period) = (paging.request()?, period.unwrap_or(Period::Day));
    for (field, date) in [("since", since), ("until", until), ("cursor", page.after)] {
        date.map_or(Ok(()), |date| check_date(field, date))?;
    }
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let since = since.map(|day| days_of(period, day).start);
    let page = user.summaries(SummaryFilter { period, since, until }, page).await?;
    let citations = user.citations(page.items.iter().flat_map(|summary| summary.memories.clone()).collect()).await?;
    Ok(Json(List::of(page, |summary| Summary::show(summary, &citations))))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SummaryRequest {
    /// A day in the user's time zone. For a week or a month, any of its days.
    date: NaiveDate,
    /// The default is `day`.
    period: Option<Period>,
}

/// Summarise a period now
///
/// Each day, week and month is summarised by itself in the night after it. This does it at once, from what has been
/// processed so far. It is refused with 409 while summaries are turned off.
#[utoipa::path(
    post, path = "/v1/users/{user}/summaries", tag = "Summaries", params(UserPath), request_body = SummaryRequest,
    responses((status = ACCEPTED, description = "The job that writes it.", body = JobAccepted)),
)]
async fn request_summary(writer: Writer, Json(request): Json<SummaryRequest>) -> Result<Accepted> {
    check_date("date", request.date)?;
    let mut tx = writer.begin().await?;
    let switches = tx.summary_switches().await?;
    if !switches.are_on() {
        let whom = if switches.for_tenant { "user" } else { "tenant" };
        return Err(Problem::conflict(format_args!("summaries are turned off for this {whom}")));
    }
    let period = request.period.unwrap_or(Period::Day);
    let job = tx.enqueue_once(Summarize::Period { period, date: days_of(period, request.date).start }).await?;
    tx.commit().await?;
    Ok(accepted(job))
}

fn check_date(field: &str, date: NaiveDate) -> Result<()> {
    if !(1..=9999).contains(&date.year()) {
        return Err(Problem::invalid(format_args!("`{field}` must be in the years 1 to 9999")));
    }
    Ok(())
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SummarySwitch {
    /// A user gets summaries only while both their switch and their tenant's are on.
    enabled: bool,
}

/// See whether a user has summaries on
#[utoipa::path(
    get, path = "/v1/users/{user}/summaries/settings", tag = "Summaries", params(UserPath),
    responses((status = OK, description = "The user's own switch.", body = SummarySwitch)),
)]
async fn get_user_summary_switch(reader: Reader) -> Result<Json<SummarySwitch>> {
    let Some(user) = reader.user else { return Ok(Json(SummarySwitch { enabled: true })) };
    Ok(Json(SummarySwitch { enabled: user.summary_switches().await?.for_user }))
}

/// Turn a user's summaries on or off
///
/// Those already written stay. A night that passes while they are off is not made up later, but can be asked for.
#[utoipa::path(
    put, path = "/v1/users/{user}/summaries/settings", tag = "Summaries", params(UserPath), request_body = SummarySwitch,
    responses((status = OK, description = "The switch as it now stands.", body = SummarySwitch)),
)]
async fn set_user_summary_switch(writer: Writer, Json(switch): Json<SummarySwitch>) -> Result<Json<SummarySwitch>> {
    let tx = writer.begin().await?;
    tx.switch_summaries(switch.enabled).await?;
    tx.commit().await?;
    Ok(Json(switch))
}

/// See whether the tenant has summaries on
#[utoipa::path(
    get, path = "/v1/summaries/settings", tag = "Summaries",
    responses((status = OK, description = "The tenant's switch.", body = SummarySwitch)),
)]
async fn get_tenant_summary_switch(Admin(admin): Admin) -> Result<Json<SummarySwitch>> {
    Ok(Json(SummarySwitch { enabled: admin.tenant.summaries_are_on().await? }))
}

/// Turn the tenant's summaries on or off
#[utoipa::path(
    put, path = "/v1/summaries/settings", tag = "Summaries", request_body = SummarySwitch,
    responses((status = OK, description = "The switch as it now stands.", body = SummarySwitch)),
)]
async fn set_tenant_summary_switch(
    Admin(admin): Admin,
    Json(switch): Json<SummarySwitch>,
) -> Result<Json<SummarySwitch>> {
    admin.tenant.switch_summaries(switch.enabled).await?;
    Ok(Json(switch))
}

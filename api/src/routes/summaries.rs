//! Summaries.

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;
use nightjar_core::{Period, SummaryId, Timestamp};
use nightjar_queue::tasks::Summarize;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    jobs::{Accepted, JobAccepted, accepted},
    memories::MemorySource,
};
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_summaries, request_summary))
}

#[derive(Debug, Serialize, ToSchema)]
struct Summary {
    id: SummaryId,
    /// The first day of the period.
    date: NaiveDate,
    period: Period,
    content: String,
    sources: Vec<MemorySource>,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SummaryFilter {
    /// The default is `day`.
    #[param(inline)]
    period: Option<Period>,
}

/// List summaries
#[utoipa::path(
    get, path = "/v1/users/{user}/summaries", tag = "Summaries", params(UserPath, SummaryFilter, Paging),
    responses((status = OK, description = "Oldest first.", body = List<Summary>)),
)]
async fn list_summaries(
    reader: Reader,
    Query(filter): Query<SummaryFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Summary>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.summaries(filter.period.unwrap_or(Period::Day), page).await?;
    let citations = user.citations(page.items.iter().flat_map(|summary| summary.memories.clone()).collect()).await?;
    Ok(Json(List::of(page, |summary| {
        let cited = summary.memories.iter().filter_map(|memory| citations.get(memory)?.first());
        Summary {
            sources: cited.unique_by(|source| (source.message_id, &source.quote)).cloned().map(Into::into).collect(),
            id: summary.id,
            date: summary.date,
            period: summary.period,
            content: summary.content,
            updated_at: summary.updated_at,
        }
    })))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SummaryRequest {
    /// A day in the user's time zone.
    date: NaiveDate,
}

/// Summarise a day now
///
/// Each day is summarised by itself in the night after it. This does it at once, from what has been processed so far.
#[utoipa::path(
    post, path = "/v1/users/{user}/summaries", tag = "Summaries", params(UserPath), request_body = SummaryRequest,
    responses((status = ACCEPTED, description = "The job that writes it.", body = JobAccepted)),
)]
async fn request_summary(writer: Writer, Json(SummaryRequest { date }): Json<SummaryRequest>) -> Result<Accepted> {
    if !(1..=9999).contains(&date.year()) {
        return Err(Problem::invalid("`date` must be in the years 1 to 9999"));
    }
    let mut tx = writer.begin().await?;
    let job = tx.enqueue_once(Summarize::Period { period: Period::Day, date }).await?;
    tx.commit().await?;
    Ok(accepted(job))
}

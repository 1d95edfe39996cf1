//! What the LLM has cost, and what it was asked.

use chrono::{Days, Utc};
use nightjar_core::DateSpan;
use nightjar_store::{KeptLlmCall, LlmUsage};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::Admin,
    extract::{Json, Query},
    paging::{FewPaging, List, Paging},
    problem::{Problem, Result},
};

const DEFAULT_DAYS: u64 = 30;
const MAX_DAYS: u64 = 366;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_llm_usage)).routes(routes!(list_llm_calls))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Lookback {
    /// How many days to cover, today in UTC included.
    #[param(minimum = 1, maximum = 366, default = 30)]
    days: Option<u64>,
}

/// Get token counts
#[utoipa::path(
    get, path = "/v1/llm/usage", tag = "LLM", params(Lookback, FewPaging),
    responses((status = OK, description = "A row for each day, stage and model, newest first.", body = List<LlmUsage>)),
)]
async fn get_llm_usage(
    Admin(caller): Admin,
    Query(lookback): Query<Lookback>,
    Query(paging): Query<FewPaging>,
) -> Result<Json<List<LlmUsage>>> {
    let days = lookback.days.unwrap_or(DEFAULT_DAYS);
    if !(1..=MAX_DAYS).contains(&days) {
        return Err(Problem::invalid(format_args!("`days` is {days}, and must be from 1 to {MAX_DAYS}")));
    }
    let end = Utc::now().date_naive();
    let items = caller.tenant.llm_usage(DateSpan { start: end - Days::new(days - 1), end }).await?;
    paging.cut(items).map(Json)
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct About {
    /// Only the calls about this user.
    user: Option<String>,
}

/// List prompts and replies
///
/// The list is empty unless the operator set `NIGHTJAR_LLM_KEEP_PROMPTS`. A call is kept for a day, and goes sooner if
/// its user is erased or deletes a message or a memory.
#[utoipa::path(
    get, path = "/v1/llm/calls", tag = "LLM", params(About, Paging),
    responses((status = OK, description = "Newest first.", body = List<KeptLlmCall>)),
)]
async fn list_llm_calls(
    Admin(caller): Admin,
    Query(about): Query<About>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<KeptLlmCall>>> {
    let page = caller.tenant.llm_calls(about.user.as_deref(), paging.request()?).await?;
    Ok(Json(List::of(page, |call| call)))
}

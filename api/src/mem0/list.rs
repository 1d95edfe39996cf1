//! `get` and `get_all`.

use axum::http::Uri;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    memory::{self, Fields, Memory, MemoryPath, Shown},
    options::{Body, NoOptions, OutputFormat, Params},
    time::When,
    wanted::Wanted,
};
use crate::{
    access::Caller,
    extract::{Json, Path},
    problem::{Problem, Result},
    routes::Routes,
};

const DEFAULT_PAGE_SIZE: u32 = 100;
const MAX_PAGE_SIZE: u32 = 1_000;
/// The older routes give a whole list unless a page is asked for.
const MAX_UNPAGED: u64 = 10_000;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(mem0_get))
        .routes(routes!(mem0_get_all))
        .routes(routes!(mem0_get_all_v2))
        .routes(routes!(mem0_get_all_v1))
}

#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    #[param(minimum = 1, default = 1)]
    page: Option<u32>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    page_size: Option<u32>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Page)]
pub(super) struct Page<T> {
    /// On all pages together.
    count: u64,
    /// The path of the next page, or null on the last.
    next: Option<String>,
    previous: Option<String>,
    results: Vec<T>,
}

impl Paging {
    pub(super) fn is_asked_for(self) -> bool {
        self.page.or(self.page_size).is_some()
    }

    /// How many items to skip, and how many to take.
    pub(super) fn span(self) -> Result<(u64, u64)> {
        let (page, size) = (self.page.unwrap_or(1), self.page_size.unwrap_or(DEFAULT_PAGE_SIZE));
        let before = page.checked_sub(1).ok_or_else(|| Problem::invalid("`page` starts at 1"))?;
        if !(1..=MAX_PAGE_SIZE).contains(&size) {
            return Err(Problem::invalid(format_args!("`page_size` must be from 1 to {MAX_PAGE_SIZE}")));
        }
        Ok((u64::from(before) * u64::from(size), size.into()))
    }
}

impl<T> Page<T> {
    /// The page of a list of `count` that takes this span of it.
    pub(super) fn new(uri: &Uri, (skip, size): (u64, u64), count: u64, results: Vec<T>) -> Self {
        let others = || {
            let options = uri.query().unwrap_or_default().split('&');
            options.filter(|option| !option.is_empty() && !option.starts_with("page")).map(str::to_owned)
        };
        let link =
            |page| format!("{}?{}", uri.path(), others().chain([format!("page={page}&page_size={size}")]).join("&"));
        let page = skip / size + 1;
        let (next, previous) = ((skip + size < count).then(|| link(page + 1)), (page > 1).then(|| link(page - 1)));
        Self { count, next, previous, results }
    }
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0GetAll)]
struct GetAll {
    #[serde(flatten)]
    wanted: Wanted,
    #[serde(default)]
    fields: Fields,
    /// As in the query string.
    page: Option<u32>,
    page_size: Option<u32>,
    #[serde(default)]
    output_format: OutputFormat,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Mem0Listed)]
enum Listed {
    #[schema(value_type = Page<Memory>)]
    Page(Page<Shown>),
    #[schema(value_type = Vec<Memory>)]
    Bare(Vec<Shown>),
}

/// get
#[utoipa::path(
    get, path = "/v1/memories/{id}/", tag = "mem0", params(MemoryPath),
    responses((status = OK, description = "The memory, even if it has expired or is superseded.", body = Memory)),
)]
async fn mem0_get(caller: Caller, Path(path): Path<MemoryPath>, _: Params<NoOptions>) -> Result<Json<Memory>> {
    Ok(Json(memory::find(&caller, path.id()?).await?.into()))
}

/// get_all
#[utoipa::path(
    post, path = "/v3/memories/", tag = "mem0", params(Paging), request_body = GetAll,
    responses((status = OK, description = "Newest first.", body = Page<Memory>)),
)]
async fn mem0_get_all(
    caller: Caller,
    uri: Uri,
    Params(paging): Params<Paging>,
    Body(request): Body<GetAll>,
) -> Result<Json<Page<Shown>>> {
    page(&caller, &uri, request.paging(paging).span()?, request).await.map(Json)
}

/// get_all, in older clients
#[utoipa::path(
    post, path = "/v2/memories/", tag = "mem0", params(Paging), request_body = GetAll,
    responses((status = OK, description = "Newest first: a page if one is asked for, or else all.", body = Listed)),
)]
async fn mem0_get_all_v2(
    caller: Caller,
    uri: Uri,
    Params(paging): Params<Paging>,
    Body(request): Body<GetAll>,
) -> Result<Json<Listed>> {
    let (paging, format) = (request.paging(paging), request.output_format);
    if paging.is_asked_for() {
        return Ok(Json(Listed::Page(page(&caller, &uri, paging.span()?, request).await?)));
    }
    let all = page(&caller, &uri, (0, MAX_UNPAGED), request).await?;
    if all.next.is_some() {
        return Err(Problem::invalid(format_args!("{} memories pass, so give a `page`", all.count)));
    }
    Ok(Json(match format {
        OutputFormat::Bare => Listed::Bare(all.results),
        OutputFormat::Wrapped => Listed::Page(all),
    }))
}

#[derive(Debug, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GetAllParams {
    user_id: Option<String>,
    agent_id: Option<String>,
    app_id: Option<String>,
    run_id: Option<String>,
    #[param(value_type = Option<String>)]
    start_date: Option<When>,
    #[param(value_type = Option<String>)]
    end_date: Option<When>,
    page: Option<u32>,
    page_size: Option<u32>,
    #[serde(default)]
    #[param(inline)]
    output_format: OutputFormat,
}

/// get_all, in the oldest clients
#[utoipa::path(
    get, path = "/v1/memories/", tag = "mem0", params(GetAllParams),
    responses((status = OK, description = "Newest first: a page if one is asked for, or else all.", body = Listed)),
)]
async fn mem0_get_all_v1(caller: Caller, uri: Uri, Params(given): Params<GetAllParams>) -> Result<Json<Listed>> {
    let GetAllParams { user_id, agent_id, app_id, run_id, start_date, end_date, page, page_size, output_format } =
        given;
    let wanted = Wanted { user_id, agent_id, app_id, run_id, start_date, end_date, ..Wanted::default() };
    let request = GetAll { wanted, output_format, ..GetAll::default() };
    mem0_get_all_v2(caller, uri, Params(Paging { page, page_size }), Body(request)).await
}

impl GetAll {
    fn paging(&self, in_query: Paging) -> Paging {
        Paging { page: in_query.page.or(self.page), page_size: in_query.page_size.or(self.page_size) }
    }
}

async fn page(caller: &Caller, uri: &Uri, (skip, size): (u64, u64), request: GetAll) -> Result<Page<Shown>> {
    let condition = request.wanted.shown(caller)?.condition;
    let count = caller.tenant.count(condition.clone()).await?;
    let found = caller.tenant.select(condition, skip, size).await?;
    let results = found.into_iter().map(|found| request.fields.of(found.into())).collect();
    Ok(Page::new(uri, (skip, size), count, results))
}

//! `get_all`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    criteria::Criteria,
    memory::{Fields, Memory},
    output::OutputFormat,
    time::When,
};
use crate::{
    access::Caller,
    error::{Error, Result},
};

const DEFAULT_PAGE_SIZE: u32 = 100;
const MAX_PAGE_SIZE: u32 = 1_000;
/// The older routes give a whole list unless a page is asked for.
const MAX_UNPAGED: u64 = 10_000;

#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    #[param(minimum = 1, default = 1)]
    page: Option<u32>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    page_size: Option<u32>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Page)]
pub struct Page<T> {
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
        let before = page.checked_sub(1).ok_or_else(|| Error::invalid("`page` starts at 1"))?;
        if !(1..=MAX_PAGE_SIZE).contains(&size) {
            return Err(Error::invalid(format_args!("`page_size` must be from 1 to {MAX_PAGE_SIZE}")));
        }
        Ok((u64::from(before) * u64::from(size), size.into()))
    }
}

impl<T> Page<T> {
    /// The page of a list of `count` that takes this span of it.
    pub(super) fn new(address: &str, (skip, size): (u64, u64), count: u64, results: Vec<T>) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let others = query.split('&').filter(|option| !option.is_empty() && !option.starts_with("page"));
        let others = others.map(|option| format!("{option}&")).join("");
        let link = |page| format!("{path}?{others}page={page}&page_size={size}");
        let page = skip / size + 1;
        let (next, previous) = ((skip + size < count).then(|| link(page + 1)), (page > 1).then(|| link(page - 1)));
        Self { count, next, previous, results }
    }
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0GetAll)]
pub struct GetAll {
    #[serde(flatten)]
    criteria: Criteria,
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
pub enum Listed {
    Page(Page<Memory>),
    Bare(Vec<Memory>),
}

#[derive(Debug, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GetAllParams {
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

/// In these, `address` is the list's own, for the links to its other pages.
impl Caller {
    pub async fn mem0_get_all(&self, request: GetAll, paging: Paging, address: &str) -> Result<Page<Memory>> {
        self.page_of_memories(request.paging(paging).span()?, request, address).await
    }

    /// For older clients, which get the whole list unless they ask for a page.
    pub async fn mem0_get_all_v2(&self, request: GetAll, paging: Paging, address: &str) -> Result<Listed> {
        let format = request.output_format;
        if request.paging(paging).is_asked_for() {
            return self.mem0_get_all(request, paging, address).await.map(Listed::Page);
        }
        let all = self.page_of_memories((0, MAX_UNPAGED), request, address).await?;
        if all.next.is_some() {
            return Err(Error::invalid(format_args!("{} memories pass, so give a `page`", all.count)));
        }
        Ok(match format {
            OutputFormat::Bare => Listed::Bare(all.results),
            OutputFormat::Wrapped => Listed::Page(all),
        })
    }

    /// For the oldest clients, which send no body.
    pub async fn mem0_get_all_v1(&self, given: GetAllParams, address: &str) -> Result<Listed> {
        let GetAllParams { user_id, agent_id, app_id, run_id, start_date, end_date, page, page_size, .. } = given;
        let criteria = Criteria { user_id, agent_id, app_id, run_id, start_date, end_date, ..Criteria::default() };
        let request = GetAll { criteria, output_format: given.output_format, ..GetAll::default() };
        self.mem0_get_all_v2(request, Paging { page, page_size }, address).await
    }

    async fn page_of_memories(&self, (skip, size): (u64, u64), request: GetAll, address: &str) -> Result<Page<Memory>> {
        let condition = request.criteria.shown(self)?.condition;
        let count = self.tenant.count(condition.clone()).await?;
        let found = self.tenant.select(condition, skip, size).await?;
        let results = found.into_iter().map(|found| request.fields.of(found.into())).collect();
        Ok(Page::new(address, (skip, size), count, results))
    }
}

impl GetAll {
    fn paging(&self, in_query: Paging) -> Paging {
        Paging { page: in_query.page.or(self.page), page_size: in_query.page_size.or(self.page_size) }
    }
}

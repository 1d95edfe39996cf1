//! `limit` and `cursor` in, `items` and `next_cursor` out; and holding a reply with `wait`.

use std::{fmt::Display, str::FromStr, time::Duration};

use nightjar_store::{Page, PageRequest};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::problem::{Invalid, within};

const DEFAULT_LIMIT: usize = 50;
const LONGEST_WAIT_SECONDS: f64 = 300.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The most items to give.
    #[param(minimum = 1, maximum = 1000, default = 50)]
    pub limit: Option<usize>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

impl Paging {
    pub const MAX_LIMIT: usize = 1_000;

    pub fn first(limit: usize) -> Self {
        Self { limit: Some(limit), cursor: None }
    }

    pub fn request<Cursor: FromStr>(&self) -> Result<PageRequest<Cursor>, Invalid> {
        let limit = within("limit", self.limit.unwrap_or(DEFAULT_LIMIT), 1..=Self::MAX_LIMIT)?;
        let after = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()).map(str::parse).transpose();
        Ok(PageRequest { after: after.map_err(|_| Invalid("`cursor` did not come from this list".into()))?, limit })
    }
}

/// For a list that is short enough to be read whole, and is given whole unless the caller sets a `limit`.
#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FewPaging {
    /// The most items to give. The default is all.
    #[param(minimum = 1, maximum = 1000)]
    pub limit: Option<usize>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

impl FewPaging {
    pub fn cut<T>(self, all: Vec<T>) -> Result<List<T>, Invalid> {
        let Self { limit, cursor } = self;
        let page = Paging { limit, cursor }.request()?;
        Ok(List::cut(PageRequest { limit: limit.unwrap_or(all.len()), ..page }, all))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct List<T> {
    pub items: Vec<T>,
    /// Null on the last page.
    #[schema(required)]
    pub next_cursor: Option<String>,
}

impl<T> List<T> {
    pub fn of<Row>(page: Page<Row, impl Display>, show: impl FnMut(Row) -> T) -> Self {
        Self::new(page.items.into_iter().map(show).collect(), page.next)
    }

    pub fn new(items: Vec<T>, next: Option<impl Display>) -> Self {
        Self { items, next_cursor: next.map(|next| next.to_string()) }
    }

    /// One page of a list that has been read whole. Its cursor is a position in the list.
    pub fn cut(page: PageRequest<usize>, all: Vec<T>) -> Self {
        let rest = all.into_iter().zip(1..).skip(page.after.unwrap_or(0));
        Self::of(page.of(rest.collect(), |&(_, place)| place), |(item, _)| item)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), next_cursor: None }
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Seconds for which to hold the reply until the status is final. More than 300 counts as 300.
    #[param(minimum = 0)]
    pub wait: Option<f64>,
}

impl Wait {
    pub const fn seconds(seconds: f64) -> Self {
        Self { wait: Some(seconds) }
    }

    /// A write checks this first, so that it is not stored and then refused.
    pub fn duration(self) -> Result<Duration, Invalid> {
        let seconds = Some(self.wait.unwrap_or_default()).filter(|seconds| *seconds >= 0.0);
        let seconds = seconds.ok_or_else(|| Invalid("`wait` must be a number of seconds, zero or more".into()))?;
        Ok(Duration::from_secs_f64(seconds.min(LONGEST_WAIT_SECONDS)))
    }
}

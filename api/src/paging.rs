//! `limit` and `cursor` in, `items` and `next_cursor` out.

use std::{fmt::Display, str::FromStr};

use nightjar_store::{Page, PageRequest};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::problem::{Problem, Result};

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 1_000;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Paging {
    /// The most items to give.
    #[param(minimum = 1, maximum = 1000, default = 50)]
    pub limit: Option<usize>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

impl Paging {
    pub(crate) fn request<Cursor: FromStr>(&self) -> Result<PageRequest<Cursor>> {
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
        if !(1..=MAX_LIMIT).contains(&limit) {
            return Err(Problem::invalid(format_args!("`limit` is {limit}, and must be from 1 to {MAX_LIMIT}")));
        }
        let after = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()).map(str::parse).transpose();
        Ok(PageRequest { after: after.map_err(|_| Problem::invalid("`cursor` did not come from this list"))?, limit })
    }
}

/// For a list that is short enough to be read whole, and is given whole unless the caller sets a `limit`.
#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct FewPaging {
    /// The most items to give. The default is all.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<usize>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

impl FewPaging {
    pub(crate) fn cut<T>(self, all: Vec<T>) -> Result<List<T>> {
        let Self { limit, cursor } = self;
        let page = Paging { limit, cursor }.request::<usize>()?;
        let page = PageRequest { limit: limit.unwrap_or(all.len()), ..page };
        let rest = all.into_iter().zip(1..).skip(page.after.unwrap_or(0));
        Ok(List::of(page.of(rest.collect(), |&(_, place)| place), |(item, _)| item))
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct List<T> {
    pub items: Vec<T>,
    /// Null on the last page.
    #[schema(required)]
    pub next_cursor: Option<String>,
}

impl<T> List<T> {
    pub(crate) fn of<Row>(page: Page<Row, impl Display>, show: impl FnMut(Row) -> T) -> Self {
        Self { items: page.items.into_iter().map(show).collect(), next_cursor: page.next.map(|next| next.to_string()) }
    }
}

/// A list that is never long enough to need pages.
impl<T> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, next_cursor: None }
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), next_cursor: None }
    }
}

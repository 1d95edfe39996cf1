//! Lists, a page at a time. A page starts after a given record, so a long list costs the same on every page.

use sea_orm::{ColumnTrait, Order, Value, sea_query::Expr};

#[derive(Debug, Clone, Copy)]
pub struct PageRequest<Cursor> {
    /// The last record of the page before.
    pub after: Option<Cursor>,
    pub limit: usize,
}

/// For a list that can be read from either end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    OldestFirst,
    NewestFirst,
}

impl Direction {
    pub fn new(newest_first: bool) -> Self {
        if newest_first { Self::NewestFirst } else { Self::OldestFirst }
    }

    pub(crate) fn order(self) -> Order {
        match self {
            Self::OldestFirst => Order::Asc,
            Self::NewestFirst => Order::Desc,
        }
    }

    /// The rows that come after this value of the column that orders them.
    pub(crate) fn after(self, column: impl ColumnTrait, value: impl Into<Value>) -> Expr {
        match self {
            Self::OldestFirst => column.gt(value),
            Self::NewestFirst => column.lt(value),
        }
    }
}

#[derive(Debug)]
pub struct Page<T, Cursor> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

impl<Cursor> PageRequest<Cursor> {
    /// How many rows to ask for. One more than the limit tells whether another page follows.
    pub fn rows(&self) -> u64 {
        self.limit as u64 + 1
    }

    pub fn of<T>(&self, mut items: Vec<T>, cursor: impl Fn(&T) -> Cursor) -> Page<T, Cursor> {
        let more = items.len() > self.limit;
        items.truncate(self.limit);
        Page { next: items.last().filter(|_| more).map(cursor), items }
    }
}

//! Lists, a page at a time. A page starts after a given record, so a long list costs the same on every page.

#[derive(Debug, Clone, Copy)]
pub struct PageRequest<Cursor> {
    /// The last record of the page before.
    pub after: Option<Cursor>,
    pub limit: usize,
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

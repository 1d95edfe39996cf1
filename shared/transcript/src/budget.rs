//! Bounds the work of reading, which the limits on bytes and messages do not: a blank line costs time and a blank cell
//! costs memory, and a zip holds a million of either in a kilobyte.

use std::cell::Cell;

use nightjar_core::ByteSize;

use crate::{
    Limits,
    error::{Kind, ParseError, Result},
};

/// As many columns as a spreadsheet can have.
const MAX_ROW_FIELDS: usize = 16_384;
/// A transcript may have so many fields for each row that it may have.
const FIELDS_PER_ROW: usize = 10;

/// Counts what one pass has gone through, in all of a transcript's files.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    pub(crate) limits: Limits,
    is_wanted: &'a dyn Fn() -> bool,
    rows: Cell<usize>,
    fields: Cell<usize>,
    unpacked_bytes: Cell<u64>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: Limits, is_wanted: &'a dyn Fn() -> bool) -> Self {
        Self { limits, is_wanted, rows: Cell::new(0), fields: Cell::new(0), unpacked_bytes: Cell::new(0) }
    }

    pub(crate) fn check_wanted(&self) -> Result<()> {
        if (self.is_wanted)() { Ok(()) } else { Err(ParseError::signal(Kind::Cancelled)) }
    }

    /// Counts what files of a zip will unpack to.
    pub(crate) fn count_unpacked(&self, bytes: u64) -> Result<()> {
        let (size, limit) = (self.unpacked_bytes.get().saturating_add(bytes), self.limits.max_unpacked_bytes);
        self.unpacked_bytes.set(size);
        if size > limit {
            return Err(ParseError::too_large(format_args!(
                "the zip unpacks to {} of chat, and the limit is {}; `nightjar ingest` sends larger exports in pieces",
                ByteSize(size),
                ByteSize(limit)
            )));
        }
        Ok(())
    }

    /// Counts lines of a text or a table, or items of a list in JSON.
    pub(crate) fn count_rows(&self, count: usize) -> Result<()> {
        spend(&self.rows, count, self.limits.max_rows, "rows or lines")
    }

    /// Counts cells of a table, or values in JSON.
    pub(crate) fn count_fields(&self, count: usize) -> Result<()> {
        spend(&self.fields, count, self.limits.max_rows.saturating_mul(FIELDS_PER_ROW), "cells or values")
    }
}

fn spend(spent: &Cell<usize>, count: usize, limit: usize, what: &str) -> Result<()> {
    spent.set(spent.get().saturating_add(count));
    if spent.get() > limit {
        return Err(ParseError::too_large(format_args!(
            "the transcript has more than the limit of {limit} {what}; `nightjar ingest` sends larger files in pieces"
        )));
    }
    Ok(())
}

/// Holds the cells of a row, or the keys of a JSON object, to their limit.
pub(crate) fn check_width(fields: usize) -> Result<()> {
    if fields > MAX_ROW_FIELDS {
        return Err(ParseError::too_large(format_args!("one row has more than the limit of {MAX_ROW_FIELDS} fields")));
    }
    Ok(())
}

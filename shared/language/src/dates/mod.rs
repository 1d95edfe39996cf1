//! Finds English date expressions and resolves them against the day they were said.
//!
//! Weeks run from Monday. The seasons, and the order of day and month, are those of the speaker's zone. What recurs
//! ("every Friday") is not a date.

mod calendar;
mod conventions;
mod describe;
mod named;
mod ranges;
mod relative;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;

use chrono::NaiveDate;
use conventions::Conventions;
pub use conventions::Hemisphere;
pub use describe::{describe, name};
use nightjar_core::{DateSpan, Timestamp, Zone};
use scan::Cursor;
pub use scan::{Lean, Wording};

/// When and where something is said.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Today {
    pub day: NaiveDate,
    pub zone: Zone,
}

impl Today {
    pub fn at(instant: Timestamp, zone: Zone) -> Self {
        Self { day: zone.day_of(instant), zone }
    }
}

/// A date expression in a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    /// Its bytes, without the "in" or "on" before it.
    pub range: Range<usize>,
    pub span: DateSpan,
    pub wording: Wording,
    /// Where it was said, which decides what its season is called.
    pub hemisphere: Hemisphere,
}

/// Every date expression in a text, in order.
pub fn find(text: &str, today: Today, lean: Lean) -> Vec<Found> {
    let (pieces, conventions) = (scan::pieces(text), Conventions::of(today.zone));
    let mut found = Vec::new();
    let mut at = 0;
    while at < pieces.len() {
        let start = Cursor { pieces: &pieces, at, today: today.day, conventions, lean };
        let Some(date) = ranges::expression(start) else {
            at += 1;
            continue;
        };
        if !matches!(start.previous(), "every" | "each" | "per") {
            let range = pieces[at].range.start..pieces[date.rest.at - 1].range.end;
            found.push(Found { range, span: date.span, wording: date.wording, hemisphere: conventions.hemisphere });
        }
        at = date.rest.at;
    }
    found
}

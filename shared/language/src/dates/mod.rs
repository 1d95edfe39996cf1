//! Finds English date expressions and resolves them against the day they were said.
//!
//! Weeks run from Monday. The seasons, and the order of day and month, are those of the speaker's zone. What recurs
//! ("every Friday") is not a date.

mod calendar;
mod customs;
mod describe;
mod named;
mod ranges;
mod relative;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;

use chrono::NaiveDate;
use customs::Customs;
pub use customs::Hemisphere;
pub use describe::{describe, name};
use nightjar_core::{DateSpan, Timestamp, Zone};
use scan::Cursor;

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

/// Which way to look for a date that could lie on either side of today, such as a bare "Friday" or "June".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lean {
    Past,
    Future,
}

/// How a date was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// It reads the same on any day: "7 May 2023".
    Absolute,
    /// "yesterday", "last June".
    Relative,
    /// Its span is a guess: "a few weeks ago".
    Vague,
    /// It runs up to today, or on from it: "the past three weeks".
    Running,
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
    let (pieces, customs) = (scan::pieces(text), Customs::of(today.zone));
    let mut found = Vec::new();
    let mut at = 0;
    while at < pieces.len() {
        let start = Cursor { pieces: &pieces, at, today: today.day, customs, lean };
        let Some(date) = ranges::expression(start) else {
            at += 1;
            continue;
        };
        if !matches!(start.previous(), "every" | "each" | "per") {
            let range = pieces[at].range.start..pieces[date.rest.at - 1].range.end;
            found.push(Found { range, span: date.span, wording: date.wording, hemisphere: customs.hemisphere });
        }
        at = date.rest.at;
    }
    found
}

/// What a rule of the grammar read, and where it stopped.
#[derive(Clone, Copy)]
struct Parsed<'a> {
    span: DateSpan,
    wording: Wording,
    rest: Cursor<'a>,
}

type Rule = for<'a> fn(Cursor<'a>) -> Option<Parsed<'a>>;

/// The reading that takes in the most text. Of equals, the earlier rule wins.
fn longest<'a>(cursor: Cursor<'a>, rules: &[Rule]) -> Option<Parsed<'a>> {
    rules.iter().rev().filter_map(|rule| rule(cursor)).max_by_key(|date| date.rest.at)
}

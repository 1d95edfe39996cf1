//! Puts a span of days into words that read the same on any day.

use chrono::{Datelike, NaiveDate};
use nightjar_core::DateSpan;

use super::{
    Found, Hemisphere,
    calendar::{self, Unit},
};

/// The span as an adverbial: "on 7 May 2023", "in the week of 29 April 2024", "in June 2023".
pub fn describe(span: DateSpan) -> String {
    adverbial(span, None)
}

/// The span as a noun, to follow a word such as "since": "7 May 2023", "the week of 29 April 2024".
pub fn name(span: DateSpan) -> String {
    noun(span, None)
}

impl Found {
    /// Like [`describe`], and names a season as its speaker would.
    pub fn describe(&self) -> String {
        adverbial(self.span, Some(self.hemisphere))
    }

    /// Like [`name`], and names a season as its speaker would.
    pub fn name(&self) -> String {
        noun(self.span, Some(self.hemisphere))
    }
}

fn adverbial(span: DateSpan, hemisphere: Option<Hemisphere>) -> String {
    match whole(span, hemisphere) {
        Some((preposition, name)) => format!("{preposition} {name}"),
        None => format!("between {} and {}", opening(span), day(span.end)),
    }
}

fn noun(span: DateSpan, hemisphere: Option<Hemisphere>) -> String {
    whole(span, hemisphere).map_or_else(|| format!("{} to {}", opening(span), day(span.end)), |(_, name)| name)
}

/// The preposition and name of a span that is one whole unit of the calendar.
fn whole(span: DateSpan, hemisphere: Option<Hemisphere>) -> Option<(&'static str, String)> {
    let start = span.start;
    let unit = [Unit::Day, Unit::Weekend, Unit::Week, Unit::Month, Unit::Year]
        .into_iter()
        .find(|unit| unit.around(start) == Some(span));
    Some(match unit {
        Some(Unit::Day) => ("on", day(start)),
        Some(Unit::Weekend) => ("on", format!("the weekend of {}", day(start))),
        Some(Unit::Week) => ("in", format!("the week of {}", day(start))),
        Some(Unit::Month) => ("in", start.format("%B %Y").to_string()),
        Some(Unit::Year) => ("in", start.year().to_string()),
        None => {
            let mut seasons = hemisphere?.seasons().into_iter();
            let (season, _) = seasons.find(|&(_, first)| calendar::months(start.year(), first, 3) == Some(span))?;
            ("in", format!("the {season} of {}", start.year()))
        }
    })
}

/// The first day, without what it shares with the last.
fn opening(DateSpan { start, end }: DateSpan) -> String {
    match (start.year() == end.year(), start.month() == end.month()) {
        (true, true) => start.day().to_string(),
        (true, false) => start.format("%-d %B").to_string(),
        (false, _) => day(start),
    }
}

fn day(day: NaiveDate) -> String {
    day.format("%-d %B %Y").to_string()
}

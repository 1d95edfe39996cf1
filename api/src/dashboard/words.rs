//! Numbers and times in a form that is quick to read. They are methods, so that a template can call them on a reference.

use chrono::{NaiveDate, Utc};
use itertools::Itertools;
use nightjar_core::{Timestamp, Zone};
use nightjar_language::detect::Language;

pub(crate) trait Counted: ToString {
    /// `12,345`
    fn grouped(&self) -> String {
        self.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
    }

    /// `1 job`, `2 jobs`
    fn counted(&self, noun: &str) -> String {
        match (&*self.grouped(), noun.strip_suffix('y')) {
            ("1", _) => format!("1 {noun}"),
            (count, Some(stem)) => format!("{count} {stem}ies"),
            (count, None) => format!("{count} {noun}s"),
        }
    }
}

impl Counted for i64 {}
impl Counted for u64 {}
impl Counted for usize {}

pub(crate) trait Seconds {
    /// `40 ms`, `2.5 s`, `3 min`
    fn span(&self) -> String;
}

impl Seconds for f64 {
    fn span(&self) -> String {
        match self.max(0.0) {
            seconds @ ..0.9995 => format!("{:.0} ms", seconds * 1000.0),
            seconds @ ..10.0 => format!("{seconds:.1} s"),
            seconds @ ..90.0 => format!("{seconds:.0} s"),
            seconds @ ..5_400.0 => format!("{:.0} min", seconds / 60.0),
            seconds @ ..172_800.0 => format!("{:.0} h", seconds / 3_600.0),
            seconds => format!("{:.0} days", seconds / 86_400.0),
        }
    }
}

pub(crate) trait Moment {
    /// `3 min ago`, `in 20 s`
    fn ago(&self) -> String;
    /// `2025-06-09 08:30:00 UTC`
    fn exact(&self) -> String;
    /// `9 Jun 2025, 03:30 CDT`
    fn local(&self, zone: &Zone) -> String;
    /// The time from this to a later moment, or to now.
    fn until(&self, end: &Option<Timestamp>) -> String;
}

impl Moment for Timestamp {
    fn ago(&self) -> String {
        let whole = |seconds: f64| if seconds < 10.0 { format!("{seconds:.0} s") } else { seconds.span() };
        match (Utc::now() - *self).as_seconds_f64() {
            seconds @ ..-1.0 => format!("in {}", whole(-seconds)),
            ..1.0 => "just now".to_owned(),
            seconds => format!("{} ago", whole(seconds)),
        }
    }

    fn exact(&self) -> String {
        self.format("%F %T UTC").to_string()
    }

    fn local(&self, zone: &Zone) -> String {
        self.with_timezone(&zone.0).format("%-d %b %Y, %R %Z").to_string()
    }

    fn until(&self, end: &Option<Timestamp>) -> String {
        (end.unwrap_or_else(Utc::now) - *self).as_seconds_f64().span()
    }
}

/// An instant has no such method, as its day depends on whose clock is meant.
pub(crate) trait Day {
    /// `9 Jun 2025`
    fn day(&self) -> String;
}

impl Day for NaiveDate {
    fn day(&self) -> String {
        self.format("%-d %b %Y").to_string()
    }
}

/// The name of the language that has this code. Any other text stays as it is.
pub(crate) fn language(code: &str) -> &str {
    code.parse::<Language>().map_or(code, |language| language.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_and_agree() {
        assert_eq!(
            [1_i64.counted("job"), 1_234_567_u64.counted("job"), 0_usize.counted("memory")],
            ["1 job", "1,234,567 jobs", "0 memories"]
        );
    }

    #[test]
    fn a_span_takes_the_unit_that_suits_it() {
        assert_eq!(
            [0.04, 2.54, 61.0, 200.0, 7_200.0, 900_000.0].map(|s| s.span()),
            ["40 ms", "2.5 s", "61 s", "3 min", "2 h", "10 days"]
        );
    }
}

//! Arithmetic on days, weeks, months and years. Anything off the calendar is `None`.

use chrono::{Datelike, Months, NaiveDate, TimeDelta, Weekday};
use nightjar_core::DateSpan;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Day,
    Week,
    Weekend,
    Month,
    Year,
}

impl Unit {
    /// The day `count` of these after `day`.
    pub(super) fn shift(self, day: NaiveDate, count: i32) -> Option<NaiveDate> {
        match self {
            Self::Day => day.checked_add_signed(TimeDelta::try_days(count.into())?),
            Self::Week | Self::Weekend => Self::Day.shift(day, count.checked_mul(7)?),
            Self::Month if count < 0 => day.checked_sub_months(Months::new(count.unsigned_abs())),
            Self::Month => day.checked_add_months(Months::new(count.unsigned_abs())),
            Self::Year => Self::Month.shift(day, count.checked_mul(12)?),
        }
    }

    /// The one that holds `day`. For a weekend, that of the day's week.
    pub(super) fn around(self, day: NaiveDate) -> Option<DateSpan> {
        let from = |first| Some(DateSpan { start: in_week_of(day, first)?, end: in_week_of(day, Weekday::Sun)? });
        match self {
            Self::Day => Some(DateSpan::day(day)),
            Self::Week => from(Weekday::Mon),
            Self::Weekend => from(Weekday::Sat),
            Self::Month => months(day.year(), day.month(), 1),
            Self::Year => months(day.year(), 1, 12),
        }
    }

    /// The one that is `count` after the one that holds `day`.
    pub(super) fn stepped(self, day: NaiveDate, count: i32) -> Option<DateSpan> {
        self.around(self.shift(day, count)?)
    }
}

pub(super) fn day(year: i32, month: u32, day: u32) -> Option<DateSpan> {
    NaiveDate::from_ymd_opt(year, month, day).map(DateSpan::day)
}

/// `count` whole months, from the month `first`.
pub(super) fn months(year: i32, first: u32, count: u32) -> Option<DateSpan> {
    let start = NaiveDate::from_ymd_opt(year, first, 1)?;
    Some(DateSpan { start, end: start.checked_add_months(Months::new(count))?.pred_opt()? })
}

pub(super) fn in_week_of(day: NaiveDate, weekday: Weekday) -> Option<NaiveDate> {
    let offset = |weekday: Weekday| weekday.num_days_from_monday().cast_signed();
    Unit::Day.shift(day, offset(weekday) - offset(day.weekday()))
}

/// The first such weekday strictly after `day` (`direction` 1) or before it (-1).
pub(super) fn weekday_from(day: NaiveDate, weekday: Weekday, direction: i32) -> Option<NaiveDate> {
    (1..=7).filter_map(|days| Unit::Day.shift(day, days * direction)).find(|day| day.weekday() == weekday)
}

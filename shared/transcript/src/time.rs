//! Reads times: RFC 3339, Unix time, spreadsheet serials, offsets into a recording, and dates as people write them.

mod calendar;
mod order;
mod words;
mod written;

use std::ops::{Range, RangeInclusive};

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, SubsecRound, TimeDelta, TimeZone};
use nightjar_core::{Timestamp, Zone};
pub(crate) use order::{Order, OrderEvidence};
use written::Date;
pub(crate) use written::{MAX_TIME_BYTES, WrittenTime};

use crate::{
    Options,
    error::{Kind, ParseError, Result, quoted},
};

/// Within what RFC 3339 can write in every zone.
const YEARS: RangeInclusive<i32> = 1000..=9998;
/// 1954 to 2119, as spreadsheets count days.
const SERIAL_DAYS: Range<i64> = 20_000..80_000;
const SERIAL_OF_1970: f64 = 25_569.0;
/// 1973. A smaller number is more likely a row number or an offset than a Unix time.
const LEAST_UNIX_TIME: i64 = 100_000_000;

pub(crate) struct TimeReader {
    zone: Zone,
    start: Option<Timestamp>,
    pub(crate) order: Order,
    /// Whether a time was left out because it counts from a start that was not given.
    pub(crate) missed_start: bool,
}

impl TimeReader {
    pub(crate) fn new(options: &Options, order: Order) -> Self {
        Self { zone: options.zone, start: options.started_at, order, missed_start: false }
    }

    /// Gives `None` for the blanks and zeros that programs write when they have no time.
    pub(crate) fn read(&mut self, text: &str) -> Result<Option<Timestamp>> {
        let text = text.trim();
        let blanks = ["", "-", "0", "0.0", "null", "none", "n/a", "na", "nan", "nat"];
        if blanks.iter().any(|blank| blank.eq_ignore_ascii_case(text)) || text.starts_with("0001-01-01") {
            return Ok(None);
        }
        let unreadable = || {
            ParseError::invalid(format_args!("{} is not a date and time, such as 2024-05-08T09:00:00Z", quoted(text)))
        };
        if text.len() > MAX_TIME_BYTES {
            return Err(unreadable());
        }
        if let Ok(exact) = DateTime::parse_from_rfc3339(text) {
            return storable(exact.to_utc(), text);
        }
        if let Some(written) = WrittenTime::parse(text) {
            return self.place(&written, text);
        }
        storable(self.number(text).ok_or_else(unreadable)?, text)
    }

    /// Reads `01:02:03.5`, `02:03`, `1m 3s` or a number of seconds, as time since `started_at`.
    pub(crate) fn offset(&mut self, text: &str) -> Result<Option<Timestamp>> {
        let Some(elapsed) = duration(text) else { return self.read(text) };
        self.missed_start |= self.start.is_none();
        self.start.and_then(|start| start.checked_add_signed(elapsed)).map_or(Ok(None), |time| storable(time, text))
    }

    pub(crate) fn place(&mut self, written: &WrittenTime, text: &str) -> Result<Option<Timestamp>> {
        let Some(date) = self.day(written, text)? else { return Ok(None) };
        let local = date.and_time(written.time);
        let instant = match written.offset {
            Some(offset) => offset.from_local_datetime(&local).single().map(|time| time.to_utc()),
            None => self.local(local),
        };
        instant.map_or(Ok(None), |instant| storable(instant, text))
    }

    fn day(&mut self, written: &WrittenTime, text: &str) -> Result<Option<NaiveDate>> {
        match (written.date, &mut self.order) {
            (Some(Date::Certain(date)), _) => Ok(Some(date)),
            (Some(Date::Unordered(_)), Order::Unknown) => Err(ParseError::signal(Kind::NeedsPrescan)),
            (Some(Date::Unordered(_)), Order::Prescanning(evidence)) => {
                evidence.observe(written);
                Ok(None)
            }
            (Some(Date::Unordered(numbers)), &mut Order::Known(order)) => {
                let cause =
                    || format!("{} is not a date in the order {order}; `date_order` sets another", quoted(text));
                numbers.in_order(order).map(Some).ok_or_else(|| ParseError::invalid(cause()))
            }
            (Some(Date::Unordered(numbers)), &mut Order::Either(one, other)) => {
                match [one, other].map(|order| numbers.in_order(order)) {
                    [Some(first), Some(second)] if first != second => Err(ParseError::ambiguous(format_args!(
                        "{} is {} or {}, and the file does not settle which; set `date_order` to {one} or {other}",
                        quoted(text),
                        first.format("%-d %B %Y"),
                        second.format("%-d %B %Y"),
                    ))),
                    [None, None] => Err(ParseError::invalid(format_args!("{} is not a date", quoted(text)))),
                    [first, second] => Ok(first.or(second)),
                }
            }
            (Some(Date::NoYear), _) => Err(ParseError::invalid(format_args!(
                "{} is missing its year; add the year to each date, or export the chat again",
                quoted(text)
            ))),
            (None, _) => {
                self.missed_start |= self.start.is_none();
                Ok(self.start.map(|start| self.zone.day_of(start)))
            }
        }
    }

    /// An hour that a clock change repeats is its first pass, and one that it skips is the hour after.
    fn local(&self, local: NaiveDateTime) -> Option<Timestamp> {
        let shifted =
            |hours| self.zone.0.from_local_datetime(&local.checked_add_signed(TimeDelta::hours(hours))?).earliest();
        (0..=24).find_map(shifted).map(|time| time.to_utc())
    }

    /// Unix time in seconds down to nanoseconds, told apart by size, or a spreadsheet's count of days.
    fn number(&self, text: &str) -> Option<Timestamp> {
        let value: f64 = text.replace(',', ".").parse().ok()?;
        // A float cannot hold nanoseconds, and rounds Slack's microseconds.
        let decimal = if text.contains(['e', 'E']) { format!("{value:.6}") } else { text.replace(',', ".") };
        let (whole, fraction) = decimal.split_once('.').unwrap_or((&decimal, ""));
        let whole: i64 = whole.parse().ok()?;
        if SERIAL_DAYS.contains(&whole) {
            let seconds = ((value - SERIAL_OF_1970) * 86_400.0).round() as i64;
            return self.local(DateTime::from_timestamp(seconds, 0)?.naive_utc());
        }
        let micros = match whole {
            ..LEAST_UNIX_TIME => return None,
            LEAST_UNIX_TIME..100_000_000_000 => whole * 1_000_000 + format!("{fraction:0<6.6}").parse::<i64>().ok()?,
            100_000_000_000..100_000_000_000_000 => whole * 1000,
            100_000_000_000_000..100_000_000_000_000_000 => whole,
            _ => whole / 1000,
        };
        DateTime::from_timestamp_micros(micros)
    }
}

fn storable(time: Timestamp, text: &str) -> Result<Option<Timestamp>> {
    if !YEARS.contains(&time.year()) {
        let (first, last) = YEARS.into_inner();
        return Err(ParseError::invalid(format_args!("{} is outside the years {first} to {last}", quoted(text))));
    }
    // Going through Unix time also folds a leap second into the next, as Postgres would.
    Ok(DateTime::from_timestamp_micros(time.trunc_subsecs(6).timestamp_micros()))
}

pub(crate) fn duration(text: &str) -> Option<TimeDelta> {
    let number = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_digit()).then(|| part.replace(',', ".").parse::<f64>().ok())?
    };
    let text = text.trim();
    let seconds = if text.ends_with(['h', 'm', 's']) {
        let unit = |part: &str| {
            let (letter, seconds) =
                [('h', 3600.0), ('m', 60.0), ('s', 1.0)].into_iter().find(|(letter, _)| part.ends_with(*letter))?;
            Some(number(part.trim_end_matches(letter).trim())? * seconds)
        };
        text.split_inclusive(['h', 'm', 's']).map(unit).sum::<Option<f64>>()?
    } else {
        text.splitn(3, ':').try_fold(0.0, |total, part| Some(total * 60.0 + number(part)?))?
    };
    (seconds < LEAST_UNIX_TIME as f64).then(|| TimeDelta::milliseconds((seconds * 1000.0).round() as i64))
}

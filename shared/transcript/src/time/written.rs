//! Takes apart a date and time in any common spelling. The zone and the order of day and month are applied later.

use std::sync::LazyLock;

use chrono::{FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};
use itertools::Itertools;
use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::{
    calendar::{Era, Numbers},
    words::{Words, ascii_digit},
};
use crate::{DateOrder, decode::is_invisible, patterns::pattern};

/// Longer than any spelling of a time.
pub(crate) const MAX_TIME_BYTES: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct WrittenTime {
    /// `None` for a bare time of day.
    pub(super) date: Option<Date>,
    pub(super) time: NaiveTime,
    has_time: bool,
    pub(super) offset: Option<FixedOffset>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Date {
    Certain(NaiveDate),
    /// The file has to settle their order.
    Unordered(Numbers),
    NoYear,
}

static NUMERIC_DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^0-9:.])([0-9]{1,4}) ?[-/.年년] ?([0-9]{1,2}) ?[-/.月월] ?([0-9]{1,4})"));
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:^|[^0-9])([0-9]{1,2})(?:[:.]| ?[hH時时시] ?)([0-9]{2})",
        r"(?:(?:[:.]| ?(?:min|[分분]) ?)([0-9]{2})(?:[.,]([0-9]+))?)?(?:[^0-9]|$)",
    ))
});
static HOUR: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|[^0-9])([0-9]{1,2}) ?[AaPp]\.? ?[Mm]"));
static OFFSET: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i-u)^(?: ?[ap]\.? ?m\.?)? ?(?:utc|gmt)?(([-+])([0-9]{1,2}):?([0-9]{2})?)(?: |$)"));
static COMPACT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})(?:[Tt _-]?([0-9]{2})([0-9]{2})([0-9]{2})([Zz]|[-+][0-9:]+)?)?$")
});
static DOT_AFTER_YEAR: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]{4}\."));
/// Chinese, Japanese and Korean put no space between the words of a date, so each character is a token.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[0-9]+|[\p{Han}\p{Hangul}]|[[\pL\pM]--[\p{Han}\p{Hangul}]]+"));

impl WrittenTime {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::parse_with(text, Era::of_year)
    }

    /// Parses the stamp that a chat app puts at the head of a line, which has both a date and a time.
    pub(crate) fn dated(stamp: &str) -> Option<Self> {
        let era_of = |digits: &str| Era::of_year(digits).or_else(|| Era::of_short_year(digits));
        (stamp.len() <= MAX_TIME_BYTES)
            .then(|| Self::parse_with(stamp, era_of))?
            .filter(|written| written.date.is_some() && written.has_time)
    }

    /// The same time with its date read in this order, if that is possible.
    pub(crate) fn in_order(self, order: DateOrder) -> Option<Self> {
        let Some(Date::Unordered(numbers)) = self.date else { return Some(self) };
        Some(Self { date: Some(Date::Certain(numbers.in_order(order)?)), ..self })
    }

    /// The date and time as the clock showed them, if the date is certain.
    pub(crate) fn local(self) -> Option<NaiveDateTime> {
        let Some(Date::Certain(date)) = self.date else { return None };
        Some(date.and_time(self.time))
    }

    /// `14.05.00` can be a date or a time. It is taken for the date, unless the rest then makes no sense.
    fn parse_with(text: &str, era_of: fn(&str) -> Option<Era>) -> Option<Self> {
        let text = normalize(text);
        let without_date = NUMERIC_DATE.captures(&text).and_then(|found| {
            let (_, numbers) = found.extract::<3>();
            let rest = format!("{} {}", &text[..found.get(1)?.start()], &text[found.get(3)?.end()..]);
            Self::from_parts(&text, &numbers, rest, era_of)
        });
        without_date.or_else(|| Self::from_parts(&text, &[], text.clone(), era_of))
    }

    /// `rest` is the text without `date_numbers`.
    fn from_parts(
        text: &str,
        date_numbers: &[&str],
        mut rest: String,
        era_of: fn(&str) -> Option<Era>,
    ) -> Option<Self> {
        let (clock, offset) = take_time(&mut rest)?;
        let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let tokens = date_numbers.iter().copied().chain(TOKEN.find_iter(&rest).map(|token| token.as_str()));
        let (numbers, tokens): (Vec<_>, Vec<_>) = tokens.partition(|token| starts_with_digit(token));
        let words = Words::read(&tokens, matches!(numbers.len(), 1 | 2), DOT_AFTER_YEAR.is_match(text))?;
        let era = words.era.or_else(|| numbers.iter().find_map(|digits| era_of(digits)));

        // With no date beside them, `0.53` is a number and `1h 30m` a duration.
        let is_time_of_day =
            text.contains(':') || if text.contains('h') { tokens.is_empty() } else { words.period.is_some() };
        // Nearly every short word is a filler in some language, so words between three numbers do not make them a date.
        let longest = numbers.iter().map(|digits| digits.len()).max().unwrap_or_default();
        let looks_like_date = clock.is_some() || words.month.is_some() || !date_numbers.is_empty() || longest == 4;

        let date = match (words.month, numbers.as_slice()) {
            _ if longest > 4 || !looks_like_date => return None,
            (None, []) if is_time_of_day => None,
            (Some(_), [day]) if clock.is_some() && day.len() <= 2 => Some(Date::NoYear),
            (None, [a, b]) if clock.is_some() && a.len().max(b.len()) <= 2 => Some(Date::NoYear),
            _ => Some(date(&numbers, words.month, era, words.era.is_some() && !starts_with_digit(text))?),
        };
        let [hour, minute, second, nanos] = clock.unwrap_or_default();
        let hour = match words.period {
            Some(first) if hour <= 12 && clock.is_some() => (first + (hour + 24 - first) % 12) % 24,
            _ => hour,
        };
        let time = NaiveTime::from_hms_nano_opt(hour, minute, second, nanos)?;
        let offset = offset.or_else(|| FixedOffset::east_opt(words.zone_minutes? * 60));
        Some(Self { date, time, has_time: clock.is_some(), offset })
    }
}

/// ASCII digits and single spaces, with no direction marks and no zone name in brackets at the end.
fn normalize(text: &str) -> String {
    let plain: String = if text.is_ascii() {
        text.to_owned()
    } else {
        text.nfkc().filter(|&c| !is_invisible(c)).map(ascii_digit).collect()
    };
    let mut plain = plain.split_whitespace().join(" ");
    let is_zone_name = |&at: &usize| plain[..at].contains(['+', '-']) && plain[at..].len() > 5;
    if let Some(at) = plain.rfind(['(', '[']).filter(is_zone_name) {
        plain.truncate(plain[..at].trim_end().len());
    }
    let Some(found) = COMPACT.captures(&plain) else { return plain };
    let part = |group| found.get(group).map_or("00", |part| part.as_str());
    let zone = found.get(7).map_or("", |zone| zone.as_str());
    format!("{}-{}-{} {}:{}:{}{zone}", part(1), part(2), part(3), part(4), part(5), part(6))
}

/// Cuts the time of day and its offset out of the text. Gives hour, minute, second and nanosecond.
fn take_time(text: &mut String) -> Option<(Option<[u32; 4]>, Option<FixedOffset>)> {
    let Some(found) = TIME.captures(text).or_else(|| HOUR.captures(text)) else { return Some((None, None)) };
    let number =
        |found: &Captures, group| found.get(group).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
    let nanos = found.get(4).and_then(|digits| format!("{:0<9.9}", digits.as_str()).parse().ok()).unwrap_or(0);
    let clock = [number(&found, 1), number(&found, 2), number(&found, 3), nanos];
    let (start, end) = (found.get(1)?.start(), found.iter().skip(1).flatten().last()?.end());
    let mut offset = None;
    if let Some(zone) = OFFSET.captures(&text[end..]) {
        let seconds = i32::try_from(number(&zone, 3) * 3600 + number(&zone, 4) * 60).ok()?;
        offset = Some(FixedOffset::east_opt(if &zone[2] == "-" { -seconds } else { seconds })?);
        let written = zone.get(1)?.range();
        text.replace_range(end + written.start..end + written.end, " ");
    }
    text.replace_range(start..end, " ");
    Some((Some(clock), offset))
}

/// `era_is_first` is for dates such as `R6/03/15`, in which the year follows the era.
fn date(numbers: &[&str], month: Option<u32>, era: Option<Era>, era_is_first: bool) -> Option<Date> {
    let values: Vec<u32> = numbers.iter().map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    let year_first = numbers.first()?.len() > 2 || (era_is_first && month.is_none());
    let values = match (month, values.as_slice()) {
        (Some(_), _) if era.is_some_and(|era| !era.has_gregorian_months()) => return None,
        (Some(month), &[year, day]) if year_first => [year, month, day],
        (Some(month), &[day, year]) => [year, month, day],
        (None, &[year, month, day]) if year_first => [year, month, day],
        (None, &[a, b, c]) => return Some(Date::Unordered(Numbers { values: [a, b, c], era })),
        _ => return None,
    };
    // A year such as 0024 is no short form of 2024.
    let is_padded = era.is_none() && numbers[0].starts_with("00");
    Numbers { values, era }.in_order(DateOrder::Ymd).filter(|_| !is_padded).map(Date::Certain)
}

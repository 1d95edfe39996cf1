//! Takes apart a date and time in any common spelling. What the parts mean is left to the [`Clock`](super::Clock).

use std::{collections::HashMap, sync::LazyLock};

use chrono::{FixedOffset, NaiveDate, NaiveTime};
use regex::{Captures, Regex};

use crate::{DateOrder, fields::entries};

/// Two-digit years below this are in the 2000s.
const CENTURY_PIVOT: u32 = 70;

#[derive(Debug, PartialEq)]
pub(crate) struct Written {
    /// `None` for a bare time of day.
    pub(super) date: Option<Date>,
    pub(super) time: NaiveTime,
    has_time: bool,
    pub(super) offset: Option<FixedOffset>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Date {
    Certain(NaiveDate),
    /// Three numbers in an order that the file has to settle.
    Numbers([u32; 3]),
}

#[derive(Clone, Copy)]
enum Word {
    Month(u32),
    Afternoon(bool),
    Zone(i32),
    Filler,
}

static WORDS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    let months = entries(include_str!("months.txt")).zip(1..).map(|(names, month)| (names, Word::Month(month)));
    let others =
        entries(include_str!("words.tsv")).filter_map(|line| line.split_once('\t')).map(
            |(meaning, words)| match meaning {
                "am" | "pm" => (words, Word::Afternoon(meaning == "pm")),
                minutes => (words, minutes.parse().map_or(Word::Filler, Word::Zone)),
            },
        );
    months.chain(others).flat_map(|(words, meaning)| words.split(' ').map(move |word| (word, meaning))).collect()
});

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static NUMERIC_DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[a-z,] )([0-9]{1,4}) ?[-/.年년] ?([0-9]{1,2}) ?[-/.月월] ?([0-9]{1,4})"));
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|[^0-9])([0-9]{1,2})[:.h]([0-9]{2})(?:[:.]([0-9]{2})(?:[.,]([0-9]+))?)?(?-u:\b|[a-z])")
});
static HOUR: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|[^0-9])([0-9]{1,2}) ?[ap]m"));
static OFFSET: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?: ?[ap]m)? ?(?:utc|gmt)?(([-+])([0-9]{1,2}):?([0-9]{2})?)(?: |$)"));
static COMPACT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})(?:[t _-]?([0-9]{2})([0-9]{2})([0-9]{2})(z|[-+][0-9:]+)?)?$")
});
static MERIDIEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"([ap])\. ?m\.?"));
static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+|[年月日]|[\p{Alphabetic}--[年月日]]+"));

impl Written {
    /// Parses the stamp at the head of a line, which has both a date and a time.
    pub(crate) fn dated(stamp: &str) -> Option<Self> {
        (stamp.len() <= super::MAX_TIME_BYTES)
            .then(|| Self::parse(stamp))?
            .filter(|written| written.date.is_some() && written.has_time)
    }

    pub(crate) fn parse(original: &str) -> Option<Self> {
        let mut text = normalize(original);
        let mut numbers = Vec::new();
        if let Some(found) = NUMERIC_DATE.captures(&text) {
            numbers = (1..=3).map(|group| found[group].to_owned()).collect();
            text.replace_range(found.get(1)?.start()..found.get(3)?.end(), " ");
        }
        let (clock, mut offset) = take_time(&mut text)?;
        let (mut month, mut afternoon) = (None, None);
        for token in TOKEN.find_iter(&text).map(|token| token.as_str()) {
            if token.starts_with(|c: char| c.is_ascii_digit()) {
                numbers.push(token.to_owned());
                continue;
            }
            match *WORDS.get(token)? {
                Word::Month(number) => month = Some(number),
                Word::Afternoon(is) => afternoon = Some(is),
                Word::Zone(minutes) => offset = offset.or(FixedOffset::east_opt(minutes * 60)),
                Word::Filler => {}
            }
        }
        // With no date beside it, 0.53 is a number.
        let is_time_of_day = clock.is_some() && (original.contains([':', 'h']) || afternoon.is_some());
        let date =
            if numbers.is_empty() && month.is_none() && is_time_of_day { None } else { Some(date(&numbers, month)?) };
        let [hour, minute, second, nanos] = clock.unwrap_or_default();
        let hour = match afternoon {
            Some(afternoon) if hour <= 12 => hour % 12 + if afternoon { 12 } else { 0 },
            _ => hour,
        };
        let time = NaiveTime::from_hms_nano_opt(hour, minute, second, nanos)?;
        Some(Self { date, time, has_time: clock.is_some(), offset })
    }
}

/// Lower case, ASCII digits and single spaces, with no direction marks and no zone name in brackets at the end.
fn normalize(text: &str) -> String {
    let plain: String =
        text.chars().filter(|&c| !is_invisible(c)).map(ascii_digit).flat_map(char::to_lowercase).collect();
    let mut plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(at) = plain.rfind(['(', '[']).filter(|&at| plain[..at].contains(['+', '-']) && plain[at..].len() > 5) {
        plain.truncate(plain[..at].trim_end().len());
    }
    if let Some(found) = COMPACT.captures(&plain) {
        let part = |group| found.get(group).map_or("00", |part| part.as_str());
        let zone = found.get(7).map_or("", |zone| zone.as_str());
        return format!("{}-{}-{} {}:{}:{}{zone}", part(1), part(2), part(3), part(4), part(5), part(6));
    }
    MERIDIEM.replace(&plain, "${1}m").into_owned()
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

fn date(numbers: &[String], month: Option<u32>) -> Option<Date> {
    let values: Vec<u32> = numbers.iter().map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    let year_first = numbers.first()?.len() == 4;
    let certain = match (month, values.as_slice()) {
        (Some(month), &[year, day]) if year_first => [year, month, day],
        (Some(month), &[day, year]) => [full_year(year), month, day],
        (None, &[year, month, day]) if year_first => [year, month, day],
        (None, &[a, b, c]) => return Some(Date::Numbers([a, b, c])),
        _ => return None,
    };
    NaiveDate::from_ymd_opt(certain[0].try_into().ok()?, certain[1], certain[2]).map(Date::Certain)
}

pub(super) fn in_order([a, b, c]: [u32; 3], order: DateOrder) -> Option<NaiveDate> {
    let (year, month, day) = match order {
        DateOrder::Dmy => (c, b, a),
        DateOrder::Mdy => (c, a, b),
        DateOrder::Ymd => (a, b, c),
    };
    NaiveDate::from_ymd_opt(full_year(year).try_into().ok()?, month, day)
}

fn full_year(year: u32) -> u32 {
    match year {
        ..CENTURY_PIVOT => 2000 + year,
        CENTURY_PIVOT..100 => 1900 + year,
        _ => year,
    }
}

/// The marks that phones put around text to set its direction.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{61c}' | '\u{feff}')
}

fn ascii_digit(c: char) -> char {
    /// Arabic, Persian, Devanagari, Bengali, Thai and full-width.
    const ZEROS: [u32; 6] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
    if c.is_ascii() {
        return c;
    }
    ZEROS.iter().find_map(|zero| char::from_digit(u32::from(c).checked_sub(*zero)?, 10)).unwrap_or(c)
}

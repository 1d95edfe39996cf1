//! Finds the phrases of time in a sentence: days, clock times, delays and repetitions.

use std::ops::Range;

use chrono::{Days, Months, NaiveDate, TimeDelta, Weekday};
use regex::Captures;

use crate::{
    dates::{self, Lean, Today, Wording},
    numbers, patterns,
};

const NUMBER: &str = r"[0-9]{1,4}(?:\.[0-9])?|(?:twenty|thirty|forty|fifty|sixty|ninety)(?:[\ -](?:one|two|five))?
    |one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen";
const HOUR: &str = "[0-9]{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const WEEKDAY: &str = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const PART_OF_DAY: &str = "morning|afternoon|evening|night";
const AND: &str = r"(?:,\ and\ |,\ |\ and\ |\ &\ )";

patterns! {
    DELAY = r"\b(?:in|after)\ (?:about\ |around\ |another\ )?
        (?<count> {NUMBER} | half\ an? | a\ couple(?:\ of)? | a\ few | an? ) (?<half>\ and\ a\ half)? \ ?
        (?<unit> sec(?:ond)? | min(?:ute)? | hour | hr | h | day | week | month | year )s?\b
        (?: (?<then_half>\ and\ a\ half) | \ (?:and\ )?(?<minutes>{NUMBER})\ min(?:ute)?s?\b )? (?:['’]?\ time|\ from\ now)?";
    CLOCK = r"(?<at> (?:\b(?:at|by|around)\ |@\ ?) (?:about\ |around\ )? )? \b
        (?: (?<noon>noon|midday)\b | (?<midnight>midnight)\b
          | (?: (?<fraction> half\ past | (?:a\ )?quarter\ (?:past|to) )\ )? (?<hour>{HOUR}) (?:[:.](?<minute>[0-5][0-9]))?
            (?: \ ?(?<half>[ap])\.?m\b\.? | (?<sharp>\ o['’]?clock|\ sharp)\b | \b ) )";
    /// After a bare "at 5", any other word is what is being counted.
    AFTER_HOUR = r"^(?: $ | [,;!?.](?:\s|$) | \ (?:to|that|about|of|and|so|because|or|i|we|not|please|remind|on|in|this|next
        |every|each|today|tonight|tomorrow|daily|{WEEKDAY})\b )";
    DAY_PART = r"\b(?:in\ the|at)\ (?:{PART_OF_DAY})\b";
    PART_WORD = r"\b(?:to)?(?<part>{PART_OF_DAY})";
    REPEAT = r"\b(?: (?:on\ )?(?:the\ )?(?<nth>\w+)\ of\ (?:every|each)\ month
        | (?:every|each)\ (?: (?<days>{WEEKDAY}(?:{AND}{WEEKDAY})*) | (?:(?<count>{NUMBER})\ )?
            (?<unit>minute|min|hour|weekday|weekend|day|week|month|year|{PART_OF_DAY})s? )
        | on\ (?: (?<plural>{WEEKDAY}s(?:{AND}{WEEKDAY}s)*) | (?<half_weeks>weekday|weekend)s )
        | (?<adverb>everyday|hourly|daily|nightly|weekly|monthly|yearly|annually) )(?:\ (?:{PART_OF_DAY}))?\b";
    AFTER_ADVERB = r"^(?: $ | , | \ (?:to|that|about|at|on|in|remind)\b )";
    WEEKDAY_NAME = r"\b{WEEKDAY}";
    /// Words that change a time in a way that is not read here.
    UNCLEAR = r"\b(?: (?:every|each)\ (?:other|second|third|few)\ \w+ | (?:twice|\w+\ times)\ (?:a|per)\ \w+
        | (?:\w+\ )?(?:minute|hour|day|week|night|morning)s?\ (?:before|ahead\ of|early|earlier|in\ advance)
        | utc|gmt|[ecmp][sd]?t|cest|cet|bst|ist | (?-i:\p{{Lu}})\w+\ time
        | (?:and|or)\ (?:again\ )?(?:at\ )?(?:{HOUR})(?::[0-9]{{2}})?\ ?[ap]\.?m
        | (?:until|till|starting|except)(?:\ \w+)? | for\ (?:the\ next\ )?(?:an?|{NUMBER})\ (?:day|week|month)s? )\b";
    BEFORE_DATE = r"\b(?:on|by|in)\ $";
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Part {
    Delay(TimeDelta),
    /// `or_next_week` is for a bare weekday, which may be today's or the next.
    Day {
        day: NaiveDate,
        or_next_week: bool,
    },
    /// `is_exact` is false for "at 9", which may be in either half of the day.
    Clock {
        minutes: u32,
        is_exact: bool,
    },
    OfDay(OfDay),
    Repeat(Repeat),
    Unclear,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum OfDay {
    Morning,
    Afternoon,
    Evening,
    Night,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Repeat {
    Minutes(u32),
    Hours(u32),
    /// On these days of the week, as a crontab writes them.
    Days(String),
    Weekly,
    Monthly(Option<u32>),
    Yearly,
}

pub(super) struct Phrase {
    pub range: Range<usize>,
    pub parts: Vec<Part>,
}

/// In order, and never overlapping. Where two readings would, the one that is tried first here stands.
pub(super) fn find(sentence: &str, today: Today) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut add = |range: Range<usize>, part: Option<Part>| {
        let is_taken = phrases.iter().any(|other| other.range.start < range.end && range.start < other.range.end);
        // "Tomorrow's meeting" is a meeting.
        if !is_taken && !sentence[range.end..].starts_with(['\'', '’']) {
            let parts: Vec<_> = part.into_iter().chain(part_of_day(&sentence[range.clone()])).collect();
            phrases.push(Phrase { range, parts });
        }
    };
    let whole = |found: &Captures<'_>| found.get_match().range();
    UNCLEAR.find_iter(sentence).for_each(|found| add(found.range(), Some(Part::Unclear)));
    for found in REPEAT.captures_iter(sentence) {
        // In "my daily report" the word is an adjective.
        if found.name("adverb").is_none() || AFTER_ADVERB.is_match(&sentence[whole(&found).end..]) {
            add(whole(&found), Some(repeat(&found).map_or(Part::Unclear, Part::Repeat)));
        }
    }
    for found in DELAY.captures_iter(sentence) {
        add(whole(&found), Some(delay(&found, today.day).unwrap_or(Part::Unclear)));
    }
    for found in CLOCK.captures_iter(sentence) {
        if let Some(clock) = clock(&found, &sentence[whole(&found).end..]) {
            add(whole(&found), Some(clock));
        }
    }
    for found in dates::find(sentence, today, Lean::Future) {
        let start = BEFORE_DATE.find(&sentence[..found.range.start]).map_or(found.range.start, |word| word.start());
        let day = if found.span.contains(today.day) { today.day } else { found.span.start };
        let or_next_week = WEEKDAY_NAME.find(&sentence[found.range.clone()]).is_some_and(|name| name.start() == 0);
        let is_clear = matches!(found.wording, Wording::Absolute | Wording::Relative);
        add(start..found.range.end, Some(if is_clear { Part::Day { day, or_next_week } } else { Part::Unclear }));
    }
    DAY_PART.find_iter(sentence).for_each(|found| add(found.range(), None));
    phrases.sort_by_key(|phrase| phrase.range.start);
    phrases
}

fn part_of_day(phrase: &str) -> Option<Part> {
    Some(Part::OfDay(match &*lower(&PART_WORD.captures(phrase)?, "part")? {
        "morning" => OfDay::Morning,
        "afternoon" => OfDay::Afternoon,
        "evening" => OfDay::Evening,
        _ => OfDay::Night,
    }))
}

fn lower(found: &Captures<'_>, name: &str) -> Option<String> {
    found.name(name).map(|text| text.as_str().to_lowercase())
}

fn whole_number(text: &str) -> Option<u32> {
    numbers::cardinal(text).filter(|number| number.fract() == 0.0).map(|number| number as u32)
}

fn delay(found: &Captures<'_>, today: NaiveDate) -> Option<Part> {
    let count = match &*lower(found, "count")? {
        "a" | "an" => 1.0,
        "half a" | "half an" => 0.5,
        "a couple" | "a couple of" => 2.0,
        "a few" => 3.0,
        number => numbers::cardinal(number)?,
    } + if found.name("half").or(found.name("then_half")).is_some() { 0.5 } else { 0.0 };
    let minutes = lower(found, "minutes").map_or(Some(0.0), |minutes| numbers::cardinal(&minutes))?;
    let after = |seconds: f64| Some(Part::Delay(TimeDelta::seconds((count * seconds + minutes * 60.0) as i64)));
    let whole = (count.fract() == 0.0).then_some(count as u32);
    let day = match &*lower(found, "unit")? {
        "sec" | "second" => return after(1.0),
        "min" | "minute" => return after(60.0),
        "h" | "hr" | "hour" => return after(3_600.0),
        "day" => today.checked_add_days(Days::new(whole?.into())),
        "week" => today.checked_add_days(Days::new((count * 7.0) as u64)),
        "month" => today.checked_add_months(Months::new(whole?)),
        _ => today.checked_add_months(Months::new((count * 12.0) as u32)),
    };
    Some(Part::Day { day: day?, or_next_week: false })
}

/// `None` if the number is no time of day.
fn clock(found: &Captures<'_>, after: &str) -> Option<Part> {
    let has = |name| found.name(name).is_some();
    if has("noon") || has("midnight") {
        return Some(Part::Clock { minutes: if has("noon") { 12 * 60 } else { 24 * 60 }, is_exact: true });
    }
    let written = lower(found, "hour")?;
    let has_colon = found.get_match().as_str().contains(':');
    let is_time =
        has("half") || has("sharp") || has("fraction") || (has("at") && (has_colon || AFTER_HOUR.is_match(after)));
    let hour = whole_number(&written).filter(|&hour| hour < 24 && (is_time || has_colon))?;
    let is_exact = has("half") || hour > 12 || written.starts_with('0');
    let hour = match lower(found, "half").as_deref() {
        Some(half) if hour <= 12 => hour % 12 + if half == "p" { 12 } else { 0 },
        _ => hour,
    };
    let minutes = hour * 60 + lower(found, "minute").map_or(Some(0), |minute| minute.parse().ok())?;
    let minutes = match lower(found, "fraction") {
        Some(words) if words.starts_with("half") => minutes + 30,
        Some(words) if words.ends_with("past") => minutes + 15,
        Some(_) => minutes.checked_sub(15)?,
        None => minutes,
    };
    Some(Part::Clock { minutes, is_exact })
}

/// `None` for what a crontab cannot say, such as "every 3 days".
fn repeat(found: &Captures<'_>) -> Option<Repeat> {
    if let Some(nth) = lower(found, "nth") {
        return Some(Repeat::Monthly(Some(numbers::ordinal(&nth)? as u32)));
    }
    if let Some(days) = found.name("days").or(found.name("plural")) {
        let days = WEEKDAY_NAME.find_iter(days.as_str()).filter_map(|name| name.as_str().parse::<Weekday>().ok());
        return Some(Repeat::Days(days.map(|day| day.to_string().to_uppercase()).collect::<Vec<_>>().join(",")));
    }
    let count = lower(found, "count").map_or(Some(1), |count| whole_number(&count))?;
    let divides = |whole: u32| whole.is_multiple_of(count).then_some(count);
    match &*["unit", "half_weeks", "adverb"].into_iter().find_map(|name| lower(found, name))? {
        "minute" | "min" => divides(60).map(Repeat::Minutes),
        "hour" | "hourly" => divides(24).map(Repeat::Hours),
        _ if count != 1 => None,
        "weekday" => Some(Repeat::Days("MON-FRI".into())),
        "weekend" => Some(Repeat::Days("SAT".into())),
        "week" | "weekly" => Some(Repeat::Weekly),
        "month" | "monthly" => Some(Repeat::Monthly(None)),
        "year" | "yearly" | "annually" => Some(Repeat::Yearly),
        _ => Some(Repeat::Days("*".into())),
    }
}

//! Dates that are named on the calendar: "7 May", "3/22", "last June", "summer 2016", "the 90s".

use chrono::Datelike;
use nightjar_core::DateSpan;

use super::{
    calendar::{self, Unit},
    conventions::First,
    scan::{Cursor, Lean, Parsed, Wording, YEARS},
};

/// Words after which a bare month, season, year or "3/22" is a date, and not a name, a verb or a fraction.
const INTRODUCERS: [&str; 22] = [
    "in",
    "on",
    "since",
    "until",
    "till",
    "by",
    "from",
    "during",
    "of",
    "before",
    "after",
    "around",
    "between",
    "early",
    "late",
    "mid",
    "through",
    "throughout",
    "over",
    "for",
    "to",
    "and",
];

fn is_introduced(cursor: Cursor) -> bool {
    INTRODUCERS.contains(&cursor.previous()) || cursor.previous() == "-"
}

/// Whether the word before is one that leads only to times, unlike "to", "for" or "of".
fn is_surely_introduced(cursor: Cursor) -> bool {
    matches!(cursor.previous(), "in" | "since" | "until" | "till" | "during" | "early" | "late" | "mid" | "throughout")
}

/// Places a span that comes round yearly, by the year that follows it or else by the lean.
pub(super) fn in_some_year<'a>(mut c: Cursor<'a>, in_year: impl Fn(i32) -> Option<DateSpan>) -> Option<Parsed<'a>> {
    let stated = c.attempt(|c| {
        if c.previous().len() <= 4 {
            c.skip(&["."]);
        }
        c.skip(&[",", "of", "in"]);
        let stepped = |c: &mut Cursor| Some((c.today.year() + c.step()?, c.word(&["year"])?).0);
        c.year().map(|year| (year, Wording::Absolute)).or_else(|| Some((stepped(c)?, Wording::Relative)))
    });
    match stated {
        Some((year, wording)) => c.done(in_year(year)?, wording),
        None => c.done(c.nearest(in_year)?, Wording::Relative),
    }
}

pub(super) fn day_number(c: &mut Cursor) -> Option<u32> {
    c.ordinal()
        .or_else(|| c.attempt(|c| c.digits().filter(|_| !c.number_goes_on())))
        .filter(|day| (1..=31).contains(day))
}

/// "7 May", "the 7th of May 2023", "Sunday, May 7".
pub(super) fn day_and_month(mut c: Cursor) -> Option<Parsed> {
    if c.weekday().is_some() {
        c.skip(&[","]);
    }
    let month_first = |c: &mut Cursor| {
        let month = c.month()?;
        if c.previous().len() <= 4 {
            c.skip(&[".", "-", "/"]);
        }
        c.skip(&["the"]);
        Some((month, day_number(c)?))
    };
    let day_first = |c: &mut Cursor| {
        c.skip(&["the"]);
        let day = c.ordinal().or_else(|| c.digits())?;
        c.skip(&["of", ".", "-"]);
        Some((c.month()?, day))
    };
    let (month, day) = c.attempt(month_first).or_else(|| c.attempt(day_first))?;
    in_some_year(c, |year| calendar::day(year, month, day))
}

/// "the 27th", "Friday the 15th", "the 20th of next month".
pub(super) fn day_of_month(mut c: Cursor) -> Option<Parsed> {
    let weekday = c.weekday();
    let introduced = weekday.is_some() || matches!(c.previous(), "on" | "by" | "until" | "since" | "from" | "of");
    c.skip(&["the"]);
    let in_digits = c.peek().starts_with(|first: char| first.is_ascii_digit());
    let day = c.ordinal()?;
    let today = c.today;
    let in_month = |step| Unit::Month.stepped(today, step)?.start.with_day(day);
    if let Some(step) = c.attempt(|c| c.word(&["of"]).and_then(|_| c.step()).filter(|_| c.skip(&["month"]))) {
        return c.done(DateSpan::day(in_month(step)?), Wording::Relative);
    }
    // A word after it is usually what is being counted: "on the 3rd floor".
    let stands_alone =
        !c.peek().starts_with(char::is_alphabetic) || matches!(c.peek(), "until" | "and" | "at" | "to" | "for" | "so");
    let day = match c.lean {
        _ if !(introduced && (in_digits || weekday.is_some()) && stands_alone) => None,
        // The weekday tells which month is meant.
        _ if weekday.is_some() => {
            [0, 1, -1, 2, -2].into_iter().filter_map(in_month).find(|day| Some(day.weekday()) == weekday)
        }
        Lean::Past => (-2..=0).filter_map(in_month).rfind(|&day| day <= today),
        Lean::Future => (0..=2).filter_map(in_month).find(|&day| day >= today),
    };
    c.done(DateSpan::day(day?), Wording::Relative)
}

/// "2023-05-07", "5/7/23", "on 3/22". Between dots the day comes first everywhere.
pub(super) fn numeric(mut c: Cursor) -> Option<Parsed> {
    let introduced = matches!(c.previous(), "on" | "since" | "until" | "by" | "from" | "to");
    let inside_number = c.is_joined() && !matches!(c.previous(), "(" | "[");
    let first = c.digits().filter(|_| !inside_number)?;
    let mark = c.is_joined().then(|| c.word(&["/", "-", "."]))??;
    let second = c.is_joined().then(|| c.digits())??;
    let third = c.attempt(|c| (c.is_joined() && c.skip(&[mark]) && c.is_joined()).then(|| c.digits())?);
    let third_length = c.previous().len();
    let order = match c.conventions.first {
        _ if first > 12 || first == second || mark == "." => Some(First::Day),
        _ if second > 12 => Some(First::Month),
        custom => custom,
    };
    let month_and_day = order.map(|order| if order == First::Day { (second, first) } else { (first, second) });
    let on = |year: u32, (month, day)| calendar::day(year.try_into().ok().filter(|&year| year < 2200)?, month, day);
    let span = match third {
        Some(day) if first >= 1000 => on(first, (second, day)),
        Some(year) if third_length == 4 => on(year, month_and_day?),
        Some(year) if third_length == 2 && mark != "." => {
            on(year + if year < 50 { 2000 } else { 1900 }, month_and_day?)
        }
        None if mark != "." && YEARS.contains(&first.max(second)) && !c.number_goes_on() => {
            calendar::months(first.max(second).try_into().ok()?, first.min(second), 1)
        }
        None if introduced && mark == "/" && !c.number_goes_on() && c.peek() != "of" => {
            let (month, day) = month_and_day?;
            return c.done(c.nearest(|year| calendar::day(year, month, day))?, Wording::Relative);
        }
        _ => None,
    };
    c.done(span?, Wording::Absolute)
}

/// "in June", "last March", "May 2023", "next summer", "Q3 2016".
pub(super) fn months(mut c: Cursor) -> Option<Parsed> {
    let start = c;
    let step = c.step();
    if step.is_none() {
        c.skip(&["the"]);
    }
    let word = c.peek();
    let seasons = c.conventions.hemisphere.seasons();
    let season = |word: &str| seasons.iter().find(|(name, _)| *name == word).map(|&(_, first)| (first, 3));
    let quarter = |c: &mut Cursor| {
        let short = c.attempt(|c| c.word(&["q"]).and_then(|_| c.digits()));
        let number = short.or_else(|| c.ordinal().filter(|_| c.skip(&["quarter"]) && c.peek() == "of"))?;
        (1..=4).contains(&number).then(|| (number * 3 - 2, 3))
    };
    let (first, count) = c.month().map(|month| (month, 1)).or_else(|| c.take(season)).or_else(|| c.attempt(quarter))?;
    let in_year = |year| calendar::months(year, first, count);
    let date = in_some_year(c, in_year)?;
    if date.rest.at > c.at {
        return Some(date);
    }
    let today = c.today;
    let mut spans = (today.year() - 2..=today.year() + 1).filter_map(in_year);
    // These are also first names and everyday words.
    let ambiguous = count > 1 || word.len() == 3 || matches!(word, "march" | "april" | "june" | "august");
    let is_possessive = matches!(c.peek(), "'" | "’");
    let span = match step {
        Some(-1) => spans.rfind(|span| span.end < today),
        Some(1) => spans.find(|span| span.start > today),
        Some(_) if word == "may" && matches!(c.peek(), "be" | "not" | "have" | "help" | "sound" | "seem" | "take") => {
            None
        }
        Some(_) => Some(date.span),
        // "in summer" is every summer, as often as not.
        None if count > 1 && word != "q" => None,
        None if is_surely_introduced(start) || (start.previous() == "of" && !is_possessive) => Some(date.span),
        None => (!ambiguous && is_introduced(start)).then_some(date.span),
    };
    c.done(span?, Wording::Relative)
}

/// "2016 June", "2019-sep-1".
pub(super) fn year_first(mut c: Cursor) -> Option<Parsed> {
    let year = c.digits().filter(|year| YEARS.contains(year))?.try_into().ok()?;
    let mark = c.word(&["-", "/"]);
    let month = c.month().filter(|_| mark.is_some() || !matches!(c.previous(), "may" | "march"))?;
    let span = match c.attempt(|c| c.word(&[mark?]).and_then(|_| c.digits())) {
        Some(day) => calendar::day(year, month, day),
        None => calendar::months(year, month, 1),
    };
    c.done(span?, Wording::Absolute)
}

/// "in 2019".
pub(super) fn year(mut c: Cursor) -> Option<Parsed> {
    let introduced = is_surely_introduced(c)
        || matches!(c.previous(), "of" | "from" | "by" | "before" | "after" | "around" | "year");
    let year = c.year().filter(|_| introduced)?;
    c.done(calendar::months(year, 1, 12)?, Wording::Absolute)
}

/// "the 1970s", "the 90's".
pub(super) fn decade(mut c: Cursor) -> Option<Parsed> {
    c.word(&["the"])?;
    c.skip(&["'", "’"]);
    let number = c.digits().filter(|number| number % 10 == 0)?.try_into().ok()?;
    c.skip(&["'", "’"]);
    c.word(&["s"])?;
    let first = match number {
        30..=90 => 1900 + number,
        1000..=2090 => number,
        _ => return None,
    };
    c.done(calendar::months(first, 1, 120)?, Wording::Absolute)
}

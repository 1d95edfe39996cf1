//! Dates that are built on other dates: "the week before 9 June", "late March", "from 4 to 22 May".

use chrono::{Datelike, NaiveDate};
use nightjar_core::DateSpan;

use super::{
    calendar::{self, Unit, weekday_from},
    named,
    relative::{self, Length},
    scan::{Cursor, Lean, Parsed, Wording, longest},
};

const RANGE_WORDS: [&str; 6] = ["to", "until", "till", "through", "-", "–"];

/// The longest date expression that starts here.
pub(super) fn expression(c: Cursor) -> Option<Parsed> {
    longest(c, &[simple, beside, part, nth, between, days_of_month])
}

fn simple(c: Cursor) -> Option<Parsed> {
    let rules = [
        named::day_and_month,
        named::day_of_month,
        named::numeric,
        named::months,
        named::year,
        named::year_first,
        named::decade,
        relative::near_day,
        relative::weekday,
        relative::period,
        relative::offset,
        relative::running,
    ];
    longest(c, &rules)
}

/// "the week before 9 June", "the Friday after Sunday", "two days from tomorrow", "the week of 29 April".
fn beside(mut c: Cursor) -> Option<Parsed> {
    let length = Length::read(&mut c);
    c.skip(&["the"]);
    let (weekday, unit) = (c.weekday(), c.unit());
    let link = c.word(&["before", "after", "from", "of", "starting", "beginning", "commencing"])?;
    c.skip(&["on"]);
    let anchor = simple(c)?;
    let (edge, direction) = if link == "before" { (anchor.span.start, -1) } else { (anchor.span.end, 1) };
    let span = match (link, length, weekday, unit) {
        ("before" | "after" | "from", Some(length), None, None) if anchor.span.start == anchor.span.end => {
            let (near, far) =
                (length.unit.shift(edge, length.least * direction)?, length.unit.shift(edge, length.most * direction)?);
            DateSpan { start: near.min(far), end: near.max(far) }
        }
        ("before" | "after", None, Some(weekday), None) => DateSpan::day(weekday_from(edge, weekday, direction)?),
        ("before" | "after", None, None, Some(Unit::Week)) => {
            let (near, far) = (Unit::Day.shift(edge, direction)?, Unit::Week.shift(edge, direction)?);
            DateSpan { start: near.min(far), end: near.max(far) }
        }
        ("before" | "after", None, None, Some(unit)) => unit.stepped(edge, direction)?,
        (_, None, None, Some(unit @ (Unit::Week | Unit::Weekend))) if anchor.span.start == anchor.span.end => {
            unit.around(edge)?
        }
        _ => return None,
    };
    Some(Parsed { span, ..anchor })
}

/// "early June", "the end of next week", "earlier this year".
fn part(mut c: Cursor) -> Option<Parsed> {
    c.skip(&["the"]);
    let which = c.word(&["early", "beginning", "start", "mid", "middle", "late", "end", "earlier", "later"])?;
    c.skip(&["of", "-", "in"]);
    let current = |mut c: Cursor<'_>| {
        c.word(&["the"]).and_then(|_| c.unit()).filter(|&unit| unit != Unit::Day).map(|unit| (unit, c.at))
    };
    let whole = match current(c) {
        Some((unit, at)) => Cursor { at, ..c }.done(unit.around(c.today)?, Wording::Relative),
        None => simple(c),
    }?;
    let DateSpan { start, end } = whole.span;
    let third = i32::try_from((end - start).num_days() / 3).ok()?;
    let (first_cut, second_cut) = (Unit::Day.shift(start, third)?, Unit::Day.shift(end, -third)?);
    let span = match which {
        "early" | "beginning" | "start" => DateSpan { start, end: first_cut },
        "mid" | "middle" => DateSpan { start: first_cut, end: second_cut },
        "late" | "end" => DateSpan { start: second_cut, end },
        "earlier" if whole.span.contains(c.today) => DateSpan { start, end: c.today },
        "later" if whole.span.contains(c.today) => DateSpan { start: c.today, end },
        _ => whole.span,
    };
    Some(Parsed { span, ..whole })
}

/// "the first week of May", "the last Friday of next month".
fn nth(mut c: Cursor) -> Option<Parsed> {
    c.skip(&["the"]);
    let position = if c.skip(&["last"]) { None } else { Some(c.ordinal()?.checked_sub(1)?) };
    let weekday = c.weekday();
    let unit = if weekday.is_some() {
        Unit::Day
    } else {
        c.unit().filter(|unit| matches!(unit, Unit::Week | Unit::Weekend))?
    };
    c.word(&["of", "in"])?;
    let whole = simple(c)?;
    let opens = |day: &NaiveDate| match unit {
        Unit::Week => (*day - whole.span.start).num_days() % 7 == 0,
        _ => day.weekday() == weekday.unwrap_or(chrono::Weekday::Sat),
    };
    let mut starts = whole.span.start.iter_days().take_while(|&day| day <= whole.span.end).filter(opens);
    let start = match position {
        Some(position) => starts.nth(position.try_into().ok()?),
        None if unit == Unit::Week => Unit::Day.shift(whole.span.end, -6),
        None => starts.last(),
    }?;
    let span =
        if unit == Unit::Week { DateSpan { start, end: Unit::Day.shift(start, 6)? } } else { unit.around(start)? };
    Some(Parsed { span, ..whole })
}

/// "from 2 May to 3 June", "between 2014 and 2018", "today until Friday".
fn between(mut c: Cursor) -> Option<Parsed> {
    let opener = c.word(&["from", "between"]);
    let edge = |c| simple(c).or_else(|| opener.and_then(|_| bare_edge(c)));
    let first = edge(c)?;
    let mut link = first.rest;
    link.word(if opener == Some("between") { &["and", "-"] } else { &RANGE_WORDS })?;
    let last = edge(link)?;
    // An end with no year of its own takes it from the other.
    let (first, last) = match (first.wording, last.wording) {
        (Wording::Relative, Wording::Absolute) if names_month(c) => {
            (edge(Cursor { today: last.span.end, lean: Lean::Past, ..c })?, last)
        }
        _ if last.span.end < first.span.start => {
            (first, edge(Cursor { today: first.span.start, lean: Lean::Future, ..link })?)
        }
        _ => (first, last),
    };
    let span = DateSpan { start: first.span.start, end: last.span.end };
    let wording = if last.wording == Wording::Absolute { last.wording } else { Wording::Relative };
    Cursor { at: last.rest.at, ..c }.done(span, wording).filter(|_| span.start <= span.end)
}

fn names_month(c: Cursor) -> bool {
    named::day_and_month(c).is_some() || { c }.month().is_some()
}

/// A year, a month or "now", which needs no other introduction at the edge of a range.
fn bare_edge(mut c: Cursor) -> Option<Parsed> {
    if c.skip(&["now"]) {
        return c.done(DateSpan::day(c.today), Wording::Relative);
    }
    if let Some(month) = c.month() {
        return c.done(c.nearest(|year| calendar::months(year, month, 1))?, Wording::Relative);
    }
    let year = c.year()?;
    c.done(calendar::months(year, 1, 12)?, Wording::Absolute)
}

/// "from 4 to 22 May", "November 19-20", "4 to 23 next month".
fn days_of_month(mut c: Cursor) -> Option<Parsed> {
    let between = c.word(&["from", "between"]) == Some("between");
    let month = c.month();
    c.skip(&["the"]);
    let first = named::day_number(&mut c)?;
    c.word(if between { &["and", "-"] } else { &RANGE_WORDS })?;
    let last = match month {
        Some(month) => {
            let day = named::day_number(&mut c)?;
            named::in_some_year(c, |year| calendar::day(year, month, day))
        }
        None => named::day_and_month(c).or_else(|| {
            let day = named::day_number(&mut c)?;
            c.skip(&["of", "in"]);
            let month = relative::period(c).filter(|month| Unit::Month.around(month.span.start) == Some(month.span))?;
            Some(Parsed { span: DateSpan::day(month.span.start.with_day(day)?), ..month })
        }),
    }?;
    let start = last.span.end.with_day(first).filter(|&start| start < last.span.end)?;
    Some(Parsed { span: DateSpan { start, ..last.span }, ..last })
}

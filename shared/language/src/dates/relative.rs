//! Dates that are counted from today: "yesterday", "last Friday", "two years ago", "the past few weeks".

use chrono::Datelike;
use nightjar_core::DateSpan;

use super::{
    calendar::{Unit, in_week_of, weekday_from},
    scan::{Cursor, Lean, Parsed, Wording},
};

const PARTS_OF_DAY: [&str; 4] = ["morning", "afternoon", "evening", "night"];
/// What "a few" and "several" are taken to cover.
const FEW: (i32, i32) = (2, 5);
/// How many days back "the other day" can be.
const THE_OTHER_DAY: (i32, i32) = (2, 7);

/// Years, months and days.
const MAX_PARTS: usize = 3;

/// So many days, weeks, months or years.
#[derive(Clone, Copy)]
pub(super) struct Length {
    pub(super) least: i32,
    pub(super) most: i32,
    pub(super) unit: Unit,
}

impl Length {
    pub(super) fn read(c: &mut Cursor) -> Option<Self> {
        c.attempt(|c| {
            let one = c.skip(&["a", "an"]);
            let (least, most) = if c.skip(&["few", "several", "some"]) {
                FEW
            } else if c.skip(&["couple"]) {
                c.skip(&["of"]);
                (2, 2)
            } else {
                let count = if one { 1 } else { c.number()?.try_into().ok()? };
                (count, count)
            };
            Some(Self { least, most, unit: c.unit()? })
        })
    }

    /// The span this long before (`direction` -1) or after (1) another.
    pub(super) fn away_from(self, from: DateSpan, direction: i32) -> Option<DateSpan> {
        let edge = if direction < 0 { from.start } else { from.end };
        let (near, far) =
            (self.unit.stepped(edge, self.least * direction)?, self.unit.stepped(edge, self.most * direction)?);
        Some(DateSpan { start: near.start.min(far.start), end: near.end.max(far.end) })
    }

    pub(super) fn wording(self) -> Wording {
        if self.least == self.most { Wording::Relative } else { Wording::Vague }
    }
}

/// "today", "last night", "tomorrow morning", "the other day".
pub(super) fn near_day(mut c: Cursor) -> Option<Parsed> {
    let days = match c.word(&["today", "tonight", "yesterday", "tomorrow", "tmrw", "tmr", "this", "last", "the"])? {
        "today" | "tonight" => 0,
        "this" => c.word(&PARTS_OF_DAY[..3]).map(|_| 0)?,
        "last" => c.word(&["night"]).map(|_| -1)?,
        "yesterday" => -1,
        "the" => {
            c.word(&["other"]).and_then(|_| c.word(&["day", "night"]))?;
            let (least, most) = THE_OTHER_DAY;
            return c
                .done(Length { least, most, unit: Unit::Day }.away_from(DateSpan::day(c.today), -1)?, Wording::Vague);
        }
        _ => 1,
    };
    c.skip(&PARTS_OF_DAY);
    c.done(Unit::Day.stepped(c.today, days)?, Wording::Relative)
}

/// Whether "last" or "next" here picks one out of a series ("my last day", "the next Friday") and says nothing of today.
fn is_in_series(c: Cursor) -> bool {
    matches!(c.previous(), "the" | "my" | "our" | "his" | "her" | "their" | "your" | "s") && c.peek() != "coming"
}

/// "Friday", "last Friday", "Tuesday next week", "next week on Friday".
pub(super) fn weekday(mut c: Cursor) -> Option<Parsed> {
    let week = |c: &mut Cursor| c.step().filter(|_| c.skip(&["week"]));
    let habitual = matches!(c.previous(), "a" | "other" | "black" | "good");
    let week_before = c.attempt(|c| week(c).inspect(|_| _ = c.skip(&["on"])));
    let step = c.step();
    let coming = matches!(c.previous(), "coming" | "upcoming");
    let weekday = c.weekday().filter(|_| !habitual)?;
    let week_after = c.attempt(|c| {
        c.skip(&["of"]);
        week(c)
    });
    c.skip(&PARTS_OF_DAY);
    let day = match (week_before.or(week_after), step, c.lean) {
        (Some(weeks), ..) => in_week_of(Unit::Week.shift(c.today, weeks)?, weekday),
        (_, Some(-1), _) => weekday_from(c.today, weekday, -1),
        (_, Some(1), _) if coming => weekday_from(c.today, weekday, 1),
        (_, Some(1), _) => in_week_of(Unit::Week.shift(c.today, 1)?, weekday),
        _ if c.today.weekday() == weekday => Some(c.today),
        (.., Lean::Past) => weekday_from(c.today, weekday, -1),
        (.., Lean::Future) => weekday_from(c.today, weekday, 1),
    };
    c.done(DateSpan::day(day?), Wording::Relative)
}

/// "last week", "this year", "over the weekend", "the month after next".
pub(super) fn period(mut c: Cursor) -> Option<Parsed> {
    let over = c.previous() == "over";
    let (unit, step) = if c.skip(&["the"]) {
        let unit = c.unit()?;
        let far = c.attempt(|c| match (c.word(&["after", "before"])?, c.word(&["next", "last"])?) {
            ("after", "next") => Some(2),
            ("before", "last") => Some(-2),
            _ => None,
        });
        (unit, far.or((over && unit == Unit::Weekend).then_some(0))?)
    } else {
        let in_series = is_in_series(c);
        let step = c.step().filter(|_| !in_series && !c.peek().ends_with('s'))?;
        (c.unit().filter(|&unit| unit != Unit::Day)?, step)
    };
    // Said on a Tuesday of something that is over, "this weekend" is the one just gone.
    let gone = unit == Unit::Weekend && step == 0 && c.lean == Lean::Past && unit.around(c.today)?.start > c.today;
    c.done(unit.stepped(c.today, if gone { -1 } else { step })?, Wording::Relative)
}

/// "two years ago", "a few days back", "in three weeks", "a month from now".
pub(super) fn offset(mut c: Cursor) -> Option<Parsed> {
    let ahead = c.previous() == "in" && c.lean == Lean::Future;
    c.skip(&["about", "around", "roughly", "almost", "nearly"]);
    let length = Length::read(&mut c)?;
    // "a year and two months" is counted on from its last part.
    let mut parts = vec![length];
    while let Some(part) = c
        .attempt(|c| {
            c.skip(&["and", ","]);
            Length::read(c)
        })
        .filter(|_| parts.len() < MAX_PARTS)
    {
        parts.push(part);
    }
    let from_now = c.attempt(|c| c.word(&["from"]).and_then(|_| c.word(&["now"]))).is_some();
    let direction = if c.skip(&["ago", "back"]) { -1 } else { (ahead || from_now).then_some(1)? };
    let (last, before) = parts.split_last()?;
    let from = before.iter().try_fold(c.today, |day, part| part.unit.shift(day, part.most * direction))?;
    c.done(last.away_from(DateSpan::day(from), direction)?, last.wording())
}

/// "the past three weeks", "the last month", "the next few days", "the rest of the year".
pub(super) fn running(mut c: Cursor) -> Option<Parsed> {
    let today = c.today;
    let article = c.skip(&["the", "these"]);
    if c.attempt(|c| c.word(&["rest"]).and(c.word(&["of"])).and(c.word(&["the", "this"]))).is_some() {
        let end = c.unit()?.around(today)?.end;
        return c.done(DateSpan { start: today, end }, Wording::Running);
    }
    let direction = c.step().filter(|&step| step != 0)?;
    let single = |c: &mut Cursor| {
        let unit = c.unit().filter(|unit| article && !matches!(unit, Unit::Day | Unit::Weekend))?;
        Some(Length { least: 1, most: 1, unit })
    };
    let length = Length::read(&mut c).or_else(|| single(&mut c)).filter(|_| c.peek() != "of")?;
    let edge = length.unit.shift(today, length.most * direction)?;
    c.done(DateSpan { start: edge.min(today), end: edge.max(today) }, Wording::Running)
}

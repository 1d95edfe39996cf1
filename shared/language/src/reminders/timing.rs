//! Works out when a reminder fires from the parts of its time.

use std::mem::discriminant;

use chrono::{Datelike, Days, NaiveDate, NaiveTime, TimeDelta, Timelike};
use nightjar_core::{Timestamp, Timing, Zone};

use super::phrases::{OfDay, Part, Repeat};

const HOUR: u32 = 60;
const HALF_DAY: u32 = 12 * HOUR;
const DAY: u32 = 24 * HOUR;
/// A bare hour before this is taken for the afternoon: "at 3".
const EARLIEST_MORNING: u32 = 7 * HOUR;
/// A bare hour of the night before this is after midnight: "tonight at 1".
const END_OF_NIGHT: u32 = 5 * HOUR;
/// For "today" and "tonight", once their usual hour has passed.
const LATER_TODAY: TimeDelta = TimeDelta::hours(1);
const LAST_YEAR: i32 = 9_000;

/// Whether `more` only adds what `parts` lack, as "at 9" does to "tomorrow". Otherwise it is about the task.
pub(super) fn completes(parts: &[Part], more: &[Part]) -> bool {
    let clash = |known: &Part, new: &Part| match (known, new) {
        (Part::Delay(_), _) | (_, Part::Delay(_) | Part::Unclear) | (Part::Day { .. }, Part::Repeat(_)) => true,
        (Part::Repeat(Repeat::Days(_)), Part::Day { .. }) => true,
        _ => discriminant(known) == discriminant(new),
    };
    !parts.iter().any(|known| more.iter().any(|new| clash(known, new)))
}

/// `None` if the parts name no time, several, or one that has passed.
pub(super) fn of(parts: &[Part], said_at: Timestamp, zone: Zone) -> Option<Timing> {
    let mut time = Time::default();
    for part in parts {
        let was_given = match *part {
            Part::Delay(delay) => {
                return (parts.len() == 1 && delay > TimeDelta::zero()).then(|| Timing::Once(said_at + delay));
            }
            Part::Day { day, or_next_week } => time.day.replace((day, or_next_week)).is_some(),
            Part::Clock { minutes, is_exact } => time.clock.replace((minutes, is_exact)).is_some(),
            Part::OfDay(of_day) => time.of_day.replace(of_day).is_some(),
            Part::Repeat(ref repeat) => time.repeat.replace(repeat).is_some(),
            Part::Unclear => true,
        };
        if was_given {
            return None;
        }
    }
    match time.repeat {
        _ if parts.is_empty() => None,
        Some(repeat) => time.crontab(repeat, said_at, zone)?.parse().ok().map(Timing::Repeating),
        None => time.once(said_at, zone).map(Timing::Once),
    }
}

#[derive(Default)]
struct Time<'p> {
    day: Option<(NaiveDate, bool)>,
    clock: Option<(u32, bool)>,
    of_day: Option<OfDay>,
    repeat: Option<&'p Repeat>,
}

impl Time<'_> {
    /// The minutes after the start of its day. A night runs on past the end of that.
    fn minutes(&self) -> u32 {
        match (self.clock, self.of_day) {
            (None, None | Some(OfDay::Morning)) => 9 * HOUR,
            (None, Some(OfDay::Afternoon)) => 15 * HOUR,
            (None, Some(OfDay::Evening)) => 18 * HOUR,
            (None, Some(OfDay::Night)) => 20 * HOUR,
            (Some((minutes, true)), Some(OfDay::Night)) if minutes < END_OF_NIGHT => minutes + DAY,
            (Some((minutes, true)), _) | (Some((minutes, false)), Some(OfDay::Morning)) => minutes,
            (Some((minutes, false)), Some(OfDay::Night)) if minutes % HALF_DAY < END_OF_NIGHT => {
                minutes % HALF_DAY + DAY
            }
            (Some((minutes, false)), None) if minutes >= EARLIEST_MORNING => minutes,
            (Some((minutes, false)), _) => minutes % HALF_DAY + HALF_DAY,
        }
    }

    /// The first reading that is still to come.
    fn once(&self, said_at: Timestamp, zone: Zone) -> Option<Timestamp> {
        let (today, minutes) = (zone.day_of(said_at), self.minutes());
        let (day, later) = match self.day {
            Some((day, or_next_week)) => (day, or_next_week.then_some(Days::new(7))),
            None => (today, Some(Days::new(1))),
        };
        let at = |day: NaiveDate, minutes: u32| {
            let local = day.and_time(NaiveTime::MIN).checked_add_signed(TimeDelta::minutes(minutes.into()))?;
            (local.year() <= LAST_YEAR).then(|| zone.instant_of(local))
        };
        let may_be_evening = matches!((self.clock, self.of_day), (Some((_, false)), None)) && minutes < HALF_DAY;
        let readings = [
            at(day, minutes),
            at(day, minutes + HALF_DAY).filter(|_| may_be_evening),
            later.and_then(|later| at(day.checked_add_days(later)?, minutes)),
            (day == today && self.clock.is_none()).then(|| said_at + LATER_TODAY),
        ];
        readings.into_iter().flatten().find(|&time| time > said_at)
    }

    fn crontab(&self, repeat: &Repeat, said_at: Timestamp, zone: Zone) -> Option<String> {
        let (now, minutes) = (said_at.with_timezone(&zone.0), self.minutes() % DAY);
        let (time, day) = (format!("{} {}", minutes % HOUR, minutes / HOUR), self.day.map(|(day, _)| day));
        let is_bare = self.day.is_none() && self.clock.is_none() && self.of_day.is_none();
        let first = day.unwrap_or(now.date_naive());
        match *repeat {
            Repeat::Minutes(count) => is_bare.then(|| format!("*/{count} * * * *")),
            Repeat::Hours(count) => {
                is_bare.then(|| format!("{} {}-23/{count} * * *", now.minute(), now.hour() % count))
            }
            Repeat::Days(ref days) => day.is_none().then(|| format!("{time} * * {days}")),
            Repeat::Weekly => Some(format!("{time} * * {}", first.weekday().to_string().to_uppercase())),
            Repeat::Monthly(nth) => Some(format!("{time} {} * *", nth.unwrap_or(first.day()))),
            Repeat::Yearly => Some(format!("{time} {} {} *", first.day(), first.month())),
        }
    }
}

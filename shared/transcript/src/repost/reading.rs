//! Recognises a stored chat when another `timezone` or `date_order` has moved its times.
//!
//! A time is not stored as it was written, and `nightjar ingest` does not even post it so. Instead each stored time is
//! read again in the few ways that the options allow, and the one that explains most of the post wins.

use chrono::{Datelike, NaiveDate, TimeDelta, TimeZone};
use itertools::{Itertools, iproduct};
use nightjar_core::{Timestamp, Zone};

use super::entry::{CONVINCING_RUN, Entry, Matches, Stored, stored_entries};
use crate::{DateOrder, Message};

/// Where the year, the month and the day can come from when a date's numbers are read in another order.
const REORDERINGS: [[usize; 3]; 4] = [[0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];
/// Any two zones are a multiple of the first apart, and at most the second.
const ZONE_STEP_MICROS: i64 = 15 * 60 * 1_000_000;
const ZONE_SPAN: TimeDelta = TimeDelta::hours(26);

/// How a post's times were read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reading {
    pub zone: Zone,
    /// Whether the post gave the zone. A default corrects nothing.
    pub zone_given: bool,
    pub date_order: Option<DateOrder>,
}

/// How a stored time may have been written.
#[derive(Clone, Copy)]
enum TimeKind {
    WithOffset,
    Local,
    /// Local, in a file of many users. That is read in UTC, whatever the zone of each.
    LocalAsUtc,
}

impl Reading {
    /// The time that a stored message is to have, if the post that repeats it gives a better one.
    pub fn corrected_time(self, stored: &Stored, posted: &Message) -> Option<Timestamp> {
        let new = posted.timestamp?;
        let Some(old) = stored.timestamp else { return Some(new) };
        let moved = (new - old).abs();
        let is_asked_for = if moved <= ZONE_SPAN { self.zone_given } else { self.date_order != stored.date_order };
        (is_asked_for && !moved.is_zero() && moved.num_microseconds()? % ZONE_STEP_MICROS == 0).then_some(new)
    }

    /// Pairs the post with the stored times as they are, unless a rereading of them pairs clearly more.
    pub(super) fn best_match(
        self,
        stored: &[Stored],
        posted: usize,
        pair: impl Fn(&[Entry]) -> Option<Matches>,
    ) -> Option<Matches> {
        let paired = |matches: &Matches| matches.iter().flatten().count();
        let as_stored = pair(&stored_entries(stored).collect_vec());
        let (so_far, most) = (as_stored.as_ref().map(paired), posted.min(stored.len()));
        if so_far >= Some(most) {
            return as_stored;
        }
        let enough = so_far.map_or(0, |so_far| most.min(so_far + CONVINCING_RUN));

        let dated = || stored.iter().filter(|message| message.timestamp.is_some());
        let kinds = [
            Some(TimeKind::WithOffset),
            dated().any(|message| message.zone != self.zone).then_some(TimeKind::Local),
            (self.zone_given && most >= CONVINCING_RUN && dated().any(|message| message.zone != Zone::default()))
                .then_some(TimeKind::LocalAsUtc),
        ];
        let is_reordered = dated().any(|message| message.date_order != self.date_order);
        let orders = [None].into_iter().chain(REORDERINGS.map(Some).into_iter().filter(|_| is_reordered));
        // The first of them leaves every time as it is.
        let rereadings = iproduct!(kinds.into_iter().flatten(), orders).skip(1).filter_map(|(kind, order)| {
            let reread = |(entry, message)| Entry { time: self.reread(message, kind, order), ..entry };
            pair(&stored_entries(stored).zip(stored).map(reread).collect_vec())
        });
        rereadings.filter(|matches| paired(matches) >= enough).max_by_key(paired).or(as_stored)
    }

    fn reread(self, stored: &Stored, kind: TimeKind, order: Option<[usize; 3]>) -> Option<Timestamp> {
        let time = stored.timestamp?;
        let (from, to) = match kind {
            TimeKind::WithOffset => (stored.zone, stored.zone),
            TimeKind::Local => (stored.zone, self.zone),
            TimeKind::LocalAsUtc => (Zone::default(), self.zone),
        };
        let written = time.with_timezone(&from.0).naive_local();
        let order = order.filter(|_| stored.date_order != self.date_order);
        let date = order.and_then(|order| reordered(written.date(), order)).unwrap_or(written.date());
        // As in a first reading, an hour that a clock change skips is the hour after.
        let place =
            |hours| to.0.from_local_datetime(&(date.and_time(written.time()) + TimeDelta::hours(hours))).earliest();
        Some(place(0).or_else(|| place(1)).map_or(time, |placed| placed.to_utc()))
    }
}

fn reordered(date: NaiveDate, order: [usize; 3]) -> Option<NaiveDate> {
    let short_year = date.year() % 100;
    let numbers = [short_year.unsigned_abs(), date.month(), date.day()];
    let [year, month, day] = order.map(|place| numbers[place]);
    NaiveDate::from_ymd_opt(date.year() - short_year + year.cast_signed(), month, day)
}

//! Works out from all the dates of a file whether they put the day, the month or the year first.

use chrono::NaiveDate;

use super::written::in_order;
use crate::DateOrder;

#[derive(Default)]
pub(crate) struct Survey {
    /// For day, month and year first.
    readings: [Reading; 3],
    /// The first date that reads differently with the day or the month first.
    doubtful: Option<String>,
    looks_american: bool,
}

/// How the file looks in one order.
#[derive(Default)]
struct Reading {
    impossible: usize,
    steps_back: usize,
    /// The days between neighbouring dates, summed. The right order gives the shortest path through time.
    travel: i64,
    changes: usize,
    last: Option<NaiveDate>,
}

const ORDERS: [DateOrder; 3] = [DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd];
/// Year first is rare with two digits, so it takes so many changes of date to win on travel alone.
const YEAR_FIRST_CHANGES: usize = 3;

impl Survey {
    pub(super) fn observe(&mut self, numbers: [u32; 3], text: &str, looks_american: bool) {
        self.looks_american |= looks_american;
        if self.doubtful.is_none() && numbers[0] != numbers[1] {
            self.doubtful = Some(crate::error::quoted(text));
        }
        for (reading, order) in self.readings.iter_mut().zip(ORDERS) {
            let Some(date) = in_order(numbers, order) else {
                reading.impossible += 1;
                continue;
            };
            let days = reading.last.replace(date).map_or(0, |last| (date - last).num_days());
            reading.steps_back += usize::from(days < 0);
            reading.changes += usize::from(days != 0);
            reading.travel += days.abs();
        }
    }

    /// The likeliest order, and a warning unless the dates prove it.
    pub(crate) fn conclude(self) -> (DateOrder, Option<String>) {
        let rank = |reading: &Reading| (reading.impossible, reading.travel, reading.steps_back);
        let [day, month, year] = &self.readings;
        let month_wins = rank(month) < rank(day) || (rank(month) == rank(day) && self.looks_american);
        let (mut order, best) = if month_wins { (DateOrder::Mdy, month) } else { (DateOrder::Dmy, day) };
        if year.impossible == 0
            && (best.impossible > 0 || (year.changes >= YEAR_FIRST_CHANGES && year.travel < best.travel))
        {
            order = DateOrder::Ymd;
        }
        let first = match order {
            DateOrder::Dmy => "day",
            DateOrder::Mdy => "month",
            DateOrder::Ymd => "year",
        };
        let doubtful = self.doubtful.filter(|_| day.impossible == month.impossible || order == DateOrder::Ymd);
        let warning = |date| {
            format!(
                "dates such as {date} can be read in more than one order, and were read {first} first; \
                 set `date_order` to dmy, mdy or ymd to settle it"
            )
        };
        (order, doubtful.map(warning))
    }
}

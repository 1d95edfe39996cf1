//! Works out from all the dates of a file whether they put the day, the month or the year first.

use chrono::NaiveDate;

use super::{Order, written::in_order};
use crate::DateOrder::{Dmy, Mdy, Ymd};

#[derive(Default)]
pub(crate) struct Survey {
    /// For day, month and year first.
    readings: [Reading; 3],
    /// How many are no date with either the day or the month first.
    neither: usize,
}

/// How the file looks in one order.
#[derive(Default)]
struct Reading {
    impossible: usize,
    /// The days between neighbouring dates, summed.
    travel: i64,
    last: Option<NaiveDate>,
}

impl Survey {
    pub(super) fn observe(&mut self, numbers: [u32; 3]) {
        let dates = [Dmy, Mdy, Ymd].map(|order| in_order(numbers, order));
        self.neither += usize::from(matches!(dates, [None, None, _]));
        for (reading, date) in self.readings.iter_mut().zip(dates) {
            match date {
                Some(date) => {
                    reading.travel += reading.last.replace(date).map_or(0, |last| (date - last).num_days().abs())
                }
                None => reading.impossible += 1,
            }
        }
    }

    /// Only a date that is impossible in one order settles the other.
    pub(super) fn conclude(self) -> Order {
        let [day, month, year] = &self.readings;
        let needs_day_first = month.impossible > self.neither;
        let needs_month_first = day.impossible > self.neither;
        match (needs_day_first, needs_month_first) {
            _ if self.neither > 0 && year.impossible == 0 => Order::Known(Ymd),
            // Nearly any 15/03/24 could start with its year. That is in doubt only if it draws the dates closer.
            (true, false) if year.impossible == 0 && year.travel < day.travel => Order::Either(Dmy, Ymd),
            (true, false) => Order::Known(Dmy),
            (false, true) => Order::Known(Mdy),
            _ => Order::Either(Dmy, Mdy),
        }
    }
}

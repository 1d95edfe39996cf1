//! Works out from all the dates of a file whether they put the day, the month or the year first.

use chrono::NaiveDate;

use super::written::{Date, WrittenTime};
use crate::DateOrder::{self, Dmy, Mdy, Ymd};

/// What is known of the order of day and month.
pub(crate) enum Order {
    Unknown,
    /// A first pass is collecting the evidence.
    Prescanning(OrderEvidence),
    Known(DateOrder),
    /// The file does not settle it. Only a date that is the same in both, or possible in just one, can be read.
    Either(DateOrder, DateOrder),
}

impl Order {
    /// What is known once the prescan is over.
    pub(crate) fn concluded(self) -> Self {
        if let Self::Prescanning(evidence) = self { evidence.conclude() } else { self }
    }
}

#[derive(Default)]
pub(crate) struct OrderEvidence {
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
    spread: i64,
    last: Option<NaiveDate>,
}

impl OrderEvidence {
    pub(crate) fn observe(&mut self, written: &WrittenTime) {
        let Some(Date::Unordered(numbers)) = written.date else { return };
        let dates = [Dmy, Mdy, Ymd].map(|order| numbers.in_order(order));
        self.neither += usize::from(matches!(dates, [None, None, _]));
        for (reading, date) in self.readings.iter_mut().zip(dates) {
            match date {
                Some(date) => {
                    reading.spread += reading.last.replace(date).map_or(0, |last| (date - last).num_days().abs())
                }
                None => reading.impossible += 1,
            }
        }
    }

    /// Like [`conclude`](Self::conclude), but where some dates need the day first and others the month, the majority wins.
    pub(crate) fn majority(&self) -> Option<DateOrder> {
        let [day, month, _] = &self.readings;
        match self.conclude() {
            Order::Known(order) => Some(order),
            Order::Either(Dmy, Mdy) if day.impossible < month.impossible => Some(Dmy),
            Order::Either(Dmy, Mdy) if month.impossible < day.impossible => Some(Mdy),
            _ => None,
        }
    }

    /// Only a date that is impossible in one order settles the other.
    pub(super) fn conclude(&self) -> Order {
        let [day, month, year] = &self.readings;
        let needs_day_first = month.impossible > self.neither;
        let needs_month_first = day.impossible > self.neither;
        match (needs_day_first, needs_month_first) {
            _ if self.neither > 0 && year.impossible == 0 => Order::Known(Ymd),
            // Nearly any 15/03/24 could start with its year. That is in doubt only if it draws the dates closer.
            (true, false) if year.impossible == 0 && year.spread < day.spread => Order::Either(Dmy, Ymd),
            (true, false) => Order::Known(Dmy),
            (false, true) => Order::Known(Mdy),
            _ => Order::Either(Dmy, Mdy),
        }
    }
}

//! A section of cited items that is filled within its room.

use std::collections::HashSet;

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::RecordId;

use super::{Format, frame_cost, framed, markup::Frame, tokens::cost};
use crate::item::Found;

pub(super) struct Shelf {
    format: Format,
    frame: Frame,
    room: usize,
    pub(super) spent: usize,
    /// Citation numbers are given last, so each is priced as the longest that there can be.
    highest_number: usize,
    /// `None` if the items are not set under their days.
    days: Option<HashSet<NaiveDate>>,
    items: Vec<Found>,
    /// What this shelf shows, and those that were filled before it.
    shown: HashSet<RecordId>,
}

impl Shelf {
    pub(super) fn undated(format: Format, name: &str, room: usize, highest_number: usize) -> Self {
        let (frame, items, shown) = (format.section(name), Vec::new(), HashSet::new());
        Self { format, frame, room, spent: 0, highest_number, days: None, items, shown }
    }

    /// A dated shelf that repeats nothing of this one.
    pub(super) fn followed_by(&self, name: &str, room: usize, highest_number: usize) -> Self {
        let next = Self::undated(self.format, name, room, highest_number);
        Self { days: Some(HashSet::new()), shown: self.shown.clone(), ..next }
    }

    /// Whether it is shown already, itself or in its message's own words.
    pub(super) fn shows(&self, found: &Found) -> bool {
        self.shown.contains(&found.item.id) || self.shown.contains(&found.moment)
    }

    /// Whether it is shown. What was said later goes on first, and if that does not fit then neither does this.
    pub(super) fn put(&mut self, mut found: Found) -> bool {
        std::mem::take(&mut found.later).into_iter().all(|later| self.put_alone(later)) && self.put_alone(found)
    }

    pub(super) fn put_alone(&mut self, found: Found) -> bool {
        if self.shows(&found) {
            return true;
        }
        let (day, number) = (found.item.date, self.highest_number);
        let is_new_day = self.days.as_ref().is_some_and(|days| !days.contains(&day));
        let price = cost(&self.format.item(number, &found.item))
            + if self.items.is_empty() { frame_cost(&self.frame) } else { 0 }
            + if is_new_day { frame_cost(&self.format.day(day)) } else { 0 };
        let fits = self.spent + price <= self.room;
        if fits {
            self.spent += price;
            self.days.iter_mut().for_each(|days| days.extend([day]));
            self.shown.insert(found.item.id);
            self.items.push(found);
        }
        fits
    }

    /// In the order said. The items are added to `cited`, which gives them their numbers.
    pub(super) fn write(mut self, cited: &mut Vec<Found>) -> String {
        self.items.sort_by_key(|found| (found.item.date, found.said_order));
        let mut days = String::new();
        for (day, items) in &self.items.into_iter().chunk_by(|found| found.item.date) {
            let mut lines = String::new();
            for found in items {
                lines += &self.format.item(cited.len() + 1, &found.item);
                cited.push(found);
            }
            days += &if self.days.is_some() { framed(&self.format.day(day), &lines) } else { lines };
        }
        framed(&self.frame, &days)
    }
}

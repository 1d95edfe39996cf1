//! A section of cited items that is filled within its room.

use std::collections::HashSet;

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::RecordId;

use super::{
    Format,
    markup::{Frame, Markup, frame_cost, framed},
    tokens::cost,
};
use crate::item::Found;

pub(super) struct ItemSection {
    format: Format,
    frame: Frame,
    room: usize,
    pub(super) spent: usize,
    /// Citation numbers are given last, so each is priced as the longest that there can be.
    highest_number: usize,
    is_dated: bool,
    /// Each with the day that it is set under.
    items: Vec<(Option<NaiveDate>, Found)>,
    /// What this section shows, and those that were filled before it.
    shown: HashSet<RecordId>,
}

impl ItemSection {
    pub(super) fn undated(format: Format, name: &str, room: usize, highest_number: usize) -> Self {
        let (frame, items, shown) = (format.section(name), Vec::new(), HashSet::new());
        Self { format, frame, room, spent: 0, highest_number, is_dated: false, items, shown }
    }

    /// A dated section that repeats nothing of this one.
    pub(super) fn followed_by(&self, name: &str, room: usize, highest_number: usize) -> Self {
        let next = Self::undated(self.format, name, room, highest_number);
        Self { is_dated: true, shown: self.shown.clone(), ..next }
    }

    /// Whether it is shown already, itself or in its message's own words.
    pub(super) fn shows(&self, found: &Found) -> bool {
        self.shown.contains(&found.item.id) || self.shown.contains(&found.moment)
    }

    /// Whether it is shown. What was said later goes on first, and if that does not fit then neither does this.
    pub(super) fn put(&mut self, mut found: Found) -> bool {
        // Undated items come first, so what was said before one of them must be undated too.
        let is_undated =
            |later: &Found| self.items.iter().any(|(day, it)| day.is_none() && it.item.id == later.item.id);
        found.is_timeless |= found.later.iter().any(is_undated);
        std::mem::take(&mut found.later).into_iter().all(|later| self.put_alone(later)) && self.put_alone(found)
    }

    pub(super) fn put_alone(&mut self, found: Found) -> bool {
        if self.shows(&found) {
            return true;
        }
        let day = Some(found.item.date).filter(|_| self.is_dated && !found.is_timeless);
        let new_day = day.filter(|_| self.items.iter().all(|(known, _)| *known != day));
        let price = cost(&self.format.item(self.highest_number, &found.item))
            + if self.items.is_empty() { frame_cost(&self.frame) } else { 0 }
            + new_day.map_or(0, |day| frame_cost(&self.format.day(day)));
        let fits = self.spent + price <= self.room;
        if fits {
            self.spent += price;
            self.shown.insert(found.item.id);
            self.items.push((day, found));
        }
        fits
    }

    /// In the order said. The items are added to `cited`, which gives them their numbers.
    pub(super) fn write(mut self, cited: &mut Vec<Found>) -> String {
        self.items.sort_by_key(|(day, found)| (*day, found.said_order));
        let mut days = String::new();
        for (day, items) in &self.items.into_iter().chunk_by(|(day, _)| *day) {
            let mut lines = String::new();
            for (_, found) in items {
                lines += &self.format.item(cited.len() + 1, &found.item);
                cited.push(found);
            }
            days += &framed(&day.map(|day| self.format.day(day)).unwrap_or_default(), &lines);
        }
        framed(&self.frame, &days)
    }
}

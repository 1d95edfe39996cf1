//! The hours of the day in which the owner tends to write.

use chrono::Timelike;
use itertools::Itertools;
use nightjar_core::Zone;

use crate::{Evidence, Trait, TraitSource};

/// An hour is active if they wrote in it on this many days, and twice as often as in the average hour.
const MIN_DAYS: usize = 3;
const TIMES_THE_AVERAGE: usize = 2;
const MAX_CITED: usize = 3;

/// Runs of hours on the clock of `zone`, such as `21:00-01:00`. `written` are the owner's messages, newest first.
pub fn active_hours(written: &[Evidence], zone: Zone) -> Vec<Trait> {
    let hour_of = |message: &Evidence| message.said_at.with_timezone(&zone.0).hour();
    // A long chat counts as much as a single line in the same hour.
    let visits: Vec<_> = written.iter().unique_by(|it| (zone.day_of(it.said_at), hour_of(it))).collect();
    let days = visits.iter().counts_by(|visit| hour_of(visit));
    let is_active = |hour: u32| {
        days.get(&(hour % 24)).is_some_and(|&days| days >= MIN_DAYS && days * 24 >= visits.len() * TIMES_THE_AVERAGE)
    };
    // Scattered times have their busiest hours too, by chance.
    if visits.iter().filter(|visit| is_active(hour_of(visit))).count() * 2 < visits.len() {
        return Vec::new();
    }
    let run_from = |start: u32| {
        let length = (start..start + 24).take_while(|&hour| is_active(hour)).count() as u32;
        let within = visits.iter().filter(|visit| (hour_of(visit) + 24 - start) % 24 < length);
        Trait {
            value: format!("{start:02}:00-{:02}:00", (start + length) % 24),
            level: None,
            source: TraitSource::Inferred,
            evidence: within.take(MAX_CITED).map(|&visit| visit.clone()).collect(),
        }
    };
    (0..24).filter(|&hour| is_active(hour) && !is_active(hour + 23)).map(run_from).collect()
}

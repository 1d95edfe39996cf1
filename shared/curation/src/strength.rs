//! How strong a memory is. It is worked out when it is needed, so time passes at no cost.
//!
//! A memory starts at its importance, and halves with each half-life for which it goes unused. Each use starts the clock
//! again, raises where it starts, and lengthens the half-life.

use chrono::{NaiveTime, TimeDelta};
use nightjar_core::{Kind, Layer, Timestamp};
use nightjar_store::DecayFactors;

/// What happened fades sooner than what is so. An extracted note is a passing remark, and fades like an event.
const EPISODIC_HALF_LIFE_DAYS: f32 = 90.0;
const SEMANTIC_HALF_LIFE_DAYS: f32 = 365.0;
/// The share of its distance from full strength that each use removes.
const USE_GAIN: f32 = 0.05;
/// Saying something again shows more than its turning up in a search.
const USES_A_REPEAT: f32 = 4.0;

/// From 0 to 1.
pub fn strength(memory: &DecayFactors, now: Timestamp) -> f32 {
    if memory.pinned {
        return 1.0;
    }
    let uses = memory.recalled as f32 + USES_A_REPEAT * memory.repeated as f32;
    let fresh = memory.importance + (1.0 - memory.importance) * (1.0 - (1.0 - USE_GAIN).powf(uses));
    let Some(half_life) = half_life_days(memory) else { return fresh };
    // A plan does not fade before its day.
    let due = memory.occurred_end.map(|day| day.and_time(NaiveTime::MIN).and_utc());
    let idle = (now - due.map_or(memory.last_used, |due| due.max(memory.last_used))).max(TimeDelta::zero());
    let idle_days = idle.as_seconds_f32() / TimeDelta::days(1).as_seconds_f32();
    fresh * 0.5_f32.powf(idle_days / (half_life * (1.0 + uses.ln_1p())))
}

/// `None` for a memory that does not decay, and so is never pruned.
pub(crate) fn half_life_days(memory: &DecayFactors) -> Option<f32> {
    match (memory.layer, memory.kind) {
        _ if memory.pinned => None,
        (Layer::Procedural, _) | (_, Kind::Passage) => None,
        (Layer::Episodic, _) => Some(EPISODIC_HALF_LIFE_DAYS),
        (_, Kind::Note) if !memory.by_hand => Some(EPISODIC_HALF_LIFE_DAYS),
        (Layer::Semantic, _) => Some(SEMANTIC_HALF_LIFE_DAYS),
    }
}

#[cfg(test)]
mod tests {
    use nightjar_core::MemoryId;

    use super::*;

    fn event() -> DecayFactors {
        DecayFactors {
            id: MemoryId::generate(),
            layer: Layer::Episodic,
            kind: Kind::Event,
            importance: 0.8,
            pinned: false,
            by_hand: false,
            recalled: 0,
            repeated: 0,
            last_used: "2024-01-01T00:00:00Z".parse().unwrap(),
            occurred_end: None,
        }
    }

    /// In hundredths.
    fn after(days: i64, memory: DecayFactors) -> i32 {
        (strength(&memory, memory.last_used + TimeDelta::days(days)) * 100.0).round() as i32
    }

    #[test]
    fn an_unused_memory_halves_with_each_half_life() {
        assert_eq!([-5, 0, 90, 180].map(|days| after(days, event())), [80, 80, 40, 20]);
        assert_eq!(after(365, DecayFactors { layer: Layer::Semantic, kind: Kind::Fact, ..event() }), 40);
    }

    #[test]
    fn use_makes_a_memory_stronger_and_slower_to_fade() {
        let used =
            |recalled, repeated| [0, 180].map(|days| after(days, DecayFactors { recalled, repeated, ..event() }));
        assert_eq!([used(0, 0), used(1, 0), used(0, 1), used(i32::MAX, 0)], [[80, 20], [81, 36], [84, 49], [100, 94]]);
    }

    #[test]
    fn pinned_memories_procedures_and_passages_do_not_decay() {
        assert_eq!(after(9_000, DecayFactors { pinned: true, ..event() }), 100);
        assert_eq!(after(9_000, DecayFactors { layer: Layer::Procedural, kind: Kind::Instruction, ..event() }), 80);
        assert_eq!(after(9_000, DecayFactors { layer: Layer::Semantic, kind: Kind::Passage, ..event() }), 80);
    }

    #[test]
    fn a_plan_fades_from_its_day_and_an_old_event_from_when_it_was_learned() {
        let on = |day: &str| DecayFactors { occurred_end: day.parse().ok(), ..event() };
        assert_eq!(
            [after(366, on("2025-01-01")), after(456, on("2025-01-01")), after(0, on("1999-01-01"))],
            [80, 40, 80]
        );
    }
}

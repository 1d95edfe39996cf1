//! When a delivery is tried again.

use std::time::Duration;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// The pause after each attempt but the last, in seconds.
const PAUSES: [u64; 11] =
    [1, 5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 9 * HOUR];
/// Pauses are up to this much longer, at random, so that a receiver that comes back is not met by all at once.
const JITTER: f64 = 1.1;
/// The most that a receiver's `Retry-After` counts for.
const LONGEST_ASKED: Duration = Duration::from_secs(HOUR);

pub const ATTEMPTS: u16 = PAUSES.len() as u16 + 1;

/// The pause after this attempt, counted from 1. A receiver can ask for a longer one, and not for a shorter.
pub fn pause(attempt: usize, asked: Option<Duration>) -> Duration {
    let planned = Duration::from_secs(PAUSES[attempt.clamp(1, PAUSES.len()) - 1]);
    planned.max(asked.unwrap_or_default().min(LONGEST_ASKED)).mul_f64(rand::random_range(1.0..=JITTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_attempts_outlast_an_outage_of_a_day() {
        let all: Duration = (1..ATTEMPTS.into()).map(|attempt| pause(attempt, Some(Duration::ZERO))).sum();
        assert!((24 * HOUR..28 * HOUR).contains(&all.as_secs()), "{all:?}");
    }

    #[test]
    fn a_receiver_can_ask_for_a_longer_pause_within_reason() {
        assert!((100..=110).contains(&pause(1, Some(Duration::from_secs(100))).as_secs()));
        assert!((HOUR..2 * HOUR).contains(&pause(1, Some(Duration::MAX)).as_secs()));
    }
}

//! After an outage no call is made for a while, so that every job in a backlog does not try the server in turn.

use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBuilder};
use nightjar_core::Outage;

/// From a second to a minute, for a server that does not say how long to wait.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new().without_max_times();
/// The bounds on what a server can ask for.
const SHORTEST: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(3_600);

#[derive(Debug, Clone)]
pub(crate) struct Cooldown {
    began: Instant,
    /// How many have come straight before this one.
    repeats: usize,
    outage: Outage,
}

impl Cooldown {
    pub(crate) fn after(last: Option<&Self>, cause: String, asked: Option<Duration>, now: Instant) -> Self {
        // A call that was already under way when the last one began neither lengthens it nor cuts it short.
        let left = last.and_then(|last| last.remaining(now)).map(|outage| outage.retry_after);
        let repeats = last.map_or(0, |last| last.repeats + usize::from(left.is_none()));
        let length = asked.or_else(|| BACKOFF.build().nth(repeats).max(left)).unwrap_or_default();
        Self { began: now, repeats, outage: Outage { cause, retry_after: length.clamp(SHORTEST, LONGEST) } }
    }

    pub(crate) fn outage(&self) -> Outage {
        self.outage.clone()
    }

    /// `None` once it is over.
    pub(crate) fn remaining(&self, now: Instant) -> Option<Outage> {
        let retry_after = self.outage.retry_after.checked_sub(now.duration_since(self.began))?;
        Some(Outage { retry_after, ..self.outage() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_doubles_while_the_outage_lasts_unless_the_server_gives_a_length() {
        let (mut now, mut last) = (Instant::now(), None);
        let mut seconds = |wait, asked: Option<u64>| {
            now += Duration::from_secs(wait);
            let cooldown = Cooldown::after(last.as_ref(), String::new(), asked.map(Duration::from_secs), now);
            last.insert(cooldown).outage.retry_after.as_secs()
        };
        assert_eq!([seconds(0, None), seconds(0, None), seconds(2, None), seconds(3, None)], [1, 1, 2, 4]);
        assert_eq!([seconds(5, Some(90)), seconds(10, None)], [90, 80]);
        assert_eq!([81, 61, 61].map(|wait| seconds(wait, None)), [16, 32, 60]);
        assert_eq!(seconds(61, Some(u64::MAX)), 3_600);
    }
}

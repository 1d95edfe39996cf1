//! Leaves a server alone after an outage, so that a backlog of jobs does not each knock in turn.

use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use nightjar_core::Outage;
use reqwest::header::{HeaderMap, RETRY_AFTER};

const SHORTEST: Duration = Duration::from_secs(1);
/// The longest rest that the server did not ask for.
const LONGEST_GUESS: Duration = Duration::from_secs(60);
/// The longest that it can ask for.
const LONGEST: Duration = Duration::from_secs(3_600);

/// The pause that follows an outage. It doubles for as long as the outage lasts.
#[derive(Debug, Clone)]
pub(crate) struct Rest {
    began: Instant,
    outage: Outage,
}

impl Rest {
    pub(crate) fn after(last: Option<&Self>, cause: String, asked: Option<Duration>, now: Instant) -> Self {
        let guess = match last {
            // Calls that were under way together count as one.
            Some(last) if last.remaining(now).is_some() => last.outage.retry_after,
            Some(last) => (last.outage.retry_after * 2).min(LONGEST_GUESS),
            None => SHORTEST,
        };
        Self { began: now, outage: Outage { cause, retry_after: asked.unwrap_or(guess).clamp(SHORTEST, LONGEST) } }
    }

    pub(crate) fn outage(&self) -> Outage {
        self.outage.clone()
    }

    /// What is left of it, if anything.
    pub(crate) fn remaining(&self, now: Instant) -> Option<Outage> {
        let retry_after = self.outage.retry_after.checked_sub(now.duration_since(self.began))?;
        Some(Outage { retry_after, ..self.outage() })
    }
}

/// `Retry-After`, as seconds or as a date.
pub(crate) fn asked_for(headers: &HeaderMap, now: DateTime<Utc>) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - now).to_std().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rest_doubles_while_the_outage_lasts_unless_the_server_names_one() {
        let (mut now, mut last) = (Instant::now(), None);
        let mut seconds = |wait, asked: Option<u64>| {
            now += Duration::from_secs(wait);
            let rest = Rest::after(last.as_ref(), String::new(), asked.map(Duration::from_secs), now);
            last.insert(rest).outage.retry_after.as_secs()
        };
        assert_eq!([seconds(0, None), seconds(0, None), seconds(2, None), seconds(3, None)], [1, 1, 2, 4]);
        assert_eq!([seconds(5, Some(90)), seconds(91, None), seconds(61, Some(u64::MAX))], [90, 60, 3_600]);
    }

    #[test]
    fn retry_after_is_read_as_seconds_or_a_date_and_nonsense_is_ignored() {
        let read = |text: &str| {
            let headers = HeaderMap::from_iter([(RETRY_AFTER, text.parse().unwrap())]);
            asked_for(&headers, "2024-05-08T09:00:00Z".parse().unwrap()).map(|delay| delay.as_millis())
        };
        assert_eq!([read("7"), read("1.5"), read("Wed, 08 May 2024 09:01:00 GMT")], [7_000, 1_500, 60_000].map(Some));
        assert_eq!([read("-1"), read("NaN"), read("1e99"), read("soon")], [None; 4]);
    }
}

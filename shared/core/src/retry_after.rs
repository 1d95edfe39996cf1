//! The `Retry-After` header of RFC 9110.

use std::time::{Duration, SystemTime};

use http::header::{HeaderMap, RETRY_AFTER};

/// How long a server asks its client to wait. The header gives seconds or a date, and anything else is ignored.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    parse(headers.get(RETRY_AFTER)?.to_str().ok()?.trim(), SystemTime::now())
}

fn parse(text: &str, now: SystemTime) -> Option<Duration> {
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(now).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_read_as_seconds_or_a_date_and_nonsense_is_ignored() {
        let now = httpdate::parse_http_date("Wed, 08 May 2024 09:00:00 GMT").unwrap();
        let read = |text| parse(text, now).map(|delay| delay.as_millis());
        assert_eq!(["7", "1.5", "Wed, 08 May 2024 09:01:00 GMT"].map(read), [7_000, 1_500, 60_000].map(Some));
        assert_eq!(["-1", "NaN", "1e99", "soon", "Wed, 08 May 2024 08:00:00 GMT"].map(read), [None; 5]);
    }
}

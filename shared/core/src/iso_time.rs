//! Reads the times that callers of the API and the command line write.

use std::str::FromStr;

use chrono::{NaiveDate, NaiveDateTime};

use crate::time::Timestamp;

const WITHOUT_OFFSET: [&str; 4] = ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M"];

/// An ISO 8601 time or date. Only an `Instant` needs no time zone to place it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IsoTime {
    /// Read with the same grammar as a [`Timestamp`] in JSON.
    Instant(Timestamp),
    Local(NaiveDateTime),
    Date(NaiveDate),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeError {
    #[error("expected a time such as 2024-05-08T09:00:00Z")]
    Unreadable,
    #[error("a time needs its hour and its offset from UTC, as in 2024-05-08T09:00:00Z or 2024-05-08T11:00:00+02:00")]
    NoOffset,
}

impl FromStr for IsoTime {
    type Err = TimeError;

    fn from_str(text: &str) -> Result<Self, TimeError> {
        let text = text.trim();
        let local = || WITHOUT_OFFSET.iter().find_map(|format| NaiveDateTime::parse_from_str(text, format).ok());
        (text.parse().ok().map(Self::Instant))
            .or_else(|| local().map(Self::Local))
            .or_else(|| text.parse().ok().map(Self::Date))
            .ok_or(TimeError::Unreadable)
    }
}

/// A time that gives its own offset from UTC.
pub fn parse_instant(text: &str) -> Result<Timestamp, TimeError> {
    match text.parse()? {
        IsoTime::Instant(instant) => Ok(instant),
        IsoTime::Local(_) | IsoTime::Date(_) => Err(TimeError::NoOffset),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_instant_needs_an_offset_and_the_error_says_so() {
        assert_eq!(parse_instant("2024-05-08 11:00:00+02:00").unwrap().to_rfc3339(), "2024-05-08T09:00:00+00:00");
        for text in ["2024-05-08T09:00:00", "2024-05-08 09:00", "2024-05-08"] {
            assert_eq!(parse_instant(text), Err(TimeError::NoOffset));
        }
        assert_eq!(parse_instant("08/05/2024"), Err(TimeError::Unreadable));
    }
}

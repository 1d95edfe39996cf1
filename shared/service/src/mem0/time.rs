//! Times as mem0's callers write them. One with no offset is in UTC.

use std::fmt::Display;

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveTime, SubsecRound, TimeDelta};
use nightjar_core::{IsoTime, Timestamp};
use serde::Deserialize;
use serde_json::Value;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type, schema::SchemaType},
};

const YEARS: std::ops::Range<i32> = 1900..9000;

/// A whole day, or one instant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct When {
    pub start: Timestamp,
    /// The first instant after it.
    pub end: Timestamp,
}

impl When {
    /// Noon, for a day. That falls on the same date in nearly every zone.
    pub(super) fn middle(self) -> Timestamp {
        self.start + (self.end - self.start) / 2
    }

    fn day(day: NaiveDate) -> Option<Self> {
        let start = day.and_time(NaiveTime::MIN).and_utc();
        Some(Self { start, end: start.checked_add_days(Days::new(1))? })
    }

    /// Postgres keeps microseconds.
    fn instant(time: Timestamp) -> Option<Self> {
        let start = time.trunc_subsecs(6);
        Some(Self { start, end: start.checked_add_signed(TimeDelta::microseconds(1))? })
    }

    fn unix(seconds: f64) -> Option<Self> {
        Self::instant(DateTime::from_timestamp_micros((seconds * 1e6).round() as i64)?)
    }

    fn written(text: &str) -> Option<Self> {
        match text.parse().ok()? {
            IsoTime::Instant(time) => Self::instant(time),
            IsoTime::Local(time) => Self::instant(time.and_utc()),
            IsoTime::Date(day) => Self::day(day),
        }
    }
}

impl TryFrom<Value> for When {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let when = match &value {
            Value::String(text) => Self::written(text),
            other => other.as_f64().and_then(Self::unix),
        };
        when.filter(|when| YEARS.contains(&when.start.year())).ok_or_else(|| unreadable(value))
    }
}

fn unreadable(value: impl Display) -> String {
    let (first, last) = (YEARS.start, YEARS.end - 1);
    format!("{value} is not a date, an ISO 8601 time or Unix seconds in the years {first} to {last}")
}

impl PartialSchema for When {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::String, Type::Number]))
            .description(Some("A date, an ISO 8601 time, or Unix seconds. Without an offset it is in UTC."))
            .examples(["2025-01-31"])
            .into()
    }
}

impl ToSchema for When {
    fn name() -> std::borrow::Cow<'static, str> {
        "Mem0Time".into()
    }
}

/// The last day on which a memory shows. Its expiry is the first instant at which it does not.
pub(super) fn expiration_date(expires_at: Timestamp) -> NaiveDate {
    (expires_at - TimeDelta::microseconds(1)).date_naive()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn one_instant_is_read_however_it_is_written() {
        let written = [
            json!("2024-07-20T08:30:00Z"),
            json!("2024-07-20T01:30:00.000000-07:00"),
            json!("2024-07-20 08:30:00+00:00"),
            json!("2024-07-20T08:30:00"),
            json!("2024-07-20 08:30"),
            json!(1_721_464_200),
        ];
        for value in written {
            assert_eq!(When::try_from(value).unwrap().start.to_rfc3339(), "2024-07-20T08:30:00+00:00");
        }
    }

    #[test]
    fn an_expiration_date_includes_its_day_and_comes_back_the_same() {
        let end = When::try_from(json!("2030-01-31")).unwrap().end;
        assert_eq!(end.to_rfc3339(), "2030-02-01T00:00:00+00:00");
        assert_eq!(expiration_date(end).to_string(), "2030-01-31");
    }

    #[test]
    fn milliseconds_and_ambiguous_dates_are_refused() {
        for value in [json!(1_721_464_200_000_i64), json!(1e300), json!("03/04/2024"), json!(true)] {
            assert!(When::try_from(value.clone()).unwrap_err().contains(&value.to_string()));
        }
    }
}

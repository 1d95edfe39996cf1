//! Instants, zones and spans of days.

use std::{fmt, str::FromStr};

use chrono::{DateTime, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;
use sea_orm::DeriveValueType;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text_enum;

pub type Timestamp = DateTime<Utc>;

/// A run of calendar days. Both ends are inclusive.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct DateSpan {
    pub start: NaiveDate,
    pub end: NaiveDate,
}

impl DateSpan {
    pub fn day(day: NaiveDate) -> Self {
        Self { start: day, end: day }
    }

    pub fn contains(self, day: NaiveDate) -> bool {
        (self.start..=self.end).contains(&day)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start <= other.end && other.start <= self.end
    }
}

text_enum! {
    /// The stretch of time that a summary covers.
    pub enum Period { Day, Week, Month }
}

/// An IANA time zone, such as `Europe/Lisbon`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, DeriveValueType)]
#[sea_orm(value_type = "String")]
#[schema(value_type = String, example = "Europe/Lisbon")]
#[serde(try_from = "String")]
pub struct Zone(pub Tz);

impl Zone {
    /// The calendar day here at that instant.
    pub fn day_of(self, instant: Timestamp) -> NaiveDate {
        instant.with_timezone(&self.0).date_naive()
    }

    /// The first instant of a day here. Where a clock change skips midnight, that is when the clocks land.
    pub fn start_of(self, day: NaiveDate) -> Timestamp {
        self.instant_of(day.and_time(NaiveTime::MIN))
    }

    /// When the clocks here first show this time. Where a clock change skips it, that is when the clocks land.
    pub fn instant_of(self, local: NaiveDateTime) -> Timestamp {
        (0..=24 * 60)
            .filter_map(|minutes| local.checked_add_signed(TimeDelta::minutes(minutes)))
            .find_map(|local| self.0.from_local_datetime(&local).earliest())
            .map_or(local.and_utc(), |instant| instant.to_utc())
    }

    /// The first instant after a day here.
    pub fn end_of(self, day: NaiveDate) -> Timestamp {
        self.start_of(day.checked_add_days(Days::new(1)).unwrap_or(day))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an IANA time zone, such as Europe/Lisbon or UTC")]
pub struct UnknownZone(String);

impl FromStr for Zone {
    type Err = UnknownZone;

    fn from_str(name: &str) -> Result<Self, UnknownZone> {
        let any_case = || chrono_tz::TZ_VARIANTS.iter().copied().find(|zone| zone.name().eq_ignore_ascii_case(name));
        name.parse().ok().or_else(any_case).map(Self).ok_or_else(|| UnknownZone(name.to_owned()))
    }
}

impl TryFrom<String> for Zone {
    type Error = UnknownZone;

    fn try_from(name: String) -> Result<Self, UnknownZone> {
        name.parse()
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hours_in(zone: &str, day: &str) -> i64 {
        let (zone, day): (Zone, _) = (zone.parse().unwrap(), day.parse().unwrap());
        (zone.end_of(day) - zone.start_of(day)).num_hours()
    }

    #[test]
    fn a_day_follows_daylight_saving() {
        assert_eq!(hours_in("Europe/Lisbon", "2024-03-31"), 23);
        assert_eq!(hours_in("Europe/Lisbon", "2024-10-27"), 25);
    }

    #[test]
    fn a_day_with_no_midnight_starts_when_the_clocks_land() {
        let zone: Zone = "America/Santiago".parse().unwrap();
        assert_eq!(zone.start_of("2024-09-08".parse().unwrap()).to_rfc3339(), "2024-09-08T04:00:00+00:00");
    }

    #[test]
    fn a_zone_is_read_in_any_case_and_a_wrong_one_is_named() {
        assert_eq!("europe/lisbon".parse::<Zone>().unwrap().to_string(), "Europe/Lisbon");
        assert!("Mars/Olympus".parse::<Zone>().unwrap_err().to_string().contains("Mars/Olympus"));
    }
}

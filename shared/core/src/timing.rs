//! When a reminder fires.

use std::{fmt, str::FromStr};

use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use sea_orm::DeriveValueType;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Timestamp, Zone};

const MAX_CRON_BYTES: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Timing {
    Once(Timestamp),
    Repeating(Cron),
}

/// The five fields of a crontab line: minute, hour, day of the month, month and day of the week.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema, DeriveValueType)]
#[sea_orm(value_type = "String")]
#[schema(value_type = String, example = "0 9 * * MON-FRI")]
#[serde(try_from = "String")]
pub struct Cron(String);

#[derive(Debug, thiserror::Error)]
#[error("expected the five fields of a crontab line, as in `0 9 * * MON-FRI`: {0}")]
pub struct BadCron(String);

impl Cron {
    /// `None` if no later time matches, as for 30 February.
    ///
    /// A fixed time that a clock change skips comes when the clocks land, and one that is repeated comes only the first time.
    pub fn next_after(&self, instant: Timestamp, zone: Zone) -> Option<Timestamp> {
        let next = pattern(&self.0).ok()?.find_next_occurrence(&instant.with_timezone(&zone.0), false);
        Some(next.ok()?.to_utc())
    }
}

fn pattern(text: &str) -> Result<croner::Cron, BadCron> {
    if text.len() > MAX_CRON_BYTES || !text.is_ascii() {
        return Err(BadCron(format!("it must be at most {MAX_CRON_BYTES} ASCII characters")));
    }
    let parser = CronParser::builder().seconds(Seconds::Disallowed).year(Year::Disallowed);
    parser.fixed_time_rule(FixedTimeRule::NoWildcard).build().parse(text).map_err(|error| BadCron(error.to_string()))
}

impl FromStr for Cron {
    type Err = BadCron;

    fn from_str(text: &str) -> Result<Self, BadCron> {
        pattern(text.trim()).map(|_| Self(text.trim().to_owned()))
    }
}

impl TryFrom<String> for Cron {
    type Error = BadCron;

    fn try_from(text: String) -> Result<Self, BadCron> {
        text.parse()
    }
}

impl fmt::Display for Cron {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The next three times in New York, as days and times in UTC.
    fn times(cron: &str, after: &str) -> Vec<String> {
        let (cron, zone) = (cron.parse::<Cron>().unwrap(), "America/New_York".parse().unwrap());
        let all = std::iter::successors(after.parse().ok(), |&last| cron.next_after(last, zone));
        all.skip(1).take(3).map(|time| time.format("%d %H:%M:%S%.f").to_string()).collect()
    }

    #[test]
    fn a_time_that_the_clocks_skip_or_repeat_comes_once() {
        assert_eq!(times("30 2 * * *", "2024-03-09T00:00:00.5Z"), ["09 07:30:00", "10 07:00:00", "11 06:30:00"]);
        assert_eq!(times("30 1 * * *", "2024-11-02T00:00:00Z"), ["02 05:30:00", "03 05:30:00", "04 06:30:00"]);
        assert_eq!(times("30 1,9 * * *", "2024-11-03T05:30:01Z"), ["03 14:30:00", "04 06:30:00", "04 14:30:00"]);
        assert_eq!(times("30 1 * * *", "2024-11-03T06:10:00Z")[0], "04 06:30:00");
    }

    #[test]
    fn the_fields_are_those_of_a_crontab() {
        assert_eq!(times("0 9 * * 1", "2024-05-08T00:00:00Z")[0], "13 13:00:00");
        assert_eq!(times("0 9 30 2 *", "2024-05-08T00:00:00Z"), [""; 0]);
        for text in ["", "* * * * * *", "60 * * * *", "*/0 * * * *", "é * * * *", "daily"] {
            assert!(text.parse::<Cron>().is_err(), "{text}");
        }
    }
}

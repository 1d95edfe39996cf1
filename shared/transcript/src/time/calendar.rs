//! Turns a year, a month and a day into a date, in the calendars that phones can be set to.

use chrono::NaiveDate;
use icu_calendar::{Date, cal::Hijri};

use crate::DateOrder;

/// Two-digit Gregorian years below this are in the 2000s.
const CENTURY_PIVOT: i32 = 70;

/// What a year counts from, if it is not the Gregorian one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Era {
    Buddhist,
    Heisei,
    Reiwa,
    Minguo,
    Persian,
    /// In the Umm al-Qura calendar.
    Hijri,
}

impl Era {
    /// The era in which these digits are a year of our time, while as a Gregorian year they are centuries away.
    pub(super) fn of_year(digits: &str) -> Option<Self> {
        match (digits.len(), digits.parse().ok()?) {
            (4, 2513..=2642) => Some(Self::Buddhist),
            (4, 1380..=1420) => Some(Self::Persian),
            (4, 1421..=1480) => Some(Self::Hijri),
            (3, 100..=150) => Some(Self::Minguo),
            _ => None,
        }
    }

    /// Like [`of_year`](Self::of_year), for short years. This is safe only for chat apps, as none is older than 1990.
    pub(super) fn of_short_year(digits: &str) -> Option<Self> {
        match (digits.len(), digits.parse().ok()?) {
            (2, 52..=89) => Some(Self::Buddhist),
            (4, 1..=19) => Some(Self::Reiwa),
            (4, 20..=31) => Some(Self::Heisei),
            _ => None,
        }
    }

    pub(super) fn has_gregorian_months(self) -> bool {
        !matches!(self, Self::Persian | Self::Hijri)
    }
}

/// The three numbers of a date, as they are written.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Numbers {
    pub(super) values: [u32; 3],
    pub(super) era: Option<Era>,
}

impl Numbers {
    pub(super) fn in_order(self, order: DateOrder) -> Option<NaiveDate> {
        let [a, b, c] = self.values;
        let (year, month, day) = match order {
            DateOrder::Dmy => (c, b, a),
            DateOrder::Mdy => (c, a, b),
            DateOrder::Ymd => (a, b, c),
        };
        let (year, month, day) = (i32::from(u16::try_from(year).ok()?), month.try_into().ok()?, day.try_into().ok()?);
        let in_century = |century: i32| if year < 100 { century + year } else { year };
        let gregorian = |year| NaiveDate::from_ymd_opt(year, u32::from(month), u32::from(day));
        let days = match self.era {
            None => return gregorian(in_century(if year < CENTURY_PIVOT { 2000 } else { 1900 })),
            Some(Era::Buddhist) => return gregorian(in_century(2500) - 543),
            Some(Era::Heisei) => return gregorian(year + 1988),
            Some(Era::Reiwa) => return gregorian(year + 2018),
            Some(Era::Minguo) => return gregorian(year + 1911),
            Some(Era::Persian) => Date::try_new_persian(in_century(1400), month, day).ok()?.to_rata_die(),
            Some(Era::Hijri) => {
                Date::try_new_hijri_with_calendar(in_century(1400), month, day, Hijri::new_umm_al_qura())
                    .ok()?
                    .to_rata_die()
            }
        };
        NaiveDate::from_num_days_from_ce_opt(days.to_i64_date().try_into().ok()?)
    }
}

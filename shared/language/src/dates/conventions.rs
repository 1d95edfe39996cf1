//! What a time zone tells of how its people mean a date. The places of the zones are from tzdb.

use std::{collections::HashMap, sync::LazyLock};

use nightjar_core::Zone;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Conventions {
    /// `None` for a zone that is no place, such as UTC.
    pub(super) first: Option<First>,
    pub(super) hemisphere: Hemisphere,
}

/// What the 5 of "5/7" is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum First {
    Day,
    Month,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Hemisphere {
    #[default]
    Northern,
    Southern,
}

static CUSTOMS: LazyLock<HashMap<&str, Conventions>> = LazyLock::new(|| {
    let month_first: Vec<_> = rows(include_str!("customs/month_first.txt")).flatten().collect();
    let place = |row: Vec<&'static str>| {
        let [country, coordinates, zone, ..] = row[..] else { return None };
        let first = Some(if month_first.contains(&country) { First::Month } else { First::Day });
        let hemisphere = if coordinates.starts_with('-') { Hemisphere::Southern } else { Hemisphere::Northern };
        Some((zone, Conventions { first, hemisphere }))
    };
    let mut zones: HashMap<_, _> = rows(include_str!("customs/zone.tab")).filter_map(place).collect();
    for link in rows(include_str!("customs/links.tab")) {
        zones.insert(link[0], zones[link[1]]);
    }
    zones
});

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_whitespace().collect())
}

impl Conventions {
    pub(super) fn of(zone: Zone) -> Self {
        CUSTOMS.get(zone.0.name()).copied().unwrap_or_default()
    }
}

impl Hemisphere {
    /// Each season's name and first month.
    pub(super) fn seasons(self) -> [(&'static str, u32); 5] {
        match self {
            Self::Northern => [("spring", 3), ("summer", 6), ("autumn", 9), ("fall", 9), ("winter", 12)],
            Self::Southern => [("spring", 9), ("summer", 12), ("autumn", 3), ("fall", 3), ("winter", 6)],
        }
    }
}

//! What a family of processes uses, by program. The figures come from Linux's `/proc`.

use std::{collections::BTreeMap, fmt, fs, ops::Sub, path::Path};

use itertools::Itertools;
use serde::Serialize;

/// The unit of `/proc`'s times on every Linux.
const MS_PER_TICK: f64 = 10.0;

/// An amount in named parts. It is shown as its larger parts, the largest first.
#[derive(Debug, Clone, Default, Serialize)]
pub(super) struct Shares(BTreeMap<String, f64>);

impl Shares {
    pub(super) fn total(&self) -> f64 {
        self.0.values().sum()
    }

    pub(super) fn per(mut self, count: f64) -> Self {
        self.0.values_mut().for_each(|part| *part /= count);
        self
    }
}

impl FromIterator<(String, f64)> for Shares {
    fn from_iter<I: IntoIterator<Item = (String, f64)>>(parts: I) -> Self {
        Self(parts.into_iter().into_grouping_map().sum().into_iter().collect())
    }
}

impl Sub for Shares {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        self.0.into_iter().chain(earlier.0.into_iter().map(|(name, part)| (name, -part))).collect()
    }
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, digits) = (self.total() / 50.0, usize::from(self.total() < 100.0));
        let larger = self.0.iter().filter(|&(_, &part)| part > least).sorted_by(|a, b| b.1.total_cmp(a.1));
        write!(f, "{}", larger.format_with(", ", |(name, part), write| write(&format_args!("{name} {part:.digits$}"))))
    }
}

/// The CPU time so far of a process and its descendants, those that have ended too.
pub(super) fn cpu_ms(root: u32) -> Shares {
    family(root).into_iter().map(|process| (process.program, process.ticks as f64 * MS_PER_TICK)).collect()
}

/// Their proportional set size, in which a page that processes share counts once.
pub(super) fn megabytes(root: u32) -> Shares {
    let resident = |process: Process| {
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
        let kilobytes = rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?.split_whitespace().next()?;
        Some((process.program, kilobytes.parse::<f64>().ok()? / 1024.0))
    };
    family(root).into_iter().filter_map(resident).collect()
}

/// The bytes of the files under each entry of a folder. The write-ahead log is left out, as its size is a setting.
pub(super) fn stored_bytes(folder: &Path) -> Shares {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.file_name() != "pg_wal");
    let size = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        let bytes = if metadata.is_dir() { stored_bytes(&entry.path()).total() } else { metadata.len() as f64 };
        Some((entry.file_name().into_string().ok()?, bytes))
    };
    entries.filter_map(size).collect()
}

struct Process {
    id: u32,
    parent: u32,
    program: String,
    /// Its own time and that of the children that it has waited for.
    ticks: u64,
}

impl Process {
    fn read(id: u32) -> Option<Self> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let (name, fields) = stat.split_once('(')?.1.rsplit_once(')')?;
        let fields: Vec<&str> = fields.split_whitespace().collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Self { id, parent: fields.get(1)?.parse().ok()?, program: name.replace("nightjar-", ""), ticks })
    }
}

fn family(root: u32) -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<_> =
        entries.filter_map(|entry| Process::read(entry.file_name().to_str()?.parse().ok()?)).collect();
    let mut family: Vec<_> = others.extract_if(.., |process| process.id == root).collect();
    let mut next = 0;
    while let Some(parent) = family.get(next).map(|process| process.id) {
        family.extend(others.extract_if(.., |process| process.parent == parent));
        next += 1;
    }
    family
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_shown_by_its_larger_parts() {
        let shares =
            |parts: &[(&str, f64)]| parts.iter().map(|&(name, part)| (name.to_owned(), part)).collect::<Shares>();
        let later = shares(&[("api", 30.0), ("postgres", 50.0), ("postgres", 20.0), ("sh", 0.2)]);
        let used = (later - shares(&[("api", 10.0), ("postgres", 10.0)])).per(2.0);
        assert_eq!((used.total(), used.to_string().as_str()), (40.1, "postgres 30.0, api 10.0"));
    }
}

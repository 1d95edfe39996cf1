//! What a sandbox is using, in bytes.

use std::{fs, os::unix::fs::MetadataExt, path::Path};

use itertools::Itertools;
use walkdir::WalkDir;

/// An empty file still takes an inode, which a disk can run out of.
const LEAST_FILE_BYTES: u64 = 4_096;

#[derive(Default)]
pub(super) struct Usage {
    pub memory: u64,
    pub disk: u64,
}

/// `process` is bubblewrap's own. What ends or is removed during the count is left out.
pub(super) fn measure(folder: &Path, process: Option<u32>) -> Usage {
    let files = WalkDir::new(folder).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
    let disk = files.map(|file| (file.blocks() * 512).max(LEAST_FILE_BYTES)).sum();
    Usage { memory: process.map_or(0, memory_under), disk }
}

/// An orphan is adopted by the sandbox's first process, so every process in it descends from `root`.
fn memory_under(root: u32) -> u64 {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| status(entry.file_name().to_str()?.parse().ok()?));
    let mut children = processes.into_group_map();
    let (mut parents, mut total) = (vec![u64::from(root)], 0);
    while let Some(parent) = parents.pop() {
        for (child, bytes) in children.remove(&parent).unwrap_or_default() {
            parents.push(child);
            total += bytes;
        }
    }
    total
}

/// A process's parent, and its own id with the memory that no file backs.
fn status(id: u64) -> Option<(u64, (u64, u64))> {
    // A process chooses its own name, which need not be UTF-8.
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok());
    let kilobytes: u64 = ["RssAnon:", "RssShmem:", "VmSwap:"].into_iter().filter_map(field).sum();
    Some((field("PPid:")?, (id, kilobytes << 10)))
}

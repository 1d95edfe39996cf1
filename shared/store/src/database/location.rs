//! The location of a database or an index, which is how the original is told from a copy.

use std::{fs, io, os::unix::fs::MetadataExt, path::Path, time::UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// The names of one place. Two locations are the same if they share any.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Location(pub(crate) Vec<String>);

impl Location {
    pub fn of_address(address: String) -> Self {
        Self(vec![address])
    }

    /// A copy of a folder has a new inode. A snapshot keeps that, but is at another path on another device, whereas a
    /// move changes only the path, and a reboot at most the device.
    pub fn of_folder(path: &Path) -> io::Result<Self> {
        let (path, folder) = (path.canonicalize()?, fs::metadata(path)?);
        let born = folder.created().ok().and_then(|born| born.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        let inode = format!("inode {} of {}", folder.ino(), born.as_nanos());
        Ok(Self(vec![format!("{inode} at {}", path.display()), format!("{inode} on {}", folder.dev())]))
    }

    pub fn is(&self, other: &Self) -> bool {
        self.0.iter().any(|name| other.0.contains(name))
    }
}

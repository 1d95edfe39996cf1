//! One pinned file's place in the models folder.
//!
//! A file takes its name only after its checksum passes. Beside it lie `NAME.part` while it is written, and
//! `NAME.lock`, which its one writer holds. It is hashed at every load: damaged weights still run, and give nonsense.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::catalog::Pinned;
use crate::ModelError;

#[derive(Clone)]
pub(super) struct Slot {
    folder: PathBuf,
    pub(super) pinned: Pinned,
}

/// A slot that no other process may write to while this is held.
pub(super) struct LockedSlot {
    pub(super) slot: Slot,
    _lock: File,
}

impl Slot {
    pub(super) fn new(folder: &Path, pinned: Pinned) -> Self {
        Self { folder: folder.into(), pinned }
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(self.pinned.name)
    }

    /// A short name for people: the folder's and the file's.
    pub(super) fn title(&self) -> String {
        format!("{}/{}", self.folder.file_name().unwrap_or_default().display(), self.pinned.name)
    }

    pub(super) fn partial(&self) -> PathBuf {
        self.beside("part")
    }

    /// Gives `None` if the file is there and intact, in which case the folder need not be writable.
    pub(super) async fn lock_if_missing(&self, offline: bool) -> Result<Option<LockedSlot>, ModelError> {
        let slot = self.clone();
        crate::blocking(move || {
            let path = slot.path();
            if slot.is_intact().map_err(ModelError::file(&path))? {
                return Ok(None);
            }
            match (offline, path.exists()) {
                (true, true) => return Err(ModelError::Damaged(path)),
                (true, false) => return Err(ModelError::Missing(path)),
                (false, true) => tracing::warn!("{} is damaged and will be fetched again", path.display()),
                (false, false) => {}
            }
            let lock = slot.lock().map_err(ModelError::file(&path))?;
            let filled_meanwhile = slot.is_intact().map_err(ModelError::file(&path))?;
            Ok((!filled_meanwhile).then_some(LockedSlot { slot, _lock: lock }))
        })
        .await
    }

    /// Gives the verified partial file its name. A file that fails is deleted, and the answer is false.
    pub(super) fn publish(&self) -> io::Result<bool> {
        let partial = self.partial();
        if sha256(&partial)? != self.pinned.sha256 {
            return fs::remove_file(partial).map(|()| false);
        }
        File::open(&partial)?.sync_all()?;
        fs::rename(partial, self.path()).map(|()| true)
    }

    /// Deletes the file and what lies beside it. Only safe while another lock keeps other processes away.
    pub(super) fn clear(&self) {
        for path in [self.path(), self.beside("lock")] {
            // What cannot be deleted only wastes space.
            let _ = fs::remove_file(path);
        }
    }

    fn is_intact(&self) -> io::Result<bool> {
        match fs::metadata(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            metadata => Ok(metadata?.len() == self.pinned.bytes && sha256(&self.path())? == self.pinned.sha256),
        }
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.beside("lock"))?;
        if file.try_lock().is_err() {
            tracing::info!("waiting for another download of {}", self.title());
            file.lock()?;
        }
        Ok(file)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}", self.pinned.name))
    }
}

pub(crate) fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(hex::encode(hasher.finalize()))
}

//! Files that appear whole or not at all, and are for their owner's eyes only.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Writes a file, in place of any that is there.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = NamedTempFile::new_in(folder_of(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that replaces none.
pub(crate) struct NewFile {
    path: PathBuf,
    draft: NamedTempFile,
}

impl NewFile {
    pub(crate) fn at(path: &Path) -> Result<Self> {
        ensure!(!path.exists(), "{} exists; name a new file", path.display());
        let folder = folder_of(path);
        let draft = NamedTempFile::with_prefix_in(".nightjar-", folder);
        Ok(Self {
            path: path.to_owned(),
            draft: draft.with_context(|| format!("cannot write in {}", folder.display()))?,
        })
    }

    pub(crate) fn draft(&mut self) -> &mut File {
        self.draft.as_file_mut()
    }

    pub(crate) fn keep(self) -> Result<()> {
        self.draft.as_file().sync_all()?;
        self.draft.persist_noclobber(&self.path).with_context(|| format!("cannot make {}", self.path.display()))?;
        Ok(())
    }
}

//! A file that appears whole or not at all, replaces none, and is for its owner's eyes only.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub(crate) struct NewFile {
    path: PathBuf,
    draft: NamedTempFile,
}

impl NewFile {
    pub(crate) fn at(path: &Path) -> Result<Self> {
        ensure!(!path.exists(), "{} exists; name a new file", path.display());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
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

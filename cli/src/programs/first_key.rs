//! The first admin key of an API that runs alone and was given none.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use nightjar_store::{Secret, Store};

use crate::process;

/// Only a terminal is shown the key. Any other output may be a log, and is told of a file in `folder` instead.
pub(super) async fn make(store: &Store, folder: &Path) -> Result<()> {
    if !store.is_keyless().await? {
        return Ok(());
    }
    let key = Secret::generate();
    // Saved first, or a folder that cannot be written to would leave a database whose only key no one has.
    let file = (!io::stdout().is_terminal()).then(|| save(&key, folder)).transpose().with_context(|| {
        format!("cannot save the first admin key in {}; set NIGHTJAR_ADMIN_KEY, or --data-dir", folder.display())
    })?;
    match (store.create_first_key(&key).await?, file) {
        (true, None) => process::print(format_args!("Your admin key, shown only this once: {}", key.reveal())),
        (true, Some(file)) => process::print(format_args!("Your admin key is in {}", file.display())),
        // Another API got there first.
        (false, file) => Ok(file.map_or(Ok(()), fs::remove_file)?),
    }
}

/// The file is new, and only its owner can read it. Several APIs and databases may share the folder.
fn save(key: &Secret, folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix("admin-").suffix(".key").tempfile_in(folder)?;
    file.write_all(key.reveal().as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.keep()?.1)
}

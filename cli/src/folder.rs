//! The data folder: its lock, its admin key, and how a command finds the stack that is running in it.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    io,
    os::unix::fs::{DirBuilderExt, symlink},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use nightjar_store::Secret;
use serde::{Deserialize, Serialize};

use crate::new_file;

pub(crate) const INDEX: &str = "index";
const LOCK: &str = "lock";
pub(crate) const ADMIN_KEY: &str = "admin.key";
const RUNNING: &str = "running.json";

/// Root's home is closed to the account that Postgres runs as, so root's data goes where a service's does.
pub(crate) fn default_path() -> PathBuf {
    if rustix::process::geteuid().is_root() {
        return PathBuf::from("/var/lib/nightjar");
    }
    dirs::data_local_dir().unwrap_or_default().join("nightjar")
}

/// How to reach a running stack. Only the folder's owner can read it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Running {
    pub url: String,
    pub key: String,
    pub database_url: String,
    pub redis_url: String,
}

/// A data folder that this process has to itself.
pub(crate) struct DataFolder {
    path: PathBuf,
    _lock: File,
    link: Option<PathBuf>,
}

impl DataFolder {
    pub(crate) fn claim(path: &Path) -> Result<Self> {
        let open = || {
            fs::create_dir_all(path)?;
            io::Result::Ok((path.canonicalize()?, File::options().create(true).append(true).open(path.join(LOCK))?))
        };
        let (path, lock) = open().with_context(|| {
            format!("cannot use the data folder {}; choose another with --data-dir", path.display())
        })?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path, _lock: lock, link: None }),
            Err(TryLockError::WouldBlock) => {
                bail!("another Nightjar is running in {}; stop it, or choose another --data-dir", path.display())
            }
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the data folder"),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A folder inside that only its owner can open.
    pub(crate) fn private(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(&path)
            .with_context(|| format!("cannot make {}", path.display()))?;
        Ok(path)
    }

    /// The folder's own admin key, which is made at the first start.
    pub(crate) fn admin_key(&self) -> Result<Secret> {
        match fs::read_to_string(self.path.join(ADMIN_KEY)) {
            Ok(key) => Ok(key.trim().into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let key = Secret::generate();
                self.write_private(ADMIN_KEY, key.reveal().as_bytes())?;
                Ok(key)
            }
            Err(error) => Err(error).context("cannot read the admin key"),
        }
    }

    /// Lets commands find this stack for as long as the folder is held.
    pub(crate) fn announce(&mut self, running: &Running, port: u16) -> Result<()> {
        self.write_private(RUNNING, &serde_json::to_vec_pretty(running)?)?;
        // The link only saves typing --data-dir, so a home that cannot be written to is no reason to stop.
        self.link = links_folder().map(|links| links.join(port.to_string())).filter(|link| {
            link.parent().map(fs::create_dir_all);
            fs::remove_file(link).ok();
            symlink(&self.path, link).is_ok()
        });
        Ok(())
    }

    fn write_private(&self, name: &str, bytes: &[u8]) -> Result<()> {
        Ok(new_file::replace(&self.path.join(name), bytes)?)
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        for file in self.link.iter().chain([&self.path.join(RUNNING)]) {
            fs::remove_file(file).ok();
        }
    }
}

/// Where each of this user's running stacks keeps a link to its folder.
fn links_folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::cache_dir)?.join("nightjar/running"))
}

impl Running {
    /// The stack in this folder. With no folder: the one in the default folder, or else the only one that is running.
    pub(crate) fn find(folder: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder {
            return Self::inside(folder)
                .with_context(|| format!("no Nightjar of yours is running in {}", folder.display()));
        }
        if let Some(running) = Self::inside(&default_path()) {
            return Ok(running);
        }
        let links = links_folder().and_then(|links| fs::read_dir(links).ok()).into_iter().flatten().flatten();
        let mut folders: Vec<_> = links.filter_map(|link| fs::read_link(link.path()).ok()).collect();
        folders.sort();
        folders.dedup();
        let (folders, mut running): (Vec<_>, Vec<_>) =
            folders.iter().filter_map(|folder| Some((folder.display().to_string(), Self::inside(folder)?))).unzip();
        match running.pop() {
            Some(only) if running.is_empty() => Ok(only),
            Some(_) => bail!("several stacks are running; choose one with --data-dir: {}", folders.join(", ")),
            None => bail!("Nightjar is not running here; start it with `nightjar up`, or give --url and --key"),
        }
    }

    /// A stack that was killed leaves its file behind, but not its lock.
    fn inside(folder: &Path) -> Option<Self> {
        let running = serde_json::from_slice(&fs::read(folder.join(RUNNING)).ok()?).ok()?;
        matches!(File::open(folder.join(LOCK)).ok()?.try_lock_shared(), Err(TryLockError::WouldBlock))
            .then_some(running)
    }
}

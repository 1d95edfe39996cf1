//! The sandboxes' folders: one for each user, and in it one for each agent, since agents do not share what is private.

use std::{
    fs::{self, Permissions},
    io,
    os::unix::fs::{PermissionsExt, chown},
    path::{Path, PathBuf},
    time::Duration,
};

use nightjar_core::UserId;
use nightjar_store::Store;
use tokio::{process::Command, time::sleep};
use tracing::warn;
use uuid::Uuid;

const NOBODY: u32 = 65_534;
const SWEEP_EVERY: Duration = Duration::from_secs(5);

pub struct Folders(PathBuf);

/// The account that commands run as if this process is root's. The kernel would not limit root's processes.
pub(super) fn unprivileged() -> Option<u32> {
    rustix::process::geteuid().is_root().then_some(NOBODY)
}

impl Folders {
    pub fn under(data_dir: &Path) -> Self {
        Self(data_dir.join("shell"))
    }

    /// Makes the folder if it is new. Its name is a hash, as an agent's own name may be any text.
    pub(super) fn open(&self, user: UserId, agent: &str) -> io::Result<PathBuf> {
        let of_user = self.0.join(user.to_string());
        let folder = of_user.join(Uuid::new_v5(&user.0, agent.as_bytes()).to_string());
        fs::create_dir_all(&folder)?;
        for (path, mode) in [(&self.0, 0o711), (&of_user, 0o711), (&folder, 0o700)] {
            fs::set_permissions(path, Permissions::from_mode(mode))?;
        }
        chown(&folder, unprivileged(), unprivileged())?;
        folder.canonicalize()
    }

    /// Removes the folders of erased users, until it is dropped.
    pub async fn sweep(self, store: &Store) {
        loop {
            if let Err(error) = self.remove_erased(store).await {
                warn!(%error, "cannot remove erased users' shell folders; still trying");
            }
            sleep(SWEEP_EVERY).await;
        }
    }

    async fn remove_erased(&self, store: &Store) -> anyhow::Result<()> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let users: Vec<UserId> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        if users.is_empty() {
            return Ok(());
        }
        let stored = store.user_seqs(users.clone()).await?;
        for user in users.iter().filter(|user| !stored.contains_key(user)) {
            let folder = self.0.join(user.to_string());
            // A command may have closed a folder even to its owner.
            Command::new("chmod").args(["-R", "u+rwx", "--"]).arg(&folder).output().await?;
            tokio::fs::remove_dir_all(folder).await?;
        }
        Ok(())
    }
}

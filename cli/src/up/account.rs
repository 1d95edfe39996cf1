//! The account that the private servers run as. Postgres refuses to run as root.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use anyhow::{Context, Result, bail};

/// Tried in this order when Nightjar is started by root.
const UNPRIVILEGED: [&str; 2] = ["postgres", "nobody"];
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Account {
    /// Whoever started Nightjar.
    #[default]
    Own,
    Other {
        uid: u32,
        gid: u32,
    },
}

impl Account {
    /// Under root: the owner of the folder's database if it has one, else an unprivileged account.
    pub(super) fn for_servers(folder: &Path) -> Result<Self> {
        if !rustix::process::geteuid().is_root() {
            return Ok(Self::Own);
        }
        let database = fs::metadata(folder.join("postgres")).ok().filter(|database| database.uid() != 0);
        let owner = database.map(|database| Self::Other { uid: database.uid(), gid: database.gid() });
        let account = owner.or_else(|| UNPRIVILEGED.into_iter().find_map(Self::named));
        let account = account.context("Postgres cannot run as root, and there is no `postgres` or `nobody` account")?;

        fs::set_permissions(folder, Permissions::from_mode(fs::metadata(folder)?.mode() | 0o011))?;
        if let Some(closed) = folder.ancestors().filter(|dir| !account.can_enter(dir)).last() {
            bail!(
                "Postgres cannot run as root, and its own account cannot enter {}; choose a --data-dir outside it, \
                 such as /var/lib/nightjar",
                closed.display()
            );
        }
        Ok(account)
    }

    /// Makes a folder the account's, and closes it to all others.
    pub(super) fn take(self, folder: &Path) -> Result<()> {
        if let Self::Other { uid, gid } = self {
            chown(folder, Some(uid), Some(gid))?;
        }
        Ok(fs::set_permissions(folder, Permissions::from_mode(0o700))?)
    }

    pub(super) fn command(self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        if let Self::Other { uid, gid } = self {
            // Root's working folder may be closed to it, and root's variables may hold secrets.
            command.uid(uid).gid(gid).current_dir("/").env_clear().env("PATH", SYSTEM_PATH);
        }
        command
    }

    fn named(name: &str) -> Option<Self> {
        let id = |which| {
            let said = Command::new("id").args([which, name]).env("PATH", SYSTEM_PATH).output().ok()?;
            String::from_utf8(said.stdout).ok()?.trim().parse().ok()
        };
        Some(Self::Other { uid: id("-u")?, gid: id("-g")? })
    }

    fn can_enter(self, dir: &Path) -> bool {
        self.command("test").arg("-x").arg(dir).status().is_ok_and(|status| status.success())
    }
}

//! Where the private servers run, and as whom.

use std::{
    env,
    ffi::OsString,
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::Result;
use rustix::process::Signal;

use super::{account::Account, supervisor::Service};
use crate::folder::DataFolder;

/// Where the private servers run.
pub(super) struct Host<'a> {
    pub folder: &'a DataFolder,
    /// Only the servers' account can open this folder, and they listen nowhere else. So they need no password.
    pub sockets: &'a Path,
    pub account: Account,
}

impl Host<'_> {
    /// A server that runs as the account, with its output in a log of its own.
    pub(super) fn server(&self, name: &'static str, program: PathBuf, arguments: Vec<OsString>) -> Result<Service> {
        let log = self.folder.private("logs")?.join(format!("{name}.log"));
        File::create(&log)?;
        Ok(Service {
            name,
            program,
            arguments,
            account: self.account,
            log: Some(log),
            ..Service::stopped_by(Signal::INT)
        })
    }
}

/// The first program of this name on the PATH.
pub(super) fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(name)).find(|program| program.is_file())
}

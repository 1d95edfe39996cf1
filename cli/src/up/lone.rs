//! A data folder's Postgres with nothing else running, for a backup or a restore.

use std::time::Duration;

use anyhow::Result;
use nightjar_store::Store;
use tempfile::TempDir;
use tokio::time::sleep;

use super::{account::Account, host::Host, postgres, supervisor::Supervisor};
use crate::folder::DataFolder;

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(crate) struct LonePostgres {
    pub url: String,
    server: Supervisor,
    _sockets: TempDir,
}

impl LonePostgres {
    /// Makes the cluster if the folder has none, and waits until it answers.
    pub(crate) async fn start(folder: &DataFolder) -> Result<Self> {
        let (account, sockets) = (Account::for_servers(folder.path())?, TempDir::with_prefix_in("nightjar-", "/tmp")?);
        account.take(sockets.path())?;
        let mut server = Supervisor::new();
        let url = postgres::start(&Host { folder, sockets: sockets.path(), account }, &mut server).await?;
        let store = Store::connect(&url, 2).await?;
        let answers = async {
            while store.ping().await.is_err() {
                sleep(LOOK_EVERY).await;
            }
        };
        server.unless_failing(answers).await?;
        Ok(Self { url, server, _sockets: sockets })
    }

    pub(crate) async fn stop(mut self) {
        self.server.stop().await;
    }
}

//! Elects one embed worker as the index's writer, by a Postgres lock. It stays the writer until it fails or stops.

use std::{convert::Infallible, error::Error, time::Duration};

use anyhow::Result;
use nightjar_core::UserId;
use nightjar_index::{IndexError, Ownership, Reembed, Space, Writer};
use nightjar_queue::{Ledger, Shutdown, tasks::Embed};
use nightjar_store::{PageRequest, StoreError, WriterLock};
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;
use tracing::{error, info, warn};

const ELECTION_EVERY: Duration = Duration::from_secs(2);
/// Only an operator can mend a refusal of the index.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(30);
const RENEW_EVERY: Duration = Duration::from_secs(3);
const STEP_EVERY: Duration = Duration::from_secs(1);
/// An idle writer makes sure that the table is still there after this many steps.
const CHECK_EVERY_STEPS: u32 = 10;

pub struct IndexKeeper {
    pub ledger: Ledger,
    pub url: String,
    /// The stack whose index this one may take.
    pub replaces: Option<String>,
    pub space: Space,
}

impl IndexKeeper {
    /// Stopping in the middle of a write is safe: the rows are still staged.
    pub async fn run(self, shutdown: Shutdown) {
        let forever = async {
            loop {
                // The sweeper logs outages of Postgres, so this does not.
                if let Ok(Some(lock)) = self.ledger.store().try_lock_index().await {
                    let Err(error) = tokio::select! {
                        lost = on_own_task(keep(lock)) => lost,
                        failed = self.serve() => failed,
                    };
                    if let Some(refusal @ IndexError::Foreign { .. }) = error.downcast_ref() {
                        error!("{refusal}");
                        sleep(PAUSE_AFTER_REFUSAL).await;
                        continue;
                    }
                    warn!(error = format!("{error:#}"), "no longer writing the index");
                }
                sleep(ELECTION_EVERY).await;
            }
        };
        shutdown.run_until_cancelled(forever).await;
    }

    async fn serve(&self) -> Result<Infallible> {
        let ownership = Ownership::begin(&self.url, self.ledger.store().clone(), self.replaces.as_deref()).await?;
        tokio::select! {
            lost = on_own_task(ownership.clone().keep()) => lost,
            failed = self.write(ownership) => failed,
        }
    }

    async fn write(&self, ownership: Ownership) -> Result<Infallible> {
        let mut writer = Writer::open(ownership, self.space.clone(), ReindexJobs(&self.ledger)).await?;
        info!("writing the index");
        loop {
            for _ in 0..CHECK_EVERY_STEPS {
                while writer.step().await? {}
                sleep(STEP_EVERY).await;
            }
            writer.check().await?;
        }
    }
}

async fn keep(mut lock: WriterLock) -> Result<Infallible, StoreError> {
    loop {
        sleep(RENEW_EVERY).await;
        lock.renew().await?;
    }
}

/// Runs a renewal on a task of its own, as a long compaction may not yield.
async fn on_own_task<E: Error + Send + Sync + 'static>(
    renewing: impl Future<Output = Result<Infallible, E>> + Send + 'static,
) -> Result<Infallible> {
    Ok(AbortOnDropHandle::new(tokio::spawn(renewing)).await??)
}

struct ReindexJobs<'a>(&'a Ledger);

impl Reembed for ReindexJobs<'_> {
    async fn everyone(&self) -> Result<(), StoreError> {
        let mut request = PageRequest { after: None, limit: 1_000 };
        loop {
            let page = self.0.store().all_users(request).await?;
            for user in page.items {
                self.user(user.id).await?;
            }
            let Some(last) = page.next else { return Ok(()) };
            request.after = Some(last);
        }
    }

    async fn user(&self, user: UserId) -> Result<(), StoreError> {
        let Some(mut tx) = self.0.begin_background(user).await? else { return Ok(()) };
        tx.enqueue_once(Embed::Reindex { after: None }).await?;
        tx.commit().await
    }
}

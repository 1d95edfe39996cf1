//! The job that walks the users of a reprocessing, and enqueues a second reading of each one's batches.

use std::time::Duration;

use nightjar_queue::{Done, JobError, Lease};
use nightjar_store::{Direction, PageRequest};

/// After this many users the job gives way to others, and later goes on from where it stopped.
const USERS_A_TURN: usize = 200;

pub(crate) async fn walk(job: &Lease) -> Result<Done, JobError> {
    let Some(run) = job.reprocessing().await?.filter(|run| !run.cancelled) else {
        return job.finish_for_tenant(0).await;
    };
    let tenant = job.tenant();
    let (users, has_more) = match run.user_id {
        Some(user) => (vec![user], false),
        None => {
            let page =
                tenant.users(Direction::OldestFirst, PageRequest { after: run.reached, limit: USERS_A_TURN }).await?;
            (page.items.iter().map(|user| user.id).collect(), page.next.is_some())
        }
    };
    for user in users {
        let Some(mut tx) = job.begin_for(user).await? else { continue };
        if tx.enqueue_rereading(run.id).await? {
            tx.commit().await?;
        }
    }
    if has_more {
        return Err(JobError::snooze(Duration::ZERO, "more users are to come"));
    }
    job.finish_for_tenant(0).await
}

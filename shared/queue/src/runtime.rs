//! Runs a [`Worker`] under apalis.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use apalis::prelude::{BackendExt, WorkerBuilder, WorkerBuilderExt, WorkerError};
use futures::FutureExt;
use nightjar_core::JobId;
use tokio::time::{sleep, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use tracing::{debug, info, warn};

use crate::{
    Ledger, QueueSettings, Shutdown, Task, Worker, admin::AttemptStats, attempt::Runner, round_robin::RoundRobin,
    slots::Slots, sweeper::Sweeper, wakeups::wakeups,
};

const RECONNECT_AFTER: Duration = Duration::from_millis(500);
/// A worker that has had no id from Redis for this long looks in the ledger itself, unless its sweeper has found nothing.
const LOOK_AFTER: Duration = Duration::from_secs(2);
/// How long running jobs get to finish after a stop is asked for. One that needs longer returns through its lease.
const STOP_GRACE: Duration = Duration::from_secs(20);

/// Runs the worker's queue until `shutdown`, through any outage of Postgres or Redis.
pub async fn serve<W: Worker>(worker: W, ledger: &Ledger, settings: &QueueSettings, shutdown: &Shutdown) {
    let queue = W::Task::QUEUE;
    let name = format!("{queue}-{}", hex::encode(rand::random::<[u8; 4]>()));
    let (stats, round_robin) =
        (AttemptStats::default(), Arc::new(RoundRobin::new(W::SHARES_SLOTS.then_some(settings.concurrency))));
    let is_idle = &AtomicBool::new(false);
    let sweeper =
        Sweeper { ledger, queue, worker: &name, stats: stats.clone(), round_robin: &round_robin, settings, is_idle };
    let (slots, delivered) = (Slots::new(settings.concurrency), false.into());
    let runner = Arc::new(Runner {
        worker,
        ledger: ledger.clone(),
        name: name.clone(),
        stats,
        settings: settings.clone(),
        slots,
        round_robin: round_robin.clone(),
        delivered,
    });
    info!(worker = name, "taking jobs");

    let running = TaskTracker::new();
    let work = async {
        tokio::join!(take_jobs(&runner, &running, shutdown), take_undelivered(&runner, &running, is_idle, shutdown));
        running.close();
        running.wait().await;
    };
    let out_of_time = async {
        shutdown.cancelled().await;
        sleep(STOP_GRACE).await;
    };
    tokio::select! {
        () = work => {}
        () = sweeper.run() => {}
        () = out_of_time => warn!(jobs = running.len(), "stopped with jobs unfinished; another worker will take them"),
    }
    timeout(RECONNECT_AFTER, sweeper.deregister()).await.ok();
}

/// Any Redis error ends an apalis worker, and its name cannot be used again. So each connection gets a new one.
///
/// It has a task to itself, as it asks Redis for ids whenever its task is woken. Two in one task would wake each other
/// without end.
async fn take_jobs<W: Worker>(runner: &Arc<Runner<W>>, running: &TaskTracker, shutdown: &Shutdown) {
    for connection in 0_u64.. {
        let name = format!("{}-{connection}", runner.name);
        let apalis = run_apalis(name, runner.clone(), running.clone(), shutdown.clone());
        match AbortOnDropHandle::new(tokio::spawn(apalis)).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => debug!(%error, "lost Redis"),
            Err(error) => warn!(%error, "stopped taking ids from Redis"),
        }
        if shutdown.run_until_cancelled(sleep(RECONNECT_AFTER)).await.is_none() {
            return;
        }
    }
}

/// Keeps the work going while Redis is down, full or frozen. Each look that finds a job takes up one more slot.
async fn take_undelivered<W: Worker>(
    runner: &Arc<Runner<W>>,
    running: &TaskTracker,
    is_idle: &AtomicBool,
    shutdown: &Shutdown,
) {
    while shutdown.run_until_cancelled(sleep(LOOK_AFTER)).await.is_some() {
        if !runner.delivered.swap(false, Ordering::Relaxed)
            && !is_idle.load(Ordering::Relaxed)
            && runner.slots.any_free()
        {
            let (runner, shutdown) = (runner.clone(), shutdown.clone());
            let is_needed =
                move |runner: &Runner<W>| !shutdown.is_cancelled() && !runner.delivered.load(Ordering::Relaxed);
            running.spawn(async move { while is_needed(&runner) && runner.take_turn().await {} });
        }
    }
}

async fn run_apalis<W: Worker>(
    name: String,
    runner: Arc<Runner<W>>,
    running: TaskTracker,
    shutdown: Shutdown,
) -> Result<(), WorkerError> {
    let (queue, delivery) = (W::Task::QUEUE, &runner.ledger.delivery);
    let ids = delivery.storage(queue).poll_with_stream(wakeups(delivery.clone(), queue));
    let builder = WorkerBuilder::new(name).backend(ids).concurrency(runner.settings.concurrency.into());

    // A turn is a task of its own, so it outlives a lost connection. It always reports success, because the ledger does
    // the retrying.
    let stop = shutdown.clone().cancelled_owned().map(Ok::<_, WorkerError>);
    let handler = move |_: JobId| {
        runner.delivered.store(true, Ordering::Relaxed);
        let (runner, shutdown) = (runner.clone(), shutdown.clone());
        // An id that arrives while its tenant is at its limit starts no job. So a slot that becomes free looks for more
        // work.
        let turns = async move { while runner.take_turn().await && W::SHARES_SLOTS && !shutdown.is_cancelled() {} };
        running.spawn(turns).map(drop)
    };
    builder.build(handler).run_until(stop).await
}

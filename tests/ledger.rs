//! The job ledger's guarantees, shown with a scripted worker on a database of its own.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::anyhow;
use nightjar_core::JobId;
use nightjar_queue::{
    Done, Job, JobError, JobState, Lane, Lease, Ledger, Origin, Queue, QueueSettings, Shutdown, Task, TraceId, Tx,
    Worker,
};
use nightjar_store::{DEFAULT_TENANT, Store, Viewer};
use sea_orm::ConnectionTrait;
use serde::{Deserialize, Serialize};
use tokio_util::sync::DropGuard;

use crate::support::{Stack, eventually};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Step {
    Succeed {
        name: char,
    },
    /// Succeeds, and enqueues `Succeed` under this name.
    Lead {
        name: char,
    },
    Fail,
    Panic,
    /// Snoozes until it has been run this many times.
    Snooze {
        runs: usize,
    },
    /// The first time, its lease is taken back just before it commits.
    LoseLease,
}

impl Task for Step {
    const QUEUE: Queue = Queue::Graph;

    fn lane(&self) -> Option<Lane> {
        Some(Lane::Remember)
    }
}

#[derive(Clone)]
struct Script {
    ledger: Ledger,
    ran: Arc<Mutex<Vec<Step>>>,
}

impl Worker for Script {
    type Task = Step;

    async fn run(&self, step: Step, job: &Lease) -> Result<Done, JobError> {
        self.ran.lock().unwrap().push(step);
        let run = self.ran().iter().filter(|&&earlier| earlier == step).count();
        match step {
            Step::Fail => return Err(anyhow!("it broke").into()),
            Step::Panic => panic!("a private word"),
            Step::Snooze { runs } if run < runs => return Err(JobError::snooze(Duration::ZERO, "busy")),
            Step::LoseLease if run == 1 => {
                let take_back = "UPDATE jobs SET state = 'retrying' WHERE state = 'running'";
                self.ledger.store().pool().execute_unprepared(take_back).await?;
            }
            _ => {}
        }
        let mut tx = job.begin().await?;
        tx.take_ordinals(1).await?;
        if let Step::Lead { name } = step {
            tx.enqueue(Step::Succeed { name });
        }
        job.finish(tx, 1).await
    }
}

impl Script {
    async fn new() -> Self {
        let (database_url, redis_url) = Stack::shared().await.spare_addresses().await;
        let store = Store::connect(&database_url, 5).await.unwrap();
        store.migrate().await.unwrap();
        Self { ledger: Ledger::new(store, &redis_url).unwrap(), ran: Arc::default() }
    }

    async fn begin(&self, bulk: bool) -> Tx {
        let write = self.ledger.store().tenant(DEFAULT_TENANT, Viewer::Owner).begin_user("u").await.unwrap();
        self.ledger.join(write, Origin { trace: TraceId::generate(), bulk })
    }

    async fn enqueue<const N: usize>(&self, bulk: bool, steps: [Step; N]) -> [JobId; N] {
        let mut tx = self.begin(bulk).await;
        let jobs = steps.map(|step| tx.enqueue(step));
        tx.commit().await.unwrap();
        jobs
    }

    /// Runs a worker with two attempts to a job, until the guard is dropped.
    fn serve(&self) -> DropGuard {
        let settings = QueueSettings {
            redis_url: None,
            concurrency: 4,
            max_attempts: 2,
            job_timeout_seconds: 60,
            keep_jobs_hours: 0,
        };
        let (script, shutdown) = (self.clone(), Shutdown::new());
        let guard = shutdown.clone().drop_guard();
        tokio::spawn(async move { nightjar_queue::serve(script.clone(), &script.ledger, &settings, &shutdown).await });
        guard
    }

    async fn job(&self, id: JobId) -> Option<Job> {
        self.ledger.job(DEFAULT_TENANT, id).await.unwrap()
    }

    async fn ended(&self, id: JobId) -> Job {
        eventually("the job ends", async || self.job(id).await.filter(|job| job.state.is_final())).await
    }

    fn ran(&self) -> Vec<Step> {
        self.ran.lock().unwrap().clone()
    }

    /// Each job that commits takes one ordinal.
    async fn commits(&self) -> i64 {
        self.begin(false).await.user().next_ordinal
    }
}

const fn succeed(name: char) -> Step {
    Step::Succeed { name }
}

#[tokio::test]
async fn a_lane_runs_in_order_with_follow_ups_first_and_imports_last() {
    let script = Script::new().await;
    let [_, last] = script.enqueue(true, [Step::Lead { name: 'a' }, succeed('d')]).await;
    script.enqueue(false, [succeed('b'), succeed('c')]).await;
    let _worker = script.serve();
    script.ended(last).await;
    assert_eq!(script.ran(), [Step::Lead { name: 'a' }, succeed('a'), succeed('b'), succeed('c'), succeed('d')]);
}

#[tokio::test]
async fn a_failing_job_keeps_its_place_until_it_is_dead_and_then_blocks_nothing() {
    let script = Script::new().await;
    let _worker = script.serve();
    let [failing, panicking, next] = script.enqueue(false, [Step::Fail, Step::Panic, succeed('a')]).await;
    assert_eq!(script.ended(next).await.state, JobState::Done);
    assert_eq!(script.ran(), [Step::Fail, Step::Fail, Step::Panic, Step::Panic, succeed('a')]);

    script.ledger.trim(0).await.unwrap();
    assert!(script.job(next).await.is_none(), "a done job is trimmed");
    let (failing, panicking) = (script.ended(failing).await, script.ended(panicking).await);
    assert_eq!((failing.state, failing.error.as_deref()), (JobState::Dead, Some("it broke")));
    assert!(panicking.error.is_some_and(|error| error.contains("panicked") && !error.contains("private")));
}

#[tokio::test]
async fn a_snooze_spends_no_attempt() {
    let script = Script::new().await;
    let _worker = script.serve();
    let [job] = script.enqueue(false, [Step::Snooze { runs: 4 }]).await;
    let job = script.ended(job).await;
    assert_eq!((job.state, job.attempts), (JobState::Done, 1));
}

#[tokio::test]
async fn a_worker_that_lost_its_lease_commits_nothing() {
    let script = Script::new().await;
    let _worker = script.serve();
    let [job] = script.enqueue(false, [Step::LoseLease]).await;
    assert_eq!(script.ended(job).await.state, JobState::Done);
    assert_eq!((script.ran().len(), script.commits().await), (2, 1));
}

#[tokio::test]
async fn a_write_that_is_dropped_leaves_no_job() {
    let script = Script::new().await;
    let job = script.begin(false).await.enqueue(succeed('a'));
    assert!(script.job(job).await.is_none());
}

#[tokio::test]
async fn the_same_task_is_one_job_until_it_starts() {
    let script = Script::new().await;
    let ask = async || {
        let mut tx = script.begin(false).await;
        let job = tx.enqueue_once(succeed('a')).await.unwrap();
        tx.commit().await.unwrap();
        job
    };
    let first = ask().await;
    assert_eq!(ask().await, first);
    let _worker = script.serve();
    script.ended(first).await;
    assert_ne!(ask().await, first);
}

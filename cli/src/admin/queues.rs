//! `nightjar queues`.

use std::convert::identity;

use anyhow::Result;
use nightjar_protocol::{List, Overview, Queue, QueueStatus, ScheduleStatus, WorkerStatus};
use reqwest::Method;

use crate::{
    output::Output,
    terminal::{table, time},
};

#[derive(clap::Args)]
pub(crate) struct Queues {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Start no more of a queue's jobs
    Pause { queue: Queue },
    /// Start a paused queue's jobs again
    Resume { queue: Queue },
    /// List the workers
    Workers,
    /// List the schedules
    Schedules,
    /// Run a schedule now
    Run { schedule: String },
}

impl Queues {
    pub(crate) async fn run(self) -> Result<()> {
        let out = &self.output;
        match self.command {
            None => out.call(Method::GET, &["queues"], identity, overview).await,
            Some(Command::Pause { queue }) => {
                out.call(Method::POST, &["queues", queue.into(), "pause"], identity, overview).await
            }
            Some(Command::Resume { queue }) => {
                out.call(Method::POST, &["queues", queue.into(), "resume"], identity, overview).await
            }
            Some(Command::Workers) => out.call(Method::GET, &["workers"], identity, workers).await,
            Some(Command::Schedules) => out.call(Method::GET, &["schedules"], identity, schedules).await,
            Some(Command::Run { schedule }) => {
                out.call(Method::POST, &["schedules", &schedule, "run"], identity, schedules).await
            }
        }
    }
}

fn overview(Overview { items, warnings }: Overview) -> String {
    let row = |queue: QueueStatus| {
        let counts =
            [queue.workers, queue.waiting + queue.blocked, queue.running, queue.retrying, queue.snoozed, queue.dead];
        let [workers, waiting, running, retrying, snoozed, dead] = counts.map(|count| count.to_string());
        let wait = queue.oldest_wait_seconds.map(|seconds| format!("{seconds:.0} s")).unwrap_or_default();
        [queue.name.to_string(), workers, waiting, running, retrying, snoozed, dead, wait]
    };
    let header = ["QUEUE", "WORKERS", "WAITING", "RUNNING", "RETRYING", "SNOOZED", "DEAD", "OLDEST WAIT"];
    let warnings: Vec<_> = warnings.into_iter().map(|warning| warning.text).collect();
    let verdict = if warnings.is_empty() { "The pipeline is healthy.".to_owned() } else { warnings.join("\n") };
    format!("{}\n\n{verdict}", table(header, items.into_iter().map(row)))
}

fn workers(workers: List<WorkerStatus>) -> String {
    let row = |worker: WorkerStatus| {
        let state = if worker.alive { "alive" } else { "gone" };
        let running = format!("{} of {}", worker.jobs.0.len(), worker.concurrency);
        [worker.name, state.to_owned(), running, worker.version, time(worker.seen_at)]
    };
    table(["WORKER", "STATE", "RUNNING", "VERSION", "LAST SEEN"], workers.items.into_iter().map(row))
}

fn schedules(schedules: List<ScheduleStatus>) -> String {
    let row = |ScheduleStatus { name, cron, last_run_at, last_error, next_run_at }| {
        [name, cron, last_run_at.map(time).unwrap_or_default(), time(next_run_at), last_error.unwrap_or_default()]
    };
    table(["SCHEDULE", "CRON", "LAST RUN", "NEXT RUN", "ERROR"], schedules.items.into_iter().map(row))
}

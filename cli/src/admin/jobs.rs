//! `nightjar jobs`.

use std::convert::identity;

use anyhow::Result;
use nightjar_core::JobId;
use nightjar_protocol::{Action, Attempt, Cause, Job, JobDetails, JobFilter, JobsChange, JobsChanged, List, Paging};
use reqwest::Method;

use crate::{
    output::Output,
    terminal::{table, time},
};

#[derive(clap::Args)]
pub(crate) struct Jobs {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    filter: JobFilter,
    /// The most jobs to list
    #[arg(short = 'n', long, default_value_t = 20)]
    limit: usize,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show one job, with each attempt
    Show { id: JobId },
    /// Group the dead jobs by cause
    Causes,
    /// Retry these jobs, or all that match a filter, such as `--status dead`
    Retry(Choice),
    /// Cancel these jobs, or all that match a filter
    Cancel(Choice),
}

#[derive(clap::Args)]
struct Choice {
    #[arg(required_unless_present = "status", conflicts_with = "JobFilter")]
    ids: Vec<JobId>,
    #[command(flatten)]
    filter: JobFilter,
}

impl Jobs {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { command, filter, limit, output } = self;
        let (action, Choice { ids, filter }) = match command {
            None => {
                return output
                    .call(Method::GET, &["jobs"], |get| get.query(&filter).query(&Paging::first(limit)), list)
                    .await;
            }
            Some(Command::Show { id }) => {
                return output.call(Method::GET, &["jobs", &id.to_string()], identity, details).await;
            }
            Some(Command::Causes) => return output.call(Method::GET, &["jobs", "causes"], identity, causes).await,
            Some(Command::Retry(choice)) => (Action::Retry, choice),
            Some(Command::Cancel(choice)) => (Action::Cancel, choice),
        };
        let body = JobsChange::new(action, ids, filter);
        let verb = if action == Action::Retry { "Retried" } else { "Cancelled" };
        output
            .call(
                Method::POST,
                &["jobs"],
                |post| post.json(&body),
                |JobsChanged { changed }| format!("{verb}: {changed}"),
            )
            .await
    }
}

fn jobs_table(jobs: Vec<Job>) -> String {
    let row = |job: Job| {
        let (what, user, error) =
            (format!("{} {}", job.queue, job.kind), job.user.unwrap_or_default(), job.error.unwrap_or_default());
        [job.id.to_string(), what, job.state.to_string(), user, time(job.created_at), error]
    };
    table(["ID", "JOB", "STATUS", "USER", "MADE AT", "ERROR"], jobs.into_iter().map(row))
}

fn list(jobs: List<Job>) -> String {
    let more = if jobs.next_cursor.is_some() { "\nThere are more; raise --limit or narrow the filter." } else { "" };
    jobs_table(jobs.items) + more
}

fn details(JobDetails { job, history, .. }: JobDetails) -> String {
    let row = |Attempt { number, worker, outcome, error, started_at, .. }| {
        [number.to_string(), worker, time(started_at), outcome.to_string(), error.unwrap_or_default()]
    };
    let attempts = table(["ATTEMPT", "WORKER", "STARTED", "OUTCOME", "ERROR"], history.into_iter().map(row));
    format!("{}\n\n{attempts}", jobs_table(vec![job]))
}

fn causes(causes: List<Cause>) -> String {
    let row = |Cause { queue, error, count, last_at }| [count.to_string(), queue.to_string(), time(last_at), error];
    table(["DEAD", "QUEUE", "LAST", "ERROR"], causes.items.into_iter().map(row))
}

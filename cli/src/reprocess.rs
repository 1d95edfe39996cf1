//! `nightjar reprocess`.

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use reqwest::Method;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    client::{Client, user_name},
    output::{Output, typed},
    terminal::{count, note},
};

/// How long each look at the run is held, and so how often the bar moves.
const LOOK_SECONDS: u8 = 1;

#[derive(clap::Args)]
pub(crate) struct Reprocess {
    #[command(flatten)]
    target: Target,
    /// Print the run's id and return, in place of waiting for it
    #[arg(long)]
    no_wait: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Target {
    /// Whose memory
    #[arg(short, long, value_parser = user_name)]
    user: Option<String>,
    /// Every user of the key's tenant
    #[arg(long)]
    all: bool,
    /// Wait for a run that has been started
    #[arg(long, value_name = "ID")]
    follow: Option<String>,
    /// Stop a run
    #[arg(long, value_name = "ID")]
    cancel: Option<String>,
}

#[derive(Deserialize)]
struct Run {
    id: String,
    status: Status,
    users: usize,
    total: u64,
    processed: u64,
    kept: u64,
    added: u64,
    removed: u64,
    error: Option<String>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Processing,
    Done,
    Failed,
    Cancelled,
}

impl Reprocess {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let request = match &self.target {
            Target { user: Some(user), .. } => client.request(Method::POST, &["users", user, "reprocess"]),
            Target { follow: Some(id), .. } => client.request(Method::GET, &["reprocess", id]),
            Target { cancel: Some(id), .. } => client.request(Method::POST, &["reprocess", id, "cancel"]),
            Target { .. } => client.request(Method::POST, &["reprocess"]),
        };
        let reply = client.send(request).await?;
        if self.no_wait {
            return self.output.show(&reply, |run: Run| run.id);
        }
        let reply = follow(&client, reply).await?;
        self.output.show(&reply, |Run { users, total, processed, kept, added, removed, .. }| {
            format!(
                "Reprocessed {processed} of {total} messages for {}. Memories: {kept} kept, {added} added, {removed} removed.",
                count(users, "user")
            )
        })?;
        let Run { status, error, .. } = typed(&reply)?;
        match status {
            Status::Failed => bail!("some batches failed: {}", error.unwrap_or_default()),
            Status::Cancelled if self.target.cancel.is_none() => {
                bail!("the run was cancelled, or a later one took over")
            }
            _ => Ok(()),
        }
    }
}

async fn follow(client: &Client, mut reply: Value) -> Result<Value> {
    let mut run: Run = typed(&reply)?;
    if run.status == Status::Processing {
        note(format_args!("Run {0} goes on without this command. To stop it: nightjar reprocess --cancel {0}", run.id));
    }
    let bar = ProgressBar::new(run.total).with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} messages")?);
    let mut told = None;
    while run.status == Status::Processing {
        let look = client.request(Method::GET, &["reprocess", &run.id]).query(&[("wait", LOOK_SECONDS)]);
        reply = client.send(look).await?;
        run = typed(&reply)?;
        bar.set_length(run.total);
        bar.set_position(run.processed);
        if let Some(error) = run.error.as_ref().filter(|&error| told.as_ref() != Some(error)) {
            bar.suspend(|| note(format_args!("A batch is held up: {error}")));
            told = Some(error.clone());
        }
    }
    bar.finish_and_clear();
    Ok(reply)
}

//! `nightjar reprocess`.

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use nightjar_protocol::{Reprocessing, ReprocessingStatus, Wait};
use reqwest::Method;

use crate::{
    client::{Client, user_name},
    output::Output,
    terminal::{count, note},
};

/// How long each poll of the run is held, and so how often the bar moves.
const POLL: Wait = Wait::seconds(1.0);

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

impl Reprocess {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let request = match &self.target {
            Target { user: Some(user), .. } => client.request(Method::POST, &["users", user, "reprocess"]),
            Target { follow: Some(id), .. } => client.request(Method::GET, &["reprocess", id]),
            Target { cancel: Some(id), .. } => client.request(Method::POST, &["reprocess", id, "cancel"]),
            Target { .. } => client.request(Method::POST, &["reprocess"]),
        };
        let run: Reprocessing = client.send(request).await?;
        if self.no_wait {
            return self.output.show(run, |run| run.id.to_string());
        }
        let run = follow(&client, run).await?;
        self.output.show(&run, |Reprocessing { users, total, processed, kept, added, removed, .. }| {
            format!(
                "Reprocessed {processed} of {total} messages for {}. Memories: {kept} kept, {added} added, {removed} removed.",
                count(*users, "user")
            )
        })?;
        match run.status {
            ReprocessingStatus::Failed => bail!("some batches failed: {}", run.error.unwrap_or_default()),
            ReprocessingStatus::Cancelled if self.target.cancel.is_none() => {
                bail!("the run was cancelled, or a later one took over")
            }
            _ => Ok(()),
        }
    }
}

async fn follow(client: &Client, mut run: Reprocessing) -> Result<Reprocessing> {
    if run.status == ReprocessingStatus::Processing {
        note(format_args!("Run {0} goes on without this command. To stop it: nightjar reprocess --cancel {0}", run.id));
    }
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} messages")?);
    let mut told = None;
    while run.status == ReprocessingStatus::Processing {
        run = client.send(client.request(Method::GET, &["reprocess", &run.id.to_string()]).query(&POLL)).await?;
        bar.set_length(run.total.unsigned_abs());
        bar.set_position(run.processed.unsigned_abs());
        if let Some(error) = run.error.as_ref().filter(|&error| told.as_ref() != Some(error)) {
            bar.suspend(|| note(format_args!("A batch is held up: {error}")));
            told = Some(error.clone());
        }
    }
    bar.finish_and_clear();
    Ok(run)
}

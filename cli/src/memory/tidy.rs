//! `nightjar consolidate` and `nightjar prune`.

use anyhow::Result;
use nightjar_core::PruningId;
use nightjar_protocol::{ConsolidateOptions, Memory, PruneRequest, Pruned, Restored};
use reqwest::Method;

use super::{short_id::short, user::Target};
use crate::{
    arguments::fraction,
    terminal::{Consent, count, one_line, table},
};

#[derive(clap::Args)]
pub(crate) struct Consolidate {
    /// Also take the memories that are less than a day old
    #[arg(long)]
    include_new: bool,
    #[command(flatten)]
    target: Target,
}

impl Consolidate {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        user.must_exist().await?;
        let request = user
            .request(Method::POST, &["consolidations"])
            .query(&ConsolidateOptions { include_new: self.include_new });
        output.show(user.client.finish(request).await?, |done| match done.job.made.unwrap_or_default() {
            0 if self.include_new => "No repeats to merge.".to_owned(),
            0 => "No repeats to merge. Memories less than a day old are taken only with --include-new.".to_owned(),
            merges => format!("Merged {}.", count(merges, "repeat")),
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct Prune {
    /// Archive the memories whose strength, from 0 to 1, is under this
    #[arg(long, default_value_t = 0.1, value_name = "STRENGTH", value_parser = fraction)]
    below: f32,
    /// The most to archive, weakest first
    #[arg(short = 'n', long, default_value_t = 1_000)]
    limit: usize,
    /// List them, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Bring back what an earlier pruning archived
    #[arg(long, value_name = "ID", conflicts_with_all = ["below", "limit", "dry_run"])]
    undo: Option<PruningId>,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    target: Target,
}

impl Prune {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { below, limit, dry_run, undo, consent, target } = self;
        let (user, output) = target.open()?;
        user.must_exist().await?;
        if let Some(id) = undo {
            let reply = user.client.send(user.request(Method::POST, &["prunings", &id.to_string(), "undo"])).await?;
            return output.show(reply, |Restored { restored }| format!("Brought back {}.", count(restored, "memory")));
        }
        let mut reply: Pruned = user.post(&["prunings"], &PruneRequest { below, limit, dry_run: true }).await?;
        let limit = reply.items.len();
        if !dry_run && limit > 0 {
            consent.confirm(format_args!("{}\n\nArchive {}?", weakest(&reply.items), count(limit, "memory")))?;
            reply = user.post(&["prunings"], &PruneRequest { below, limit, dry_run }).await?;
        }
        output.show(reply, |pruned| outcome(pruned, below))
    }
}

fn weakest(memories: &[Memory]) -> String {
    let row = |memory: &Memory| [short(memory.id), format!("{:.3}", memory.strength), one_line(&memory.content)];
    table(["ID", "STRENGTH", "MEMORY"], memories.iter().map(row))
}

fn outcome(Pruned { id, items, remaining, .. }: Pruned, below: f32) -> String {
    let number = count(items.len(), "memory");
    let more = if remaining > 0 { format!(" --limit left {remaining} more that are as weak.") } else { String::new() };
    match id {
        Some(id) => format!("Archived {number}.{more} To bring them back, prune this user with --undo {id}"),
        None if items.is_empty() => {
            format!("Nothing to prune below a strength of {below}. What was used in the last day is always spared.")
        }
        None => format!("{}\n\nThis would archive {number}.{more}", weakest(&items)),
    }
}

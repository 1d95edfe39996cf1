//! `nightjar memories`.

use std::num::NonZeroUsize;

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::{Kind, Layer, MemoryId, Status, Timestamp};
use nightjar_store::{DecisionState, Outcome};
use serde::{Deserialize, Serialize};

use super::{
    AsAgent, Target,
    short_id::{TypedId, short},
};
use crate::{
    arguments::one_of,
    output::List,
    terminal::{columns, note, one_line, table, time},
};

#[derive(clap::Args)]
pub(crate) struct Memories {
    /// Show this one in full, with its sources and what it replaced
    #[arg(conflicts_with_all = ["status", "kind", "layer", "tag", "pinned", "limit"])]
    id: Option<TypedId>,
    #[command(flatten)]
    filter: Filter,
    /// Stop after this many
    #[arg(short = 'n', long)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args, Serialize)]
struct Filter {
    /// Which to list. `all` is the current and the superseded
    #[arg(long, default_value = "current", value_parser = ["current", "superseded", "archived", "all"])]
    status: String,
    /// Only this kind: fact, event, preference, plan, instruction, note or passage
    #[arg(long, value_parser = one_of::<Kind>)]
    kind: Option<Kind>,
    /// Only this layer: episodic, semantic or procedural
    #[arg(long, value_parser = one_of::<Layer>)]
    layer: Option<Layer>,
    /// Only those with this tag
    #[arg(long)]
    tag: Option<String>,
    /// Only those that are pinned
    #[arg(long)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
    #[command(flatten)]
    #[serde(flatten)]
    reader: AsAgent,
}

#[derive(Deserialize)]
pub(super) struct Memory {
    pub id: MemoryId,
    pub content: String,
    kind: Kind,
    pub status: Status,
    importance: f32,
    pub strength: f32,
    said_at: Timestamp,
    pinned: bool,
    tags: Vec<String>,
    agent: Option<String>,
    sources: Vec<Source>,
    pub processed: bool,
}

#[derive(Deserialize)]
struct Source {
    quote: String,
}

#[derive(Deserialize)]
pub(super) struct History {
    memory: Memory,
    decisions: Vec<Decision>,
}

#[derive(Deserialize)]
struct Decision {
    outcome: Outcome,
    state: DecisionState,
    /// The repeat, the superseded memory, or the earlier of two in conflict.
    memory: Party,
    other: Party,
}

#[derive(Deserialize)]
struct Party {
    id: MemoryId,
    content: String,
}

impl Memories {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        if let Some(id) = self.id {
            let id = user.resolve(&[id]).await?[0].to_string();
            return output.show(&user.get(&["memories", &id, "history"], &self.filter.reader).await?, details);
        }
        let reply = user.list("memories", &self.filter, self.limit.map(NonZeroUsize::get)).await?;
        output.show(&reply, |List::<Memory> { items, next_cursor }| {
            if next_cursor.is_some() {
                note("There are more than --limit shows.");
            }
            if items.is_empty() { user.has_no("such memories") } else { listing(&items) }
        })
    }
}

pub(super) fn listing(memories: &[Memory]) -> String {
    let row = |memory: &Memory| {
        let status = if memory.status == Status::Current { String::new() } else { format!(" ({})", memory.status) };
        let pin = if memory.pinned { " (pinned)" } else { "" };
        let text = format!("{}{status}{pin}", one_line(&memory.content));
        [short(memory.id), memory.said_at.date_naive().to_string(), memory.kind.to_string(), text]
    };
    table(["ID", "SAID", "KIND", "MEMORY"], memories.iter().map(row))
}

fn details(history: History) -> String {
    let memory = &history.memory;
    let fields = [
        ("memory", memory.content.clone()),
        ("id", memory.id.to_string()),
        ("kind", memory.kind.to_string()),
        ("status", format!("{}{}", memory.status, if memory.pinned { ", pinned" } else { "" })),
        ("said", time(memory.said_at)),
        ("importance", format!("{:.2}", memory.importance)),
        ("strength", format!("{:.2}", memory.strength)),
        ("tags", memory.tags.iter().join(", ")),
        ("agent", memory.agent.clone().unwrap_or_default()),
    ];
    let quotes = memory.sources.iter().map(|source| ("source", format!("“{}”", source.quote)));
    let rows = fields.into_iter().filter(|(_, value)| !value.is_empty()).chain(quotes).chain(history.relations());
    columns(rows.map(|(field, value)| [field.to_owned(), value]))
}

impl History {
    /// How it stands to other memories, such as `replaces` and that one's text.
    pub(super) fn relations(&self) -> impl Iterator<Item = (&'static str, String)> {
        let standing = self.decisions.iter().filter(|decision| decision.state == DecisionState::Standing);
        standing.map(|Decision { outcome, memory, other, .. }| {
            let (relation, party) = match (outcome, memory.id == self.memory.id) {
                (Outcome::Merged, true) => ("repeats", other),
                (Outcome::Merged, false) => ("is repeated by", memory),
                (Outcome::Superseded, true) => ("is replaced by", other),
                (Outcome::Superseded, false) => ("replaces", memory),
                (Outcome::Conflict, true) => ("conflicts with", other),
                (Outcome::Conflict, false) => ("conflicts with", memory),
            };
            (relation, format!("{}: {}", short(party.id), one_line(&party.content)))
        })
    }
}

//! `nightjar memories`.

use std::num::NonZeroUsize;

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::{Kind, Layer, Status};
use nightjar_protocol::{Decision, DecisionState, History, List, Memory, MemoryQuery, Outcome, StatusChoice};

use super::{
    lists::note_more,
    short_id::{TypedId, short},
    user::{AsAgent, Target},
};
use crate::{
    arguments::one_of,
    terminal::{columns, one_line, table, time},
};

#[derive(clap::Args)]
pub(crate) struct Memories {
    /// Show this one in full, with its sources and what it replaced
    #[arg(conflicts_with_all = ["status", "kind", "layer", "tag", "pinned", "limit"])]
    id: Option<TypedId>,
    /// Which to list: current, superseded, archived, or all for the first two
    #[arg(long, default_value = "current", value_parser = one_of::<StatusChoice>)]
    status: StatusChoice,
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
    pinned: bool,
    /// Stop after this many
    #[arg(short = 'n', long)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Memories {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { id, status, kind, layer, tag, pinned, limit, reader, target } = self;
        let (user, output) = target.open_as(reader)?;
        if let Some(id) = id {
            let id = user.resolve(&[id]).await?[0].to_string();
            return output.show(user.get(&["memories", &id, "history"]).await?, details);
        }
        let query = MemoryQuery { status, kind, layer, tag, pinned: pinned.then_some(true), ..MemoryQuery::default() };
        output.show(
            user.list("memories", &query, limit.map(NonZeroUsize::get)).await?,
            |List { items, next_cursor }| {
                note_more(next_cursor);
                if items.is_empty() { user.has_no("such memories") } else { listing(&items) }
            },
        )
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
    let rows = fields.into_iter().filter(|(_, value)| !value.is_empty()).chain(quotes).chain(relations(&history));
    columns(rows.map(|(field, value)| [field.to_owned(), value]))
}

/// How a memory relates to others, such as `replaces` and that one's text.
pub(super) fn relations(history: &History) -> impl Iterator<Item = (&'static str, String)> {
    let standing = history.decisions.iter().filter(|decision| decision.state == DecisionState::Standing);
    standing.map(|Decision { outcome, memory, other, .. }| {
        let (relation, party) = match (outcome, memory.id == history.memory.id) {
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

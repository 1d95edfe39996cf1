//! `nightjar stats`.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use indicatif::{DecimalBytes, HumanCount};
use itertools::Itertools;
use serde::Deserialize;

use super::Target;
use crate::terminal::columns;

#[derive(clap::Args)]
pub(crate) struct Stats {
    #[command(flatten)]
    target: Target,
}

#[derive(Deserialize)]
pub(super) struct Totals {
    pub memories: MemoryTotals,
    conversations: u64,
    pub messages: u64,
    summaries: u64,
    entities: u64,
    triplets: u64,
    storage: Storage,
}

#[derive(Deserialize)]
pub(super) struct MemoryTotals {
    pub by_status: BTreeMap<String, u64>,
    by_layer: BTreeMap<String, u64>,
    by_kind: BTreeMap<String, u64>,
    pinned: u64,
}

#[derive(Deserialize)]
struct Storage {
    text_bytes: u64,
    database_bytes: u64,
    vector_bytes: u64,
}

impl Stats {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        user.must_exist().await?;
        output.show(&user.get(&["stats"], &()).await?, listing)
    }
}

fn listing(Totals { memories, conversations, messages, summaries, entities, triplets, storage }: Totals) -> String {
    let number = |count| HumanCount(count).to_string();
    let [text, rows, vectors] = [storage.text_bytes, storage.database_bytes, storage.vector_bytes].map(DecimalBytes);
    let lines = [
        ("memories", largest_first(memories.by_status)),
        ("current, by kind", largest_first(memories.by_kind)),
        ("current, by layer", largest_first(memories.by_layer)),
        ("pinned", number(memories.pinned)),
        ("conversations", number(conversations)),
        ("messages", number(messages)),
        ("summaries", number(summaries)),
        ("entities", number(entities)),
        ("triplets", number(triplets)),
        ("storage", format!("{text} of text, {rows} of rows, {vectors} of vectors")),
    ];
    columns(lines.map(|(name, value)| [name.to_owned(), value]))
}

fn largest_first(counts: BTreeMap<String, u64>) -> String {
    if counts.is_empty() {
        return "0".to_owned();
    }
    let sorted = counts.into_iter().sorted_by_key(|&(_, count)| Reverse(count));
    sorted.map(|(name, count)| format!("{} {name}", HumanCount(count))).join(", ")
}

//! `nightjar stats`.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Display};

use anyhow::Result;
use indicatif::{DecimalBytes, HumanCount};
use itertools::Itertools;

use super::user::Target;
use crate::terminal::columns;

#[derive(clap::Args)]
pub(crate) struct Stats {
    #[command(flatten)]
    target: Target,
}

impl Stats {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        user.must_exist().await?;
        output.show(user.get(&["stats"]).await?, listing)
    }
}

fn listing(stats: nightjar_protocol::Stats) -> String {
    let nightjar_protocol::Stats { memories, conversations, messages, summaries, entities, triplets, storage } = stats;
    let number = |count: i64| HumanCount(count.unsigned_abs()).to_string();
    let [text, rows, vectors] =
        [storage.text_bytes, storage.database_bytes, storage.vector_bytes].map(i64::unsigned_abs).map(DecimalBytes);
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

fn largest_first(counts: BTreeMap<impl Display, i64>) -> String {
    if counts.is_empty() {
        return "0".to_owned();
    }
    let sorted = counts.into_iter().sorted_by_key(|(name, count)| (Reverse(*count), name.to_string()));
    sorted.map(|(name, count)| format!("{} {name}", HumanCount(count.unsigned_abs()))).join(", ")
}

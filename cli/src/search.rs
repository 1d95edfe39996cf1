//! `nightjar search`.

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::RecordType;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use crate::{
    arguments::one_of,
    client::UserChoice,
    output::{List, Output},
    terminal::{note, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Search {
    /// A question, or some words
    #[arg(required = true)]
    query: Vec<String>,
    #[command(flatten)]
    whose: UserChoice,
    /// The most results to show
    #[arg(short = 'n', long, default_value_t = 5)]
    limit: usize,
    /// Only these types of record: memory, message, summary
    #[arg(short, long = "type", value_delimiter = ',', value_parser = one_of::<RecordType>)]
    types: Vec<RecordType>,
    /// Rerank the results, which is slower
    #[arg(long)]
    accurate: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Deserialize)]
struct Item {
    r#type: RecordType,
    content: String,
    date: String,
    #[serde(default)]
    outdated: bool,
}

impl Search {
    pub(crate) async fn run(self) -> Result<()> {
        let mode = if self.accurate { "accurate" } else { "fast" };
        let mut body = json!({"query": self.query.join(" "), "limit": self.limit, "mode": mode});
        if !self.types.is_empty() {
            body["types"] = json!(self.types);
        }
        let lines = |List::<Item> { items, .. }| {
            if items.is_empty() {
                note(format_args!("Nothing found in the memory of `{}`.", self.whose.user));
            }
            items.iter().map(Item::line).join("\n")
        };
        self.output.call(Method::POST, &["users", &self.whose.user, "search"], |post| post.json(&body), lines).await
    }
}

impl Item {
    fn line(&self) -> String {
        let mark = if self.outdated { "  (outdated)" } else { "" };
        format!("{}  {:<7}  {}{mark}", self.date, self.r#type, one_line(&self.content))
    }
}

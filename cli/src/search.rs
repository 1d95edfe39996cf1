//! `nightjar search`.

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::RecordType;
use nightjar_protocol::{Filter, Item, Mode, SearchReply, SearchRequest};
use reqwest::Method;

use crate::{
    arguments::one_of,
    client::UserChoice,
    output::Output,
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

impl Search {
    pub(crate) async fn run(self) -> Result<()> {
        let mode = if self.accurate { Mode::Accurate } else { Mode::Fast };
        let (query, filter) = (self.query.join(" "), Filter { types: self.types, ..Filter::default() });
        let body = SearchRequest { query, limit: self.limit, mode, filter, ..SearchRequest::default() };
        let lines = |SearchReply { items, .. }| {
            if items.is_empty() {
                note(format_args!("Nothing found in the memory of `{}`.", self.whose.user));
            }
            items.iter().map(line).join("\n")
        };
        self.output.call(Method::POST, &["users", &self.whose.user, "search"], |post| post.json(&body), lines).await
    }
}

fn line(item: &Item) -> String {
    let mark = if item.outdated { "  (outdated)" } else { "" };
    format!("{}  {:<7}  {}{mark}", item.date, item.record_type, one_line(&item.content))
}

//! `nightjar search`.

use anyhow::Result;
use nightjar_core::RecordType;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    client::{Connection, UserChoice},
    process::print,
};

/// A result is cut to this many characters. `--json` gives it whole.
const SHOWN_CHARS: usize = 200;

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
    #[arg(short, long = "type", value_delimiter = ',')]
    types: Vec<RecordType>,
    /// Rerank the results, which is slower
    #[arg(long)]
    accurate: bool,
    /// Print the API's reply
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Deserialize)]
struct Reply {
    items: Vec<Item>,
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
        let client = self.connection.open()?;
        let reply: Value =
            client.send(client.request(Method::POST, &["users", &self.whose.user, "search"]).json(&body)).await?;
        if self.json {
            return print(format_args!("{reply:#}"));
        }
        let Reply { items } = serde_json::from_value(reply)?;
        if items.is_empty() {
            eprintln!("Nothing found in the memory of `{}`.", self.whose.user);
        }
        items.iter().try_for_each(|item| print(item.line()))
    }
}

impl Item {
    fn line(&self) -> String {
        let mark = if self.outdated { "  (outdated)" } else { "" };
        format!("{}  {:<7}  {}{mark}", self.date, self.r#type, one_line(&self.content))
    }
}

/// Chat text made safe for a terminal, which would obey its control characters.
pub(crate) fn one_line(text: &str) -> String {
    let words: Vec<_> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    match line.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chat_text_cannot_steer_the_terminal() {
        assert_eq!(super::one_line("one\n\u{1b}[2Jtwo\u{7}"), "one [2Jtwo");
    }
}

//! Printing what the API replied: in words for a person, or as JSON for a script.

use anyhow::{Context, Result};
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{client::Connection, process::print};

// What the commands that call the API share.
#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    #[command(flatten)]
    pub connection: Connection,
}

impl Output {
    /// Makes one request, and shows its reply.
    pub(crate) async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &[&str],
        fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
        word: impl FnOnce(T) -> String,
    ) -> Result<()> {
        let client = self.connection.open()?;
        self.show(&client.send(fill(client.request(method, path))).await?, word)
    }

    /// Prints a reply as JSON, or as `word` puts it. No words print no line.
    pub(crate) fn show<T: DeserializeOwned>(&self, reply: &Value, word: impl FnOnce(T) -> String) -> Result<()> {
        let text = if self.json { format!("{reply:#}") } else { word(typed(reply)?) };
        if text.is_empty() { Ok(()) } else { print(text) }
    }
}

/// The fields of a reply that a command reads.
pub(crate) fn typed<T: DeserializeOwned>(reply: &Value) -> Result<T> {
    T::deserialize(reply).context("the reply is not what this version of Nightjar expects")
}

#[derive(Deserialize)]
pub(crate) struct List<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

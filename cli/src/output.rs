//! Printing what the API replied: in words for a person, or as JSON for a script.

use anyhow::Result;
use reqwest::{Method, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};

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
    pub(crate) async fn call<T: Serialize + DeserializeOwned>(
        &self,
        method: Method,
        path: &[&str],
        fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
        describe: impl FnOnce(T) -> String,
    ) -> Result<()> {
        let client = self.connection.open()?;
        self.show(client.send(fill(client.request(method, path))).await?, describe)
    }

    /// Prints a reply as JSON, or as `describe` puts it. An empty description prints nothing.
    pub(crate) fn show<T: Serialize>(&self, reply: T, describe: impl FnOnce(T) -> String) -> Result<()> {
        let text = if self.json { serde_json::to_string_pretty(&reply)? } else { describe(reply) };
        if text.is_empty() { Ok(()) } else { print(text) }
    }
}

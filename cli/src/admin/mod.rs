//! `nightjar queues`, `jobs` and `keys`: the dashboard's work, from a terminal.

mod jobs;
mod keys;
mod queues;

use anyhow::Result;
use comfy_table::{Table, presets};
pub(crate) use jobs::Jobs;
pub(crate) use keys::Keys;
pub(crate) use queues::Queues;
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    client::{Client, Connection},
    process::print,
    search::one_line,
};

// What these commands share.
#[derive(clap::Args)]
struct Output {
    /// Print the API's reply
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    connection: Connection,
}

impl Output {
    /// Makes one request, and prints its reply as JSON or as `show` words it.
    async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &[&str],
        fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
        show: impl FnOnce(T) -> String,
    ) -> Result<()> {
        let client: Client = self.connection.open()?;
        let reply: Value = client.send(fill(client.request(method, path))).await?;
        if self.json { print(format_args!("{reply:#}")) } else { print(show(serde_json::from_value(reply)?)) }
    }
}

#[derive(serde::Deserialize)]
struct List<T> {
    items: Vec<T>,
    next_cursor: Option<String>,
}

fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header);
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| one_line(&cell))));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

fn time(time: nightjar_core::Timestamp) -> String {
    time.format("%F %TZ").to_string()
}

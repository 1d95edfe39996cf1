//! `nightjar mcp`.

use anyhow::Result;
use reqwest::Method;

use crate::{
    client::{Connection, UserChoice},
    terminal::note,
};

#[derive(clap::Args)]
pub(crate) struct Mcp {
    #[command(flatten)]
    whose: UserChoice,
    /// Act as this agent: what it remembers is private to it, and it sees nothing that is private to another
    #[arg(long)]
    agent: Option<String>,
    #[command(flatten)]
    connection: Connection,
}

impl Mcp {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { whose, agent, connection } = self;
        if let Err(error) = connection.open() {
            note(format_args!("{error:#}\nThe tools will work as soon as it is running."));
        }
        let post = move || {
            Ok(connection.open()?.request(Method::POST, &["users", &whose.user, "mcp"]).query(&[("agent", &agent)]))
        };
        nightjar_mcp::relay(post).await
    }
}

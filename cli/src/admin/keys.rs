//! `nightjar keys`.

use anyhow::Result;
use nightjar_core::KeyId;
use nightjar_protocol::{CreatedKey, Key, KeyRequest, KeyRole, List, Overlap, Paging, RotatedKey, TenantChoice};
use reqwest::{Method, RequestBuilder};

use crate::{
    output::Output,
    terminal::{table, time},
};

#[derive(clap::Args)]
pub(crate) struct Keys {
    #[command(subcommand)]
    command: Option<Command>,
    /// Another tenant than your key's own. Making a key for a new one makes the tenant
    #[arg(long, global = true)]
    tenant: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a key and print it. It cannot be shown again
    Create {
        /// What it is for
        name: String,
        /// viewer, app or admin
        #[arg(long, default_value = "app")]
        role: KeyRole,
        /// Limit it to one user
        #[arg(long)]
        user: Option<String>,
        /// Limit it to one agent
        #[arg(long)]
        agent: Option<String>,
    },
    /// Give a key new text, and print that
    Rotate {
        id: KeyId,
        /// Let the old text go on working for this long
        #[arg(long, default_value_t = 0, value_name = "SECONDS")]
        overlap: u32,
    },
    /// Stop a key from working
    Revoke { id: KeyId },
}

impl Keys {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { command, tenant, output } = self;
        let in_tenant = |request: RequestBuilder| request.query(&TenantChoice { tenant: tenant.clone() });
        match command {
            None => {
                let all = |get| in_tenant(get).query(&Paging::first(Paging::MAX_LIMIT));
                output.call(Method::GET, &["keys"], all, |keys: List<Key>| list(keys.items)).await
            }
            Some(Command::Create { name, role, user, agent }) => {
                let body = KeyRequest { name, role, user, agent, tenant };
                output.call(Method::POST, &["keys"], |post| post.json(&body), |new: CreatedKey| new.key).await
            }
            Some(Command::Rotate { id, overlap }) => {
                let fill = |post| in_tenant(post).query(&Overlap { overlap_seconds: overlap });
                output
                    .call(Method::POST, &["keys", &id.to_string(), "rotate"], fill, |key: RotatedKey| key.new.key)
                    .await
            }
            Some(Command::Revoke { id }) => {
                output.call(Method::DELETE, &["keys", &id.to_string()], in_tenant, |key| list(vec![key])).await
            }
        }
    }
}

fn list(keys: Vec<Key>) -> String {
    let row = |Key { id, name, role, user, agent, created_at, revoked_at }| {
        [
            id.to_string(),
            name,
            role.to_string(),
            user.unwrap_or_default(),
            agent.unwrap_or_default(),
            time(created_at),
            revoked_at.map(time).unwrap_or_default(),
        ]
    };
    table(["ID", "NAME", "ROLE", "USER", "AGENT", "MADE", "REVOKED"], keys.into_iter().map(row))
}

//! `nightjar users`, `conversations`, `messages`, `episodes` and `conflicts`.

use std::num::NonZeroUsize;

use anyhow::Result;
use nightjar_protocol::{
    ConversationOverview, Decision, Episode, EpisodeQuery, List, Message, MessageQuery, Party, User, WhichEpisodes,
};
use reqwest::Method;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    short_id::short,
    user::{AsAgent, Target},
};
use crate::{
    arguments::one_of,
    output::Output,
    terminal::{note, one_line, table, time},
};

#[derive(clap::Args)]
pub(crate) struct Users {
    /// Stop after this many
    #[arg(short = 'n', long)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    output: Output,
}

impl Users {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let users = client.list(|| client.request(Method::GET, &["users"]), self.limit.map(NonZeroUsize::get)).await?;
        let row = |User { id, name, timezone, created_at }| {
            [id, time(created_at), timezone.map(|zone| zone.to_string()).unwrap_or_default(), name.unwrap_or_default()]
        };
        self.output.show(users, |List { items, next_cursor }| {
            note_more(next_cursor);
            if items.is_empty() {
                note("There are no users yet.");
                return String::new();
            }
            table(["USER", "SINCE", "ZONE", "NAME"], items.into_iter().map(row))
        })
    }
}

// What the lists of one user's records share.
#[derive(clap::Args)]
struct Listing {
    /// Stop after this many
    #[arg(short = 'n', long)]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Listing {
    async fn show<T: Serialize + DeserializeOwned, const N: usize>(
        self,
        route: &str,
        query: &impl Serialize,
        header: [&str; N],
        row: impl Fn(T) -> [String; N],
    ) -> Result<()> {
        let (user, output) = self.target.open_as(self.reader)?;
        let list = user.list(route, query, self.limit.map(NonZeroUsize::get)).await?;
        output.show(list, |List { items, next_cursor }| {
            note_more(next_cursor);
            if items.is_empty() {
                user.has_no(&format!("such {route}"))
            } else {
                table(header, items.into_iter().map(row))
            }
        })
    }
}

pub(super) fn note_more(next_cursor: Option<String>) {
    if next_cursor.is_some() {
        note("There are more than --limit shows.");
    }
}

#[derive(clap::Args)]
pub(crate) struct Conversations {
    #[command(flatten)]
    listing: Listing,
}

impl Conversations {
    pub(crate) async fn run(self) -> Result<()> {
        let row = |ConversationOverview { id, name, agents, messages, last_said_at, .. }| {
            [time(last_said_at), messages.to_string(), agents.join(", "), name.unwrap_or_else(|| id.to_string())]
        };
        self.listing.show("conversations", &(), ["LAST SAID", "MESSAGES", "AGENTS", "CONVERSATION"], row).await
    }
}

#[derive(clap::Args)]
pub(crate) struct Messages {
    /// Only this conversation's, by its name or id
    #[arg(long, value_name = "NAME")]
    conversation: Option<String>,
    #[command(flatten)]
    listing: Listing,
}

impl Messages {
    pub(crate) async fn run(self) -> Result<()> {
        let row = |Message { timestamp, name, role, content, .. }| {
            [time(timestamp), name.unwrap_or_else(|| role.to_string()), one_line(&content)]
        };
        let query = MessageQuery { conversation: self.conversation, newest_first: false };
        self.listing.show("messages", &query, ["SAID", "BY", "MESSAGE"], row).await
    }
}

#[derive(clap::Args)]
pub(crate) struct Episodes {
    /// Only those that share most keywords with this, best first
    query: Option<String>,
    /// Which to list: current, archived or all
    #[arg(long, default_value = "current", value_parser = one_of::<WhichEpisodes>)]
    status: WhichEpisodes,
    /// Only this conversation's, by its name or id
    #[arg(long, value_name = "NAME")]
    conversation: Option<String>,
    #[command(flatten)]
    listing: Listing,
}

impl Episodes {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { query, status, conversation, listing } = self;
        let row = |Episode { started_at, length, account, .. }| [time(started_at), length.to_string(), account.summary];
        let query = EpisodeQuery { status: Some(status), conversation, query };
        listing.show("episodes", &query, ["STARTED", "MESSAGES", "EPISODE"], row).await
    }
}

#[derive(clap::Args)]
pub(crate) struct Conflicts {
    #[command(flatten)]
    listing: Listing,
}

impl Conflicts {
    pub(crate) async fn run(self) -> Result<()> {
        let party = |Party { id, content, .. }| format!("{}: {}", short(id), one_line(&content));
        let row =
            |Decision { id, memory, other, .. }| [id.to_string(), format!("{} | {}", party(memory), party(other))];
        self.listing.show("conflicts", &(), ["ID", "EARLIER | LATER"], row).await
    }
}

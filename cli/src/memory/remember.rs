//! `nightjar remember`.

use std::io::{self, Read};

use anyhow::{Context, Result, ensure};
use nightjar_core::{Kind, Status, Timestamp};
use nightjar_protocol::{Memory, NewMemory, Wait};
use reqwest::Method;

use super::{memories::relations, short_id::short, user::Target};
use crate::{
    arguments::{fraction, one_of},
    terminal::{note, one_line},
};

/// How long to wait for the workers to read and judge it.
const WAIT: Wait = Wait::seconds(30.0);
/// More than any passage may hold, so that an endless pipe is refused and not gathered.
const MAX_PIPED_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Remember {
    /// What to remember, in the first or third person. `-` reads it from standard input
    #[arg(required = true)]
    text: Vec<String>,
    #[command(flatten)]
    fields: Fields,
    /// Return once it is stored, before it is compared with other memories
    #[arg(long)]
    no_wait: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
struct Fields {
    /// A tag to filter by. Repeat it for more
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
    /// Never let it fade, or be replaced by what is said later
    #[arg(long = "pin")]
    pinned: bool,
    /// fact, event, preference, plan, instruction or note; or passage, for a long text [default: read from the text]
    #[arg(long, value_parser = one_of::<Kind>)]
    kind: Option<Kind>,
    /// From 0 to 1 [default: read from the text]
    #[arg(long, value_parser = fraction)]
    importance: Option<f32>,
    /// Where it came from
    #[arg(long)]
    source: Option<String>,
    /// When it was said, such as 2024-05-08T09:00:00Z [default: now]
    #[arg(long, value_name = "TIME", value_parser = nightjar_core::parse_instant)]
    said_at: Option<Timestamp>,
    /// When to archive it
    #[arg(long, value_name = "TIME", value_parser = nightjar_core::parse_instant)]
    expires_at: Option<Timestamp>,
    /// Keep it private to this agent
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
}

impl Remember {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        let Fields { tags, pinned, kind, importance, source, said_at, expires_at, agent } = self.fields;
        let content = if self.text == ["-"] { piped()? } else { self.text.join(" ") };
        let new = NewMemory {
            content,
            kind,
            importance,
            said_at,
            agent,
            pinned,
            tags,
            source,
            expires_at,
            ..Default::default()
        };
        let request =
            user.request(Method::POST, &["memories"]).query(&if self.no_wait { Wait::default() } else { WAIT });
        let memory: Memory = user.client.send(request.json(&new)).await?;

        let Memory { id, status, processed, .. } = memory;
        let outcome =
            if status == Status::Merged { "Known already".to_owned() } else { format!("Remembered as {}", short(id)) };
        let mut lines = format!("{outcome}: {}", one_line(&memory.content));
        if processed && !output.json {
            let history = user.get(&["memories", &id.to_string(), "history"]).await?;
            lines.extend(relations(&history).map(|(relation, other)| format!("\nIt {relation} {other}")));
        }
        if !processed && !self.no_wait {
            note("It is stored, but the workers have not finished with it. `nightjar queues` shows why.");
        }
        output.show(memory, |_| lines)
    }
}

fn piped() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_PIPED_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() <= MAX_PIPED_BYTES, "standard input is too long for one memory; `nightjar ingest` takes chats");
    let text = String::from_utf8(bytes).context("standard input is not UTF-8")?;
    Ok(text.trim_start_matches('\u{feff}').trim().replace("\r\n", "\n"))
}

//! `nightjar export` and `nightjar import`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use nightjar_protocol::Imported;
use reqwest::{Body, Method};
use serde::{Deserialize, de::IgnoredAny};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio_util::io::ReaderStream;

use crate::{
    client::{self, Connection, UserChoice},
    new_file::NewFile,
    output::Output,
    terminal::count,
};

/// A header is far shorter. The API says what is wrong with a file that has none.
const MAX_HEADER_BYTES: u64 = 4_096;

#[derive(clap::Args)]
pub(crate) struct Export {
    /// The file to make, which only you can read [default: standard output]
    file: Option<PathBuf>,
    #[command(flatten)]
    whose: UserChoice,
    #[command(flatten)]
    connection: Connection,
}

impl Export {
    pub(crate) async fn run(self) -> Result<()> {
        match self.file.as_deref().filter(|path| *path != "-") {
            Some(path) => {
                let mut file = NewFile::at(path)?;
                self.write_to(file.draft()).await?;
                file.keep()
            }
            None => self.write_to(&mut io::stdout()).await,
        }
    }

    async fn write_to(&self, out: &mut impl Write) -> Result<()> {
        let request = self.connection.open()?.request(Method::GET, &["users", &self.whose.user, "export"]);
        let mut reply = request.send().await.context("cannot reach Nightjar")?;
        if !reply.status().is_success() {
            return client::read::<IgnoredAny>(reply).await.map(drop);
        }
        while let Some(chunk) = reply.chunk().await.context("the export broke off")? {
            out.write_all(&chunk)?;
        }
        Ok(out.flush()?)
    }
}

#[derive(clap::Args)]
pub(crate) struct Import {
    /// What `nightjar export` made, or - for standard input
    file: PathBuf,
    /// The new user [default: the one in the file]
    #[arg(short, long)]
    user: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Deserialize)]
struct Header {
    user: String,
}

impl Import {
    pub(crate) async fn run(self) -> Result<()> {
        let unreadable = || format!("cannot read {}", self.file.display());
        let file: Box<dyn AsyncRead + Send + Unpin> = if self.file.as_os_str() == "-" {
            Box::new(tokio::io::stdin())
        } else {
            Box::new(tokio::fs::File::open(&self.file).await.with_context(unreadable)?)
        };
        let (mut file, mut header) = (BufReader::new(file), Vec::new());
        (&mut file).take(MAX_HEADER_BYTES).read_until(b'\n', &mut header).await.with_context(unreadable)?;
        let named = serde_json::from_str(String::from_utf8_lossy(&header).trim_start_matches('\u{feff}'));
        let user = self
            .user
            .or(named.ok().map(|Header { user }| user))
            .context("the file's first line names no user: give --user, or for a chat use `nightjar ingest`")?;

        let body = Body::wrap_stream(ReaderStream::new(AsyncReadExt::chain(io::Cursor::new(header), file)));
        self.output.call(Method::POST, &["users", &user, "import"], |post| post.body(body), outcome).await
    }
}

fn outcome(Imported { user, rows, .. }: Imported) -> String {
    let rows = |table: &str, noun| count(rows.get(table).copied().unwrap_or_default(), noun);
    let (messages, memories) = (rows("messages", "message"), rows("memories", "memory"));
    format!("Imported {messages} and {memories} as `{user}`. They are being embedded in the background.")
}

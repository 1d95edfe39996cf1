//! `nightjar import-mem0`.

use std::{
    fs::File,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use nightjar_protocol::{Mem0Imported, Mem0Refused};
use nightjar_transcript::Encoding;
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};

use crate::{
    client::{self, Client, Connection},
    process, terminal,
};

/// A request ends at whichever of these comes first, well within the server's limits.
const MEMORIES_PER_REQUEST: usize = 200;
const BYTES_PER_REQUEST: usize = 1 << 20;
/// While the workers are too far behind to take more.
const PAUSE: Duration = Duration::from_secs(5);
const ID_KEYS: [&str; 10] =
    ["user_id", "agent_id", "app_id", "run_id", "session_id", "userId", "agentId", "appId", "runId", "sessionId"];

#[derive(clap::Args)]
pub(crate) struct ImportMem0 {
    /// What `get_all` gave, as JSON: one page, a list of pages or of memories, or one of those on each line
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The user of the memories that have no user, agent, app or run
    #[arg(short, long)]
    user: Option<String>,
    /// Encoding of files that have no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    connection: Connection,
}

/// The memories of a file.
#[derive(Default)]
struct Saved {
    memories: Vec<Value>,
    /// The largest `count` that one of its pages gives.
    announced: usize,
}

impl ImportMem0 {
    pub(crate) async fn run(self) -> Result<()> {
        let mut saved = Saved::default();
        for path in &self.files {
            saved.read(path, self.encoding).with_context(|| path.display().to_string())?;
        }
        let Saved { mut memories, announced } = saved;
        if announced > memories.len() {
            let count = memories.len();
            terminal::note(format_args!(
                "mem0 counted {announced} memories and {count} were saved: a page is missing."
            ));
        }
        let is_unscoped =
            |memory: &&mut Value| ID_KEYS.iter().all(|key| memory[key].as_str().is_none_or(str::is_empty));
        if let Some(user) = &self.user {
            for fields in memories.iter_mut().filter(is_unscoped).filter_map(Value::as_object_mut) {
                fields.remove("userId");
                fields.insert("user_id".to_owned(), json!(user));
            }
        }

        let Mem0Imported { imported, duplicate, refused } = send_all(&self.connection.open()?, &memories).await?;
        process::print(format_args!("Memories: {imported} imported, {duplicate} imported before."))?;
        for Mem0Refused { index, detail } in &refused {
            terminal::note(format_args!("Memory number {}: {detail}", index + 1));
        }
        ensure!(refused.is_empty(), "{} of the {} memories were refused", refused.len(), memories.len());
        Ok(())
    }
}

impl Saved {
    fn read(&mut self, path: &Path, encoding: Option<Encoding>) -> Result<()> {
        let text = nightjar_transcript::read_text(File::open(path)?, encoding)?;
        ensure!(!text.trim().is_empty(), "the file is empty");
        for value in serde_json::Deserializer::from_str(&text).into_iter() {
            self.take(value.map_err(|error| anyhow!("this is not JSON ({error}); save the result with json.dump"))?)?;
        }
        Ok(())
    }

    fn take(&mut self, mut value: Value) -> Result<()> {
        if value["memory"].is_string() {
            self.memories.push(value);
        } else if let Value::Array(items) = value {
            items.into_iter().try_for_each(|item| self.take(item))?;
        } else if let Some(results) = value.get_mut("results").map(Value::take) {
            self.announced = self.announced.max(value["count"].as_u64().unwrap_or_default() as usize);
            self.take(results)?;
        } else {
            bail!("memory number {} has no text under `memory`, and is no page of `results`", self.memories.len() + 1);
        }
        Ok(())
    }
}

async fn send_all(client: &Client, memories: &[Value]) -> Result<Mem0Imported> {
    let (mut all, mut sent) = (Mem0Imported::default(), 0);
    while sent < memories.len() {
        let sizes = memories[sent..].iter().take(MEMORIES_PER_REQUEST).scan(0, |bytes, memory| {
            *bytes += memory.to_string().len();
            Some(*bytes)
        });
        let count = sizes.take_while(|&bytes| bytes <= BYTES_PER_REQUEST).count().max(1);
        let outcome = send(client, &memories[sent..sent + count]).await;
        let Mem0Imported { imported, duplicate, refused } =
            outcome.with_context(|| format!("among the {count} memories that follow the first {sent}"))?;
        (all.imported, all.duplicate) = (all.imported + imported, all.duplicate + duplicate);
        all.refused.extend(refused.into_iter().map(|refused| Mem0Refused { index: sent + refused.index, ..refused }));
        sent += count;
    }
    Ok(all)
}

async fn send(client: &Client, memories: &[Value]) -> Result<Mem0Imported> {
    loop {
        let request = client.request(Method::POST, &["imports", "mem0"]).json(&json!({"results": memories}));
        let reply = client.reach(request).await?;
        if reply.status() != StatusCode::TOO_MANY_REQUESTS {
            return client::read(reply).await;
        }
        tokio::time::sleep(nightjar_core::retry_after(reply.headers()).unwrap_or(PAUSE)).await;
    }
}

//! The commands' way to the API.

use std::{fmt, mem, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nightjar_core::JobId;
use nightjar_queue::{Job, JobState};
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use url::Url;

use crate::{
    folder::Running,
    output::{List, typed},
    terminal::note,
};

/// The most that the API gives in one page.
const PAGE_ITEMS: usize = 1_000;
/// How long each look at a job is held.
const JOB_LOOK_SECONDS: u8 = 15;

// Which Nightjar to talk to. With none of these, a command finds the one that is running on this machine.
#[derive(clap::Args)]
#[command(next_help_heading = "Connection")]
pub(crate) struct Connection {
    /// Address of the API [default: the stack that is running here]
    #[arg(long, global = true, env = "NIGHTJAR_URL", requires = "key")]
    url: Option<Url>,
    /// API key [default: the local stack's admin key]
    #[arg(long, global = true, env = "NIGHTJAR_KEY", hide_env_values = true)]
    key: Option<String>,
    /// Data folder of the local stack, if several are running
    #[arg(long, global = true, env = "NIGHTJAR_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

// Whose memory a command is about.
#[derive(clap::Args)]
pub(crate) struct UserChoice {
    /// Whose memory
    #[arg(short, long, env = "NIGHTJAR_USER", default_value = "me", value_parser = user_name)]
    pub user: String,
}

/// A URL drops these names from its path, and the request would go to another route.
pub(crate) fn user_name(name: &str) -> Result<String, &'static str> {
    if matches!(name, "" | "." | "..") {
        Err("a user's name cannot be empty, `.` or `..`")
    } else {
        Ok(name.to_owned())
    }
}

impl Connection {
    /// The stack that is running in this data folder.
    pub(crate) fn local(data_dir: PathBuf) -> Self {
        Self { url: None, key: None, data_dir: Some(data_dir) }
    }

    pub(crate) fn open(&self) -> Result<Client> {
        let http = reqwest::Client::builder();
        if let (Some(url), Some(key)) = (&self.url, &self.key) {
            return Ok(Client { http: http.build()?, url: url.clone(), key: key.clone() });
        }
        let local = Running::find(self.data_dir.as_deref())?;
        Ok(Client {
            http: http.no_proxy().tls_certs_only([]).build()?,
            url: local.url.parse()?,
            key: self.key.clone().unwrap_or(local.key),
        })
    }
}

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    url: Url,
    key: String,
}

impl Client {
    /// A request to `/v1/` and these segments, each of which may be any text.
    pub(crate) fn request(&self, method: Method, segments: &[&str]) -> RequestBuilder {
        let mut url = self.url.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().push("v1").extend(segments);
        }
        self.http.request(method, url).bearer_auth(&self.key)
    }

    pub(crate) async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T> {
        read(self.reach(request).await?).await
    }

    /// The reply, whatever its status.
    pub(crate) async fn reach(&self, request: RequestBuilder) -> Result<Response> {
        request.send().await.with_context(|| format!("cannot reach Nightjar at {}", self.url))
    }

    /// The pages of a list as one page: all of its items, or the first `most`.
    pub(crate) async fn list(&self, request: impl Fn() -> RequestBuilder, most: Option<usize>) -> Result<Value> {
        let (mut items, mut cursor) = (Vec::new(), None);
        loop {
            let limit = most.map_or(PAGE_ITEMS, |most| PAGE_ITEMS.min(most - items.len()));
            let page: List<Value> =
                self.send(request().query(&[("limit", limit)]).query(&[("cursor", &cursor)])).await?;
            items.extend(page.items);
            cursor = page.next_cursor;
            if cursor.is_none() || most.is_some_and(|most| items.len() >= most) {
                return Ok(json!({"items": items, "next_cursor": cursor}));
            }
        }
    }

    /// Like [`finish`](Self::finish). A key that is limited to the erased user goes with them, and that is no failure.
    pub(crate) async fn finish_erasure(&self, request: RequestBuilder) -> Result<Value> {
        self.finish(request).await.or_else(|error| {
            let ended = error.downcast::<KeyEnded>()?;
            note(&ended);
            Ok(json!({"id": ended.job}))
        })
    }

    /// Sends a request that starts a job, and gives the job once it is done.
    pub(crate) async fn finish(&self, request: RequestBuilder) -> Result<Value> {
        #[derive(Deserialize)]
        struct Accepted {
            job: JobId,
        }
        let id = self.send::<Accepted>(request).await?.job.to_string();
        let mut told = false;
        loop {
            let look =
                self.reach(self.request(Method::GET, &["jobs", &id]).query(&[("wait", JOB_LOOK_SECONDS)])).await?;
            ensure!(look.status() != StatusCode::UNAUTHORIZED, KeyEnded { job: id });
            let reply = read(look).await?;
            let Job { state, error, .. } = typed(&reply)?;
            let cause = error.map(|error| format!(": {error}")).unwrap_or_default();
            match state {
                JobState::Done => return Ok(reply),
                _ if state.is_final() => bail!("job {id} is {state}{cause}"),
                _ if !mem::replace(&mut told, true) => {
                    note(format_args!("Job {id} is {state}{cause}. It goes on without this command."));
                }
                _ => {}
            }
        }
    }
}

/// The reply's JSON, or the detail of its problem as an error.
pub(crate) async fn read<T: DeserializeOwned>(reply: Response) -> Result<T> {
    #[derive(Deserialize)]
    struct Problem {
        detail: String,
    }
    let status = reply.status();
    if status == StatusCode::NO_CONTENT {
        return typed(&Value::Null);
    }
    if status.is_success() {
        return reply.json().await.context("the reply is not what Nightjar sends");
    }
    match reply.json().await {
        Ok(Problem { detail }) => bail!("{detail}"),
        Err(_) => bail!("the server answered {status}"),
    }
}

/// The key stopped working after it had started a job.
#[derive(Debug)]
struct KeyEnded {
    job: String,
}

impl fmt::Display for KeyEnded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "This key has ended, so job {} goes on without this command.", self.job)
    }
}

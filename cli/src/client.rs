//! The commands' way to the API.

use std::{fmt, mem, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nightjar_core::JobId;
use nightjar_protocol::{Agent, JobAccepted, JobDetails, JobState, List, Paging, Wait};
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use url::Url;

use crate::{folder::Running, terminal::note};

/// How long each poll of a job is held.
const JOB_POLL: Wait = Wait::seconds(15.0);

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
const NO_NAMES: [&str; 3] = ["", ".", ".."];

pub(crate) fn user_name(name: &str) -> Result<String, &'static str> {
    if NO_NAMES.contains(&name) { Err("a user's name cannot be empty, `.` or `..`") } else { Ok(name.to_owned()) }
}

pub(crate) fn agent_name(name: &str) -> Result<String, &'static str> {
    if NO_NAMES.contains(&name) { Err("an agent's name cannot be empty, `.` or `..`") } else { Ok(name.to_owned()) }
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

    /// Like [`reach`](Self::reach), but a server that is busy or failing is an error too. So any error may pass.
    pub(crate) async fn reach_if_able(&self, request: RequestBuilder) -> Result<Response> {
        let reply = self.reach(request).await?;
        let is_unable = reply.status().is_server_error() || reply.status() == StatusCode::TOO_MANY_REQUESTS;
        if is_unable { accepted(reply).await } else { Ok(reply) }
    }

    pub(crate) async fn agent(&self, name: &str) -> Result<Agent> {
        self.send(self.request(Method::GET, &["agents", name])).await
    }

    /// The pages of a list as one page: all of its items, or the first `most`.
    pub(crate) async fn list<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> RequestBuilder,
        most: Option<usize>,
    ) -> Result<List<T>> {
        let (mut all, most) = (List::default(), most.unwrap_or(usize::MAX));
        loop {
            let paging = Paging { limit: Some(Paging::MAX_LIMIT.min(most - all.items.len())), cursor: all.next_cursor };
            let page: List<T> = self.send(request().query(&paging)).await?;
            all.items.extend(page.items);
            all.next_cursor = page.next_cursor;
            if all.next_cursor.is_none() || all.items.len() >= most {
                return Ok(all);
            }
        }
    }

    /// Like [`finish`](Self::finish). A key that is limited to the erased user goes with them, and that is no failure.
    pub(crate) async fn finish_erasure(&self, request: RequestBuilder) -> Result<Value> {
        self.finish(request).await.map(|job| json!(job)).or_else(|error| {
            let ended = error.downcast::<KeyEnded>()?;
            note(&ended);
            Ok(json!({"id": ended.job}))
        })
    }

    /// Sends a request that starts a job, and gives the job once it is done.
    pub(crate) async fn finish(&self, request: RequestBuilder) -> Result<JobDetails> {
        let JobAccepted { job: id } = self.send(request).await?;
        let mut told = false;
        loop {
            let poll = self.reach(self.request(Method::GET, &["jobs", &id.to_string()]).query(&JOB_POLL)).await?;
            ensure!(poll.status() != StatusCode::UNAUTHORIZED, KeyEnded { job: id });
            let details: JobDetails = read(poll).await?;
            let state = details.job.state;
            let cause = details.job.error.as_ref().map(|error| format!(": {error}")).unwrap_or_default();
            match state {
                JobState::Done => return Ok(details),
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
    if reply.status() == StatusCode::NO_CONTENT {
        return Ok(T::deserialize(Value::Null)?);
    }
    accepted(reply).await?.json().await.context("the reply is not what this version of Nightjar expects")
}

/// The reply if it is a success, or else the detail of its problem as an error.
pub(crate) async fn accepted(reply: Response) -> Result<Response> {
    let status = reply.status();
    if status.is_success() {
        return Ok(reply);
    }
    // The proxy passes on a provider's error, which is in OpenAI's form.
    let body: Value = reply.json().await.unwrap_or_default();
    match body["detail"].as_str().or(body["error"]["message"].as_str()) {
        Some(detail) => bail!("{detail}"),
        None => bail!("the server answered {status}"),
    }
}

/// The key stopped working after it had started a job.
#[derive(Debug)]
struct KeyEnded {
    job: JobId,
}

impl fmt::Display for KeyEnded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "This key has ended, so job {} goes on without this command.", self.job)
    }
}

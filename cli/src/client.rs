//! The commands' way to the API.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use reqwest::{Method, RequestBuilder, Response};
use serde::{Deserialize, de::DeserializeOwned};
use url::Url;

use crate::folder::Running;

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
    #[arg(short, long, env = "NIGHTJAR_USER", default_value = "me")]
    pub user: String,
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
            http: http.no_proxy().build()?,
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
        read(request.send().await.with_context(|| format!("cannot reach Nightjar at {}", self.url))?).await
    }
}

/// The reply's JSON, or the detail of its problem as an error.
pub(crate) async fn read<T: DeserializeOwned>(reply: Response) -> Result<T> {
    #[derive(Deserialize)]
    struct Problem {
        detail: String,
    }
    let status = reply.status();
    if status.is_success() {
        return reply.json().await.context("the reply is not what Nightjar sends");
    }
    match reply.json().await {
        Ok(Problem { detail }) => bail!("{detail}"),
        Err(_) => bail!("the server answered {status}"),
    }
}

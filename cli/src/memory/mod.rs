//! The commands that read and change one user's memory.

mod dot;
mod forget;
mod graph;
mod memories;
mod profile;
mod recall;
mod remember;
mod short_id;
mod stats;
mod summary;
mod tidy;

use anyhow::{Result, bail};
pub(crate) use forget::Forget;
pub(crate) use graph::Graph;
pub(crate) use memories::Memories;
pub(crate) use profile::Profile;
pub(crate) use recall::{Ask, Context};
pub(crate) use remember::Remember;
use reqwest::{Method, RequestBuilder, StatusCode, header::CONTENT_TYPE};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
pub(crate) use stats::Stats;
pub(crate) use summary::Summary;
pub(crate) use tidy::{Consolidate, Prune};

use crate::{
    client::{self, Client, UserChoice},
    output::Output,
    terminal::note,
};

// What these commands share.
#[derive(clap::Args)]
struct Target {
    #[command(flatten)]
    whose: UserChoice,
    #[command(flatten)]
    output: Output,
}

impl Target {
    fn open(self) -> Result<(User, Output)> {
        Ok((User { client: self.output.connection.open()?, name: self.whose.user }, self.output))
    }
}

#[derive(clap::Args, Serialize)]
struct AsAgent {
    /// See only what this agent may see
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
}

/// The routes under `/v1/users/{user}`.
struct User {
    client: Client,
    name: String,
}

impl User {
    fn request(&self, method: Method, route: &[&str]) -> RequestBuilder {
        self.client.request(method, &[&["users", self.name.as_str()], route].concat())
    }

    async fn get<T: DeserializeOwned>(&self, route: &[&str], query: &impl Serialize) -> Result<T> {
        self.client.send(self.request(Method::GET, route).query(query)).await
    }

    async fn post<T: DeserializeOwned>(&self, route: &[&str], body: &impl Serialize) -> Result<T> {
        self.client.send(self.request(Method::POST, route).json(body)).await
    }

    async fn list(&self, route: &str, query: &impl Serialize, most: Option<usize>) -> Result<Value> {
        self.client.list(|| self.request(Method::GET, &[route]).query(query), most).await
    }

    /// The API takes an unknown user for an empty one, which would let a mistyped name pass for success.
    async fn must_exist(&self) -> Result<()> {
        let reply = self.client.reach(self.request(Method::GET, &[])).await?;
        let is_nightjars = reply.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == "application/problem+json");
        if reply.status() == StatusCode::NOT_FOUND && is_nightjars {
            bail!("there is no user `{}`; name another with --user", self.name);
        }
        client::read::<Value>(reply).await.map(drop)
    }

    /// Explains an empty list on standard error, and gives no words for standard output.
    fn has_no(&self, what: &str) -> String {
        note(format_args!("`{}` has no {what}.", self.name));
        String::new()
    }
}

/// The API refuses a null where it has a default.
fn without_nulls(mut body: Value) -> Value {
    if let Some(fields) = body.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    body
}

//! The user whom a command is about, and their routes.

use anyhow::{Result, bail};
use nightjar_protocol::{List, Problem};
use reqwest::{Method, RequestBuilder, StatusCode, header::CONTENT_TYPE};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    client::{self, Client, UserChoice},
    output::Output,
    terminal::note,
};

// What these commands share.
#[derive(clap::Args)]
pub(super) struct Target {
    #[command(flatten)]
    whose: UserChoice,
    #[command(flatten)]
    output: Output,
}

impl Target {
    pub(super) fn open(self) -> Result<(User, Output)> {
        self.open_as(AsAgent { agent: None })
    }

    pub(super) fn open_as(self, AsAgent { agent }: AsAgent) -> Result<(User, Output)> {
        Ok((User { client: self.output.connection.open()?, name: self.whose.user, agent }, self.output))
    }
}

#[derive(clap::Args)]
pub(super) struct AsAgent {
    /// See only what this agent may see
    #[arg(long, value_name = "NAME")]
    pub agent: Option<String>,
}

/// The routes under `/v1/users/{user}`.
pub(super) struct User {
    pub client: Client,
    pub name: String,
    /// Every request acts as it.
    agent: Option<String>,
}

impl User {
    pub(super) fn request(&self, method: Method, route: &[&str]) -> RequestBuilder {
        self.client.request(method, &[&["users", self.name.as_str()], route].concat()).query(&[("agent", &self.agent)])
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: &[&str]) -> Result<T> {
        self.client.send(self.request(Method::GET, route)).await
    }

    pub(super) async fn post<T: DeserializeOwned>(&self, route: &[&str], body: &impl Serialize) -> Result<T> {
        self.client.send(self.request(Method::POST, route).json(body)).await
    }

    pub(super) async fn list<T: DeserializeOwned>(
        &self,
        route: &str,
        query: &impl Serialize,
        most: Option<usize>,
    ) -> Result<List<T>> {
        self.client.list(|| self.request(Method::GET, &[route]).query(query), most).await
    }

    /// The API takes an unknown user for an empty one, which would let a mistyped name pass for success.
    pub(super) async fn must_exist(&self) -> Result<()> {
        let reply = self.client.reach(self.request(Method::GET, &[])).await?;
        let is_nightjars = reply.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == Problem::MEDIA_TYPE);
        if reply.status() == StatusCode::NOT_FOUND && is_nightjars {
            bail!("there is no user `{}`; name another with --user", self.name);
        }
        client::read::<nightjar_protocol::User>(reply).await.map(drop)
    }

    /// Explains an empty list on standard error, and gives no words for standard output.
    pub(super) fn has_no(&self, what: &str) -> String {
        note(format_args!("`{}` has no {what}.", self.name));
        String::new()
    }
}

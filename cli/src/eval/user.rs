//! One user of a running Nightjar, as the evaluation and the benchmark drive it.

use anyhow::{Result, ensure};
use nightjar_recall::{ContextReply, Item, Mode, SearchReply};
use reqwest::{Method, RequestBuilder};
use serde::Deserialize;
use serde_json::{Value, json};

use super::chats::Message;
use crate::client::Client;

pub(crate) struct User<'a> {
    pub client: &'a Client,
    pub name: String,
}

/// A transcript that has been accepted.
#[derive(Deserialize)]
pub(crate) struct Posted {
    id: String,
    status: String,
}

impl User<'_> {
    /// `options` are those of the route's query.
    pub(crate) async fn post(
        &self,
        conversation: usize,
        messages: &[Message],
        options: &[(&str, bool)],
    ) -> Result<Posted> {
        let body = json!({"conversation": format!("s{conversation}"), "messages": messages});
        self.client.send(self.request(Method::POST, "transcripts").query(options).json(&body)).await
    }

    /// Posts each session as a conversation, and waits until all can be searched.
    pub(crate) async fn ingest(&self, sessions: &[Vec<Message>], options: &[(&str, bool)]) -> Result<()> {
        let mut posted = Vec::new();
        for (number, messages) in sessions.iter().enumerate() {
            posted.push(self.post(number, messages, options).await?);
        }
        for transcript in posted {
            self.wait(transcript).await?;
        }
        Ok(())
    }

    pub(crate) async fn wait(&self, mut posted: Posted) -> Result<()> {
        while posted.status != "done" {
            ensure!(posted.status != "failed", "transcript {} failed", posted.id);
            let status = self.client.request(Method::GET, &["transcripts", &posted.id]).query(&[("wait", 30)]);
            posted = self.client.send(status).await?;
        }
        Ok(())
    }

    pub(crate) async fn search(&self, query: &str, mode: Mode, types: &[&str], limit: usize) -> Result<Vec<Item>> {
        let reply = self.search_reply(query, mode, types, limit).await?;
        ensure!(!reply.partial, "a search went without the vector index, so its figures would be wrong");
        Ok(reply.items)
    }

    /// The reply, even if it is partial.
    pub(crate) async fn search_reply(
        &self,
        query: &str,
        mode: Mode,
        types: &[&str],
        limit: usize,
    ) -> Result<SearchReply> {
        let body = json!({"query": query, "mode": mode, "types": types, "limit": limit});
        self.client.send(self.request(Method::POST, "search").json(&body)).await
    }

    pub(crate) async fn context(&self, query: &str, max_tokens: usize) -> Result<ContextReply> {
        let body = json!({"query": query, "max_tokens": max_tokens, "format": "text"});
        self.client.send(self.request(Method::POST, "context").json(&body)).await
    }

    pub(crate) async fn count_memories(&self) -> Result<usize> {
        let all = self.client.list(|| self.request(Method::GET, "memories").query(&[("status", "all")]), None).await?;
        Ok(all["items"].as_array().map_or(0, Vec::len))
    }

    pub(crate) async fn erase(&self) -> Result<()> {
        self.client.send::<Value>(self.client.request(Method::DELETE, &["users", &self.name])).await.map(drop)
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        self.client.request(method, &["users", &self.name, route])
    }
}

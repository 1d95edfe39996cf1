//! One user of a running Nightjar, as the evaluation and the benchmark drive it.

use anyhow::{Result, ensure};
use nightjar_core::RecordType;
use nightjar_protocol::{
    ContextReply, ContextRequest, Filter, Format, Item, JobAccepted, Memory, MemoryQuery, Mode, SearchReply,
    SearchRequest, StatusChoice, TranscriptReply, TranscriptStatus, Wait,
};
use reqwest::{Method, RequestBuilder};
use serde_json::json;

use super::chats::Message;
use crate::client::Client;

pub(crate) struct User<'a> {
    pub client: &'a Client,
    pub name: String,
}

impl User<'_> {
    /// `options` are those of the route's query.
    pub(crate) async fn post(
        &self,
        conversation: usize,
        messages: &[Message],
        options: &[(&str, bool)],
    ) -> Result<TranscriptReply> {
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

    pub(crate) async fn wait(&self, mut posted: TranscriptReply) -> Result<()> {
        while posted.progress.status != TranscriptStatus::Done {
            ensure!(posted.progress.status != TranscriptStatus::Failed, "transcript {} failed", posted.id);
            let status = self.client.request(Method::GET, &["transcripts", &posted.id.to_string()]);
            posted = self.client.send(status.query(&Wait::seconds(30.0))).await?;
        }
        Ok(())
    }

    pub(crate) async fn search(
        &self,
        query: &str,
        mode: Mode,
        types: &[RecordType],
        limit: usize,
    ) -> Result<Vec<Item>> {
        let reply = self.search_reply(query, mode, types, limit).await?;
        ensure!(!reply.partial, "a search went without the vector index, so its figures would be wrong");
        Ok(reply.items)
    }

    /// The reply, even if it is partial.
    pub(crate) async fn search_reply(
        &self,
        query: &str,
        mode: Mode,
        types: &[RecordType],
        limit: usize,
    ) -> Result<SearchReply> {
        let filter = Filter { types: types.to_vec(), ..Filter::default() };
        let body = SearchRequest { query: query.to_owned(), mode, limit, filter, ..SearchRequest::default() };
        self.client.send(self.request(Method::POST, "search").json(&body)).await
    }

    pub(crate) async fn context(&self, query: &str, max_tokens: usize) -> Result<ContextReply> {
        let body = ContextRequest { query: query.to_owned(), max_tokens, format: Format::Text, ..Default::default() };
        self.client.send(self.request(Method::POST, "context").json(&body)).await
    }

    pub(crate) async fn count_memories(&self) -> Result<usize> {
        let all = MemoryQuery { status: StatusChoice::All, ..MemoryQuery::default() };
        Ok(self.client.list::<Memory>(|| self.request(Method::GET, "memories").query(&all), None).await?.items.len())
    }

    pub(crate) async fn erase(&self) -> Result<()> {
        self.client.send::<JobAccepted>(self.client.request(Method::DELETE, &["users", &self.name])).await.map(drop)
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        self.client.request(method, &["users", &self.name, route])
    }
}

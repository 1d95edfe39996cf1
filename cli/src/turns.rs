//! Starting an agent's turns and following them, for `nightjar chat` and `nightjar signal`.

use std::time::Duration;

use anyhow::{Context, Result};
use backon::{ExponentialBuilder, Retryable};
use futures::{StreamExt, stream::BoxStream};
use nightjar_core::TurnId;
use nightjar_protocol::{AgentTurn, ChatRequest, List, Paging, TurnEvent, TurnQuery};
use reqwest::{Method, RequestBuilder};
use sse_stream::{Sse, SseStream};
use tokio::time::sleep;

use crate::client::{self, Client};

/// About a minute of tries at a server that has gone away.
const OUTAGE_BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(8)).with_max_times(10);
const REOPEN_AFTER: Duration = Duration::from_secs(1);

/// One user's turns with one agent.
pub(crate) struct Turns {
    pub client: Client,
    pub user: String,
    pub agent: String,
}

impl Turns {
    /// A request under the user's path, made as the agent.
    pub(crate) fn request(&self, method: Method, route: &[&str]) -> RequestBuilder {
        self.client.request(method, &[&["users", self.user.as_str()], route].concat()).query(&[("agent", &self.agent)])
    }

    /// The request that starts a turn.
    pub(crate) fn start(&self, conversation: Option<&str>, message: &str) -> RequestBuilder {
        let (agent, conversation) = (Some(self.agent.clone()), conversation.map(str::to_owned));
        let request = ChatRequest { agent, message: message.to_owned(), conversation };
        self.request(Method::POST, &["chat"]).json(&request)
    }

    pub(crate) async fn latest(&self) -> Result<Option<TurnId>> {
        let query = TurnQuery { newest_first: true, ..TurnQuery::default() };
        let request = self.request(Method::GET, &["turns"]).query(&query).query(&Paging::first(1));
        Ok(self.client.send::<List<AgentTurn>>(request).await?.items.first().map(|turn| turn.id))
    }

    /// Oldest first.
    pub(crate) async fn after(&self, after: Option<TurnId>) -> Result<Vec<AgentTurn>> {
        let query = TurnQuery { after, ..TurnQuery::default() };
        Ok(self.client.list(|| self.request(Method::GET, &["turns"]).query(&query), None).await?.items)
    }

    /// The turn's events that come after the one with the id `seen`.
    pub(crate) fn follow(&self, turn: TurnId, seen: Option<String>) -> Events<'_> {
        Events { turns: self, turn, seen, stream: None }
    }
}

/// A turn's events, each once, however often the connection breaks. The last is [`TurnEvent::End`].
pub(crate) struct Events<'a> {
    turns: &'a Turns,
    turn: TurnId,
    /// The id of the last event that was given.
    pub seen: Option<String>,
    stream: Option<BoxStream<'static, Result<Sse, sse_stream::Error>>>,
}

impl Events<'_> {
    pub(crate) async fn next(&mut self) -> Result<TurnEvent> {
        loop {
            let mut stream = match self.stream.take() {
                Some(stream) => stream,
                None => self.open().await?,
            };
            let Some(Ok(Sse { id, data, .. })) = stream.next().await else {
                sleep(REOPEN_AFTER).await;
                continue;
            };
            self.stream = Some(stream);
            if let Some(data) = data {
                self.seen = id;
                return serde_json::from_str(&data).context("an event is not what this version of Nightjar expects");
            }
        }
    }

    async fn open(&mut self) -> Result<BoxStream<'static, Result<Sse, sse_stream::Error>>> {
        let (turns, turn, seen) = (self.turns, self.turn.to_string(), self.seen.as_deref());
        let ask = || async {
            let mut request = turns.request(Method::GET, &["turns", &turn, "events"]);
            if let Some(seen) = seen {
                request = request.header("last-event-id", seen);
            }
            turns.client.reach_if_able(request).await
        };
        let reply = client::accepted(ask.retry(OUTAGE_BACKOFF).await?).await?;
        Ok(SseStream::from_bytes_stream(reply.bytes_stream()).boxed())
    }
}

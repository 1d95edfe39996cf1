//! Stores an exchange that has passed through the proxy, in a task of its own, so that the app does not wait for that.

use std::{convert::Infallible, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use chrono::TimeDelta;
use futures::stream;
use http::HeaderMap;
use nightjar_core::{ReminderId, Role, Timestamp, UserId, Zone};
use nightjar_llm::{ChatMessage, ChatReply, ReplyReader, Stage};
use nightjar_protocol::{Columns, PostOptions};
use nightjar_store::{LlmCall, LlmOutcome, MessageStub, StubFilter, UserScope};
use nightjar_transcript::{self as posted, Format, repost::LONGEST_EXCHANGE};
use serde_json::json;
use tokio::time::Instant;
use tracing::{Instrument, Span, warn};
use uuid::Uuid;

use crate::{
    access::{Caller, Writer},
    error::{Error, Result},
    ingest::{
        self,
        options::IngestOptions,
        post::{IdempotencyKey, Post, Whose},
    },
    upload::Upload,
};

/// For about a quarter of an hour.
const RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_jitter().with_max_delay(Duration::from_secs(10)).with_max_times(60);
/// With this many exchanges waiting for Postgres, a further one is tried only once, so that memory stays bounded.
const MOST_WAITING: usize = 5_000;
/// The same words again within this time ask for another reply. Later, they are said anew.
const RETRY_WINDOW: TimeDelta = TimeDelta::minutes(5);
const MAX_MODEL_CHARS: usize = 256;

/// A request's part of an exchange, as the app sent it and so without the context.
pub(super) struct Exchange {
    pub caller: Caller,
    /// `None` if it is not to be stored.
    pub writer: Option<Writer>,
    /// The user whose context was added.
    pub user: Option<UserId>,
    /// The due reminders that the context showed.
    pub reminders: Vec<ReminderId>,
    pub conversation: Option<String>,
    pub timezone: Option<Zone>,
    pub last_reply: Option<ChatMessage>,
    pub asked: Vec<ChatMessage>,
    pub asked_at: Timestamp,
    pub model: String,
}

/// Reads a reply as it passes. Dropping it stores the exchange, so that also happens when the app hangs up.
pub(super) struct Recording {
    unfinished: Option<(Exchange, ReplyReader)>,
    started: Instant,
    span: Span,
}

impl Recording {
    pub(super) fn new(exchange: Exchange, headers: &HeaderMap, started: Instant) -> Self {
        Self { unfinished: Some((exchange, ReplyReader::new(headers))), started, span: Span::current() }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        if let Some((_, reader)) = &mut self.unfinished {
            reader.push(bytes);
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        let Some((exchange, reader)) = self.unfinished.take() else { return };
        let (storing, took) = (exchange.caller.service.proxy.storing.clone(), self.started.elapsed());
        storing.spawn(async move { exchange.finish(reader.finish(), took).await }.instrument(self.span.clone()));
    }
}

impl Exchange {
    async fn finish(self, reply: ChatReply, took: Duration) {
        let text = reply.text.as_deref().filter(|text| !text.is_empty());
        if let Some(writer) = &self.writer {
            let lock = self
                .caller
                .service
                .proxy
                .user_locks
                .get_with((self.caller.tenant.id(), writer.name.clone()), Arc::default);
            let _held = lock.lock().await;
            let key = Uuid::now_v7();
            let may_wait = |error: &Error| {
                matches!(error, Error::Unavailable(_) | Error::Busy { .. })
                    && self.caller.service.proxy.storing.len() <= MOST_WAITING
            };
            if let Err(error) = (|| self.store(writer, text, key)).retry(RETRIES).when(may_wait).await {
                // The text of a refusal may quote the chat.
                let cause =
                    if let Error::Invalid(_) = error { "it is no valid transcript".into() } else { error.to_string() };
                warn!(cause, "an exchange of the proxy was not stored");
            }
        }
        let call = LlmCall {
            stage: Stage::Chat.to_string(),
            prompt: "proxy".to_owned(),
            model: self.model.chars().filter(|&letter| letter != '\0').take(MAX_MODEL_CHARS).collect(),
            outcome: if reply.text.is_some() { LlmOutcome::Answered } else { LlmOutcome::BadReply },
            prompt_tokens: reply.prompt_tokens.into(),
            reply_tokens: reply.reply_tokens.into(),
            milliseconds: took.as_millis().try_into().unwrap_or_default(),
        };
        if let Err(error) = self.caller.tenant.count_llm_call(call).await {
            warn!(%error, "could not count an LLM call");
        }
    }

    /// `key` makes it safe to try again. Without a `reply`, the messages that asked for one are stored alone.
    async fn store(&self, writer: &Writer, reply: Option<&str>, key: Uuid) -> Result<()> {
        let user = writer.find().await?;
        // They were erased during the reply, which may well repeat their memories.
        if self.user.is_some() && self.user != user.as_ref().map(UserScope::id) {
            return Ok(());
        }
        // A reply that only calls tools has told the user nothing, so the next request needs the reminders too.
        if let Some(user) = user.as_ref().filter(|_| reply.is_some()) {
            user.mark_reminders_shown(&self.reminders, self.asked_at).await?;
        }
        let reply = reply.map(|text| ChatMessage { role: Role::Assistant, name: None, content: text.to_owned() });
        let messages: Vec<_> = self.asked.iter().cloned().chain(reply).collect();
        if messages.is_empty() {
            return Ok(());
        }
        let (mut transcript, options) =
            self.post(messages, key).parse(&writer.caller, Whose::User(Zone::default())).await?;
        writer.caller.reservations.release();
        if let Some((user, posted)) = user.zip(transcript.conversations.first_mut()) {
            let asked = posted.messages.iter().take_while(|message| message.role != Role::Assistant).count();
            if self.repeats_last_request(&user, &posted.messages[..asked]).await? {
                posted.messages.drain(..asked);
            }
        }
        transcript.conversations.retain(|posted| !posted.messages.is_empty());
        if !transcript.conversations.is_empty() {
            ingest::accept(writer, transcript, &IngestOptions { default_time: self.asked_at, ..options }).await?;
        }
        Ok(())
    }

    /// The messages go through the parser as any post does, which redacts their secrets.
    fn post(&self, mut messages: Vec<ChatMessage>, key: Uuid) -> Post {
        // The provider has taken them, so one that is too long is cut rather than lost with all the others.
        let limit = self.caller.service.limits.max_message_bytes;
        for ChatMessage { content, .. } in &mut messages {
            content.truncate(content.floor_char_boundary(limit));
        }
        let body = Bytes::from(json!({"messages": messages}).to_string());
        let (conversation, length) = (self.conversation.clone(), body.len());
        Post {
            body: Upload::new(stream::iter([Ok::<_, Infallible>(body)]), Some(length)),
            options: PostOptions {
                conversation,
                timezone: self.timezone,
                format: Some(Format::Json),
                ..Default::default()
            },
            columns: Columns::default(),
            idempotency: Some(IdempotencyKey { key: format!("proxy:{key}"), options: String::new() }),
        }
    }

    /// Whether these messages were stored just now, as they are when an app retries a request or regenerates a reply.
    async fn repeats_last_request(&self, user: &UserScope, asked: &[posted::Message]) -> Result<bool> {
        let conversation = match &self.conversation {
            Some(name) => user.conversation_named(name).await?,
            None => user.latest_nameless(false, None).await?,
        };
        let Some(conversation) = conversation.filter(|it| self.asked_at - it.last_said_at < RETRY_WINDOW) else {
            return Ok(false);
        };
        let end = StubFilter { from: conversation.length - LONGEST_EXCHANGE as i32, ..StubFilter::default() };
        let stored = user.message_stubs(conversation.id, Some(end)).await?;
        let (before, replies) =
            stored.split_at(stored.iter().rposition(|stub| stub.role != Role::Assistant).map_or(0, |last| last + 1));
        let is = |stub: &MessageStub, message: &posted::Message| stub.fingerprint == message.fingerprint().0;
        let is_stored =
            before.len() >= asked.len() && before.iter().rev().zip(asked.iter().rev()).all(|(stub, it)| is(stub, it));
        // A history that holds one of those replies shows that the user has read it, and said the same again.
        let last_reply =
            self.last_reply.as_ref().map(|reply| posted::Message::new(Role::Assistant, reply.content.trim()));
        Ok(is_stored && !last_reply.is_some_and(|reply| replies.iter().any(|stub| is(stub, &reply))))
    }
}

//! The chat proxy. It adds a user's context to an app's request, relays the reply, and stores the exchange afterwards.
//!
//! The chat goes on when Postgres is slow or down. So the key and the context have a time limit, `keys` vouches for
//! the keys that have been used here, and `exchange` tries again to store what it could not.

mod exchange;
mod keys;
pub(crate) mod state;

use exchange::{Exchange, Recording};
use futures::{StreamExt, TryStreamExt};
use nightjar_core::{ReminderId, UserId, clock};
use nightjar_llm::{ChatRequest, Relayed};
use nightjar_protocol::{
    ContextReply, ContextRequest, Filter, KeyRole, MemoryOutcome, MemoryUse, ProxyHeaders, check_name, check_no_nul,
};
use nightjar_store::{Key, Secret};
use tokio::time::{Instant, timeout_at};

use crate::{
    access::{Caller, Reader},
    context,
    error::{Error, Result},
    service::Service,
    upload::Upload,
};

const PREAMBLE: &str = include_str!("preamble.md");
/// The embedder reads no further than this into a message.
const QUERY_BYTES: usize = 2_000;

/// A key that may chat.
pub struct ChatKey {
    pub key: Key,
    /// How Postgres failed to confirm it, if it did. The chat then does not wait for Postgres a second time.
    pub outage: Option<MemoryOutcome>,
}

impl Service {
    /// Like [`authenticate`](Self::authenticate), but a key that has been used here keeps working while Postgres does not.
    pub async fn authenticate_for_chat(&self, secret: &Secret) -> Result<ChatKey> {
        let known = &self.proxy.keys;
        let check = self.authenticate(secret);
        let checked = match known.get(secret) {
            None => check.await,
            Some(key) => match timeout_at(self.proxy.settings.deadline(), check).await {
                Err(_) => return Ok(ChatKey { key, outage: Some(MemoryOutcome::Timeout) }),
                Ok(Err(Error::Unavailable(_))) => return Ok(ChatKey { key, outage: Some(MemoryOutcome::Unavailable) }),
                Ok(checked) => checked,
            },
        };
        known.note(secret, checked.as_ref().ok());
        Ok(ChatKey { key: checked?, outage: None })
    }

    /// For a server that is stopping: returns once the proxy has stored every exchange.
    pub async fn finish_storing(&self) {
        self.proxy.storing.close();
        self.proxy.storing.wait().await;
    }
}

/// What was read from a user's memory for one request.
struct Recalled {
    outcome: MemoryOutcome,
    text: String,
    /// `None` if they did not exist, or memory was not read.
    user: Option<UserId>,
    reminders: Vec<ReminderId>,
}

impl Recalled {
    fn nothing(outcome: MemoryOutcome) -> Self {
        Self { outcome, text: String::new(), user: None, reminders: Vec::new() }
    }
}

impl Caller {
    pub async fn chat_models(&self) -> Result<Relayed> {
        self.service.proxy.relay()?.models().await.map_err(Error::Llm)
    }

    /// `outage` is that of the [`ChatKey`]. The exchange is stored once the reply's body has been read or dropped.
    pub async fn relay_chat(
        &self,
        body: Upload,
        headers: ProxyHeaders,
        outage: Option<MemoryOutcome>,
    ) -> Result<(MemoryOutcome, Relayed)> {
        self.require(KeyRole::App)?;
        let (relay, asked_at) = (self.service.proxy.relay()?, clock::now());
        let mut body = Vec::from(self.receive(body, self.service.limits.max_body_bytes).await?);
        nightjar_core::mend_surrogates(&mut body);
        let mut request = ChatRequest::parse(&body, relay.model()).map_err(Error::Malformed)?;
        drop(body);

        let memory = headers.memory.unwrap_or(MemoryUse::On);
        let reader = (memory != MemoryUse::Off).then(|| self.whose_chat(&request, &headers)).transpose()?;
        let recalled = match (&reader, outage) {
            (None, _) => Recalled::nothing(MemoryOutcome::Off),
            (Some(_), Some(outage)) => Recalled::nothing(outage),
            (Some(reader), None) => reader.recall_in_time(&request, &headers).await,
        };
        let exchange = Exchange {
            caller: self.clone(),
            writer: reader.filter(|_| memory == MemoryUse::On).map(|reader| reader.writer()).transpose()?,
            user: recalled.user,
            reminders: recalled.reminders,
            conversation: headers.conversation,
            timezone: headers.timezone,
            last_reply: request.last_reply(),
            asked: request.new_messages(),
            asked_at,
            model: request.model.clone(),
        };
        if !recalled.text.is_empty() {
            request.extend_system_prompt(&format!("{PREAMBLE}{}", recalled.text.trim_end()));
        }

        let started = Instant::now();
        let mut reply = relay.complete(request).await.map_err(Error::Llm)?;
        self.reservations.release();
        // After an error the app sends the same messages again, or drops them.
        if reply.status.is_success() {
            let mut recording = Recording::new(exchange, &reply.headers, started);
            reply.body = reply.body.inspect_ok(move |bytes| recording.push(bytes)).boxed();
        }
        Ok((recalled.outcome, reply))
    }

    fn whose_chat(&self, request: &ChatRequest, headers: &ProxyHeaders) -> Result<Reader> {
        const UNNAMED: &str = "name whose memory to use, in the body's `user` or the header `X-Nightjar-User`; \
                               `X-Nightjar-Memory: off` chats with none";
        let user = headers.user.as_ref().or(request.user.as_ref()).or(self.grant.user.as_ref());
        let user = user.ok_or_else(|| Error::invalid(UNNAMED))?;
        check_no_nul("`user`", &user.as_str().into())?;
        headers.conversation.iter().try_for_each(|name| check_name("X-Nightjar-Conversation", name))?;
        self.acting_as(headers.agent.as_deref())?.reader(user)
    }
}

impl Reader {
    async fn recall_in_time(&self, chat: &ChatRequest, headers: &ProxyHeaders) -> Recalled {
        let service = &self.caller.service;
        let (settings, usual) = (service.proxy.settings, ContextRequest::default());
        let mut query = chat.question().unwrap_or_default().replace('\0', "");
        query.truncate(query.floor_char_boundary(QUERY_BYTES));
        let agent = self.caller.viewer().agent().map(str::to_owned);
        let request = ContextRequest {
            query,
            max_tokens: settings.proxy_context_tokens as usize,
            // An app that sends the history has the latest turns in its prompt already.
            recent: if chat.has_history() { 0 } else { usual.recent },
            // The search gives up first, so that the layers which need none are still added.
            timeout_ms: Some(settings.proxy_memory_timeout_ms / 2),
            filter: Filter { agent, conversation: headers.conversation.clone(), ..Filter::default() },
            ..usual
        };
        let recall = async {
            let user = self.find().await?;
            let ContextReply { text, partial, reminders, .. } =
                context::build(&service.recall, &self.caller.tenant, user.as_ref(), request).await?;
            let outcome = if partial { MemoryOutcome::Partial } else { MemoryOutcome::Ok };
            Ok::<_, Error>(Recalled { outcome, text, user: user.map(|user| user.id()), reminders })
        };
        match timeout_at(settings.deadline(), recall).await {
            Ok(recalled) => recalled.unwrap_or_else(|_| Recalled::nothing(MemoryOutcome::Unavailable)),
            Err(_) => Recalled::nothing(MemoryOutcome::Timeout),
        }
    }
}

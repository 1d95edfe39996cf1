//! What an agent has while it takes a turn: one user's memory, a model, and a voice in the conversation.

use std::sync::Arc;

use nightjar_core::{KeyId, MessageId, Role, TurnId, Zone, clock};
use nightjar_llm::{Llm, LlmError};
use nightjar_protocol::{KeyRole, PromptMessage};
use nightjar_queue::{TraceId, Tx};
use nightjar_store::{AgentTurn, CallId, TenantScope, User};
use nightjar_transcript::{self as posted, repost::Reading};
use serde::de::DeserializeOwned;

use crate::{
    access::{Admin, Caller, Grant, Reader, Writer},
    error::Result,
    ingest::{conversation, options::IngestOptions},
    service::Service,
};

/// The name on the message by which a reminder opens a turn. Its role is `tool`, so it gives no memories.
pub const REMINDER: &str = "reminder";

impl Service {
    /// The rights of a turn. They are those of an app's key that is limited to its user and its agent, and so no more
    /// than any key that could have started it has.
    pub fn writer_for_turn(self: &Arc<Self>, user: &User, turn: &AgentTurn, trace: TraceId) -> Result<Writer> {
        let name = user.name.clone().unwrap_or_default();
        let grant = Grant {
            key: KeyId(turn.id.0),
            tenant: user.tenant_id,
            role: KeyRole::App,
            user: Some(name.clone()),
            agent: Some(turn.agent.clone()),
        };
        Caller::new(self.clone(), grant, trace).writer(&name)
    }
}

impl Admin {
    /// The rights of a trial, which can write nothing. With no user, it reads one who does not exist.
    pub fn reader_for_trial(&self, agent: &str, user: Option<String>) -> Result<Reader> {
        let mut caller = self.acting_as(Some(agent))?;
        caller.grant.role = KeyRole::Viewer;
        caller.reader(&user.unwrap_or_else(|| TurnId::generate().to_string()))
    }
}

impl Reader {
    /// For one call of a tool. Through it at most one write is ever committed, however often the call is made.
    pub fn for_call(&self, call: CallId) -> Self {
        let mut reader = self.clone();
        reader.caller.call = Some(call);
        reader
    }

    /// The zone that the user's dates are read in.
    pub async fn zone(&self) -> Result<Zone> {
        Ok(self.find().await?.and_then(|user| user.user().zone).unwrap_or_default())
    }

    /// The default is the model of the stage `chat`.
    pub fn chat_model(&self, name: Option<&str>) -> Result<ChatModel> {
        let llm = self.caller.service.chat_llm()?;
        Ok(ChatModel { llm: llm.with_model(name.unwrap_or(llm.model())), tenant: self.caller.tenant.clone() })
    }
}

/// A model whose calls count against the caller's tenant.
pub struct ChatModel {
    llm: Llm,
    tenant: TenantScope,
}

impl ChatModel {
    pub fn name(&self) -> &str {
        self.llm.model()
    }

    /// See [`Llm::continue_chat`].
    pub async fn continue_chat<Reply: DeserializeOwned, T>(
        &self,
        messages: &[PromptMessage],
        schema: &str,
        accept: impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(String, Result<T, String>), LlmError> {
        self.llm.continue_chat(&self.tenant, messages, schema, accept).await
    }
}

/// Adds texts to a turn's conversation as its agent's, in the caller's write. They then go through the workers as any
/// posted message does. The role `tool` stands for a reminder.
pub async fn say(tx: &mut Tx, turn: &AgentTurn, role: Role, texts: &[String]) -> Result<Vec<MessageId>> {
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    let name = (role == Role::Tool).then(|| REMINDER.to_owned());
    let message = |text: &String| posted::Message { name: name.clone(), ..posted::Message::new(role, text) };
    let posted = posted::Conversation {
        name: Some(turn.conversation.clone()),
        user: None,
        agent: Some(turn.agent.clone()),
        remember: true,
        messages: texts.iter().map(message).collect(),
    };
    let options = IngestOptions {
        speaker: None,
        reading: Reading::default(),
        default_time: clock::now(),
        append: true,
        whole: false,
        several: false,
        remember: true,
        // An agent that can set a reminder will, and in other words, so the user would get two.
        reminders: role == Role::User && !can_set_reminders(tx, &turn.agent).await?,
        bulk: false,
        idempotency: None,
        labels: None,
    };
    let batches = conversation::store(tx, posted, &options).await?.batches;
    Ok(tx.messages_of_batches(batches.into_iter().collect()).await?.iter().map(|message| message.id).collect())
}

async fn can_set_reminders(tx: &Tx, agent: &str) -> Result<bool> {
    Ok(tx.agent_definition(agent).await?.is_some_and(|agent| agent.tools.iter().any(|tool| tool == "set_reminder")))
}

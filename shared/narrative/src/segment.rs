//! A run of messages with the memories that they gave.

use std::collections::HashSet;

use itertools::Itertools;
use nightjar_core::{Kind, RecordId, Role, Status};
use nightjar_store::{Citations, Memory, Message, MessageState, Remark, Result, UserScope};

use crate::{authored, request};

/// Stands for the agent of a text that draws on several agents' records. No agent has this name, so none sees it.
const SEVERAL_AGENTS: &str = "";

/// Messages and their memories, as far as a summary may use them.
#[derive(Debug, Default)]
pub struct Segment {
    /// In the order in which they were said.
    pub messages: Vec<Message>,
    memories: Vec<Memory>,
    citations: Citations,
    /// The ordinals of messages whose own words are off limits: a memory of theirs was corrected, deleted or will expire.
    withheld: HashSet<i64>,
    owner: Option<String>,
}

impl Segment {
    /// Keeps the live messages, and the memories of theirs that the viewer sees.
    pub async fn load(user: &UserScope, mut messages: Vec<Message>) -> Result<Self> {
        messages.retain(is_turn);
        // A memory that is hidden from the viewer withholds its message too.
        let (mut memories, agent) = (user.as_owner().memories_from(&messages).await?, user.viewer().agent());
        let expires = |memory: &Memory| memory.expires_at.is_some();
        let withheld = memories.iter().filter(|memory| memory.by_hand || expires(memory)).map(|memory| memory.ordinal);
        let withheld = withheld.collect();
        memories.retain(|memory| memory.status != Status::Deleted && !expires(memory) && memory.is_seen_by(agent));
        let citations = user.citations(memories.iter().map(|memory| memory.id).collect()).await?;
        Ok(Self { messages, memories, citations, withheld, owner: user.user().owner_name.clone() })
    }

    /// The owner's view for a lasting record, which leaves out the chats that were marked as not to be remembered.
    pub async fn load_to_keep(user: &UserScope, mut messages: Vec<Message>) -> Result<Self> {
        let batches = user.batches(messages.iter().map(|message| message.batch_id).unique().collect()).await?;
        let remembered: HashSet<_> = batches.iter().filter(|batch| batch.remember).map(|batch| batch.id).collect();
        messages.retain(|message| remembered.contains(&message.batch_id));
        Self::load(user, messages).await
    }

    /// The agent to whom a summary of this is private.
    pub fn agent(&self) -> Option<String> {
        self.agent_with(&None)
    }

    /// The same, if it builds on a text that is private to `earlier`.
    pub fn agent_with(&self, earlier: &Option<String>) -> Option<String> {
        let of_messages = self.messages.iter().map(|message| &message.agent).chain([earlier]);
        let agents = of_messages.chain(self.memories.iter().map(|memory| &memory.agent)).flatten().unique();
        agents.cloned().at_most_one().unwrap_or_else(|_| Some(SEVERAL_AGENTS.to_owned()))
    }

    /// Whether a message's own words may be repeated.
    pub fn is_quotable(&self, message: &Message) -> bool {
        !self.withheld.contains(&message.ordinal)
    }

    pub(crate) fn quotable(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.iter().filter(|message| self.is_quotable(message))
    }

    /// The quotable messages that a person wrote.
    pub(crate) fn human(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.quotable().filter(|message| message.role == Role::User)
    }

    pub fn memories_of<'a>(&'a self, message: &'a Message) -> impl Iterator<Item = &'a Memory> {
        self.memories.iter().filter(|memory| memory.ordinal == message.ordinal)
    }

    /// The sentence that a memory came from. Empty if it is gone.
    pub(crate) fn source_of(&self, memory: &Memory) -> &str {
        self.citations.get(&memory.id).and_then(|cited| cited.first()).map_or("", |source| &source.quote)
    }

    pub(crate) fn gave_memory(&self, message: &Message, sentence: &str) -> bool {
        self.memories_of(message).any(|memory| self.source_of(memory).contains(sentence))
    }

    /// The memories that may be told, each with its message. None is of a pasted letter or of a story that was asked for.
    pub(crate) fn standing(&self) -> impl Iterator<Item = (&Message, &Memory)> {
        let all = self.messages.iter().flat_map(|message| self.memories_of(message).map(move |one| (message, one)));
        all.filter(|(message, memory)| {
            let (text, source) = (&message.content, self.source_of(memory));
            !(self.takes_back(memory) || authored::is_in_letter(text, source) || request::is_in_fiction(text, source))
        })
    }

    /// Whether something later in this same segment put the memory right. What changed afterwards was still so then.
    fn takes_back(&self, memory: &Memory) -> bool {
        memory.status == Status::Superseded
            && memory.kind != Kind::Event
            && self.memories.iter().any(|later| Some(later.id) == memory.superseded_by)
    }

    /// Who wrote a message, as memories call them.
    pub fn speaker<'a>(&'a self, message: &'a Message) -> &'a str {
        match (message.role, message.name.as_deref()) {
            (Role::User, name) if message.by_owner => self.owner.as_deref().or(name).unwrap_or("the user"),
            (Role::User, name) => name.unwrap_or("another participant"),
            (Role::Tool, _) => "a tool",
            _ => "the assistant",
        }
    }

    /// The people who spoke, in the order in which they first did.
    pub fn people(&self) -> Vec<&str> {
        let human = self.messages.iter().filter(|message| message.role == Role::User);
        human.map(|message| self.speaker(message)).unique().collect()
    }

    /// Some words, with the message that they come from.
    pub fn remark(&self, message: &Message, text: &str) -> Remark {
        Remark {
            text: text.to_owned(),
            speaker: self.speaker(message).to_owned(),
            message_id: message.id,
            external_id: message.external_id.clone(),
        }
    }

    /// Its messages and memories.
    pub fn record_ids(&self) -> Vec<RecordId> {
        let messages = self.messages.iter().map(|message| message.id.into());
        messages.chain(self.memories.iter().map(|memory| memory.id.into())).collect()
    }

    /// The owner's name, if they spoke.
    pub fn owner(&self) -> Option<&str> {
        self.messages.iter().find(|message| message.by_owner).map(|message| self.speaker(message))
    }
}

/// Whether a message is part of the talk. A system prompt is the app's, and never is.
pub(crate) fn is_turn(message: &Message) -> bool {
    message.state == MessageState::Live && message.role != Role::System && !message.content.is_empty()
}

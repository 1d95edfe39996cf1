//! Doing what the owner asked in a chat, and undoing it.
//!
//! A request reaches what was said before it, whenever that arrives, and what its agent may change.

use std::{collections::HashSet, ops::Range};

use itertools::Itertools;
use nightjar_core::{BatchId, MemoryId, Role, Status};
use nightjar_queue::Tx;
use nightjar_retraction::hide_memories;
use nightjar_store::{ForgetRequest, KeywordFilter, Memory, Message, REPLY_TURNS, Result, UserScope, Viewer};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Hiding, Topic,
    hiding::{moment, save_cuts, sentences_quoted},
    reminders,
    words::{sentences_where, speaks_of_forgetting},
};
use crate::writing::unhide_memories;

/// Words that ask for something to be forgotten.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    /// Where they stand in their message.
    pub range: Range<usize>,
    pub subject: Subject,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    Topics(Vec<Topic>),
    /// "Don't remember that."
    LastSaid,
}

/// What an undo brought back.
#[derive(Debug, Serialize, serde::Deserialize, ToSchema)]
#[schema(as = Unhidden)]
pub struct Restored {
    pub memories: usize,
    /// The messages that got words back.
    pub messages: usize,
}

/// Some sentences of a message.
type Said = (Message, Vec<Range<usize>>);

/// Hides what a message's requests name. With `within`, they have been honoured before, and only that batch is new.
pub async fn apply_requests(
    tx: &mut Tx,
    asking: &Message,
    requests: &[Request],
    within: Option<BatchId>,
) -> Result<()> {
    let (mut hiding, mut memories) = (Hiding::default(), Vec::new());
    for request in requests {
        let user = tx.seen_by(Viewer::of(asking.agent.as_deref()));
        memories.extend(RequestScope { user: &user, asking, request, within }.gather(&mut hiding).await?);
        if let (Subject::Topics(topics), None) = (&request.subject, within) {
            reminders::hide_on(tx, &user, asking, topics).await?;
        }
    }
    hide_memories(tx, memories.into_iter().unique().collect(), asking.ordinal).await?;
    hiding.save(tx, Some(asking.ordinal)).await
}

/// Brings back what only this request hides. The memories are linked and judged anew.
pub async fn undo_request(tx: &mut Tx, request: &ForgetRequest) -> Result<Restored> {
    // The owner's request may have hidden the records of every agent.
    if request.message.agent.is_none() {
        tx.viewer().require_owner()?;
    }
    let mut messages = tx.messages_hidden_by(vec![request.message.ordinal]).await?;
    messages.iter_mut().for_each(|message| message.unhide(request.message.ordinal));
    let memories = tx.release_memories(request).await?;
    let restored = Restored { memories: memories.len(), messages: messages.len() };
    tx.unhide_reminders(request.message.ordinal).await?;
    save_cuts(tx, messages).await?;
    unhide_memories(tx, memories).await?;
    Ok(restored)
}

/// One request, and where it may look.
struct RequestScope<'a> {
    user: &'a UserScope,
    asking: &'a Message,
    request: &'a Request,
    within: Option<BatchId>,
}

impl RequestScope<'_> {
    /// Adds the sentences that go, and gives the memories.
    async fn gather(&self, hiding: &mut Hiding) -> Result<Vec<MemoryId>> {
        let (topics, said, mut memories) = match &self.request.subject {
            Subject::Topics(topics) => {
                let topics = self.with_names(topics).await?;
                let (said, memories) = (self.sentences_on(&topics).await?, self.memories_on(&topics).await?);
                (topics, said, memories)
            }
            Subject::LastSaid => {
                let (said, mut topics) = (Vec::from_iter(self.last_said().await?), Vec::new());
                for (message, ranges) in &said {
                    for range in ranges {
                        let fact = Topic::of(&message.written()[range.clone()]);
                        hiding.add_fact(self.user, message, Vec::new(), fact.clone()).await?;
                        topics.extend(fact);
                    }
                }
                (topics, said, Vec::new())
            }
        };
        memories.extend(self.resting_on(&said, &memories).await?);
        memories.extend(self.user.merged_into(&memories).await?.into_iter().filter(|repeat| self.reaches(repeat)));

        said.into_iter().for_each(|(message, ranges)| hiding.add(&message, ranges));
        hiding.add_memories(self.user, &memories).await?;
        hiding.add_restatements(self.user, Some(moment(self.asking))).await?;
        hiding.add(self.asking, vec![self.request.range.clone()]);
        let agrees = |reply: &str| speaks_of_forgetting(reply) || topics.iter().any(|topic| topic.is_touched_by(reply));
        hiding.add_replies(self.user, self.asking, agrees).await?;
        Ok(memories.iter().map(|memory| memory.id).collect())
    }

    /// The part of its own message that was said before it.
    fn opening(&self) -> &str {
        &self.asking.written()[..self.request.range.start]
    }

    fn reaches(&self, memory: &Memory) -> bool {
        (memory.said_at, memory.ordinal) <= moment(self.asking)
            && memory.copy_of.is_none()
            && self.user.viewer().may_change(memory.agent.as_deref())
    }

    fn filter(&self, topics: &[Topic]) -> KeywordFilter {
        KeywordFilter { terms: topics.iter().flat_map(Topic::keys).collect(), batch: self.within, machines_only: false }
    }

    /// "My ex" is also Tom, if a memory says so.
    async fn with_names(&self, topics: &[Topic]) -> Result<Vec<Topic>> {
        let memories = self.memories_on(topics).await?;
        let statements = || memories.iter().flat_map(|memory| &memory.reading.statements);
        let stated = statements().flat_map(|statement| statement.object.iter().chain([&statement.subject]));
        let mentions = stated.chain(memories.iter().flat_map(|memory| &memory.reading.mentions));
        let is_asked_for = |role: &str| Topic::of(role).is_some_and(|role| topics.contains(&role));
        let named =
            mentions.filter(|it| it.proper && it.possession.as_ref().is_some_and(|tie| is_asked_for(&tie.role)));
        let names = named.map(|mention| &mention.name).unique().filter_map(|name| Topic::of(name));
        Ok(topics.iter().cloned().chain(names).collect())
    }

    async fn sentences_on(&self, topics: &[Topic]) -> Result<Vec<Said>> {
        let pick = |message: Message| {
            let text = if message.id == self.asking.id { self.opening() } else { message.written() };
            let is_earlier = moment(&message) <= moment(self.asking) && message.role != Role::System;
            let is_on_topic = |sentence: &str| topics.iter().any(|topic| topic.is_in(sentence));
            let ranges = is_earlier.then(|| sentences_where(text, is_on_topic)).filter(|all| !all.is_empty())?;
            Some((message, ranges))
        };
        self.user.scan_messages(&self.filter(topics), pick).await
    }

    /// Those of the request's own message are left to [`resting_on`](Self::resting_on), as some come after it.
    async fn memories_on(&self, topics: &[Topic]) -> Result<Vec<Memory>> {
        let is_on_topic = |memory: &Memory| {
            let holds = |sentence: &str| topics.iter().any(|topic| topic.is_in(sentence));
            self.reaches(memory)
                && memory.ordinal != self.asking.ordinal
                && !sentences_where(&memory.content, holds).is_empty()
        };
        self.user.scan_memories(&self.filter(topics), is_on_topic).await
    }

    /// What the owner said just before: in the same message, or else in their last one.
    async fn last_said(&self) -> Result<Option<Said>> {
        let opening = sentences_where(self.opening(), |sentence| Topic::of(sentence).is_some());
        if !opening.is_empty() {
            return Ok(Some((self.asking.clone(), opening)));
        }
        let Message { conversation_id, position, .. } = *self.asking;
        let earlier = self.user.messages_at(conversation_id, position - REPLY_TURNS..position).await?;
        let whole = |message: Message| {
            let ranges = sentences_where(message.written(), |_| true);
            (message, ranges)
        };
        Ok(earlier.into_iter().rfind(|message| message.by_owner).map(whole))
    }

    /// The memories that come from these sentences, but for those that share theirs with one that is `found` already:
    /// "I take sertraline and keep bees" goes on giving the bees.
    async fn resting_on(&self, said: &[Said], found: &[Memory]) -> Result<Vec<Memory>> {
        let messages: Vec<_> = said.iter().map(|(message, _)| message.clone()).collect();
        let mut memories = self.user.memories_from(&messages).await?;
        memories.retain(|memory| memory.status != Status::Deleted);
        memories.extend(self.user.hidden_memories().await?.into_iter().map(|hidden| hidden.memory));
        let mut quotes = self.user.quotes_of(memories.iter().map(|memory| memory.id).collect()).await?;
        quotes.retain(|quote| quote.rank == 0);
        let quotes = quotes.into_iter().into_group_map_by(|quote| quote.message_id);

        let found: HashSet<_> = found.iter().map(|memory| memory.id).collect();
        let mut resting = HashSet::<MemoryId>::new();
        for (message, ranges) in said {
            let quoting = quotes.get(&message.id).into_iter().flatten();
            let quoting = quoting.map(|quote| (quote.memory_id, sentences_quoted(message.written(), &quote.text)));
            let quoting = quoting.collect_vec();
            for range in ranges {
                let is_here = |all: &[Range<usize>]| all.iter().any(|quoted| quoted.start == range.start);
                let here = quoting.iter().filter(|(_, all)| is_here(all)).map(|&(memory, _)| memory).collect_vec();
                if !here.iter().any(|memory| found.contains(memory)) {
                    resting.extend(here);
                }
            }
        }
        memories.retain(|memory| resting.contains(&memory.id) && self.reaches(memory));
        Ok(memories)
    }
}

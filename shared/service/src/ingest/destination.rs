//! Finds the stored conversation that a post adds to, and which of the post's messages it has already.

use std::collections::HashSet;

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::Role;
use nightjar_store::{Conversation, MessageState, MessageStub, Place, StubFilter, Thread, UserScope};
use nightjar_transcript::{
    self as posted, Fingerprint, MADE_UP_PREFIX,
    repost::{self, Evidence, LONGEST_EXCHANGE, Rules, Stored, Verdict},
};

use super::options::IngestOptions;
use crate::error::{Error, Result};

/// A conversation goes on until it has been silent for this long, which is also how long its working memory lasts.
const GOES_ON_FOR: TimeDelta = TimeDelta::hours(24);

pub(super) struct Destination {
    pub conversation: Conversation,
    pub stubs: Vec<MessageStub>,
    /// One for each posted message. Its index is into `stubs`.
    pub verdicts: Vec<Verdict>,
    /// Where in the conversation the post starts.
    pub first_position: i32,
    /// How many of the messages that someone said are stored there already.
    repeated: usize,
}

impl Destination {
    /// For a post of so many messages that starts this conversation.
    pub(super) fn empty(conversation: Conversation, posted: usize) -> Self {
        Self { conversation, stubs: Vec::new(), verdicts: vec![Verdict::New; posted], first_position: 0, repeated: 0 }
    }
}

/// One posted conversation, on its way to a stored one.
pub(super) struct Search<'a> {
    /// As the post's agent sees them.
    pub user: &'a UserScope,
    pub posted: &'a posted::Conversation,
    pub options: &'a IngestOptions,
    pub digests: &'a [Fingerprint],
    /// Whether the post is one exchange of a chat that may be going on.
    pub is_turn: bool,
}

impl Search<'_> {
    /// `None` if the post starts a conversation.
    pub(super) async fn run(&self) -> Result<Option<Destination>> {
        if let Some(name) = &self.posted.name {
            let found = self.by_name(name).await?;
            // A chat that has outgrown one post may be stored under no name, and a trimmed one under another.
            if found.is_some() || !name.starts_with(MADE_UP_PREFIX) {
                return Ok(found);
            }
        }
        let repeating = |found: Option<Destination>| found.filter(|found| found.repeated > 0);
        let mut found = Vec::new();
        if self.is_bare_turn() {
            found.extend(repeating(self.by_latest_post().await?));
        } else if !self.options.append || self.all_have_ids() {
            found.extend(self.by_digest().await?);
        }
        if found.iter().all(|found| found.verdicts.contains(&Verdict::New)) {
            found.extend(if self.is_turn { self.going_on().await? } else { self.by_window().await? });
        }
        if found.is_empty() && !self.is_turn {
            found.extend(self.by_first_message().await?);
        }
        Ok(found.into_iter().rev().max_by_key(|found| found.repeated))
    }

    async fn by_name(&self, name: &str) -> Result<Option<Destination>> {
        // A name is the user's, so several agents may speak under it.
        let Some(conversation) = self.user.as_owner().conversation_named(name).await? else { return Ok(None) };
        let (from, by) = if self.options.append || self.all_have_ids() {
            (conversation.length, Evidence::None)
        } else if self.is_bare_turn() {
            let agent = self.user.viewer().agent().or(conversation.agent.as_deref());
            let latest = self.user.as_owner().end_of_latest_post().await?;
            let may_be_retry =
                latest.is_some_and(|end| end.conversation_id == conversation.id && end.agent.as_deref() == agent);
            (self.near_end(&conversation), Evidence::Exchange { may_be_retry })
        } else {
            (0, Evidence::Order { known: conversation.digest.as_ref().map_or(0, |digest| self.covered_by(digest)) })
        };
        self.compare(conversation, from, by).await
    }

    /// The conversation of the user's latest post, which this one may be a retry of.
    async fn by_latest_post(&self) -> Result<Option<Destination>> {
        let latest = self.user.as_owner().end_of_latest_post().await?;
        let Some(end) = latest.filter(|end| end.agent.as_deref() == self.user.viewer().agent()) else {
            return Ok(None);
        };
        let found = self.user.conversation(end.conversation_id).await?;
        let Some(conversation) = found.filter(|found| found.name.is_none()) else { return Ok(None) };
        let from = self.near_end(&conversation);
        self.compare(conversation, from, Evidence::Exchange { may_be_retry: true }).await
    }

    /// The conversations of the earlier posts that this one starts with.
    async fn by_digest(&self) -> Result<Vec<Destination>> {
        let digests = self.digests.iter().map(|digest| digest.0.to_vec()).collect();
        let first = self.spoken().next();
        let (id, time) = (first.and_then(|first| first.external_id.clone()), first.and_then(|first| first.timestamp));
        let mut found = Vec::new();
        for Thread { conversation, first_position, thread_digest } in self.user.threads(digests, id, time).await? {
            let by = Evidence::Thread { known: self.covered_by(&thread_digest) };
            let Some(thread) = self.compare(conversation, first_position, by).await? else { continue };
            let is_all_stored = !thread.verdicts.contains(&Verdict::New);
            found.push(Destination { first_position, ..thread });
            if is_all_stored {
                break;
            }
        }
        Ok(found)
    }

    async fn going_on(&self) -> Result<Option<Destination>> {
        let time = self.spoken().find_map(|message| message.timestamp).unwrap_or(self.options.default_time);
        let latest = self.user.latest_nameless(false, Some((time, GOES_ON_FOR))).await?;
        let Some(conversation) = latest else { return Ok(None) };
        let by = match (self.options.append, self.is_bare_turn()) {
            (true, _) => Evidence::None,
            (false, true) => Evidence::Exchange { may_be_retry: false },
            (false, false) => Evidence::Order { known: 0 },
        };
        let from = self.near_end(&conversation);
        self.compare(conversation, from, by).await
    }

    async fn by_window(&self) -> Result<Option<Destination>> {
        if self.options.append || self.options.several {
            return Ok(None);
        }
        let latest = self.user.latest_nameless(self.options.is_import(), None).await?;
        let Some(conversation) = latest else { return Ok(None) };
        // An older copy of a file may lie anywhere in it.
        let from = if conversation.imported { 0 } else { self.near_end(&conversation) };
        self.compare(conversation, from, Evidence::Window).await
    }

    /// Looks for the post's first message, if it is dated, in every conversation. That finds an export that was trimmed.
    async fn by_first_message(&self) -> Result<Option<Destination>> {
        let first = self.spoken().next().filter(|_| !self.options.append && !self.options.several);
        let Some((first, time)) = first.and_then(|first| Some((first, first.timestamp?))) else { return Ok(None) };
        let places = self.user.places_of(first.fingerprint().0.to_vec(), time, MADE_UP_PREFIX).await?;
        for Place { conversation, position } in places {
            if let Some(found) = self.compare(conversation, position, Evidence::Window).await? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Matches the post with a conversation's messages from this position on, and with any that have its ids.
    async fn compare(&self, conversation: Conversation, from: i32, by: Evidence) -> Result<Option<Destination>> {
        let messages = &self.posted.messages;
        let external_ids = messages.iter().filter_map(|message| message.external_id.clone()).collect();
        let prompts = by != Evidence::None && self.spoken().count() < messages.len();
        let stubs = self.user.message_stubs(conversation.id, Some(StubFilter { from, external_ids, prompts })).await?;
        self.refuse_shared_ids(&stubs)?;

        let is_its_own = |name: &String| !name.starts_with(MADE_UP_PREFIX) || conversation.name.as_ref() == Some(name);
        let rules =
            Rules { named: self.posted.name.as_ref().is_some_and(is_its_own), by, reading: self.options.reading };
        let Some(verdicts) = repost::reconcile(&stubs.iter().map(recognisable).collect_vec(), messages, rules) else {
            return Ok(None);
        };
        let position = |(message, verdict): (&posted::Message, &Verdict)| match *verdict {
            Verdict::Duplicate(at) if message.role != Role::System => Some(stubs[at].position),
            _ => None,
        };
        let repeated = messages.iter().zip(&verdicts).filter_map(position).collect_vec();
        let first_position = repeated.first().copied().unwrap_or(conversation.length);
        Ok(Some(Destination { conversation, stubs, verdicts, first_position, repeated: repeated.len() }))
    }

    /// A post with no agent sees every agent's messages, and must not guess which of two an id stands for.
    fn refuse_shared_ids(&self, stubs: &[MessageStub]) -> Result<()> {
        let shared: HashSet<_> = stubs.iter().filter_map(|stub| stub.external_id.as_ref()).duplicates().collect();
        match self.posted.messages.iter().find_map(|message| shared.get(message.external_id.as_ref()?)) {
            Some(id) => Err(Error::conflict(format_args!(
                "several agents have a message `{id}` in this conversation; set `agent` to say whose this is"
            ))),
            None => Ok(()),
        }
    }

    /// Far enough back for all that the post can share with the end, with replies that were regenerated in between.
    fn near_end(&self, conversation: &Conversation) -> i32 {
        let reach = i32::try_from(self.posted.messages.len() + LONGEST_EXCHANGE).unwrap_or(i32::MAX);
        conversation.length.saturating_sub(reach)
    }

    /// How many messages at the head of the post have this digest.
    fn covered_by(&self, digest: &[u8]) -> usize {
        self.digests.iter().position(|own| own.0 == digest).map_or(0, |last| last + 1)
    }

    /// A turn that has no id or time to tell a retry from the same words said again.
    fn is_bare_turn(&self) -> bool {
        let is_bare = |message: &posted::Message| message.external_id.is_none() && message.timestamp.is_none();
        self.is_turn && !self.options.append && self.spoken().all(is_bare)
    }

    fn all_have_ids(&self) -> bool {
        self.posted.messages.iter().all(|message| message.external_id.is_some())
    }

    fn spoken(&self) -> impl Iterator<Item = &posted::Message> {
        self.posted.messages.iter().filter(|message| message.role != Role::System)
    }
}

pub(super) fn recognisable(stub: &MessageStub) -> Stored {
    Stored {
        external_id: stub.external_id.clone(),
        fingerprint: Fingerprint(stub.fingerprint.first_chunk().copied().unwrap_or_default()),
        timestamp: stub.time_given.then_some(stub.said_at),
        zone: stub.zone,
        date_order: stub.date_order.as_ref().and_then(|order| order.parse().ok()),
        deleted: stub.state == MessageState::Deleted,
    }
}

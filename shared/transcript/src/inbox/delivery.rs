//! Hands conversations over: all at the end of a post, and in a stream whenever a post's worth is held.

use std::{mem, ops::ControlFlow};

use super::{
    Inbox, Overflow,
    draft::{Draft, Load, OVERLAP},
};
use crate::{
    Conversation, Format, SkipReason,
    error::{Kind, ParseError, Result},
    privacy::Postscripts,
};

impl Inbox<'_> {
    /// Once a stream holds a post's worth, it hands over the whole conversations, and only then pieces of open ones.
    pub(super) fn make_room(&mut self) -> Result<()> {
        let limits = self.options.limits;
        if self.overflow == Overflow::Refuse && self.held.messages > limits.max_messages {
            return Err(ParseError::too_large(format_args!(
                "the transcript has more than the limit of {} messages; `nightjar ingest` sends larger files in pieces",
                limits.max_messages
            )));
        }
        let is_full =
            |held: Load| held.messages + OVERLAP >= limits.max_messages || held.bytes >= limits.max_body_bytes / 2;
        if self.overflow == Overflow::Refuse || !is_full(self.held) {
            return Ok(());
        }
        // What is handed over cannot be made private afterwards. Apps' exports, which are the largest, never ask for it.
        if matches!(self.postscripts, Postscripts::Unknown) && self.format < Format::Chatgpt {
            return Err(ParseError::signal(Kind::NeedsSurvey));
        }
        self.deliver_ended()?;
        if !is_full(self.held) {
            return Ok(());
        }
        // A named conversation that has gone quiet can be joined again by its name, and need not stay in memory.
        let usual = Draft::new(self.options.agent.clone()).privacy;
        self.by_heading.retain(|heading, slot| {
            let is_quiet = |draft: &Draft| draft.fresh.messages == 0 && !draft.failed && draft.privacy == usual;
            let goes = heading.name.is_some() && self.started > 1 && self.open.get(slot).is_some_and(is_quiet);
            !goes || self.open.remove(slot).is_none()
        });
        let mut open = mem::take(&mut self.open);
        let outcome = open.values_mut().filter(|draft| draft.fresh.messages > 0).try_for_each(|draft| {
            let is_wanted = self.account_for(draft);
            let piece = draft.piece(limits.max_body_bytes / 4);
            if is_wanted { self.deliver(piece) } else { Ok(()) }
        });
        self.open = open;
        outcome
    }

    pub(super) fn deliver_ended(&mut self) -> Result<()> {
        mem::take(&mut self.ended).into_values().try_for_each(|mut draft| {
            if self.account_for(&mut draft) { self.deliver(draft.into_conversation()) } else { Ok(()) }
        })
    }

    /// Counts a conversation that is about to be handed over, and says whether it can be.
    fn account_for(&mut self, draft: &mut Draft) -> bool {
        self.release(draft.fresh);
        if self.options.by_user && draft.user.is_none() {
            self.notes.skip(SkipReason::BadConversation, draft.fresh.messages);
            let cause = "the messages name no user; `user_column` says which column or key does";
            self.report_failure(ParseError::invalid(cause), "a conversation");
            return false;
        }
        draft.settle_name(self.options.conversation.as_deref(), self.started > 1);
        self.delivered = (self.delivered.0 + usize::from(!draft.split), self.delivered.1 + draft.fresh.messages);
        let is_undated = draft.messages.iter().all(|message| message.timestamp.is_none());
        self.notes.undated_conversations += usize::from(is_undated && !draft.split);
        true
    }

    pub(super) fn release(&mut self, load: Load) {
        self.held = Load { messages: self.held.messages - load.messages, bytes: self.held.bytes - load.bytes };
    }

    fn deliver(&mut self, mut conversation: Conversation) -> Result<()> {
        conversation.name = self.label(conversation.name, "conversation name")?;
        match (self.sink)(conversation) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(ParseError::signal(Kind::Stopped)),
        }
    }
}

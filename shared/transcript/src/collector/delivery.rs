//! Hands conversations over: all at the end of a post, and in a stream whenever enough for one post is held.

use std::{mem, ops::ControlFlow};

use super::{
    Collector, Overflow,
    draft::{Draft, OVERLAP, Size},
};
use crate::{
    Conversation, Format, SkipReason,
    error::{Kind, ParseError, Result},
    privacy::LatePrivacy,
};

impl Collector<'_> {
    /// Once a stream holds enough for one post, it hands over the whole conversations, and only then pieces of open ones.
    pub(super) fn enforce_capacity(&mut self) -> Result<()> {
        let limits = self.options.limits;
        if self.overflow == Overflow::Refuse && self.held.messages > limits.max_messages {
            return Err(ParseError::too_large(format_args!(
                "the transcript has more than the limit of {} messages; `nightjar ingest` sends larger files in pieces",
                limits.max_messages
            )));
        }
        let is_full =
            |held: Size| held.messages + OVERLAP >= limits.max_messages || held.bytes >= limits.max_body_bytes / 2;
        if self.overflow == Overflow::Refuse || !is_full(self.held) {
            return Ok(());
        }
        // A later `agent` or `remember` cannot reach what was handed over, so a prescan looks for them first. Apps'
        // exports never have those fields, and are spared the extra pass.
        if matches!(self.late_privacy, LatePrivacy::Unknown) && self.format < Format::Chatgpt {
            return Err(ParseError::signal(Kind::NeedsPrescan));
        }
        self.deliver_ended()?;
        if !is_full(self.held) {
            return Ok(());
        }
        // A named conversation that has gone quiet can be joined again by its name, and need not stay in memory.
        let usual = Draft::new(self.options.agent.clone()).privacy;
        self.by_metadata.retain(|metadata, draft_id| {
            let is_quiet = |draft: &Draft| draft.pending.messages == 0 && !draft.failed && draft.privacy == usual;
            let goes = metadata.name.is_some() && self.started > 1 && self.open.get(draft_id).is_some_and(is_quiet);
            !goes || self.open.remove(draft_id).is_none()
        });
        let mut open = mem::take(&mut self.open);
        let outcome = open.values_mut().filter(|draft| draft.pending.messages > 0).try_for_each(|draft| {
            let is_wanted = self.prepare(draft);
            let piece = draft.piece(limits.max_body_bytes / 4);
            if is_wanted { self.deliver(piece) } else { Ok(()) }
        });
        self.open = open;
        outcome
    }

    pub(super) fn deliver_ended(&mut self) -> Result<()> {
        mem::take(&mut self.ended).into_values().try_for_each(|mut draft| {
            if self.prepare(&mut draft) { self.deliver(draft.into_conversation()) } else { Ok(()) }
        })
    }

    /// Counts a conversation that is about to be handed over, and says whether it can be.
    fn prepare(&mut self, draft: &mut Draft) -> bool {
        self.release(draft.pending);
        if self.options.by_user && draft.user.is_none() {
            self.diagnostics.skip(SkipReason::BadConversation, draft.pending.messages);
            let cause = "the messages name no user; `user_column` says which column or key does";
            self.report_failure(ParseError::invalid(cause), "a conversation");
            return false;
        }
        draft.settle_name(self.options.conversation.as_deref(), self.started > 1);
        self.delivered = (self.delivered.0 + usize::from(!draft.split), self.delivered.1 + draft.pending.messages);
        let is_undated = draft.messages.iter().all(|message| message.timestamp.is_none());
        self.diagnostics.undated_conversations += usize::from(is_undated && !draft.split);
        true
    }

    pub(super) fn release(&mut self, size: Size) {
        self.held = Size { messages: self.held.messages - size.messages, bytes: self.held.bytes - size.bytes };
    }

    fn deliver(&mut self, mut conversation: Conversation) -> Result<()> {
        conversation.name = self.options.limits.label(conversation.name, "conversation name")?;
        match (self.sink)(conversation) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(ParseError::signal(Kind::Stopped)),
        }
    }
}

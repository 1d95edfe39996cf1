//! Requests to forget that the owner makes in a chat. No engine has a part in this, so it is the same under each.
//!
//! What comes of a chat must not depend on where its batches end. So a batch is always read as it was said, and the
//! requests are honoured afterwards, in the same write. And as a later batch could not look back past a request, the
//! turns that follow one in its own batch do not either.

mod wording;

use std::{collections::HashSet, mem};

use nightjar_core::{BatchId, MessageId, Role, Turn, Window};
use nightjar_curation::{align_quotes, apply_requests};
use nightjar_queue::Tx;
use nightjar_store::{Message, Result, UserScope, without};

/// The requests that bear on one batch.
pub(crate) struct Requests {
    batch: BatchId,
    /// The messages of those that were honoured before this reading.
    standing: Vec<Message>,
    /// The batch's messages that hold one.
    new: Vec<MessageId>,
}

impl Requests {
    /// Takes the requests out of the window, so that nothing is learned from their words.
    ///
    /// A first reading also gets what a request has hidden meanwhile, or an undo would have no memory to bring back.
    pub(crate) async fn take(user: &UserScope, batch: BatchId, window: &mut Window, is_first: bool) -> Result<Self> {
        let standing = user.requests_bearing_on(batch).await?;
        if is_first && !standing.is_empty() {
            let as_said = |message: Message| Turn { content: message.before_requests(), ..message.into() };
            window.turns = user.batch_messages(batch).await?.into_iter().map(as_said).collect();
        }
        let mut new = Vec::new();
        for turn in window.turns.iter_mut().filter(|turn| turn.by_owner) {
            let ranges: Vec<_> = wording::requests(&turn.content).into_iter().map(|request| request.range).collect();
            if !ranges.is_empty() {
                turn.content = without(&turn.content, ranges);
                new.push(turn.id);
            }
        }
        Ok(Self { batch, standing, new })
    }

    /// The parts of the window that an engine reads one by one. Without a request there is one.
    pub(crate) fn parts_of(&self, window: &Window) -> Vec<Window> {
        split(window, &self.standing.iter().map(|message| message.id).chain(self.new.iter().copied()).collect())
    }

    /// Call it once the batch's memories and signs are stored.
    pub(crate) async fn apply_requests(self, tx: &mut Tx) -> Result<()> {
        if self.standing.is_empty() && self.new.is_empty() {
            return Ok(());
        }
        let messages = tx.batch_messages(self.batch).await?;
        for asking in self.standing.iter().filter(|asking| !self.new.contains(&asking.id)) {
            // It may have been undone while the batch was read.
            if tx.note_forget_request(asking).await? {
                apply_requests(tx, asking, &wording::requests(asking.written()), Some(self.batch)).await?;
            }
        }
        for asking in messages.iter().filter(|message| self.new.contains(&message.id)) {
            if tx.note_forget_request(asking).await? {
                apply_requests(tx, asking, &wording::requests(asking.written()), None).await?;
            }
        }
        align_quotes(tx, messages.iter().filter(|message| message.cuts.is_some()).map(|it| it.id).collect()).await
    }
}

/// A part ends with a request. The replies to that are in none, and neither is a message of which nothing is left.
fn split(window: &Window, asking: &HashSet<MessageId>) -> Vec<Window> {
    let blank = || Window { owner: window.owner.clone(), ..Window::default() };
    let (mut parts, mut part, mut is_reply) = (Vec::new(), blank(), false);
    let turns = window.earlier.iter().map(|turn| (turn, false)).chain(window.turns.iter().map(|turn| (turn, true)));
    for (turn, is_new) in turns {
        is_reply &= turn.role != Role::User;
        if !is_reply && !turn.content.is_empty() {
            if is_new { &mut part.turns } else { &mut part.earlier }.push(turn.clone());
        }
        if asking.contains(&turn.id) {
            parts.push(mem::replace(&mut part, blank()));
            is_reply = true;
        }
    }
    parts.push(part);
    parts.retain(|part| !part.turns.is_empty());
    parts
}

//! One conversation while its messages are being read.

use std::collections::HashMap;

use nightjar_core::Timestamp;

use crate::{
    Conversation, Fingerprint, MADE_UP_PREFIX, Message,
    error::{ParseError, Result},
    people::People,
    privacy::Privacy,
    repost,
};

/// How many messages of one piece open the next, so that the server can join pieces that have no ids.
pub(super) const OVERLAP: usize = 8;

#[derive(Default)]
pub(super) struct Draft {
    pub(super) name: Option<String>,
    pub(super) user: Option<String>,
    pub(super) privacy: Privacy,
    pub(super) messages: Vec<Message>,
    /// The messages that have not been handed over, and their size.
    pub(super) pending: Size,
    /// Whether it has ever had a message.
    pub(super) started: bool,
    /// Whether a piece was handed over, after which `name` is final.
    pub(super) split: bool,
    pub(super) failed: bool,
    pub(super) people: People,
    ids: HashMap<String, FirstUse>,
}

struct FirstUse {
    said: (Fingerprint, Option<Timestamp>),
    uses: usize,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Size {
    pub(super) messages: usize,
    pub(super) bytes: usize,
}

pub(super) enum IdUse {
    First,
    Repeat,
    /// Another message has it. This is a free id to use in its place.
    Clash(String),
}

impl Draft {
    pub(super) fn new(agent: Option<String>) -> Self {
        Self { privacy: Privacy { agent, do_not_remember: false }, ..Self::default() }
    }

    pub(super) fn restrict(&mut self, privacy: &Privacy) -> Result<()> {
        let stricter = self.privacy.and(privacy)?;
        if self.split && stricter != self.privacy {
            return Err(ParseError::ambiguous(
                "`agent` or `remember` first appears here, far into a long conversation; state it on its first row",
            ));
        }
        self.privacy = stricter;
        Ok(())
    }

    pub(super) fn register_id(&mut self, id: &str, message: &Message) -> IdUse {
        let said = (message.fingerprint(), message.timestamp);
        let mut free = id.to_owned();
        while self.ids.contains_key(&free) {
            let Some(first) = self.ids.get_mut(id).filter(|first| first.said != said) else { return IdUse::Repeat };
            first.uses += 1;
            free = format!("{id}#{}", first.uses);
        }
        self.ids.insert(free.clone(), FirstUse { said, uses: 1 });
        if free == id { IdUse::First } else { IdUse::Clash(free) }
    }

    /// Applies the `conversation` option, which replaces the name of a lone conversation and prefixes those of several.
    pub(super) fn settle_name(&mut self, option: Option<&str>, several: bool) {
        let Some(option) = option.filter(|_| !self.split) else { return };
        let own = self.name.take().unwrap_or_else(|| self.opening());
        self.name = Some(if several { format!("{option}/{own}") } else { option.to_owned() });
    }

    /// Stands for the first messages, so that a name made of it stays the same as the conversation grows or moves.
    fn opening(&self) -> String {
        let opening = &self.messages[..self.messages.len().min(OVERLAP)];
        repost::digests(opening).last().map_or_else(String::new, |digest| hex::encode(&digest.0[..8]))
    }

    /// Hands over the messages so far, and keeps the last few to open the next piece.
    pub(super) fn piece(&mut self, max_overlap_bytes: usize) -> Conversation {
        if self.name.is_none() {
            self.name = Some(format!("{MADE_UP_PREFIX}{}", self.opening()));
        }
        let mut room = Some(max_overlap_bytes);
        let fits = |message: &&Message| {
            room = room.and_then(|room| room.checked_sub(message.json_size()));
            room.is_some()
        };
        let kept = self.messages.iter().rev().take(OVERLAP).take_while(fits).count();
        let tail = &self.messages[self.messages.len() - kept..];
        let tail = if tail.iter().all(|message| message.external_id.is_some()) { Vec::new() } else { tail.to_vec() };
        let messages = std::mem::replace(&mut self.messages, tail);
        (self.split, self.pending, self.ids) = (true, Size::default(), HashMap::new());
        let Privacy { agent, do_not_remember } = self.privacy.clone();
        Conversation { name: self.name.clone(), user: self.user.clone(), agent, remember: !do_not_remember, messages }
    }

    pub(super) fn into_conversation(self) -> Conversation {
        let Privacy { agent, do_not_remember } = self.privacy;
        Conversation { name: self.name, user: self.user, agent, remember: !do_not_remember, messages: self.messages }
    }
}

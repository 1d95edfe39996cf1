//! Decides which of the posted messages are already stored.
//!
//! Ids decide where there are any. The other messages are lined up with the stored conversation by their order, since
//! the same words can be said twice. System prompts stand outside that order: apps rewrite them on every turn and keep
//! them at the head of a sliding window.

mod align;
mod overlap;
mod reading;

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{Role, Timestamp, Zone};
pub use reading::Reading;
use sha2::{Digest, Sha256};

use crate::{DateOrder, Fingerprint, Message};

/// So many equal messages in a row are no coincidence.
const CONVINCING_RUN: usize = 3;
/// The most messages that one exchange has, with its tools' results.
pub const LONGEST_EXCHANGE: usize = 64;

/// What matching needs to know of a stored message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stored {
    pub external_id: Option<String>,
    pub fingerprint: Fingerprint,
    /// `None` if the time was defaulted.
    pub timestamp: Option<Timestamp>,
    pub zone: Zone,
    /// The `date_order` that it was posted with.
    pub date_order: Option<DateOrder>,
    pub deleted: bool,
}

/// What to do with a posted message. The index is into the stored messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    New,
    Duplicate(usize),
    Edit(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Whether the post names its conversation. Only then is a known id on another text an edit.
    pub named: bool,
    pub by: Evidence,
    pub reading: Reading,
}

/// What shows that a message with no id is already stored. `known` counts the messages at the head of the post that
/// have the [digest](digests) of an earlier post.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Nothing does.
    None,
    /// Its neighbours, anywhere in the conversation.
    Order { known: usize },
    /// The conversation ends with it. A whole exchange may well be said again, so that counts only for a retry.
    Exchange { may_be_retry: bool },
    /// The post starts with all of an earlier one, which was stored from the first of these messages on.
    Thread { known: usize },
    /// The post is a window on the conversation: it opens with its end, or lies within it.
    Window,
}

/// A message from either side, as it is compared.
#[derive(Debug, Clone, Copy)]
struct Mark<'a> {
    /// Its position among all the messages of its side.
    index: usize,
    id: Option<&'a str>,
    fingerprint: Fingerprint,
    time: Option<Timestamp>,
}

impl Mark<'_> {
    fn matches(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.fits(other)
    }

    /// Whether the ids and times agree, as far as both sides give them.
    fn fits(&self, other: &Self) -> bool {
        self.id.zip(other.id).is_none_or(|(a, b)| a == b) && self.time.zip(other.time).is_none_or(|(a, b)| a == b)
    }

    fn is_spoken(&self) -> bool {
        !self.fingerprint.has_role(Role::System)
    }

    fn is_reply(&self) -> bool {
        self.fingerprint.has_role(Role::Assistant)
    }
}

fn stored_marks(stored: &[Stored]) -> impl Iterator<Item = Mark<'_>> {
    stored.iter().enumerate().map(|(index, message)| Mark {
        index,
        id: message.external_id.as_deref(),
        fingerprint: message.fingerprint,
        time: message.timestamp,
    })
}

fn posted_marks(posted: &[Message]) -> impl Iterator<Item = Mark<'_>> {
    posted.iter().enumerate().map(|(index, message)| Mark {
        index,
        id: message.external_id.as_deref(),
        fingerprint: message.fingerprint(),
        time: message.timestamp,
    })
}

/// Gives a verdict for each posted message, in time that is linear in both lists. A post that names no conversation
/// gets none if it does not belong to this one.
///
/// `stored` is in the order of arrival, and has every message of the conversation whose id is among the posted ones.
pub fn reconcile(stored: &[Stored], posted: &[Message], rules: Rules) -> Option<Vec<Verdict>> {
    let new: Vec<_> = posted_marks(posted).collect();
    let partners = rules.reading.best_match(stored, posted.len(), |old| pair(old, &new, rules))?;
    let verdict = |(mark, partner): (&Mark, Option<usize>)| match partner {
        None => Verdict::New,
        Some(at) if stored[at].deleted || stored[at].fingerprint == mark.fingerprint => Verdict::Duplicate(at),
        Some(at) => Verdict::Edit(at),
    };
    Some(new.iter().zip(partners).map(verdict).collect())
}

/// For each posted message, the position of the stored one that it stands for.
type Partners = Vec<Option<usize>>;

fn pair(stored: &[Mark], posted: &[Mark], rules: Rules) -> Option<Partners> {
    let by_id: HashMap<_, _> = stored.iter().filter_map(|mark| Some((mark.id?, mark.index))).collect();
    let mut partners: Partners = posted.iter().map(|mark| by_id.get(mark.id?).copied()).collect();
    let clashes = |(mark, partner): (&Mark, &Option<usize>)| partner.is_some_and(|at| !stored[at].matches(mark));
    if !rules.named && posted.iter().zip(&partners).any(clashes) {
        return None;
    }

    let (old, old_prompts): (Vec<_>, Vec<_>) = stored.iter().copied().partition(Mark::is_spoken);
    let (new, new_prompts): (Vec<_>, Vec<_>) = posted.iter().copied().partition(Mark::is_spoken);
    let spoken = |known| new.partition_point(|mark| mark.index < known);
    let all = |places: Vec<usize>| places.into_iter().map(Some).collect();
    let lined_up: Partners = match rules.by {
        Evidence::None => return Some(partners),
        Evidence::Order { .. } if posted.iter().all(|mark| mark.id.is_some()) => return Some(partners),
        Evidence::Order { known } => align::align(&old, &new, spoken(known)),
        Evidence::Exchange { may_be_retry } => all(overlap::exchange(&old, &new, may_be_retry)),
        Evidence::Thread { known } => all(overlap::thread(&old, &new, spoken(known))?),
        Evidence::Window => all(overlap::window(&old, &new)?),
    };
    for (mark, partner) in new.iter().zip(lined_up) {
        partners[mark.index] = partners[mark.index].or(partner.map(|at| old[at].index));
    }
    let prompts: HashMap<_, _> = old_prompts.iter().map(|mark| (mark.fingerprint, mark.index)).collect();
    for prompt in new_prompts.iter().filter(|prompt| prompt.id.is_none()) {
        partners[prompt.index] = prompts.get(&prompt.fingerprint).copied();
    }
    Some(partners)
}

/// Whether this is one turn of a chat: a human's message, the reply, or both in either order. Before a reply the human
/// may have written several times.
pub fn is_exchange(posted: &[Message]) -> bool {
    let spoken = posted.iter().filter(|message| message.role != Role::System);
    let spoken: Vec<_> = spoken.take(LONGEST_EXCHANGE + 1).collect();
    let is_human = |message: &Message| message.role == Role::User;
    let sides: Vec<_> = spoken.chunk_by(|before, after| is_human(before) == is_human(after)).collect();
    spoken.len() <= LONGEST_EXCHANGE
        && match sides[..] {
            [asked, _] if is_human(asked[0]) => asked.iter().map(|message| &message.name).all_equal(),
            [last] | [_, last] => last.len() == 1 || !is_human(last[0]),
            _ => false,
        }
}

/// A hash chain in which entry `i` stands for `posted[..=i]`, system prompts aside.
///
/// The store keeps a post's last entry. A later post that has the entry among its own starts with the same texts.
pub fn digests(posted: &[Message]) -> Vec<Fingerprint> {
    let mut chain: Option<Fingerprint> = None;
    let link = |mark: Mark| {
        if mark.is_spoken() {
            let before = chain.map_or([0; 16], |digest| digest.0);
            chain = Some(Fingerprint::of(Sha256::new().chain_update(before).chain_update(mark.fingerprint.0)));
        }
        chain.unwrap_or(mark.fingerprint)
    };
    posted_marks(posted).map(link).collect()
}

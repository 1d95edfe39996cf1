//! Decides which of the posted messages are already stored.
//!
//! Ids decide where there are any. The other messages are lined up with the stored conversation by their order, since
//! the same words can be said twice. System prompts stand outside that order: apps rewrite them on every turn and keep
//! them at the head of a sliding window.

mod align;

use std::collections::HashMap;

use nightjar_core::{Role, Timestamp};
use sha2::{Digest, Sha256};

use crate::{Fingerprint, Message};

/// What matching needs to know of a stored message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stored {
    pub external_id: Option<String>,
    pub fingerprint: Fingerprint,
    /// `None` if the time was defaulted.
    pub timestamp: Option<Timestamp>,
    pub deleted: bool,
}

/// What to do with a posted message. The index is into the stored messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    New,
    Duplicate(usize),
    Edit(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// Whether the post names its conversation. Only then can a message without an id be an edit.
    pub named: bool,
    /// Whether every message without an id is new.
    pub append: bool,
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

/// Gives a verdict for each posted message, in time that is linear in both lists.
///
/// `stored` is the whole conversation in the order of arrival. If every posted message has an id, or `append` is set,
/// the messages with the posted ids are enough.
pub fn reconcile(stored: &[Stored], posted: &[Message], rules: Rules) -> Vec<Verdict> {
    let by_id: HashMap<_, _> = stored_marks(stored).filter_map(|mark| Some((mark.id?, mark.index))).collect();
    let marks: Vec<_> = posted_marks(posted).collect();
    let mut partners: Vec<_> = marks.iter().map(|mark| by_id.get(mark.id?).copied()).collect();

    if !rules.append && marks.iter().any(|mark| mark.id.is_none()) {
        let (old, old_prompts): (Vec<_>, Vec<_>) = stored_marks(stored).partition(Mark::is_spoken);
        let (new, new_prompts): (Vec<_>, Vec<_>) = marks.iter().copied().partition(Mark::is_spoken);
        let prompts: HashMap<_, _> = old_prompts.iter().map(|mark| (mark.fingerprint, mark.index)).collect();
        for prompt in new_prompts.iter().filter(|prompt| prompt.id.is_none()) {
            partners[prompt.index] = prompts.get(&prompt.fingerprint).copied();
        }
        for (mark, partner) in new.iter().zip(align::align(&old, &new, rules.named)) {
            partners[mark.index] = partners[mark.index].or(partner.map(|at| old[at].index));
        }
    }

    let verdict = |(mark, partner): (&Mark, Option<usize>)| match partner {
        None => Verdict::New,
        Some(at) if stored[at].deleted || stored[at].fingerprint == mark.fingerprint => Verdict::Duplicate(at),
        Some(at) => Verdict::Edit(at),
    };
    marks.iter().zip(partners).map(verdict).collect()
}

/// A hash chain in which entry `i` stands for `posted[..=i]`, system prompts aside.
///
/// The store keeps the last entry of an unnamed conversation. A later post may continue that conversation if the entry
/// is among its own, and [`continues`] has the last word.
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

/// Whether `posted` starts with all of `stored`, system prompts aside. Ids and given times must agree too.
pub fn continues(stored: &[Stored], posted: &[Message]) -> bool {
    let mut posted = posted_marks(posted).filter(Mark::is_spoken);
    stored_marks(stored).filter(Mark::is_spoken).all(|old| posted.next().is_some_and(|new| new.matches(&old)))
}

//! Decides which of the posted messages are already stored.
//!
//! Ids decide where there are any. The other messages are lined up with the stored conversation by their order, since
//! the same words can be said twice. System prompts stand outside that order: apps rewrite them on every turn and keep
//! them at the head of a sliding window.

mod align;
mod entry;
mod overlap;
mod reading;
mod reread;

use std::collections::HashMap;

pub use entry::Stored;
use entry::{Entry, Matches, posted_entries};
use itertools::Itertools;
use nightjar_core::Role;
pub use reading::Reading;
use sha2::{Digest, Sha256};

use crate::{Fingerprint, Message};

/// The most messages that one exchange has, with its tools' results.
pub const LONGEST_EXCHANGE: usize = 64;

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
    /// The post is a window on the conversation: it opens with its end, or lies within it. Or it is the same file, read
    /// differently.
    Window,
}

/// Gives a verdict for each posted message, in time that is linear in both lists. A post that names no conversation
/// gets none if it does not belong to this one.
///
/// `stored` is in the order of arrival, and has every message of the conversation whose id is among the posted ones.
pub fn reconcile(stored: &[Stored], posted: &[Message], rules: Rules) -> Option<Vec<Verdict>> {
    let new: Vec<_> = posted_entries(posted).collect();
    let matches = rules.reading.best_match(stored, posted.len(), |old| pair(old, &new, posted, rules))?;
    let verdict = |(entry, counterpart): (&Entry, Option<usize>)| match counterpart {
        None => Verdict::New,
        Some(at) if stored[at].deleted || stored[at].fingerprint == entry.fingerprint => Verdict::Duplicate(at),
        Some(at) => Verdict::Edit(at),
    };
    Some(new.iter().zip(matches).map(verdict).collect())
}

fn pair(stored: &[Entry], posted: &[Entry], messages: &[Message], rules: Rules) -> Option<Matches> {
    let by_id: HashMap<_, _> = stored.iter().filter_map(|entry| Some((entry.id?, entry.index))).collect();
    let mut matches: Matches = posted.iter().map(|entry| by_id.get(entry.id?).copied()).collect();
    let clashes =
        |(entry, counterpart): (&Entry, &Option<usize>)| counterpart.is_some_and(|at| !stored[at].matches(entry));
    if !rules.named && posted.iter().zip(&matches).any(clashes) {
        return None;
    }

    let (old, old_prompts): (Vec<_>, Vec<_>) = stored.iter().copied().partition(Entry::is_spoken);
    let (new, new_prompts): (Vec<_>, Vec<_>) = posted.iter().copied().partition(Entry::is_spoken);
    let spoken = |known| new.partition_point(|entry| entry.index < known);
    let all = |places: Vec<usize>| places.into_iter().map(Some).collect();
    let reread = || reread::reread(&old, &new, messages);
    let lined_up: Matches = match rules.by {
        Evidence::None => return Some(matches),
        Evidence::Order { .. } if posted.iter().all(|entry| entry.id.is_some()) => return Some(matches),
        Evidence::Order { known } => match reread().filter(|reread| reread.has_corrections) {
            Some(reread) => reread.matches,
            None => align::align(&old, &new, spoken(known)),
        },
        Evidence::Exchange { may_be_retry } => all(overlap::exchange(&old, &new, may_be_retry)),
        Evidence::Thread { known } => all(overlap::thread(&old, &new, spoken(known))?),
        Evidence::Window => overlap::window(&old, &new).map(all).or_else(|| Some(reread()?.matches))?,
    };
    for (entry, counterpart) in new.iter().zip(lined_up) {
        matches[entry.index] = matches[entry.index].or(counterpart.map(|at| old[at].index));
    }
    let prompts: HashMap<_, _> = old_prompts.iter().map(|entry| (entry.fingerprint, entry.index)).collect();
    for prompt in new_prompts.iter().filter(|prompt| prompt.id.is_none()) {
        matches[prompt.index] = prompts.get(&prompt.fingerprint).copied();
    }
    Some(matches)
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
    let link = |entry: Entry| {
        if entry.is_spoken() {
            let before = chain.map_or([0; 16], |digest| digest.0);
            chain = Some(Fingerprint::of(Sha256::new().chain_update(before).chain_update(entry.fingerprint.0)));
        }
        chain.unwrap_or(entry.fingerprint)
    };
    posted_entries(posted).map(link).collect()
}

//! Lines up posted messages with stored ones when ids do not say which is which.
//!
//! The stored list is in the order of arrival, so it also holds replies that were regenerated and branches that were
//! left. The posted head is placed first. From there the two lists are walked together, and the walk leaves its path
//! only on good evidence, because a message that is wrongly called a duplicate is lost.

use std::collections::{HashMap, HashSet};

use nightjar_core::Timestamp;

use super::entry::{CONVINCING_RUN, Entry, Matches};
use crate::Fingerprint;

/// The bonus, counted in messages, for a run that starts where the stored chat starts or ends where it ends.
const EDGE_BONUS: usize = 2;
/// The most stored messages that one step looks at.
const MAX_PROBES: usize = 16;
/// Comparisons for each message that placing the head may take. Only a chat that repeats itself endlessly needs more.
const MAX_HEAD_COMPARISONS: usize = 16;

/// For each posted message, the position of the stored one that it repeats. The first `known` were posted before.
pub(super) fn align(stored: &[Entry], posted: &[Entry], known: usize) -> Matches {
    let mut alignment = Alignment::new(stored, posted);
    let mut matches = Vec::with_capacity(posted.len());
    for at in 0..posted.len() {
        let counterpart = alignment.counterpart(at);
        alignment.advance(counterpart);
        matches.push(counterpart);
    }
    // A message that an earlier post put in before stored ones was itself stored after them.
    let mut next = None;
    for (entry, counterpart) in posted.iter().zip(&mut matches).rev() {
        match *counterpart {
            Some(_) => next = *counterpart,
            None => *counterpart = next.and_then(|next| alignment.take_from(next + 1, entry)),
        }
    }
    // A message that was changed is stored at the end, where the walk takes it for the start of what is new.
    for (entry, counterpart) in posted.iter().zip(&mut matches).take(known).rev() {
        *counterpart = counterpart.or_else(|| alignment.take_from(0, entry));
    }
    matches
}

struct Alignment<'a> {
    stored: &'a [Entry<'a>],
    posted: &'a [Entry<'a>],
    by_id: HashMap<&'a str, usize>,
    by_text: HashMap<Fingerprint, Vec<usize>>,
    by_time: HashMap<(Fingerprint, Timestamp), Vec<usize>>,
    latest: Option<Timestamp>,
    /// Stored messages that have a partner, or whose id is among the posted ones.
    taken: Vec<bool>,
    /// Where the next posted message is expected, once the lists are known to overlap.
    cursor: Option<usize>,
    /// Whether the last posted message was found.
    in_step: bool,
    /// Whether the last stored message was found. What follows it is new, even if it was said before.
    past_end: bool,
}

impl<'a> Alignment<'a> {
    fn new(stored: &'a [Entry<'a>], posted: &'a [Entry<'a>]) -> Self {
        let posted_ids: HashSet<_> = posted.iter().filter_map(|entry| entry.id).collect();
        let mut alignment = Self {
            stored,
            posted,
            by_id: stored.iter().enumerate().filter_map(|(at, entry)| Some((entry.id?, at))).collect(),
            by_text: HashMap::new(),
            by_time: HashMap::new(),
            latest: stored.iter().filter_map(|entry| entry.time).max(),
            taken: stored.iter().map(|entry| entry.id.is_some_and(|id| posted_ids.contains(id))).collect(),
            cursor: None,
            in_step: false,
            past_end: false,
        };
        for (at, entry) in stored.iter().enumerate() {
            alignment.by_text.entry(entry.fingerprint).or_default().push(at);
            if let Some(time) = entry.time {
                alignment.by_time.entry((entry.fingerprint, time)).or_default().push(at);
            }
        }
        alignment.cursor = alignment.place_head();
        alignment.in_step = alignment.cursor.is_some();
        alignment
    }

    fn advance(&mut self, counterpart: Option<usize>) {
        self.in_step = counterpart.is_some();
        if let Some(at) = counterpart {
            self.taken[at] = true;
            self.cursor = Some(at + 1);
            self.past_end |= at + 1 == self.stored.len();
        }
    }

    /// Claims the last free copy of a message, from this position on.
    fn take_from(&mut self, first: usize, entry: &Entry) -> Option<usize> {
        let later = self.occurrences(entry).iter().rev().take(MAX_PROBES).take_while(|&&place| place >= first);
        let place = later.copied().find(|&place| !self.taken[place] && self.stored[place].matches(entry))?;
        self.taken[place] = true;
        Some(place)
    }

    /// Where the first posted message stands in the stored list, if the run that starts there is convincing.
    fn place_head(&self) -> Option<usize> {
        let starts = self.occurrences(self.posted.first()?);
        let (early, late) = starts.split_at(starts.partition_point(|at| at + self.posted.len() < self.stored.len()));
        let mut comparisons_left = MAX_HEAD_COMPARISONS * (self.stored.len() + self.posted.len());
        let mut best = None;
        for &start in early.first().into_iter().chain(late).chain(early.iter().skip(1).rev()) {
            let (length, end) = self.run(start, 0, usize::MAX);
            let at_end = end == self.stored.len();
            let regenerated = self.posted.get(length).is_some_and(Entry::is_reply)
                && self.stored[end..].iter().take(MAX_PROBES).all(Entry::is_reply);
            let score = length + if start == 0 || at_end { EDGE_BONUS } else { usize::from(regenerated) };
            if length > 0 && score >= CONVINCING_RUN {
                best = best.max(Some((score, at_end, std::cmp::Reverse(start))));
            }
            let Some(left) = comparisons_left.checked_sub(length + 1) else { break };
            comparisons_left = left;
        }
        best.map(|(_, _, start)| start.0)
    }

    /// How many posted messages from `at` follow the stored ones from `start`, and where in the stored list they end.
    fn run(&self, start: usize, at: usize, most: usize) -> (usize, usize) {
        let (mut length, mut end) = (0, start);
        for entry in self.posted.iter().skip(at).take(most) {
            let Some(found) = self.step(end, entry).filter(|&found| length > 0 || found == start) else { break };
            (length, end) = (length + 1, found + 1);
        }
        (length, end)
    }

    /// Finds a message at `from`, or a reply just past the replies that it replaced.
    fn step(&self, from: usize, entry: &Entry) -> Option<usize> {
        let ahead = self.stored.get(from..)?;
        let replies =
            if entry.is_reply() { ahead.iter().take(MAX_PROBES).take_while(|old| old.is_reply()).count() } else { 0 };
        ahead.iter().take(replies.max(1)).position(|old| old.matches(entry)).map(|offset| from + offset)
    }

    fn counterpart(&self, at: usize) -> Option<usize> {
        let entry = &self.posted[at];
        if let Some(&known) = entry.id.and_then(|id| self.by_id.get(id)) {
            return Some(known);
        }
        let expected = self.cursor.and_then(|cursor| self.step(cursor, entry)).filter(|&found| !self.taken[found]);
        expected.or_else(|| self.jump(at))
    }

    /// Finds a message away from the cursor: on a later branch, past a gap, or back where the walk left off.
    fn jump(&self, at: usize) -> Option<usize> {
        let entry = &self.posted[at];
        let places = self.occurrences(entry);
        let (behind, ahead) = places.split_at(places.partition_point(|&place| place < self.cursor.unwrap_or(0)));
        let candidates = ahead.iter().take(MAX_PROBES).chain(behind.iter().rev().take(MAX_PROBES));
        let convincing = |&place: &usize| {
            // New messages come at or after the latest stored time, so an equal earlier time settles it.
            let in_the_past = self.stored[place].time.is_some() && entry.time.is_some() && entry.time < self.latest;
            let resumes = self.in_step && place > 0 && self.taken[place - 1];
            let needed = match self.cursor {
                None => CONVINCING_RUN,
                Some(cursor) if place >= cursor && self.in_step => 1,
                Some(_) => 2,
            };
            in_the_past || resumes || (!self.past_end && self.run(place, at, needed).0 == needed)
        };
        candidates.copied().filter(|&place| !self.taken[place] && self.stored[place].matches(entry)).find(convincing)
    }

    /// The stored positions of this text, narrowed to its time where that is found.
    fn occurrences(&self, entry: &Entry) -> &[usize] {
        let timed = entry.time.and_then(|time| self.by_time.get(&(entry.fingerprint, time)));
        timed.or_else(|| self.by_text.get(&entry.fingerprint)).map_or(&[], Vec::as_slice)
    }
}

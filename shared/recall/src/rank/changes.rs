//! Finds what was said later about a record's claims, so that an outdated claim is never shown alone.

use std::mem;

use itertools::Itertools;
use nightjar_core::{Kind, RecordId, Status};

use super::{Adjustment, Scope, ScoreParts, Scored};
use crate::record::Detail;

/// Two memories whose matters are this near tell of one thing, though the judge saw no change between them.
const SAME_MATTER: f32 = 0.65;

/// Puts each pair in conflict where the better of the two stood, with its score. The later goes first, so that a limit
/// cuts the earlier. A message that states the earlier brings the later too.
pub(crate) fn pair_up(scope: &Scope<'_>, scored: Vec<Scored>) -> Vec<Scored> {
    let view = scope.view;
    if view.conflicts.is_empty() {
        return scored;
    }
    let mut own = vec![None; view.slots.len()];
    scored.iter().for_each(|result| own[result.at] = Some(result));
    let beside = |best: &Scored, at: usize| {
        let mut other = own[at].copied().unwrap_or_else(|| Scored::new(at, ScoreParts::default(), 0.0));
        other.evidence = best.evidence;
        other.adjust(Adjustment::Conflict, best.total() - other.total());
        other
    };
    let mut doubted = vec![Vec::new(); view.slots.len()];
    for &(earlier, later) in view.conflicts.iter().filter(|&&(_, later)| scope.admits(later)) {
        for (at, pair) in [(earlier, [later, earlier]), (later, [later, earlier]), (view.moment(earlier), [later; 2])] {
            doubted[at].extend(pair.into_iter().filter(|&at| scope.admits(at)));
        }
    }
    let mut is_placed = vec![false; view.slots.len()];
    let paired = scored.iter().flat_map(|best| doubted[best.at].iter().map(|&at| beside(best, at)).chain([*best]));
    paired.filter(|result| !mem::replace(&mut is_placed[result.at], true)).collect()
}

/// The later memory that may have changed this memory, or a claim in this message.
pub(crate) fn changed_by(scope: &Scope<'_>, at: usize) -> Option<usize> {
    let is_about = |earlier| earlier == at || scope.view.moment(earlier) == at;
    scope.view.conflicts.iter().find(|&&(earlier, later)| is_about(earlier) && scope.admits(later)).map(|pair| pair.1)
}

/// What replaced a record's claims or may have, as far as the filter lets that through. Where it lets through no
/// memory, a memory's message stands for it.
pub(crate) fn replacements(scope: &Scope<'_>, at: usize) -> Vec<usize> {
    let (view, as_of) = (scope.view, scope.filter.as_of);
    let stands = |&at: &usize| {
        let slot = &view.slots[at];
        !slot.is_outdated(as_of) && slot.record().memory().is_some_and(|memory| memory.status != Status::Merged)
    };
    let heir = |old| view.chain(old).find(stands);
    let claims = if view.slots[at].is_outdated(as_of) { claims(scope, at) } else { Vec::new() };
    let heirs = claims.into_iter().filter(|&claim| view.slots[claim].is_outdated(as_of)).filter_map(heir);
    let shown = |heir| [heir, view.moment(heir)].into_iter().find(|&at| scope.admits(at));
    heirs.filter_map(shown).chain(changed_by(scope, at)).unique().collect()
}

/// For each lasting claim of a record, the last thing that its speaker said later on the same matter.
pub(crate) fn last_words(scope: &Scope<'_>, at: usize) -> Vec<usize> {
    let view = scope.view;
    let last_word = |claim: usize| {
        let (slot, earlier) = (&view.slots[claim], view.slots[claim].record());
        let matter = earlier.memory().filter(|memory| memory.kind != Kind::Event)?.matter?;
        let follows = |&other: &usize| {
            let later = view.slots[other].record();
            (later.said_at, later.ordinal) > (earlier.said_at, earlier.ordinal)
                && view.slots[other].links.voice == slot.links.voice
                && later.memory().and_then(|memory| memory.matter).is_some_and(|it| it.nearness(&matter) >= SAME_MATTER)
                && scope.admits(other)
        };
        (view.messages..view.slots.len()).rev().find(follows)
    };
    claims(scope, at).into_iter().filter_map(last_word).unique().collect()
}

/// A memory itself, or those that a message gave or that a summary tells.
fn claims(scope: &Scope<'_>, at: usize) -> Vec<usize> {
    let view = scope.view;
    let others = view.messages..view.slots.len();
    match &view.slots[at].record().detail {
        Detail::Memory(_) => vec![at],
        Detail::Message(_) => others.filter(|&other| view.slots[other].links.source == Some(at)).collect(),
        Detail::Summary(summary) => {
            let is_told = |id: RecordId| summary.memories.iter().any(|&told| RecordId::from(told) == id);
            others.filter(|&other| is_told(view.slots[other].record().id)).collect()
        }
    }
}

//! Finds where a later memory is at odds with an earlier one.

use nightjar_core::{Change, Kind, Tense};
use nightjar_store::{Fact, Reason};

use super::{
    Finding,
    facet::{Facet, Room, Stance},
    lexicon::{self, CUES},
    value::{Contrast, Value},
};
use crate::{Case, Verdict};

/// A facet, and the memory that it is from.
#[derive(Clone, Copy)]
struct Side<'c> {
    facet: &'c Facet,
    case: &'c Case,
}

impl Side<'_> {
    fn says(self, cue: &str) -> bool {
        CUES.occurs_in(cue, &self.case.words)
    }

    fn is_former(self) -> bool {
        self.case.facts[self.facet.fact].tense == Tense::Former
    }
}

/// How surely one facet outdates another, the surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Sure,
    Likely,
    Doubtful,
}

pub(super) fn between(earlier: &Case, later: &Case) -> Option<Finding> {
    let mut clashes = Vec::new();
    for old in &earlier.facets {
        let rivals = || later.facets.iter().filter(|new| (new.entity, &new.attribute) == (old.entity, &old.attribute));
        if !rivals().any(|new| new.stance == old.stance && new.value == old.value) {
            let found = |facet| clash(Side { facet: old, case: earlier }, Side { facet, case: later });
            clashes.extend(rivals().filter_map(found).map(|clash| (clash, old.fact)));
        }
    }
    let &((strength, reason), _) = clashes.iter().min()?;
    let outdated: Vec<_> = clashes.iter().map(|&(_, fact)| &earlier.facts[fact]).collect();
    let verdict = match strength {
        Strength::Doubtful => Verdict::Conflict(Reason::NoSignOfChange),
        _ if says_more(earlier, &outdated, later) => Verdict::Conflict(Reason::PartlyOutdated),
        _ => Verdict::Supersedes(reason),
    };
    Some(if strength == Strength::Sure { Finding::Sure(verdict) } else { Finding::Likely(verdict) })
}

/// Whether retiring a memory would lose a fact that still stands: its main one, or one that is joined to that.
fn says_more(earlier: &Case, outdated: &[&Fact], later: &Case) -> bool {
    let is_lost = |fact: &Fact| {
        !outdated.iter().any(|&old| old.id == fact.id || belong_together(old, fact))
            && !later.facts.iter().any(|new| (&new.relation, &new.object) == (&fact.relation, &fact.object))
    };
    let claims = if CUES.occurs_in("coordinating", &earlier.words) { earlier.facts.len() } else { 1 };
    earlier.facts.iter().take(claims).any(is_lost)
}

/// Whether two facts are one claim read twice, as "started a job" and "works at Globex" are.
fn belong_together(one: &Fact, other: &Fact) -> bool {
    let narrows = |fact: &Fact, whole: &Fact| {
        !fact.object.is_empty() && whole.qualifiers.iter().any(|phrase| phrase.contains(&fact.object))
    };
    let is_about_work = |fact: &Fact| fact.relation.starts_with("work_");
    let is_named_kind =
        one.relation == other.relation && one.object_kind == other.object_kind && one.named != other.named;
    one.subject_id == other.subject_id
        && (narrows(one, other)
            || narrows(other, one)
            || is_named_kind
            || (is_about_work(one) && is_about_work(other) && one.relation != other.relation)
            || other.relation.starts_with(&format!("{}_", one.relation)))
}

fn clash(old: Side, new: Side) -> Option<(Strength, Reason)> {
    let is_correction = new.facet.cue == Some(Change::Correction);
    // One message holds no change of mind, unless it says so.
    let message = |side: Side| (side.case.memory.said_at, side.case.memory.ordinal);
    if message(old) == message(new) && !is_correction {
        return None;
    }
    let (strength, reason) = match (old.facet.stance, new.facet.stance) {
        (Stance::Holds, Stance::Denied | Stance::Ended) => {
            let is_over = new.facet.cue == Some(Change::NoLonger);
            (denied(old, new)?, if is_over { Reason::Ended } else { Reason::Reversed })
        }
        (Stance::Denied, Stance::Holds | Stance::Begun) => (resumed(old, new)?, Reason::Reversed),
        (Stance::Holds, Stance::Holds | Stance::Begun) => {
            let is_amount = matches!(new.facet.value, Value::Amount(_) | Value::Total(_));
            (replaced(old.facet, new)?, if is_amount { Reason::NewAmount } else { Reason::NewValue })
        }
        _ => return None,
    };
    Some((strength, if is_correction { Reason::Corrected } else { reason }))
}

fn by_cue(new: Side) -> Strength {
    // "Used to play the guitar" may tell of how someone came to play it still.
    if new.facet.cue.is_some() && !new.is_former() { Strength::Sure } else { Strength::Likely }
}

/// What held is said not to.
fn denied(old: Side, new: Side) -> Option<Strength> {
    let is_flat = new.facet.stance == Stance::Ended || !(new.says("hedging") || new.says("passing"));
    let covers = new.facet.value.covers(&old.facet.value) && new.facet.scope.is_subset(&old.facet.scope);
    (is_flat && covers).then(|| by_cue(new))
}

/// What did not hold is said to.
fn resumed(old: Side, new: Side) -> Option<Strength> {
    let (denial, claim) = (&old.facet.value, &new.facet.value);
    let is_same = denial.covers(claim) && (claim.covers(denial) || *denial == Value::Any);
    let is_flat = !new.says("hedging") && !old.says("hedging") && old.facet.scope.is_subset(&new.facet.scope);
    // Having been fired stays true of someone who works.
    let is_history = old.is_former() || (old.case.memory.kind == Kind::Event && new.facet.cue.is_none());
    (is_same && is_flat && !is_history).then(|| by_cue(new))
}

/// One value takes the place of another.
fn replaced(old: &Facet, later: Side) -> Option<Strength> {
    let new = later.facet;
    let contrast = old.value.contrast(&new.value);
    let is_total = matches!(new.value, Value::Total(_));
    let is_nested = old.scope.is_subset(&new.scope) || new.scope.is_subset(&old.scope);
    // A move is a move, with whomever it was made.
    let is_unscoped = Room::of(&old.attribute) == Room::One;
    let is_comparable = if is_total || new.cue.is_some() { is_nested || is_unscoped } else { old.scope == new.scope };
    if contrast == Contrast::None || !is_comparable || later.says("adding") || later.says("passing") {
        return None;
    }
    match (old.room.max(new.room), new.cue) {
        (Room::Many, _) | (Room::Several, None) => None,
        (Room::Swapped, _) => is_swap(old, later).then_some(Strength::Likely),
        (Room::Several, Some(_)) if old.attribute == "work_as" => Some(Strength::Likely),
        (_, Some(_)) => Some(Strength::Sure),
        (Room::One, None) if is_total => Some(Strength::Sure),
        (Room::One, None) if contrast == Contrast::Clear => Some(Strength::Likely),
        (Room::One | Room::UsuallyOne, None) => Some(Strength::Doubtful),
    }
}

/// Whether the later memory names what it replaces: "tea instead of coffee".
fn is_swap(old: &Facet, later: Side) -> bool {
    let Value::Thing(phrase) = &old.value else { return false };
    let words = lexicon::nouns(&later.case.memory.content);
    later.says("swapping") && phrase.words.iter().all(|word| words.contains(word))
}

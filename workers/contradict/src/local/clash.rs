//! Finds where a later memory is at odds with an earlier one.

use nightjar_core::{Change, Tense};
use nightjar_language::terms;
use nightjar_store::{Fact, Reason};

use super::{
    Finding,
    facet::{Facet, Room, Stance},
    lexicon::CUES,
    value::{Contrast, Value},
};
use crate::{Case, Verdict};

pub(super) fn between(earlier: &Case, later: &Case) -> Option<Finding> {
    let mut clashes = Vec::new();
    for old in &earlier.facets {
        let rivals = || later.facets.iter().filter(|new| (new.entity, &new.attribute) == (old.entity, &old.attribute));
        let is_upheld = rivals().any(|new| new.stance == old.stance && new.value == old.value);
        let findings = rivals().filter(|_| !is_upheld).filter_map(|new| clash((old, earlier), (new, later)));
        clashes.extend(findings.map(|finding| (old.fact, finding)));
    }
    let &(_, finding) = clashes.iter().min_by_key(|(_, finding)| weakness(*finding))?;

    let outdated: Vec<_> = clashes.iter().map(|&(fact, _)| &earlier.facts[fact]).collect();
    let is_lost = |fact: &Fact| {
        !outdated.iter().any(|&old| old.id == fact.id || belong_together(old, fact))
            && !later.facts.iter().any(|new| (&new.relation, &new.object) == (&fact.relation, &fact.object))
    };
    let partly = |verdict| match verdict {
        Verdict::Supersedes(_) if earlier.facts.iter().any(is_lost) => Verdict::Conflict(Reason::PartlyOutdated),
        verdict => verdict,
    };
    Some(match finding {
        Finding::Sure(verdict) => Finding::Sure(partly(verdict)),
        Finding::Likely(verdict) => Finding::Likely(partly(verdict)),
    })
}

fn weakness(finding: Finding) -> u8 {
    match finding {
        Finding::Sure(Verdict::Supersedes(_)) => 0,
        Finding::Likely(Verdict::Supersedes(_)) => 1,
        Finding::Sure(_) => 2,
        Finding::Likely(_) => 3,
    }
}

/// Whether two facts are one claim read twice, as "started a job" and "works at Globex" are.
fn belong_together(one: &Fact, other: &Fact) -> bool {
    let narrows = |fact: &Fact, whole: &Fact| whole.qualifiers.iter().any(|phrase| phrase.contains(&fact.object));
    let is_about_work = |fact: &Fact| fact.relation.starts_with("work_");
    one.subject_id == other.subject_id
        && (other.object.is_empty() && other.tense == one.tense
            || narrows(one, other)
            || narrows(other, one)
            || (is_about_work(one) && is_about_work(other) && one.relation != other.relation)
            || terms::words(&one.object).last().is_some_and(|noun| other.relation.contains(&format!("_{noun}_"))))
}

fn clash((old, earlier): (&Facet, &Case), (new, later): (&Facet, &Case)) -> Option<Finding> {
    let says = |cue| CUES.occurs_in(cue, &later.words);
    // One breath holds no change of mind, unless it says so.
    let is_same_breath =
        (earlier.memory.said_at, earlier.memory.ordinal) == (later.memory.said_at, later.memory.ordinal);
    if is_same_breath && new.cue != Some(Change::Correction) {
        return None;
    }
    let reason = |usual| if new.cue == Some(Change::Correction) { Reason::Corrected } else { usual };
    let found = |reason| match new.cue {
        Some(_) => Finding::Sure(Verdict::Supersedes(reason)),
        None => Finding::Likely(Verdict::Supersedes(reason)),
    };
    let was_habit = earlier.facts[old.fact].tense == Tense::Former;
    match (old.stance, new.stance) {
        (Stance::Holds, Stance::Denied | Stance::Ended) => {
            let is_flat = new.stance == Stance::Ended || !(says("hedging") || says("passing"));
            let denies = new.value.covers(&old.value) && new.scope.is_subset(&old.scope) && is_flat;
            let is_over = new.cue == Some(Change::NoLonger);
            // "Used to play the guitar" may tell of how someone came to play it still.
            let is_memoir = later.facts[new.fact].tense == Tense::Former;
            denies.then(|| match is_memoir {
                true => Finding::Likely(Verdict::Supersedes(Reason::Ended)),
                false => found(reason(if is_over { Reason::Ended } else { Reason::Reversed })),
            })
        }
        (Stance::Denied, Stance::Holds) => {
            let is_same = old.value.covers(&new.value) && (new.value.covers(&old.value) || old.value == Value::Any);
            let is_flat =
                !says("hedging") && !CUES.occurs_in("hedging", &earlier.words) && old.scope.is_subset(&new.scope);
            (is_same && is_flat && !was_habit).then(|| found(reason(Reason::Reversed)))
        }
        (Stance::Holds, Stance::Holds) if !says("adding") && !says("passing") => {
            replaced(old, new, later).map(|finding| {
                let usual = if matches!(new.value, Value::Amount(_) | Value::Total(_)) {
                    Reason::NewAmount
                } else {
                    Reason::NewValue
                };
                match finding {
                    Strength::Sure => Finding::Sure(Verdict::Supersedes(reason(usual))),
                    Strength::Likely => Finding::Likely(Verdict::Supersedes(reason(usual))),
                    Strength::Doubtful => Finding::Likely(Verdict::Conflict(Reason::NoSignOfChange)),
                }
            })
        }
        _ => None,
    }
}

enum Strength {
    Sure,
    Likely,
    Doubtful,
}

/// How surely one value takes the place of another.
fn replaced(old: &Facet, new: &Facet, later: &Case) -> Option<Strength> {
    let contrast = old.value.contrast(&new.value);
    let is_nested = old.scope.is_subset(&new.scope) || new.scope.is_subset(&old.scope);
    let is_comparable = match (&new.value, new.cue) {
        (Value::Total(_), _) | (_, Some(_)) => is_nested || old.room == Room::One && !old.attribute.contains(' '),
        (_, None) => old.scope == new.scope,
    };
    if contrast == Contrast::None || !is_comparable {
        return None;
    }
    match (old.room.max(new.room), new.cue) {
        (Room::Many, _) => None,
        (Room::Swapped, _) => is_swap(old, later).then_some(Strength::Likely),
        (_, Some(_)) => Some(Strength::Sure),
        (Room::One, None) if matches!(new.value, Value::Total(_)) => Some(Strength::Sure),
        (Room::One, None) if contrast == Contrast::Clear => Some(Strength::Likely),
        (Room::One | Room::UsuallyOne, None) => Some(Strength::Doubtful),
        (Room::Several, None) => None,
    }
}

/// Whether the later memory names what it replaces: "tea instead of coffee".
fn is_swap(old: &Facet, later: &Case) -> bool {
    let Value::Thing(phrase) = &old.value else { return false };
    let words = super::lexicon::nouns(&later.memory.content);
    CUES.occurs_in("swapping", &later.words) && phrase.words.iter().all(|word| words.contains(word))
}

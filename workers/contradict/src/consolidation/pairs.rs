//! Finds the pairs of memories that are alike enough to be worth an engine's time.

use std::collections::{BTreeSet, HashMap};

use nightjar_core::MemoryId;
use nightjar_language::terms::{self, Term};
use nightjar_store::Memory;

use crate::repeat::is_possible;

/// The survivor has at least this share of the repeat's words.
const MIN_COVERED: f32 = 0.6;
/// And those are at least this share of its own. A memory that says much more is not a duplicate, and would take the
/// repeat with it if the rest were superseded.
const MIN_SHARE_OF_SURVIVOR: f32 = 0.5;
/// A word that more memories than this have says little about any two of them.
const MOST_HOLDERS: usize = 300;
const PAIRS_A_MEMORY: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct CandidatePair {
    pub(super) repeat: MemoryId,
    pub(super) survivor: MemoryId,
}

struct Wording<'m> {
    memory: &'m Memory,
    /// Without its subject's name.
    terms: BTreeSet<Term>,
}

/// The pairs that have an unchecked memory in them, most alike first. Of two equals the later is the repeat.
/// `memories` is in the order in which they were said.
pub(super) fn candidate_pairs(memories: &[Memory]) -> Vec<CandidatePair> {
    let wordings: Vec<_> = memories.iter().map(Wording::of).collect();
    let mut holders: HashMap<Term, Vec<usize>> = HashMap::new();
    for (at, wording) in wordings.iter().enumerate() {
        wording.terms.iter().for_each(|&term| holders.entry(term).or_default().push(at));
    }

    let most_alike =
        |a: &(f32, usize, usize), b: &(f32, usize, usize)| b.0.total_cmp(&a.0).then((b.1, a.2).cmp(&(a.1, b.2)));
    let mut found = Vec::new();
    for (at, wording) in wordings.iter().enumerate().filter(|(_, wording)| !wording.memory.consolidated) {
        let lists = wording.terms.iter().map(|term| &holders[term]).filter(|list| list.len() <= MOST_HOLDERS);
        let others: BTreeSet<_> = lists.flatten().copied().filter(|&other| other != at).collect();
        let ways = others.into_iter().flat_map(|other| [(at, other), (other, at)]);
        let mut own: Vec<_> = ways
            .filter_map(|(repeat, survivor)| Some((wordings[repeat].likeness(&wordings[survivor])?, repeat, survivor)))
            .collect();
        own.sort_by(most_alike);
        found.extend(own.into_iter().take(PAIRS_A_MEMORY));
    }
    found.sort_by(most_alike);
    found.dedup();
    found
        .into_iter()
        .map(|(_, repeat, survivor)| CandidatePair { repeat: memories[repeat].id, survivor: memories[survivor].id })
        .collect()
}

impl<'m> Wording<'m> {
    fn of(memory: &'m Memory) -> Self {
        let subject = terms::terms(&memory.subject);
        let terms: BTreeSet<_> =
            terms::terms(&memory.content).into_iter().filter(|term| !subject.contains(term)).collect();
        Self { memory, terms }
    }

    /// How much of this the survivor covers, if this could be a repeat of it.
    fn likeness(&self, survivor: &Self) -> Option<f32> {
        let (repeat, kept) = (self.memory, survivor.memory);
        if repeat.by_hand || repeat.kind != kept.kind || repeat.subject != kept.subject {
            return None;
        }
        let shared = self.terms.intersection(&survivor.terms).count() as f32;
        let covered = shared / self.terms.len() as f32;
        let alike = covered >= MIN_COVERED && shared >= MIN_SHARE_OF_SURVIVOR * survivor.terms.len() as f32;
        let is_candidate = alike
            // "Has a business" follows from anything that mentions the business, and is worth keeping all the same.
            && (self.terms.len() > 1 || self.terms == survivor.terms)
            && is_possible(repeat, kept)
            && repeat.can_merge_into(kept);
        is_candidate.then_some(covered)
    }
}

#[cfg(test)]
mod tests {
    use nightjar_core::{BatchId, Kind, UserId, Zone};

    use super::*;

    fn said(day: u32, kind: Kind, content: &str) -> Memory {
        let said_at = format!("2024-03-{day:02}T12:00:00Z").parse().unwrap();
        let memory = Memory::new(UserId::generate(), BatchId::generate(), content.into(), said_at, Zone::default());
        Memory { kind, subject: "Maya".into(), ..memory }
    }

    /// Each pair as the places of its repeat and its survivor.
    fn found(memories: &[Memory]) -> Vec<(usize, usize)> {
        let place = |id| memories.iter().position(|memory| memory.id == id).unwrap();
        candidate_pairs(memories).iter().map(|pair| (place(pair.repeat), place(pair.survivor))).collect()
    }

    fn facts(earlier: &str, later: &str) -> [Memory; 2] {
        [said(1, Kind::Fact, earlier), said(2, Kind::Fact, later)]
    }

    #[test]
    fn the_memory_that_says_less_is_the_repeat_and_of_equals_the_later() {
        assert_eq!(found(&facts("Maya plays the cello.", "Maya plays the cello in a local orchestra.")), [(0, 1)]);
        assert_eq!(found(&facts("Maya plays the cello.", "Maya is playing cello."))[0], (1, 0));
    }

    #[test]
    fn another_name_another_number_or_much_more_to_say_is_no_duplicate() {
        for (one, other) in [
            ("Maya teaches evening yoga classes in Porto.", "Maya teaches evening yoga classes in Braga."),
            ("Maya keeps two old rescue dogs.", "Maya keeps three old rescue dogs."),
            ("Maya has a business.", "Maya is promoting her business."),
            ("Maya plays the cello.", "Maya plays the cello, bakes bread, keeps bees and runs."),
        ] {
            assert_eq!(found(&facts(one, other)), [], "{one}");
        }
    }

    #[test]
    fn an_event_told_on_another_day_may_have_happened_again() {
        let gym = |day| said(day, Kind::Event, "Maya went to the gym.");
        assert_eq!(found(&[gym(1), gym(2)]), []);
        assert!(!found(&[gym(1), gym(1)]).is_empty());
    }

    #[test]
    fn memories_that_were_both_checked_or_have_other_audiences_are_left_alone() {
        let [one, other] = facts("Maya plays the cello.", "Maya plays cello.");
        let checked = |memory: &Memory| Memory { consolidated: true, ..memory.clone() };
        assert_eq!(found(&[checked(&one), checked(&other)]), []);
        assert!(!found(&[checked(&one), other.clone()]).is_empty());
        assert_eq!(found(&[one, Memory { agent: Some("tutor".into()), ..other }]), []);
    }
}

//! What people settled in a chat, and what they have yet to do.

use itertools::Itertools;
use nightjar_core::Kind;
use nightjar_store::Remark;

use crate::{Segment, sentence::Sentence};

/// The most decisions, and the most action items, that an episode lists.
pub const MAX_REMARKS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commitment {
    Decision,
    ActionItem,
}

impl Commitment {
    /// `has` says whether a sentence has a cue where it counts.
    fn of(said: &Sentence, has: impl Fn(&str) -> bool) -> Option<Self> {
        let is_firm = !said.has_question_mark() && !said.has("not_firm");
        let action = (has("action") && said.has_substance()).then_some(Self::ActionItem);
        has("decision").then_some(Self::Decision).or(action).filter(|_| is_firm)
    }

    /// In a sentence that gave no memory, the cue must open a clause: "Tom texted I will be late" commits no one.
    pub(crate) fn stated_in(said: &Sentence) -> Option<Self> {
        Self::of(said, |cue| said.clauses().any(|(_, clause)| clause.core().opens_on(cue)))
    }
}

impl Segment {
    /// The last ones of a sort, as they were said. Only a sentence that is surely its speaker's own counts: one that
    /// gave a memory, or one of a short reply to the assistant.
    pub(crate) fn commitments(&self, sort: Commitment) -> Vec<Remark> {
        let remembered =
            self.standing().filter(|(message, _)| self.is_quotable(message)).filter_map(|(message, memory)| {
                let said = Sentence::new(self.source_of(memory));
                let is_ahead = matches!(memory.kind, Kind::Plan | Kind::Instruction);
                let found = Commitment::of(&said, |cue| said.has(cue) && (is_ahead || cue == "decision"));
                (found == Some(sort)).then_some((message, said.text))
            });
        let unremembered = self.replies().filter(|(message, said)| {
            !self.gave_memory(message, said.text) && Commitment::stated_in(said) == Some(sort)
        });
        let all = remembered.chain(unremembered.map(|(message, said)| (message, said.text)));
        let in_order = all.sorted_by_key(|(message, text)| (message.position, message.content.find(text)));
        in_order
            .unique_by(|(_, text)| *text)
            .map(|(message, text)| self.remark(message, text))
            .tail(MAX_REMARKS)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_speaker_settled_is_a_decision_or_an_action_item() {
        let sort = |text| Commitment::stated_in(&Sentence::new(text));
        for text in ["Let's go with Postgres.", "I've decided to sell the car.", "ok ill use the blue theme"] {
            assert_eq!(sort(text), Some(Commitment::Decision), "{text}");
        }
        for text in ["I need to email the landlord tomorrow.", "stopping here, ill do the care section next"] {
            assert_eq!(sort(text), Some(Commitment::ActionItem), "{text}");
        }
        let others =
            ["I haven't decided.", "I'll keep those hotel tips in mind.", "I will!", "Tom texted I will fly home"];
        for text in others {
            assert_eq!(sort(text), None, "{text}");
        }
    }
}

//! Weighs the observations of one trait.

use itertools::Itertools;
use nightjar_core::{MemoryId, MessageId, Observation, Stance, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How many hints make a trait, and on how many different days or conversations.
const MIN_HINTS: usize = 3;
const MIN_OCCASIONS: usize = 2;
const MAX_CITED: usize = 5;

/// Something that the owner said.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Evidence {
    /// Null where a person wrote the memory.
    pub message_id: Option<MessageId>,
    pub external_id: Option<String>,
    pub memory_id: Option<MemoryId>,
    /// A verbatim part of the message.
    pub quote: String,
    #[schema(value_type = String, format = DateTime)]
    pub said_at: Timestamp,
}

/// The observations that a trait holds by: those since it was last withdrawn, newest first.
pub(crate) struct Case<'a> {
    pub observations: Vec<&'a Observation>,
    /// The latest statement, or else the latest hint.
    pub decisive: &'a Observation,
}

impl<'a> Case<'a> {
    /// Each trait that holds. Those that were stated come first, and then the latest.
    pub(crate) fn all(observations: impl Iterator<Item = &'a Observation>) -> Vec<Self> {
        let by_trait = observations.into_group_map_by(|observation| observation.trait_id);
        let mut cases: Vec<_> = by_trait.into_values().filter_map(Self::of).collect();
        cases.sort_by_key(|case| {
            std::cmp::Reverse((case.is_stated(), case.decisive.said_order(), &case.decisive.value))
        });
        cases
    }

    fn of(mut observations: Vec<&'a Observation>) -> Option<Self> {
        observations.sort_by_key(|observation| std::cmp::Reverse(observation.said_order()));
        observations.truncate(observations.iter().take_while(|it| it.stance != Stance::Withdrawn).count());
        let occasions = observations.iter().unique_by(|hint| (hint.conversation_id, hint.day)).count();
        let recurring = observations.first().filter(|_| observations.len() >= MIN_HINTS && occasions >= MIN_OCCASIONS);
        let decisive = *observations.iter().find(|it| it.stance != Stance::Hint).or(recurring)?;
        Some(Self { observations, decisive })
    }

    pub(crate) fn is_stated(&self) -> bool {
        self.decisive.stance != Stance::Hint
    }

    /// Statements before hints, and the latest first.
    pub(crate) fn evidence(&self) -> Vec<Evidence> {
        let cite = |seen: &&Observation| Evidence {
            message_id: seen.message_id,
            external_id: seen.external_id.clone(),
            memory_id: seen.memory_id,
            quote: seen.quote.clone(),
            said_at: seen.said_at,
        };
        self.observations.iter().sorted_by_key(|it| it.stance == Stance::Hint).take(MAX_CITED).map(cite).collect()
    }
}

//! A record's score, in parts that a caller can read.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Why a result stands where it does. The parts add up to its score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ScoreParts {
    /// Nearness in meaning.
    pub semantic: f32,
    /// The query's words, in its own text.
    pub keyword: f32,
    /// How likely a reply is to need this memory, whatever its words.
    #[serde(default)]
    pub need: f32,
    /// How well the turns around it match.
    pub neighbours: f32,
    /// Whether the query names the person who said it, or whom it is about.
    pub speaker: f32,
    /// Whether it fits the days that the query names, or names a time when asked for one.
    pub date: f32,
    /// Whether it shares an entity with one of the best matches.
    pub graph: f32,
    /// How much it tells, whatever the query.
    pub importance: f32,
    pub recency: f32,
    /// The cross-encoder's opinion, in `accurate` mode.
    pub rerank: f32,
    /// For being outdated or replacing what is, repeating a better result, or answering one part of the query.
    pub adjustment: f32,
}

impl ScoreParts {
    pub fn total(&self) -> f32 {
        let found = self.semantic + self.keyword + self.need + self.neighbours + self.speaker + self.date + self.graph;
        found + self.importance + self.recency + self.rerank + self.adjustment
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Scored {
    /// Its slot in the view.
    pub(crate) at: usize,
    pub(crate) parts: ScoreParts,
    /// The log-odds that it bears on the query. Unlike the score, it compares between queries and between users.
    pub(crate) evidence: f32,
}

impl Scored {
    pub(crate) fn total(&self) -> f32 {
        self.parts.total()
    }

    pub(crate) fn relevance(&self) -> f32 {
        (1.0 + (-self.evidence).exp()).recip()
    }
}

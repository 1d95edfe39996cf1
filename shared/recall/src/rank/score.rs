//! A record's score, in parts that a caller can read.

pub(crate) use nightjar_protocol::ScoreParts;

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

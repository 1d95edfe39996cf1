//! How an embedding model is to be used: its prefixes, its length limit and its pooling.

pub(super) const MAX_TOKENS: usize = 512;

/// How a vector for each token becomes one for the text. The numbers are part of a custom embedder's id.
#[derive(Clone, Copy)]
pub(super) enum Pooling {
    Mean = 0,
    First = 1,
    Last = 2,
}

impl Pooling {
    /// Sums the chosen tokens' states, which differs from their mean only in length.
    pub(super) fn pool(self, states: &[f32], tokens: usize, width: usize) -> Vec<f32> {
        let (skip, take) = match self {
            Self::Mean => (0, tokens),
            Self::First => (0, 1),
            Self::Last => (tokens.saturating_sub(1), 1),
        };
        let mut sum = vec![0.0; width];
        for state in states.chunks(width).skip(skip).take(take) {
            sum.iter_mut().zip(state).for_each(|(total, value)| *total += value);
        }
        sum
    }
}

/// How a model's publisher says to use it.
pub(super) struct Usage {
    pub(super) query_prefix: String,
    pub(super) passage_prefix: String,
    pub(super) max_tokens: usize,
    pub(super) pooling: Pooling,
}

impl Usage {
    pub(super) fn prefixed(query: &str, passage: &str) -> Self {
        Self {
            query_prefix: query.into(),
            passage_prefix: passage.into(),
            max_tokens: MAX_TOKENS,
            pooling: Pooling::Mean,
        }
    }
}

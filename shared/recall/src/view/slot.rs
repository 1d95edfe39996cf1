//! One record in a view.

use std::sync::Arc;

use nightjar_core::Timestamp;

use super::{Compact, Entry};
use crate::record::Record;

#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub(crate) entry: Arc<Entry>,
    /// One for each chunk. Empty until the record has been embedded.
    pub(crate) vectors: Arc<[Compact]>,
    pub(crate) links: Links,
}

/// How a record stands to the others in its view.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Links {
    /// The slot of the message that makes a memory's claim.
    pub(crate) source: Option<usize>,
    /// The slot of the memory that this one was merged into, or replaced by.
    pub(crate) next: Option<usize>,
    /// Who said a message, or a memory's source.
    pub(crate) voice: Option<usize>,
    /// A message's sitting: a stretch of its conversation with no long pause.
    pub(crate) sitting: usize,
    /// How many turns of that sitting came before it.
    pub(crate) depth: u32,
    /// When this memory, or a claim in this message or summary, stopped being true.
    pub(crate) outdated_at: Option<Timestamp>,
}

impl Slot {
    pub(crate) fn record(&self) -> &Record {
        &self.entry.record
    }

    /// Whether it is a superseded memory, or a message or summary that tells one. `as_of` asks how things stood then.
    pub(crate) fn is_outdated(&self, as_of: Option<Timestamp>) -> bool {
        self.links.outdated_at.is_some_and(|since| as_of.is_none_or(|then| since <= then))
    }

    /// The cosine of the chunk that is nearest to a query, and that chunk's number.
    pub(crate) fn nearest_chunk(&self, query: &Compact) -> Option<(f32, usize)> {
        self.vectors.iter().map(|chunk| chunk.dot(query)).zip(0..).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

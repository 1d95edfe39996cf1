//! What one search asks for, and what it finds.

use std::time::{Duration, Instant};

use itertools::Itertools;
use nightjar_language::chunks;
use nightjar_models::{ModelError, Reranker};
use nightjar_store::UserScope;

use crate::{Filter, Mode, QueryReading, RecallError, Source, item::Found, picks::Recent};

/// How many passages the cross-encoder reads between looks at the clock.
const HURRIED_BATCH: usize = 5;

#[derive(Default)]
pub(crate) struct Search {
    pub(crate) query: String,
    /// Searched for beside the query, in place of its own parts.
    pub(crate) expansions: Vec<String>,
    pub(crate) filter: Filter,
    pub(crate) mode: Mode,
    pub(crate) limit: usize,
    pub(crate) recent: Recent,
    /// Whether the results are for writing a reply, which needs more than matches.
    pub(crate) is_for_reply: bool,
    /// Whether to fetch the essentials too.
    pub(crate) essentials: bool,
    /// Whether to give the most important memories, whatever the query.
    pub(crate) overview: bool,
    pub(crate) deadline: Deadline,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// Best first.
    pub(crate) relevant: Vec<Found>,
    /// The most important first.
    pub(crate) essentials: Vec<Found>,
    /// Newest first.
    pub(crate) recent: Vec<Found>,
    pub(crate) reading: QueryReading,
    pub(crate) partial: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub(crate) fn after(milliseconds: Option<u32>) -> Self {
        Self(milliseconds.map(|milliseconds| Instant::now() + Duration::from_millis(milliseconds.into())))
    }

    /// The logits of as many passages as there is time for. One large batch is cheapest, but cannot be cut short.
    pub(crate) fn read(self, reranker: &Reranker, query: &str, passages: &[&str]) -> Result<Vec<f32>, ModelError> {
        let Some(deadline) = self.0 else { return reranker.score(query, passages) };
        let batches = passages.chunks(HURRIED_BATCH).take_while(|_| Instant::now() < deadline);
        batches.map(|batch| reranker.score(query, batch)).flatten_ok().collect()
    }

    /// `None` if time ran out first.
    pub(crate) async fn race<T, E>(self, work: impl Future<Output = Result<T, E>>) -> Result<Option<T>, E> {
        match self.0 {
            Some(deadline) => tokio::time::timeout_at(deadline.into(), work).await.ok().transpose(),
            None => work.await.map(Some),
        }
    }
}

/// Looks up the sources of memories and summaries.
pub(crate) async fn cite(user: &UserScope, found: Vec<Found>) -> Result<Vec<crate::Item>, RecallError> {
    let memories: Vec<_> = found.iter().flat_map(|found| &found.cites).copied().unique().collect();
    let citations = if memories.is_empty() { Default::default() } else { user.citations(memories).await? };
    let with_sources = |Found { mut item, cites, .. }| {
        let cited = cites.iter().filter_map(|memory| citations.get(memory)).flatten().unique_by(|it| it.message_id);
        item.sources.extend(cited.cloned().map(|it| Source {
            message_id: it.message_id,
            external_id: it.external_id,
            quote: chunks::abridged(it.quote),
        }));
        item
    };
    Ok(found.into_iter().map(with_sources).collect())
}

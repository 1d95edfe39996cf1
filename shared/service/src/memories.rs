//! Reading, writing, changing and deleting memories.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{EntityKind, Kind, MemoryId, Reading, clock};
use nightjar_curation::{self as curation, CurationError};
use nightjar_language::chunks;
use nightjar_protocol::{Filter, List, Memory, MemoryPatch, MemoryQuery, MemorySource, NewMemory, Paging, Wait};
use nightjar_queue::Tx;
use nightjar_store::{self as store, Citation, Direction, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

impl Reader {
    /// By when they were said.
    pub async fn memories(&self, query: MemoryQuery, paging: &Paging) -> Result<List<Memory>> {
        let MemoryQuery { status, layer, kind, tag, source, pinned, own_only, newest_first } = query;
        let page = paging.request()?;
        if own_only && self.caller.viewer().agent().is_none() {
            return Err(Error::invalid("`own_only` needs an `agent`"));
        }
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let (layers, kinds, tags) = (Vec::from_iter(layer), Vec::from_iter(kind), Vec::from_iter(tag));
        let filter = Filter { layers, kinds, tags, source, pinned, own_only, ..Filter::default() };
        let page = user.memories_where(status.statuses(), &filter, Direction::new(newest_first), page).await?;
        Ok(List::new(show(&user, page.items).await?, page.next))
    }

    pub async fn memory(&self, id: MemoryId, wait: Wait) -> Result<Memory> {
        let user = self.find().await?.ok_or(CurationError::Missing(id))?;
        self.when_processed(&user, curation::find(&user, id).await?, wait).await
    }

    /// The memory as it stands once the workers are done with it, one of its jobs is dead, or the time is up.
    async fn when_processed(&self, user: &UserScope, memory: store::Memory, wait: Wait) -> Result<Memory> {
        if !wait.duration()?.is_zero() {
            let jobs = || async { Ok(self.caller.ledger().open_jobs(vec![memory.batch_id]).await?) };
            self.caller.wait_for(wait, jobs, |jobs| jobs.iter().all(|job| job.state.is_final())).await?;
        }
        find(user, memory.id).await
    }
}

impl Writer {
    pub async fn add_memory(&self, new: NewMemory, wait: Wait) -> Result<Memory> {
        wait.duration()?;
        let mut tx = self.acting_as(new.agent.as_deref())?.begin().await?;
        let memory = curation::add(&mut tx, new).await?;
        let user = tx.detached();
        tx.commit().await?;
        self.when_processed(&user, memory, wait).await
    }

    pub async fn edit_memory(&self, id: MemoryId, patch: MemoryPatch, wait: Wait) -> Result<Memory> {
        wait.duration()?;
        let mut tx = self.begin().await?;
        let memory = curation::find_own(&tx, id).await?;
        let memory = curation::edit(&mut tx, memory, patch).await?;
        self.when_processed(&self.commit_edit(tx).await?, memory, wait).await
    }

    pub async fn delete_memory(&self, id: MemoryId) -> Result<()> {
        let mut tx = self.begin().await?;
        curation::find_own(&tx, id).await?;
        curation::delete(&mut tx, vec![id]).await?;
        self.commit_edit(tx).await.map(drop)
    }

    /// Commits a write that may have changed shared memories, and updates their copies before it returns.
    pub(crate) async fn commit_edit(&self, tx: Tx) -> Result<UserScope> {
        let user = tx.detached();
        tx.commit().await?;
        if let Err(error) = curation::refresh_copies(self.caller.ledger(), user.id()).await {
            tracing::warn!(user = %user.id(), %error, "the copies of shared memories are left to their schedule");
        }
        Ok(user)
    }
}

/// One of the user's memories, unless it has been deleted or is private to another agent.
pub(crate) async fn find(user: &UserScope, id: MemoryId) -> Result<Memory> {
    let found = curation::find(user, id).await?;
    Ok(show(user, vec![found]).await?.pop().ok_or(CurationError::Missing(id))?)
}

/// Stored memories as a caller sees them, with their sources and strength.
pub(crate) async fn show(user: &UserScope, memories: Vec<store::Memory>) -> Result<Vec<Memory>> {
    let (ids, now): (Vec<_>, _) = (memories.iter().map(|memory| memory.id).collect(), clock::now());
    let mut citations = user.citations(ids.clone()).await?;
    let usage = user.decay_factors(Some(ids)).await?;
    let strengths: HashMap<_, _> = usage.iter().map(|it| (it.id, curation::strength(it, now))).collect();
    // A passage is never judged, so only its batch tells whether it has been processed.
    let passages =
        memories.iter().filter(|memory| memory.kind == Kind::Passage).map(|memory| memory.batch_id).collect_vec();
    let mut finished = if passages.is_empty() { Vec::new() } else { user.batches(passages).await? };
    finished.retain(|batch| batch.open_jobs == 0);
    let show = |memory: store::Memory| Memory {
        sources: citations.remove(&memory.id).into_iter().flatten().map(source).collect(),
        occurred: memory.occurred(),
        entities: named_in(&memory.reading),
        status: memory.shown_status(now),
        strength: strengths.get(&memory.id).copied().unwrap_or_default(),
        processed: memory.judged || finished.iter().any(|batch| batch.id == memory.batch_id),
        id: memory.id,
        content: memory.content,
        subject: memory.subject,
        layer: memory.layer,
        kind: memory.kind,
        importance: memory.importance,
        essential: memory.essential,
        confidence: memory.confidence,
        said_at: memory.said_at,
        date: memory.day,
        valid_from: memory.valid_from,
        valid_to: memory.valid_to,
        superseded_by: memory.superseded_by,
        merged_into: memory.merged_into,
        agent: memory.agent,
        shared_with: memory.shared_with,
        pinned: memory.pinned,
        tags: memory.tags,
        metadata: memory.metadata,
        source: memory.source,
        expires_at: memory.expires_at,
        access_count: memory.access_count,
        updated_at: memory.updated_at,
        engine: memory.engine,
        created_at: memory.created_at,
    };
    Ok(memories.into_iter().map(show).collect())
}

pub(crate) fn source(Citation { message_id, external_id, quote, .. }: Citation) -> MemorySource {
    MemorySource { message_id, external_id, quote: chunks::abridged(quote) }
}

fn named_in(reading: &Reading) -> Vec<String> {
    let stated =
        reading.statements.iter().flat_map(|statement| std::iter::once(&statement.subject).chain(&statement.object));
    let things = stated.chain(&reading.mentions).filter(|mention| mention.kind != EntityKind::Value);
    things.map(|mention| mention.name.clone()).unique().collect()
}

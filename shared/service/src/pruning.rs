//! Consolidating and pruning a user's memories.

use std::collections::HashMap;

use nightjar_core::PruningId;
use nightjar_curation::{Weakest, weakest};
use nightjar_protocol::{ConsolidateOptions, JobAccepted, List, Paging, PruneRequest, Pruned, Pruning, Restored};
use nightjar_queue::tasks::Contradict;
use nightjar_store::{self as store, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
    memories,
};

impl Reader {
    /// Anything but a dry run needs the right to write.
    pub async fn prune(&self, request: PruneRequest) -> Result<Pruned> {
        self.caller.require_owner()?;
        request.check()?;
        let Some(user) = self.find().await? else {
            return Ok(Pruned { dry_run: request.dry_run, ..Pruned::default() });
        };
        if request.dry_run {
            return preview(&user, request).await;
        }
        let tx = self.writer()?.begin().await?;
        let mut pruned = preview(&tx, request).await?;
        if !pruned.items.is_empty() {
            pruned.id = Some(tx.prune(request.below, pruned.items.iter().map(|memory| memory.id).collect()).await?);
            tx.commit().await?;
        }
        Ok(pruned)
    }

    /// Oldest first.
    pub async fn prunings(&self, paging: &Paging) -> Result<List<Pruning>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::of(user.prunings(page).await?, |pruning| {
            let store::Pruning { id, below, archived, created_at, undone_at, .. } = pruning;
            Pruning { id, below, archived, created_at, undone_at }
        }))
    }
}

impl Writer {
    pub async fn consolidate(&self, ConsolidateOptions { include_new }: ConsolidateOptions) -> Result<JobAccepted> {
        self.caller.require_owner()?;
        let mut tx = self.begin().await?;
        let job = tx.enqueue_once(Contradict::Consolidate { include_new }).await?;
        tx.commit().await?;
        Ok(JobAccepted { job })
    }

    pub async fn undo_pruning(&self, id: PruningId) -> Result<Restored> {
        let tx = self.begin().await?;
        let restored = tx.undo_pruning(id).await?.ok_or_else(|| Error::not_found(format_args!("pruning {id}")))?;
        tx.commit().await?;
        Ok(Restored { restored })
    }
}

async fn preview(user: &UserScope, request: PruneRequest) -> Result<Pruned> {
    let Weakest { memories: ids, remaining } = weakest(user, request).await?;
    let places: HashMap<_, _> = ids.iter().copied().zip(0_usize..).collect();
    let mut items = memories::show(user, user.memories_by_id(ids).await?).await?;
    items.sort_by_key(|memory| places.get(&memory.id));
    Ok(Pruned { id: None, dry_run: request.dry_run, items, remaining })
}

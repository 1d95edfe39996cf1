//! What a memory's strength rests on, and the record of each pruning.

use chrono::NaiveDate;
use nightjar_core::{Kind, Layer, MemoryId, PruningId, Timestamp, clock};
use sea_orm::FromQueryResult;

use crate::{Db, Page, PageRequest, Result, UserScope, UserTx, sql};

#[derive(Debug, Clone, FromQueryResult)]
pub struct DecayFactors {
    pub id: MemoryId,
    pub layer: Layer,
    pub kind: Kind,
    pub importance: f32,
    pub pinned: bool,
    pub by_hand: bool,
    /// How many searches have returned it.
    pub recalled: i32,
    /// How many repeats have been merged into it.
    pub repeated: i64,
    /// When it was last learned, repeated, edited or returned. Never when it was said: an imported chat starts fresh.
    pub last_used: Timestamp,
    pub occurred_end: Option<NaiveDate>,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct Pruning {
    pub id: PruningId,
    pub below: f32,
    pub archived: i32,
    pub created_at: Timestamp,
    pub undone_at: Option<Timestamp>,
}

impl UserScope {
    /// Of these memories, or with `None` of all that are current, unexpired and processed. In the order of saying.
    pub async fn decay_factors(&self, memories: Option<Vec<MemoryId>>) -> Result<Vec<DecayFactors>> {
        let (now, all, ids) = (clock::now(), memories.is_none(), memories.unwrap_or_default());
        self.query(sql!(
            "SELECT id, layer, kind, importance, pinned, by_hand, access_count AS recalled, repeats.count AS repeated,
                    greatest(updated_at, accessed_at, repeats.latest) AS last_used, occurred_end
             FROM (SELECT * FROM memories WHERE user_id = $user AND id = ANY({ids})
                   UNION ALL
                   SELECT * FROM memories
                   WHERE {all} AND user_id = $user AND status = 'current' AND judged
                     AND (expires_at IS NULL OR expires_at > {now})) memory,
                  LATERAL (SELECT count(*), max(created_at) AS latest FROM memories
                           WHERE merged_into = memory.id) repeats
             ORDER BY said_at, ordinal, part"
        ))
        .await
    }

    /// Oldest first.
    pub async fn prunings(&self, page: PageRequest<PruningId>) -> Result<Page<Pruning, PruningId>> {
        let prunings = sql!(
            "SELECT * FROM prunings WHERE user_id = $user AND ({page.after} IS NULL OR id > {page.after}) ORDER BY id
             LIMIT {page.rows()}"
        );
        Ok(page.of(self.query(prunings).await?, |pruning: &Pruning| pruning.id))
    }
}

impl UserTx {
    /// Archives memories together, so that they can be brought back together.
    pub async fn prune(&self, below: f32, memories: Vec<MemoryId>) -> Result<PruningId> {
        self.viewer().require_owner()?;
        let (id, count, now) = (PruningId::generate(), memories.len() as i32, clock::now());
        self.execute(sql!(
            "INSERT INTO prunings (id, user_id, below, archived, created_at)
             VALUES ({id}, $user, {below}, {count}, {now})"
        ))
        .await?;
        self.archive(memories, Some(id)).await?;
        Ok(id)
    }

    /// Brings back what a pruning archived and nothing has restored since, and gives how many. `None` if there is no
    /// such pruning.
    pub async fn undo_pruning(&self, id: PruningId) -> Result<Option<usize>> {
        self.viewer().require_owner()?;
        let now = clock::now();
        let mark =
            sql!("UPDATE prunings SET undone_at = coalesce(undone_at, {now}) WHERE user_id = $user AND id = {id}");
        if self.affected(mark).await? == 0 {
            return Ok(None);
        }
        let still_away = sql!(
            "SELECT memory_id AS id FROM memory_revisions pruned
             WHERE pruning_id = {id} AND NOT EXISTS (
                 SELECT FROM memory_revisions
                 WHERE user_id = $user AND memory_id = pruned.memory_id AND seq > pruned.seq AND change = 'restored'
             )"
        );
        self.restore(self.values(still_away).await?).await.map(Some)
    }
}

//! What a memory's strength rests on, and the record of each pruning.

use chrono::NaiveDate;
use nightjar_core::{Kind, Layer, MemoryId, PruningId, Timestamp, clock};
use sea_orm::{FromQueryResult, raw_sql};

use crate::{Page, PageRequest, Result, UserScope, UserTx};

#[derive(Debug, Clone, FromQueryResult)]
pub struct Vitals {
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
    pub async fn vitals(&self, memories: Option<Vec<MemoryId>>) -> Result<Vec<Vitals>> {
        let (user, now, all, ids) = (self.id(), clock::now(), memories.is_none(), memories.unwrap_or_default());
        self.query(raw_sql!(
            Postgres,
            "SELECT id, layer, kind, importance, pinned, by_hand, access_count AS recalled, repeats.count AS repeated,
                    greatest(updated_at, accessed_at, repeats.latest) AS last_used, occurred_end
             FROM (SELECT * FROM memories WHERE user_id = {user} AND id = ANY({ids})
                   UNION ALL
                   SELECT * FROM memories
                   WHERE {all} AND user_id = {user} AND status = 'current' AND judged
                     AND (expires_at IS NULL OR expires_at > {now})) memory,
                  LATERAL (SELECT count(*), max(created_at) AS latest FROM memories WHERE merged_into = memory.id) repeats
             ORDER BY said_at, ordinal, part"
        ))
        .await
    }

    /// Oldest first.
    pub async fn prunings(&self, page: PageRequest<PruningId>) -> Result<Page<Pruning, PruningId>> {
        let (user, after, rows) = (self.id(), page.after, page.rows() as i64);
        let prunings = raw_sql!(
            Postgres,
            "SELECT * FROM prunings WHERE user_id = {user} AND ({after} IS NULL OR id > {after}) ORDER BY id LIMIT {rows}"
        );
        Ok(page.of(self.query(prunings).await?, |pruning: &Pruning| pruning.id))
    }
}

impl UserTx {
    /// Archives memories together, so that they can be brought back together.
    pub async fn prune(&self, below: f32, memories: Vec<MemoryId>) -> Result<PruningId> {
        self.viewer().require_owner()?;
        let (id, user, count, now) = (PruningId::generate(), self.id(), memories.len() as i32, clock::now());
        self.execute(raw_sql!(
            Postgres,
            "INSERT INTO prunings (id, user_id, below, archived, created_at) VALUES ({id}, {user}, {below}, {count}, {now})"
        ))
        .await?;
        self.archive(memories, Some(id)).await?;
        Ok(id)
    }

    /// Brings back what a pruning archived and nothing has restored since, and gives how many. `None` if there is no
    /// such pruning.
    pub async fn undo_pruning(&self, id: PruningId) -> Result<Option<usize>> {
        self.viewer().require_owner()?;
        let (user, now) = (self.id(), clock::now());
        let mark = raw_sql!(
            Postgres,
            "UPDATE prunings SET undone_at = coalesce(undone_at, {now}) WHERE user_id = {user} AND id = {id}"
        );
        if self.execute(mark).await? == 0 {
            return Ok(None);
        }
        let still_away = raw_sql!(
            Postgres,
            "SELECT memory_id AS id FROM memory_revisions pruned
             WHERE pruning_id = {id} AND NOT EXISTS (
                 SELECT FROM memory_revisions
                 WHERE user_id = {user} AND memory_id = pruned.memory_id AND seq > pruned.seq AND change = 'restored'
             )"
        );
        self.restore(self.memory_ids(still_away).await?).await.map(Some)
    }
}

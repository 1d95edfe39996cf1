//! The copies that groups hold of shared memories. A memory is shared with a group for as long as its copy lasts.

use nightjar_core::{MemoryId, Seq, UserId};
use sea_orm::{ConnectionTrait, FromQueryResult, raw_sql};

use crate::{Memory, Result, Store, StoreError, TenantScope, User, UserScope, UserTx};

#[derive(Debug, Clone, FromQueryResult)]
pub struct GroupCopy {
    pub id: MemoryId,
    pub group_id: UserId,
    /// The caller's id for the group.
    pub group: String,
}

/// A memory that has changed since its copies last followed it.
#[derive(Debug, Clone, FromQueryResult)]
pub struct ChangedOriginal {
    pub id: MemoryId,
    pub user_id: UserId,
    pub seq: Seq,
}

impl Store {
    /// One user's, or everyone's.
    pub async fn changed_originals(&self, user: Option<UserId>, limit: i64) -> Result<Vec<ChangedOriginal>> {
        let changed = raw_sql!(
            Postgres,
            "SELECT id, user_id, seq FROM memories WHERE copied_seq < seq AND ({user} IS NULL OR user_id = {user}) LIMIT {limit}"
        );
        Ok(ChangedOriginal::find_by_statement(changed).all(&self.db).await?)
    }

    /// By the name of their group.
    pub async fn copies_of(&self, user: UserId, original: MemoryId) -> Result<Vec<GroupCopy>> {
        let copies = raw_sql!(
            Postgres,
            "SELECT copy.id, users.id AS group_id, name AS group FROM memories copy JOIN users ON users.id = user_id
             WHERE copied_from = {user} AND copy_of = {original} AND status <> 'deleted' AND name IS NOT NULL
             ORDER BY name"
        );
        Ok(GroupCopy::find_by_statement(copies).all(&self.db).await?)
    }

    /// Records that an original's copies have followed it this far. Like an access count, it takes no `seq`.
    pub async fn mark_copied(&self, original: &ChangedOriginal) -> Result<()> {
        let ChangedOriginal { id, user_id, seq } = *original;
        let mark = raw_sql!(
            Postgres,
            "UPDATE memories SET copied_seq = greatest(copied_seq, {seq})
             WHERE user_id = {user_id} AND id = {id} AND copied_seq IS NOT NULL"
        );
        self.db.execute_raw(mark).await?;
        Ok(())
    }
}

impl TenantScope {
    /// Deletes these copies, a group at a time.
    pub async fn withdraw_copies(&self, mut copies: Vec<GroupCopy>) -> Result<()> {
        copies.sort_unstable_by_key(|copy| copy.group_id);
        for held in copies.chunk_by(|one, other| one.group_id == other.group_id) {
            let Some(group) = self.user(held[0].group_id).await? else { continue };
            let tx = match group.begin().await {
                Err(StoreError::UserErased) => continue,
                begun => begun?,
            };
            tx.retract_memories(held.iter().map(|copy| copy.id).collect()).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// Deletes the copies of all that the tenant's retired users had shared.
    pub async fn withdraw_orphaned_copies(&self) -> Result<()> {
        let tenant = self.id;
        let orphans = raw_sql!(
            Postgres,
            "SELECT copy.id, holder.id AS group_id, holder.name AS group
             FROM users retired JOIN memories copy ON copied_from = retired.id JOIN users holder ON holder.id = user_id
             WHERE retired.tenant_id = {tenant} AND retired.name IS NULL AND status <> 'deleted'
               AND holder.name IS NOT NULL"
        );
        self.withdraw_copies(GroupCopy::find_by_statement(orphans).all(&self.db).await?).await
    }
}

impl UserScope {
    /// The copy that this group holds of another user's memory.
    pub async fn copy_of(&self, from: UserId, original: MemoryId) -> Result<Option<Memory>> {
        let user = self.id();
        let copy = raw_sql!(
            Postgres,
            "SELECT * FROM memories
             WHERE copied_from = {from} AND copy_of = {original} AND status <> 'deleted' AND user_id = {user}"
        );
        Ok(self.query(copy).await?.pop())
    }
}

impl UserTx {
    /// The copies of this user's memories that are now deleted or superseded.
    pub async fn outdated_copies(&self) -> Result<Vec<GroupCopy>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT copy.id, holder.id AS group_id, holder.name AS group
             FROM memories original JOIN memories copy ON copy.copied_from = {user} AND copy.copy_of = original.id
             JOIN users holder ON holder.id = copy.user_id
             WHERE original.user_id = {user} AND original.copied_seq < original.seq
               AND original.status IN ('superseded', 'deleted') AND copy.status <> 'deleted' AND holder.name IS NOT NULL"
        ))
        .await
    }

    /// Reads a memory of another user of this tenant in order to copy it, and marks it as one that has copies.
    ///
    /// That user can neither write nor be erased until this write ends, so no change can slip past the copy.
    pub async fn hold_original(&self, from: UserId, original: MemoryId) -> Result<Option<(User, Memory)>> {
        let tenant = self.user.tenant_id;
        let lock = raw_sql!(
            Postgres,
            "SELECT * FROM users WHERE id = {from} AND tenant_id = {tenant} AND name IS NOT NULL FOR SHARE"
        );
        let Some(sharer) = self.query::<User>(lock).await?.pop() else { return Ok(None) };
        let mark = raw_sql!(
            Postgres,
            "UPDATE memories SET copied_seq = coalesce(copied_seq, seq)
             WHERE user_id = {from} AND id = {original} RETURNING *"
        );
        Ok(self.query(mark).await?.pop().map(|memory| (sharer, memory)))
    }
}

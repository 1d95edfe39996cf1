//! The copies that groups hold of shared memories. A memory is shared with a group for as long as its copy lasts.

use nightjar_core::{MemoryId, Seq, UserId};
use sea_orm::FromQueryResult;

use crate::{Db, Memory, Result, Store, TenantScope, User, UserScope, UserTx, sql};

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
        let changed = sql!(
            "SELECT id, user_id, seq FROM memories WHERE copied_seq < seq AND ({user} IS NULL OR user_id = {user})
             LIMIT {limit}"
        );
        self.query(changed).await
    }

    /// By the name of their group.
    pub async fn copies_of(&self, user: UserId, original: MemoryId) -> Result<Vec<GroupCopy>> {
        let copies = sql!(
            "SELECT copy.id, users.id AS group_id, name AS group FROM memories copy JOIN users ON users.id = user_id
             WHERE copied_from = {user} AND copy_of = {original} AND status <> 'deleted' AND name IS NOT NULL
             ORDER BY name"
        );
        self.query(copies).await
    }

    /// Records that an original's copies have followed it this far. Like an access count, it takes no `seq`.
    pub async fn mark_copied(&self, original: &ChangedOriginal) -> Result<()> {
        let ChangedOriginal { id, user_id, seq } = *original;
        let mark = sql!(
            "UPDATE memories SET copied_seq = greatest(copied_seq, {seq})
             WHERE user_id = {user_id} AND id = {id} AND copied_seq IS NOT NULL"
        );
        self.execute(mark).await
    }
}

impl TenantScope {
    /// The copies of all that the tenant's retired users had shared.
    pub async fn orphaned_copies(&self) -> Result<Vec<GroupCopy>> {
        let orphans = sql!(
            "SELECT copy.id, holder.id AS group_id, holder.name AS group
             FROM users retired JOIN memories copy ON copied_from = retired.id JOIN users holder ON holder.id = user_id
             WHERE retired.tenant_id = {self.id} AND retired.name IS NULL AND status <> 'deleted'
               AND holder.name IS NOT NULL"
        );
        self.query(orphans).await
    }
}

impl UserScope {
    /// The copy that this group holds of another user's memory.
    pub async fn copy_of(&self, from: UserId, original: MemoryId) -> Result<Option<Memory>> {
        let copy = sql!(
            "SELECT * FROM memories
             WHERE copied_from = {from} AND copy_of = {original} AND status <> 'deleted' AND user_id = $user"
        );
        self.query_opt(copy).await
    }
}

impl UserTx {
    /// The copies of this user's memories that are now deleted or superseded.
    pub async fn outdated_copies(&self) -> Result<Vec<GroupCopy>> {
        self.query(sql!(
            "SELECT copy.id, holder.id AS group_id, holder.name AS group
             FROM memories original JOIN memories copy ON copy.copied_from = $user AND copy.copy_of = original.id
             JOIN users holder ON holder.id = copy.user_id
             WHERE original.user_id = $user AND original.copied_seq < original.seq
               AND original.status IN ('superseded', 'deleted') AND copy.status <> 'deleted'
               AND holder.name IS NOT NULL"
        ))
        .await
    }

    /// Reads a memory of another user of this tenant in order to copy it, and marks it as one that has copies.
    ///
    /// That user can neither write nor be erased until this write ends, so no change can slip past the copy.
    pub async fn hold_original(&self, from: UserId, original: MemoryId) -> Result<Option<(User, Memory)>> {
        let lock = sql!(
            "SELECT * FROM users WHERE id = {from} AND tenant_id = {self.user.tenant_id} AND name IS NOT NULL FOR SHARE"
        );
        let Some(sharer) = self.query_opt::<User>(lock).await? else { return Ok(None) };
        let mark = sql!(
            "UPDATE memories SET copied_seq = coalesce(copied_seq, seq)
             WHERE user_id = {from} AND id = {original} RETURNING *"
        );
        Ok(self.query_opt(mark).await?.map(|memory| (sharer, memory)))
    }
}

//! Erasing a user, in three steps: retire the id, delete the rows, and let the index writer purge the vectors.

use std::collections::HashMap;

use nightjar_core::{Seq, UserId};

use crate::{Db, Result, Store, TenantScope, UserTx, sql};

impl UserTx {
    /// From this commit on no one can find the user, and no job can write to them. Their name starts a new user.
    ///
    /// The keys that are limited to that name go, with their sessions, or they would open that new user.
    pub async fn retire_user(&self) -> Result<()> {
        self.viewer().require_owner()?;
        self.execute(sql!(
            "WITH revoked AS (DELETE FROM keys WHERE tenant_id = {self.user.tenant_id} AND user_name = {self.user.name})
             UPDATE users SET name = NULL, owner_name = NULL, speaker_name = NULL WHERE id = $user"
        ))
        .await
    }
}

impl TenantScope {
    /// Deletes every row of the tenant's retired users, and gives how many users that was.
    ///
    /// A user is left out while a group still holds a copy of one of their memories.
    /// A copy's tombstone and its batches still say who shared it, so they are cleared with the user.
    pub async fn delete_retired_users(&self) -> Result<u64> {
        let delete = sql!(
            "WITH deleted AS (
                 DELETE FROM users retired WHERE tenant_id = {self.id} AND name IS NULL AND NOT EXISTS (
                     SELECT FROM memories JOIN users holder ON holder.id = user_id
                     WHERE copied_from = retired.id AND status <> 'deleted' AND holder.name IS NOT NULL
                 )
                 RETURNING id, tenant_id
             ), unsigned AS (
                 UPDATE memories SET copied_from = NULL, copy_of = NULL
                 WHERE copied_from IN (SELECT id FROM deleted) AND status = 'deleted'
                   AND user_id NOT IN (SELECT id FROM deleted)
                 RETURNING user_id
             ), unnamed AS (
                 UPDATE batches SET owner_name = NULL
                 WHERE user_id IN (SELECT user_id FROM unsigned) AND conversation_id IS NULL AND owner_name IS NOT NULL
                   AND NOT EXISTS (SELECT FROM memories WHERE batch_id = batches.id AND status <> 'deleted')
             )
             INSERT INTO erased_users (id, tenant_id) SELECT id, tenant_id FROM deleted"
        );
        self.affected(delete).await
    }

    /// Whether the index may still hold vectors of one of the tenant's erased users.
    pub async fn awaits_purge(&self) -> Result<bool> {
        self.exists(sql!("SELECT FROM erased_users WHERE tenant_id = {self.id} LIMIT 1")).await
    }
}

impl Store {
    /// Erased users whose vectors may still be in the index.
    pub async fn erased_users(&self) -> Result<Vec<UserId>> {
        self.values(sql!("SELECT id FROM erased_users")).await
    }

    /// Records a purge, which leaves no trace of these users.
    pub async fn mark_purged(&self, users: Vec<UserId>) -> Result<()> {
        let mark =
            sql!("WITH forgotten AS (DELETE FROM erased_users WHERE id = ANY({users})) SELECT nextval('index_purges')");
        self.execute(mark).await
    }

    /// A number that changes with each purge of the index.
    pub async fn index_purges(&self) -> Result<i64> {
        Ok(self.value(sql!("SELECT last_value + is_called::integer FROM index_purges")).await?.unwrap_or_default())
    }

    /// For a cache that read each of these users at some `seq`: those whose text it must not keep. They have been
    /// erased, or have since lost a memory by hand, as a group does when a sharer is erased.
    pub async fn withdrawn_since(&self, read: Vec<(UserId, Seq)>) -> Result<Vec<UserId>> {
        if read.is_empty() {
            return Ok(Vec::new());
        }
        let (users, seqs): (Vec<_>, Vec<_>) = read.into_iter().map(|(user, seq)| (user, seq.0)).unzip();
        self.values(sql!(
            "SELECT DISTINCT held.id FROM unnest({users}::uuid[], {seqs}::bigint[]) held (id, seq)
             LEFT JOIN users USING (id)
             WHERE name IS NULL OR (users.seq > held.seq AND (
                 SELECT true FROM memories
                 WHERE user_id = held.id AND seq > held.seq AND status = 'deleted' AND by_hand LIMIT 1
             ))"
        ))
        .await
    }

    /// The `seq` of each of these users who still has a row, retired or not.
    pub async fn user_seqs(&self, users: Vec<UserId>) -> Result<HashMap<UserId, Seq>> {
        Ok(self.values(sql!("SELECT id, seq FROM users WHERE id = ANY({users})")).await?.into_iter().collect())
    }
}

//! Erasing a user, in three steps: retire the id, delete the rows, and let the index writer purge the vectors.

use nightjar_core::UserId;
use sea_orm::{ConnectionTrait, raw_sql};

use crate::{Result, Store, TenantScope, UserTx};

impl UserTx {
    /// From this commit on no one can find the user, and no job can write to them. Their name starts a new user.
    pub async fn retire_user(&self) -> Result<()> {
        let user = self.id();
        self.execute(raw_sql!(Postgres, "UPDATE users SET name = NULL, owner_name = NULL WHERE id = {user}")).await?;
        Ok(())
    }
}

impl TenantScope {
    /// Deletes every row of the tenant's retired users, and gives how many users that was.
    ///
    /// The copies of what they shared go first. A user who is retired after that step waits for their own job.
    pub async fn delete_retired_users(&self) -> Result<u64> {
        self.withdraw_orphaned_copies().await?;
        let tenant = self.id;
        let delete = raw_sql!(
            Postgres,
            "WITH deleted AS (
                 DELETE FROM users retired WHERE tenant_id = {tenant} AND name IS NULL AND NOT EXISTS (
                     SELECT FROM memories JOIN users holder ON holder.id = user_id
                     WHERE copied_from = retired.id AND status <> 'deleted' AND holder.name IS NOT NULL
                 )
                 RETURNING id, tenant_id
             )
             INSERT INTO erased_users (id, tenant_id) SELECT id, tenant_id FROM deleted"
        );
        Ok(self.db.execute_raw(delete).await?.rows_affected())
    }

    /// Whether the index may still hold vectors of one of the tenant's erased users.
    pub async fn awaits_purge(&self) -> Result<bool> {
        let tenant = self.id;
        let any =
            raw_sql!(Postgres, "SELECT FROM erased_users WHERE tenant_id = {tenant} AND purged_at IS NULL LIMIT 1");
        Ok(self.db.query_one_raw(any).await?.is_some())
    }
}

impl Store {
    /// Erased users whose vectors may be in the index: those not yet purged, and with `lately` also the rest.
    pub async fn erased_users(&self, lately: bool) -> Result<Vec<UserId>> {
        let erased = raw_sql!(Postgres, "SELECT id FROM erased_users WHERE purged_at IS NULL OR {lately}");
        let rows = self.db.query_all_raw(erased).await?;
        Ok(rows.iter().map(|row| row.try_get("", "id")).collect::<Result<_, _>>()?)
    }

    /// Records a purge. The ids are kept for a week, in case a deposed writer was still adding their vectors.
    pub async fn mark_purged(&self, users: Vec<UserId>) -> Result<()> {
        let mark = raw_sql!(
            Postgres,
            "WITH forgotten AS (DELETE FROM erased_users WHERE purged_at < now() - interval '7 days')
             UPDATE erased_users SET purged_at = now() WHERE id = ANY({users}) AND purged_at IS NULL"
        );
        self.db.execute_raw(mark).await?;
        Ok(())
    }
}

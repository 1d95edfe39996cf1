//! What a backup and a restore ask of the database as a whole.

use sea_orm::{ConnectionTrait, raw_sql};

use crate::{Result, Store, StoreError};

/// What a database holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Nothing,
    Nightjar,
    Other,
}

impl Store {
    /// The server's major version.
    pub async fn postgres_version(&self) -> Result<u32> {
        let version = raw_sql!(Postgres, "SELECT current_setting('server_version_num')::integer / 10000 AS major");
        let row = self.db.query_one_raw(version).await?.ok_or(StoreError::Missing("version"))?;
        Ok(row.try_get::<i32>("", "major")?.unsigned_abs())
    }

    pub async fn contents(&self) -> Result<Contents> {
        let tables = raw_sql!(
            Postgres,
            "SELECT bool_or(tablename = 'staged_vectors') AS ours FROM pg_tables WHERE schemaname = current_schema()"
        );
        let row = self.db.query_one_raw(tables).await?.ok_or(StoreError::Missing("list of tables"))?;
        Ok(match row.try_get("", "ours")? {
            None => Contents::Nothing,
            Some(true) => Contents::Nightjar,
            Some(false) => Contents::Other,
        })
    }

    /// Gathers the planner's statistics, which a backup does not hold.
    pub async fn analyze(&self) -> Result<()> {
        self.db.execute_unprepared("ANALYZE").await?;
        Ok(())
    }
}

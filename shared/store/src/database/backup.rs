//! What a backup and a restore ask of the database as a whole.

use crate::{Db, Result, Store, sql};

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
        Ok(self.total(sql!("SELECT current_setting('server_version_num')::bigint / 10000")).await? as u32)
    }

    pub async fn contents(&self) -> Result<Contents> {
        let tables = sql!(
            "SELECT bool_or(tablename = 'staged_vectors') AS ours FROM pg_tables WHERE schemaname = current_schema()"
        );
        Ok(match self.value::<Option<bool>>(tables).await?.flatten() {
            None => Contents::Nothing,
            Some(true) => Contents::Nightjar,
            Some(false) => Contents::Other,
        })
    }

    /// Gathers the planner's statistics, which a backup does not hold.
    pub async fn analyze(&self) -> Result<()> {
        self.execute(sql!("ANALYZE")).await
    }
}

//! Nightjar's Postgres schema, as numbered SQL files.
//!
//! A released file is never edited. A new one only adds, so that earlier releases keep running on the schema during a
//! rolling upgrade. One that cannot says so on its first line, with the migration that a program must know to go on:
//!
//! ```sql
//! -- needs: 0020_example
//! ```
//!
//! That is recorded in the database, where the programs that do not have the file can read it.

use sea_orm::{ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, TransactionTrait, raw_sql};
use sea_orm_migration::{MigrationName, MigrationTrait, MigratorTrait, SchemaManager, async_trait::async_trait};

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$(Script { name: $name, sql: include_str!(concat!("../sql/", $name, ".sql")) }),*]
    };
}

#[rustfmt::skip]
const SCRIPTS: &[Script] = scripts![
    "0001_tenants",
    "0002_chats",
    "0003_memories",
    "0004_vectors",
    "0005_jobs",
    "0006_graph",
    "0007_decisions",
    "0008_llm",
    "0009_narrative",
    "0010_profile",
    "0011_curation",
    "0012_dashboard",
    "0013_lifecycle",
    "0014_webhooks",
    "0015_labels",
    "0016_index_doubts",
    "0017_viewers",
    "0018_reposts",
    "0019_forgetting",
    "0020_turns_and_copies",
    "0021_private_layers",
    "0022_matters",
    "0023_owed_periods",
];

/// DDL that waits for a lock makes every later query on that table wait too, so it soon gives way.
const BOUND_LOCK_WAITS: &str = "SET LOCAL lock_timeout = '1s'";

const CREATE_NEEDS: &str =
    "CREATE TABLE IF NOT EXISTS migration_needs (migration text PRIMARY KEY, needs text NOT NULL)";

/// A statement that was prepared before its table gained a column fails for as long as its connection lasts. So
/// Nightjar's running programs are made to connect again, which they do as after any outage.
const END_OLD_SESSIONS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE datname = current_database() AND usename = session_user AND application_name = 'nightjar'
       AND pid <> pg_backend_pid() AND wait_event IS DISTINCT FROM 'advisory'";

/// How the database's schema stands to this program.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Schema {
    /// It has all of this release's migrations, and any later ones let this release go on.
    Current,
    /// A later release has migrated it past what this one can use. Nothing was changed.
    Newer { unknown: String },
}

/// Applies what is missing, all or nothing. Programs that start together take turns.
///
/// It fails with SQLSTATE 55P03 if a table that it has to change is busy, and can then be tried again.
pub async fn migrate(db: &DatabaseConnection) -> Result<Schema, DbErr> {
    let tx = db.begin().await?;
    tx.execute_unprepared("SET LOCAL client_min_messages = warning").await?;
    tx.execute_unprepared("SELECT pg_advisory_xact_lock(hashtext('nightjar migrations'))").await?;
    tx.execute_unprepared(BOUND_LOCK_WAITS).await?;
    tx.execute_unprepared(CREATE_NEEDS).await?;
    let applied = Migrator::get_migration_models(&tx).await?.into_iter().map(|applied| applied.version);
    let (known, unknown): (Vec<_>, Vec<_>) = applied.partition(|name| is_known(name));
    let is_behind = known.len() < SCRIPTS.len();
    for unknown in unknown {
        if is_behind || !needs_of(&tx, &unknown).await?.is_some_and(|needs| is_known(&needs)) {
            return Ok(Schema::Newer { unknown });
        }
    }
    if is_behind {
        Migrator::up(&tx, None).await?;
        if !known.is_empty() {
            tx.execute_unprepared(END_OLD_SESSIONS).await?;
        }
    }
    tx.commit().await?;
    Ok(Schema::Current)
}

/// The name of this release's last migration.
pub fn latest() -> &'static str {
    SCRIPTS.last().map_or("", |script| script.name)
}

fn is_known(name: &str) -> bool {
    SCRIPTS.iter().any(|script| script.name == name)
}

async fn needs_of(tx: &DatabaseTransaction, migration: &str) -> Result<Option<String>, DbErr> {
    let needs = raw_sql!(Postgres, "SELECT needs FROM migration_needs WHERE migration = {migration}");
    tx.query_one_raw(needs).await?.map(|row| row.try_get("", "needs")).transpose()
}

struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        SCRIPTS.iter().map(|&script| Box::new(script) as _).collect()
    }
}

#[derive(Clone, Copy)]
struct Script {
    name: &'static str,
    sql: &'static str,
}

impl Script {
    fn needs(self) -> &'static str {
        let first_line = self.sql.lines().next().unwrap_or_default();
        first_line.strip_prefix("-- needs:").map_or(SCRIPTS[0].name, str::trim)
    }
}

impl MigrationName for Script {
    fn name(&self) -> &str {
        self.name
    }
}

#[async_trait]
impl MigrationTrait for Script {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let (db, name, needs) = (manager.get_connection(), self.name, self.needs());
        db.execute_unprepared(self.sql).await?;
        db.execute_raw(raw_sql!(Postgres, "INSERT INTO migration_needs VALUES ({name}, {needs})")).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_needs_the_first_migration_unless_it_names_another() {
        let needs = |sql| Script { name: "", sql }.needs();
        assert_eq!(needs("-- A comment.\nCREATE TABLE t ();"), "0001_tenants");
        assert_eq!(needs("-- needs: 0007_decisions\r\nDROP TABLE t;"), "0007_decisions");
    }

    #[test]
    fn a_script_that_takes_something_away_says_which_programs_may_go_on() {
        const TAKES_AWAY: [&str; 5] = ["DROP TABLE", "DROP COLUMN", "DROP VIEW", "DROP FUNCTION", "RENAME "];
        for script in SCRIPTS {
            assert!(is_known(script.needs()), "{}", script.name);
            let only_adds = TAKES_AWAY.iter().all(|words| !script.sql.contains(words));
            assert!(only_adds || script.needs() != SCRIPTS[0].name, "{} lacks `-- needs:`", script.name);
        }
    }
}

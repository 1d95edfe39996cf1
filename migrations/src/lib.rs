//! Nightjar's Postgres schema, as numbered SQL files.
//!
//! A released file is never edited. A program applies the files that the database lacks, and refuses a database that
//! has a migration that the program lacks.

#![expect(clippy::disallowed_methods, reason = "these statements make the schema, and run in every test")]

use sea_orm::{ConnectionTrait, DatabaseConnection, DbErr, TransactionTrait};
use sea_orm_migration::{MigrationName, MigrationTrait, MigratorTrait, SchemaManager, async_trait::async_trait};

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$(Script { name: $name, sql: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sql/", $name, ".sql")) }),*]
    };
}

const SCRIPTS: &[Script] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

/// DDL that waits for a lock makes every later query on that table wait too, so it soon gives way.
const BOUND_LOCK_WAITS: &str = "SET LOCAL lock_timeout = '1s'";

/// How the database's schema stands to this program.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Schema {
    /// It has all of this release's migrations, and no other.
    Current,
    /// A later release has migrated it. Nothing was changed.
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
    let applied = Migrator::get_migration_models(&tx).await?.into_iter().map(|applied| applied.version);
    if let Some(unknown) = applied.filter(|name| SCRIPTS.iter().all(|script| script.name != name)).max() {
        return Ok(Schema::Newer { unknown });
    }
    Migrator::up(&tx, None).await?;
    tx.commit().await?;
    Ok(Schema::Current)
}

/// The name of this release's last migration.
pub fn latest() -> &'static str {
    SCRIPTS.last().map_or("", |script| script.name)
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

impl MigrationName for Script {
    fn name(&self) -> &str {
        self.name
    }
}

#[async_trait]
impl MigrationTrait for Script {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.get_connection().execute_unprepared(self.sql).await.map(drop)
    }
}

//! Nightjar's Postgres schema, as numbered SQL files.
//!
//! A released file is never edited. A new one may only add, so that the release before it keeps running during a
//! rolling upgrade.

use sea_orm::{ConnectionTrait, DatabaseConnection, DbErr, TransactionTrait};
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
];

/// How the database's schema stands to this program.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Schema {
    Current,
    /// A later release has migrated it. Nothing was changed.
    Newer {
        unknown: String,
    },
}

/// Applies what is missing, all or nothing. Programs that start together take turns.
pub async fn migrate(db: &DatabaseConnection) -> Result<Schema, DbErr> {
    let tx = db.begin().await?;
    tx.execute_unprepared("SET LOCAL client_min_messages = warning").await?;
    tx.execute_unprepared("SELECT pg_advisory_xact_lock(hashtext('nightjar migrations'))").await?;
    let mut applied = Migrator::get_migration_models(&tx).await?.into_iter().map(|applied| applied.version);
    if let Some(unknown) = applied.find(|name| SCRIPTS.iter().all(|script| script.name != name)) {
        return Ok(Schema::Newer { unknown });
    }
    Migrator::up(&tx, None).await?;
    tx.commit().await?;
    Ok(Schema::Current)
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

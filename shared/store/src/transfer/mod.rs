//! Reading and writing all of a user's rows as JSON, for export and import.
//!
//! The columns come from Postgres's catalog, so one that a migration adds travels with no change here.

mod tables;

use std::collections::BTreeMap;

use nightjar_core::UserId;
use sea_orm::{
    AccessMode, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, IsolationLevel, Statement, TransactionTrait,
    raw_sql,
};
use serde_json::{Map, Value};
pub use tables::UserTable;

use crate::{Result, StoreError, UserScope, UserTx, error::refusal};

/// A message can be a megabyte, so rows are read a few at a time.
const FETCH: &str = "FETCH 100 FROM rows";
/// SQLSTATE classes that blame the values: bad data, a broken constraint, something too large.
const UNFIT_STATES: [&str; 3] = ["22", "23", "54"];

/// A row, by the names of its columns.
pub type JsonRow = Map<String, Value>;

/// One user's rows as they stood at one moment.
#[derive(Debug)]
pub struct Snapshot {
    tx: DatabaseTransaction,
    user: UserId,
}

impl UserScope {
    pub async fn snapshot(&self) -> Result<Snapshot> {
        self.viewer().require_owner()?;
        let (isolation, access) = (Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly));
        let (tx, user) = (self.pool.begin_with_config(isolation, access).await?, self.id());
        let lives = raw_sql!(Postgres, "SELECT FROM users WHERE id = {user} AND name IS NOT NULL");
        tx.query_one_raw(lives).await?.ok_or(StoreError::UserErased)?;
        Ok(Snapshot { tx, user })
    }
}

impl Snapshot {
    /// Starts reading a table.
    pub async fn open(&self, table: UserTable) -> Result<()> {
        let (name, local) = (table.name, table.local_columns().join(","));
        let owner = if table.is_users() { "id" } else { "user_id" };
        let json = format!("to_jsonb(own) - '{{{local}}}'::text[]");
        self.declare(&json, &format!("{name} own WHERE {owner} = '{}' ORDER BY own", self.user)).await
    }

    /// Starts reading the unfinished jobs that no schedule would bring back, in the order in which they are to run.
    pub async fn open_jobs(&self) -> Result<()> {
        let unfinished = format!(
            "jobs WHERE user_id = '{}' AND state <> 'done' AND (batch_id IS NOT NULL OR queue = 'summarize')
             ORDER BY state = 'blocked', place",
            self.user
        );
        self.declare("jsonb_build_object('queue', queue, 'task', task)", &unfinished).await
    }

    /// The next few rows, each as the text of a JSON object. There are none at the end.
    pub async fn next_rows(&self) -> Result<Vec<String>> {
        let rows = self.tx.query_all_raw(Statement::from_string(DbBackend::Postgres, FETCH)).await?;
        Ok(rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?)
    }

    async fn declare(&self, json: &str, source: &str) -> Result<()> {
        let declare = format!("CLOSE ALL; DECLARE rows NO SCROLL CURSOR FOR SELECT ({json})::text FROM {source}");
        self.tx.execute_unprepared(&declare).await?;
        Ok(())
    }
}

/// The columns of one table that an import may set.
#[derive(Debug)]
pub struct Shape {
    pub table: UserTable,
    /// Each one's type, by Postgres's short name, such as `int4` or `_uuid`.
    pub columns: BTreeMap<String, String>,
    has_tenant: bool,
}

/// Why rows cannot be stored. It may quote them, so it is for their sender and not for the log.
#[derive(Debug)]
pub struct Unfit(pub String);

impl UserTx {
    /// Whether this write made the user.
    pub fn is_first(&self) -> bool {
        self.seq().0 == 1
    }

    pub async fn shape(&self, table: UserTable) -> Result<Shape> {
        self.viewer().require_owner()?;
        let name = table.name;
        let columns = raw_sql!(
            Postgres,
            "SELECT attname::text AS name, typname::text AS type FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
             WHERE attrelid = to_regclass({name}) AND attnum > 0 AND NOT attisdropped"
        );
        let rows = self.db().query_all_raw(columns).await?;
        let columns = rows.iter().map(|row| Ok((row.try_get("", "name")?, row.try_get("", "type")?)));
        let mut columns = columns.collect::<Result<BTreeMap<String, String>>>()?;
        let has_tenant = columns.contains_key("tenant_id");
        columns.retain(|name, _| !table.local_columns().contains(&name.as_str()));
        Ok(Shape { table, columns, has_tenant })
    }

    /// Stores rows that all have the same columns as this user's. A column that they lack takes its default.
    ///
    /// The caller sees to it that their ids are no one else's.
    pub async fn put_rows(&self, shape: &Shape, rows: Vec<JsonRow>) -> Result<Result<(), Unfit>> {
        let given = shape.columns.keys().filter(|name| rows.first().is_some_and(|row| row.contains_key(*name)));
        let given = given.map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
        if given.is_empty() {
            return Ok(Err(Unfit("a row has no columns".to_owned())));
        }
        let table = shape.table.name;
        let source = format!("jsonb_populate_recordset(NULL::{table}, $1)");
        let sql = if shape.table.is_users() {
            format!("UPDATE users SET ({given}) = (SELECT {given} FROM {source} LIMIT 1) WHERE id = $2 RETURNING *")
        } else {
            let (tenant, its_id) = if shape.has_tenant {
                ("tenant_id,", "(SELECT tenant_id FROM users WHERE id = $2),")
            } else {
                ("", "")
            };
            format!(
                "INSERT INTO {table} (user_id, {tenant} {given}) SELECT $2, {its_id} {given} FROM {source} RETURNING *"
            )
        };
        let put =
            Statement::from_sql_and_values(DbBackend::Postgres, sql, [Value::from(rows).into(), self.id().into()]);
        match self.db().query_all_raw(put).await {
            Ok(stored) => Ok(stored.iter().try_for_each(shape.table.check).map_err(|error| Unfit(error.to_string()))),
            Err(error) => unfit(&error).map(Err).ok_or_else(|| error.into()),
        }
    }

    /// Lists every live record as one that has been embedded, so that embedding them all again finds it.
    pub async fn list_for_embedding(&self) -> Result<()> {
        let user = self.id();
        self.execute(raw_sql!(
            Postgres,
            "INSERT INTO search_terms (record_id, user_id, terms)
             SELECT id, user_id, ARRAY[]::integer[] FROM (
                 SELECT id, user_id FROM messages WHERE user_id = {user} AND content <> '' AND state = 'live'
                 UNION SELECT id, user_id FROM memories WHERE user_id = {user} AND status <> 'deleted'
                 UNION SELECT id, user_id FROM summaries WHERE user_id = {user} AND content <> ''
             ) live"
        ))
        .await
        .map(drop)
    }
}

fn unfit(error: &DbErr) -> Option<Unfit> {
    let (cause, code) = refusal(error).and_then(|cause| Some((cause, cause.code()?)))?;
    UNFIT_STATES.iter().any(|class| code.starts_with(class)).then(|| Unfit(cause.message().to_owned()))
}

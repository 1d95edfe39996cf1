//! Reading and writing all of a user's rows as JSON, for export and import.
//!
//! The columns come from Postgres's catalog, so one that a migration adds travels with no change here.

#![expect(clippy::disallowed_methods, reason = "the columns come from the catalog")]

mod tables;

use std::collections::BTreeMap;

use nightjar_core::UserId;
use sea_orm::{
    AccessMode, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, IsolationLevel, Statement, TransactionTrait,
};
use serde_json::{Map, Value};

use crate::{Db, Result, Sql, StoreError, UserScope, UserTx, error::refusal, sql};

pub use tables::UserTable;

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
        let lives = sql!("SELECT FROM users WHERE id = {user} AND name IS NOT NULL");
        if tx.exists(lives).await? { Ok(Snapshot { tx, user }) } else { Err(StoreError::UserErased) }
    }
}

impl Snapshot {
    /// Starts reading a table.
    pub async fn open(&self, table: UserTable) -> Result<()> {
        let (name, local) = (table.name, table.local_columns().join(","));
        let owner = if table.is_users() { "id" } else { "user_id" };
        let json = format!("to_jsonb(own) - '{{{local}}}'::text[]");
        let rows = format!("SELECT ({json})::text FROM {name} own WHERE {owner} = $1 ORDER BY own");
        self.open_query(Sql(Statement::from_sql_and_values(DbBackend::Postgres, rows, [self.user.into()]))).await
    }

    /// Starts reading the rows of a query, whose only column is the text of a JSON object.
    pub async fn open_query(&self, Sql(mut query): Sql) -> Result<()> {
        self.tx.execute_unprepared("CLOSE ALL").await?;
        query.sql.insert_str(0, "DECLARE rows NO SCROLL CURSOR FOR ");
        self.tx.execute_raw(query).await?;
        Ok(())
    }

    pub fn user(&self) -> UserId {
        self.user
    }

    /// The next few rows, each as the text of a JSON object. There are none at the end.
    pub async fn next_rows(&self) -> Result<Vec<String>> {
        self.tx.values(Sql(Statement::from_string(DbBackend::Postgres, FETCH))).await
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
        let columns = sql!(
            "SELECT attname::text AS name, typname::text AS type FROM pg_attribute
             JOIN pg_type ON pg_type.oid = atttypid
             WHERE attrelid = to_regclass({name}) AND attnum > 0 AND NOT attisdropped"
        );
        let mut columns: BTreeMap<String, String> = self.values(columns).await?.into_iter().collect();
        let has_tenant = columns.contains_key("tenant_id");
        columns.retain(|name, _| !table.local_columns().contains(&name.as_str()));
        Ok(Shape { table, columns, has_tenant })
    }

    /// Stores rows that all have the same columns as this user's. A column that they lack takes its default.
    ///
    /// The caller must give them ids that no other user has.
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
        self.execute(sql!(
            "INSERT INTO search_terms (record_id, user_id, terms)
             SELECT id, user_id, ARRAY[]::integer[] FROM (
                 SELECT id, user_id FROM messages WHERE user_id = $user AND content <> '' AND state = 'live'
                 UNION SELECT id, user_id FROM memories WHERE user_id = $user AND status <> 'deleted'
                 UNION SELECT id, user_id FROM summaries WHERE user_id = $user AND content <> ''
             ) live"
        ))
        .await
    }
}

fn unfit(error: &DbErr) -> Option<Unfit> {
    let (cause, code) = refusal(error).and_then(|cause| Some((cause, cause.code()?)))?;
    UNFIT_STATES.iter().any(|class| code.starts_with(class)).then(|| Unfit(cause.message().to_owned()))
}

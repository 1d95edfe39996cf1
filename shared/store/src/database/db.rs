//! Running statements.

use sea_orm::{
    ConnectionTrait, DatabaseTransaction, FromQueryResult, TryGetableMany, prelude::async_trait::async_trait,
};

use crate::{Result, Sql, StoreError, ViewerConnection};

/// Whatever can run a statement: the store, a scope or a transaction.
#[async_trait]
pub trait Db: Sync {
    /// The connection, for sea-orm's own queries.
    fn db(&self) -> ViewerConnection<'_>;

    async fn query<T: FromQueryResult>(&self, sql: Sql) -> Result<Vec<T>> {
        let rows = self.db().query_all_raw(sql.0).await?;
        Ok(rows.iter().map(|row| T::from_query_result(row, "")).collect::<Result<_, _>>()?)
    }

    async fn query_opt<T: FromQueryResult>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.query(sql).await?.pop())
    }

    async fn query_one<T: FromQueryResult>(&self, sql: Sql) -> Result<T> {
        self.query_opt(sql).await?.ok_or(StoreError::Missing("row"))
    }

    /// Each row's only column, or its columns as a tuple.
    async fn values<T: TryGetableMany>(&self, sql: Sql) -> Result<Vec<T>> {
        let rows = self.db().query_all_raw(sql.0).await?;
        Ok(rows.iter().map(|row| row.try_get_many_by_index()).collect::<Result<_, _>>()?)
    }

    async fn value<T: TryGetableMany>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.values(sql).await?.pop())
    }

    /// The count or the sum that a statement selects. Null is zero.
    async fn total(&self, sql: Sql) -> Result<u64> {
        Ok(self.value::<Option<i64>>(sql).await?.flatten().unwrap_or_default().unsigned_abs())
    }

    async fn exists(&self, sql: Sql) -> Result<bool> {
        Ok(self.db().query_one_raw(sql.0).await?.is_some())
    }

    /// Runs a statement, and gives the number of rows that it changed.
    async fn affected(&self, sql: Sql) -> Result<u64> {
        Ok(self.db().execute_raw(sql.0).await?.rows_affected())
    }

    async fn execute(&self, sql: Sql) -> Result<()> {
        self.affected(sql).await.map(drop)
    }
}

impl Db for DatabaseTransaction {
    fn db(&self) -> ViewerConnection<'_> {
        ViewerConnection::owners(self)
    }
}

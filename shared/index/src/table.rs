//! Opening and querying the LanceDB table.

use std::{fmt::Display, sync::Arc, time::Duration};

use futures::TryStreamExt;
use lancedb::{
    Connection, Session, Table,
    expr::{DfExpr, col, is_in, lit},
    index::IndexConfig,
    query::{ExecutableQuery, QueryBase, Select},
};

use crate::{
    IndexError, Result, Vector,
    rows::{self, CHUNK, RECORD, SEQ, VECTOR},
};

/// LanceDB's own defaults add up to 7 GiB.
const INDEX_CACHE_BYTES: usize = 96 << 20;
const METADATA_CACHE_BYTES: usize = 16 << 20;
pub(crate) const NAME_PREFIX: &str = "vectors_";
/// The S3 client would go on trying for minutes.
pub(crate) const READ_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) async fn connect(url: &str) -> Result<Connection> {
    let session = Session::new(INDEX_CACHE_BYTES, METADATA_CACHE_BYTES, Arc::default());
    Ok(lancedb::connect(url).session(Arc::new(session)).execute().await?)
}

/// The tables that any Nightjar has made here.
pub(crate) async fn names(database: &Connection) -> Result<Vec<String>> {
    let mut names = database.table_names().execute().await?;
    names.retain(|name| name.starts_with(NAME_PREFIX));
    Ok(names)
}

pub(crate) async fn index_on(table: &Table, column: &str) -> Result<Option<IndexConfig>> {
    Ok(table.list_indices().await?.into_iter().find(|index| index.columns == [column]))
}

/// A filter for rows whose column holds one of these ids.
pub(crate) fn any_of(column: &str, ids: impl IntoIterator<Item = impl Display>) -> DfExpr {
    is_in(col(column), ids.into_iter().map(|id| lit(id.to_string())).collect())
}

pub(crate) async fn fetch(query: impl QueryBase + ExecutableQuery) -> Result<Vec<Vector>> {
    let mut batches = with_timeout(query.select(Select::columns(&[RECORD, CHUNK, SEQ, VECTOR])).execute()).await?;
    let mut vectors = Vec::new();
    while let Some(batch) = with_timeout(batches.try_next()).await? {
        vectors.extend(rows::from_arrow(&batch)?);
    }
    Ok(vectors)
}

/// One step of a read that a search is waiting for.
pub(crate) async fn with_timeout<T>(step: impl Future<Output = Result<T, impl Into<IndexError>>>) -> Result<T> {
    tokio::time::timeout(READ_TIMEOUT, step).await.map_err(|_| IndexError::TimedOut)?.map_err(Into::into)
}

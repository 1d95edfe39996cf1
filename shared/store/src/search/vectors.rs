//! Vectors on their way to the index, and what Postgres knows of the index itself.

use std::time::Duration;

use nightjar_core::{RecordId, Seq, UserId};
use sea_orm::FromQueryResult;

use crate::{Db, Result, Store, UserScope, UserTx, sql};

/// What the embed stage made of one record.
#[derive(Debug, Clone)]
pub struct NewVectors {
    pub record: RecordId,
    /// One vector for each chunk of its text.
    pub chunks: Vec<Vec<f32>>,
    /// Its keywords, hashed with the user's id.
    pub terms: Vec<i32>,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct StagedVectors {
    pub record_id: RecordId,
    pub user_id: UserId,
    pub model: String,
    pub seq: Seq,
    vectors: Vec<u8>,
}

impl StagedVectors {
    /// Whether this takes the record out of the index.
    pub fn is_removal(&self) -> bool {
        self.vectors.is_empty()
    }

    /// The record's vectors, end to end.
    pub fn values(&self) -> Vec<f32> {
        self.vectors.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }
}

/// The LanceDB table in use.
#[derive(Debug, Clone, PartialEq, Eq, FromQueryResult)]
pub struct IndexState {
    pub table_name: String,
    pub model: String,
    /// The table is behind if its own version is lower.
    pub version: i64,
}

/// What the index writer has to do.
#[derive(Debug, Clone, Copy, FromQueryResult)]
pub struct StagingBacklog {
    /// Records not yet in the index, counted up to the limit that was asked for.
    pub unwritten: i64,
    pub oldest_unwritten_seconds: f64,
    pub oldest_written_seconds: f64,
    pub awaits_purge: bool,
}

impl UserTx {
    /// Stages records' vectors in place of any earlier ones. A record that has been deleted meanwhile is left out.
    pub async fn stage_vectors(&self, model: &str, records: Vec<NewVectors>) -> Result<()> {
        let ids: Vec<_> = records.iter().map(|new| new.record).collect();
        let vectors: Vec<Vec<u8>> =
            records.iter().map(|new| new.chunks.iter().flatten().flat_map(|x| x.to_le_bytes()).collect()).collect();
        // Postgres has no ragged arrays, so each list of terms travels as text.
        let terms: Vec<String> =
            records.iter().map(|new| new.terms.iter().map(i32::to_string).collect::<Vec<_>>().join(",")).collect();
        self.execute(sql!(
            "WITH new AS (
                 SELECT * FROM unnest({ids}::uuid[], {vectors}::bytea[], {terms}::text[]) new (id, vectors, terms)
                 WHERE coalesce((SELECT state = 'live' FROM messages WHERE id = new.id),
                                (SELECT status <> 'deleted' FROM memories WHERE id = new.id),
                                (SELECT content <> '' FROM summaries WHERE id = new.id))
             ), keywords AS (
                 INSERT INTO search_terms (record_id, user_id, terms)
                 SELECT id, $user, string_to_array(terms, ',')::integer[] FROM new
                 ON CONFLICT (record_id) DO UPDATE SET terms = excluded.terms
             )
             INSERT INTO staged_vectors (record_id, user_id, model, vectors, seq, staged_at)
             SELECT id, $user, {model}, vectors, $seq, now() FROM new
             ON CONFLICT (record_id) DO UPDATE
             SET (model, vectors, seq, staged_at, written_at) = (excluded.model, excluded.vectors, excluded.seq,
                                                                 now(), NULL)"
        ))
        .await
    }

    /// Takes records out of the keyword and vector indexes.
    pub async fn remove_vectors(&self, records: Vec<RecordId>) -> Result<()> {
        self.execute(sql!(
            "WITH indexed AS (
                 DELETE FROM search_terms WHERE user_id = $user AND record_id = ANY({records}) RETURNING record_id
             )
             INSERT INTO staged_vectors (record_id, user_id, model, vectors, seq, staged_at)
             SELECT record_id, $user, '', '', $seq, now() FROM indexed
             ON CONFLICT (record_id) DO UPDATE
             SET (model, vectors, seq, staged_at, written_at) = ('', '', excluded.seq, now(), NULL)"
        ))
        .await
    }
}

impl UserScope {
    /// Read this before the index: a row is cleared from here only once it is there.
    pub async fn staged_vectors(&self, since: Seq) -> Result<Vec<StagedVectors>> {
        self.query(sql!("SELECT * FROM staged_vectors WHERE user_id = $user AND seq > {since}")).await
    }

    /// The index, if it holds vectors of this user's that are newer than `since` and no longer staged.
    pub async fn index_with_vectors(&self, since: Seq) -> Result<Option<IndexState>> {
        let index =
            sql!("SELECT vector_index.* FROM vector_index, cleared_vectors WHERE user_id = $user AND seq > {since}");
        self.query_opt(index).await
    }

    /// Asks the index's writer to check it.
    pub async fn request_index_check(&self) -> Result<()> {
        self.execute(sql!("UPDATE vector_index SET doubted = true WHERE NOT doubted")).await
    }

    /// The embedder whose vectors the index takes, once there is an index.
    pub async fn index_model(&self) -> Result<Option<String>> {
        self.value(sql!("SELECT model FROM vector_index")).await
    }

    /// The ids of the user's records that have been embedded, in order, for embedding them all again.
    pub async fn embedded_records(&self, after: Option<RecordId>, limit: i64) -> Result<Vec<RecordId>> {
        let after = after.unwrap_or(RecordId(uuid::Uuid::nil()));
        let ids = sql!(
            "SELECT record_id FROM search_terms WHERE user_id = $user AND record_id > {after}
             ORDER BY record_id LIMIT {limit}"
        );
        self.values(ids).await
    }
}

impl Store {
    pub async fn index_state(&self) -> Result<Option<IndexState>> {
        self.query_opt(sql!("SELECT * FROM vector_index")).await
    }

    pub async fn set_index_state(&self, state: &IndexState) -> Result<()> {
        let set = sql!(
            "INSERT INTO vector_index VALUES (true, {state.table_name}, {state.model}, {state.version})
             ON CONFLICT (only_row) DO UPDATE
             SET (table_name, model, version) = (excluded.table_name, excluded.model, excluded.version)"
        );
        self.execute(set).await
    }

    /// Records how far the table has got, and tells whether it is still the one in use.
    pub async fn advance_index(&self, table_name: &str, version: i64) -> Result<bool> {
        let advance =
            sql!("UPDATE vector_index SET version = greatest(version, {version}) WHERE table_name = {table_name}");
        Ok(self.affected(advance).await? == 1)
    }

    /// Whether a reader has asked for a check of the index since the last call.
    pub async fn take_index_check_request(&self) -> Result<bool> {
        Ok(self.affected(sql!("UPDATE vector_index SET doubted = false WHERE doubted")).await? > 0)
    }

    /// Whether any vectors are taken to be in an index, and so would be missing from a new one.
    pub async fn relies_on_index(&self) -> Result<bool> {
        let any = sql!(
            "SELECT FROM cleared_vectors UNION ALL SELECT FROM staged_vectors WHERE written_at IS NOT NULL LIMIT 1"
        );
        self.exists(any).await
    }

    pub async fn staging_backlog(&self, count_up_to: i64) -> Result<StagingBacklog> {
        let backlog = sql!(
            "SELECT (SELECT count(*) FROM (SELECT FROM staged_vectors WHERE written_at IS NULL LIMIT {count_up_to}) few)
                        AS unwritten,
                    coalesce((SELECT extract(epoch FROM now() - staged_at) FROM staged_vectors WHERE written_at IS NULL
                              ORDER BY written_at, staged_at LIMIT 1), 0)::float8 AS oldest_unwritten_seconds,
                    coalesce((SELECT extract(epoch FROM now() - min(written_at)) FROM staged_vectors), 0)::float8
                        AS oldest_written_seconds,
                    EXISTS (SELECT FROM erased_users) AS awaits_purge"
        );
        self.query_one(backlog).await
    }

    /// Oldest first.
    pub async fn unwritten_vectors(&self, limit: i64) -> Result<Vec<StagedVectors>> {
        let unwritten =
            sql!("SELECT * FROM staged_vectors WHERE written_at IS NULL ORDER BY written_at, staged_at LIMIT {limit}");
        self.query(unwritten).await
    }

    /// The removals among those, however much else is waiting.
    pub async fn unwritten_removals(&self, limit: i64) -> Result<Vec<StagedVectors>> {
        self.query(sql!("SELECT * FROM staged_vectors WHERE written_at IS NULL AND vectors = '' LIMIT {limit}")).await
    }

    /// Records that these rows are in the index. One that has been staged again meanwhile stays unwritten.
    pub async fn mark_written(&self, rows: &[StagedVectors]) -> Result<()> {
        let (records, seqs): (Vec<_>, Vec<_>) = rows.iter().map(|row| (row.record_id, row.seq.0)).unzip();
        let mark = sql!(
            "UPDATE staged_vectors SET written_at = now()
             FROM unnest({records}::uuid[], {seqs}::bigint[]) written (id, seq)
             WHERE record_id = written.id AND staged_vectors.seq = written.seq"
        );
        self.execute(mark).await
    }

    /// Clears the staged rows that have been in the index for this long.
    pub async fn clear_written_vectors(&self, age: Duration) -> Result<()> {
        let clear = sql!(
            "WITH cleared AS (
                 DELETE FROM staged_vectors WHERE written_at <= now() - make_interval(secs => {age.as_secs_f64()})
                 RETURNING user_id, seq
             )
             INSERT INTO cleared_vectors SELECT user_id, max(seq) FROM cleared GROUP BY user_id
             ON CONFLICT (user_id) DO UPDATE SET seq = greatest(cleared_vectors.seq, excluded.seq)"
        );
        self.execute(clear).await
    }
}

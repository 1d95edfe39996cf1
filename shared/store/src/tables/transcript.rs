use nightjar_core::{BatchId, Timestamp, TranscriptId, UserId};
use sea_orm::entity::prelude::*;

/// One accepted post.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "transcripts")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: TranscriptId,
    pub user_id: UserId,
    /// The batches that hold its messages, those that were stored before included.
    pub batches: Vec<BatchId>,
    pub bulk: bool,
    pub idempotency_key: Option<String>,
    pub request_hash: Option<Vec<u8>>,
    /// The counts and warnings of the reply, to give again when the request is repeated.
    pub receipt: Json,
    pub trace_id: String,
    pub created_at: Timestamp,
}

plain_table!();

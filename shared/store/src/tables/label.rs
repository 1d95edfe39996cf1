use nightjar_core::{BatchId, Timestamp, UserId};
use sea_orm::entity::prelude::*;

use crate::ExtractionSettings;

/// What a post asks to have on every memory of one batch.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "batch_labels")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub batch_id: BatchId,
    pub user_id: UserId,
    pub tags: Vec<String>,
    pub metadata: Json,
    pub expires_at: Option<Timestamp>,
    pub extraction: ExtractionSettings,
}

plain_table!();

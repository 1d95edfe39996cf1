use std::collections::BTreeMap;

use nightjar_core::{BatchId, ConversationId, Timestamp, UserId};
use sea_orm::{FromJsonQueryResult, entity::prelude::*};
use serde::{Deserialize, Serialize};

/// A run of one conversation's messages that goes through the workers together.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "batches")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: BatchId,
    pub user_id: UserId,
    /// `None` for memories that were added directly.
    pub conversation_id: Option<ConversationId>,
    pub size: i32,
    pub bulk: bool,
    pub remember: bool,
    /// The owner's name as it stood on arrival, so that a retry words its memories the same.
    pub owner_name: Option<String>,
    /// At zero the batch is finished. The job ledger keeps this count.
    pub open_jobs: i32,
    /// How many records each queue made from it.
    pub made: Counts,
    /// How many of its messages the engine could not read, by language.
    pub unread: Counts,
    pub created_at: Timestamp,
}

plain_table!();

/// Numbers by name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Counts(pub BTreeMap<String, u64>);

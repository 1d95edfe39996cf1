use nightjar_core::{MemoryId, MessageId, Period, Seq, SummaryId, Timestamp, UserId};
use sea_orm::{FromJsonQueryResult, entity::prelude::*};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a user would recall of a day, a week or a month.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "summaries")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: SummaryId,
    pub user_id: UserId,
    pub period: Period,
    /// The first day of the period.
    pub date: Date,
    /// Empty once nothing is left to summarise.
    pub content: String,
    /// The memories that it was written from, in its own order.
    pub memories: Vec<MemoryId>,
    /// The words that it took straight from messages.
    pub remarks: Remarks,
    /// The agent to whom it is private. It is empty, which no agent is called, if it draws on several.
    pub agent: Option<String>,
    pub engine: String,
    /// The user's `seq` when those memories were read.
    pub covers: Seq,
    pub seq: Seq,
    pub updated_at: Timestamp,
}

plain_table!();

/// Some words, and the message that they come from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Remark {
    pub text: String,
    pub speaker: String,
    pub message_id: MessageId,
    pub external_id: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Remarks(pub Vec<Remark>);

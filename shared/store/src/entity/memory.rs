use nightjar_core::{
    BatchId, ConversationId, DateSpan, Kind, Layer, MemoryId, Reading, Seq, Status, Timestamp, UserId,
};
use sea_orm::entity::prelude::*;

/// One remembered claim.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "memories")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MemoryId,
    pub user_id: UserId,
    pub batch_id: BatchId,
    pub conversation_id: Option<ConversationId>,
    pub agent: Option<String>,
    pub content: String,
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub importance: f32,
    pub confidence: f32,
    pub said_at: Timestamp,
    /// The ordinal of the message that makes the claim.
    pub ordinal: i64,
    /// Its place among that message's claims.
    pub part: i32,
    /// The user's calendar day when it was said.
    pub day: Date,
    /// Whether the owner said it.
    pub by_owner: bool,
    pub occurred_start: Option<Date>,
    pub occurred_end: Option<Date>,
    pub valid_from: Timestamp,
    pub valid_to: Option<Timestamp>,
    pub superseded_by: Option<MemoryId>,
    pub merged_into: Option<MemoryId>,
    pub reading: Reading,
    /// The engine and version that made it.
    pub engine: String,
    /// Whether it has left the contradiction stage. Until then no other batch is compared with it.
    pub judged: bool,
    /// Whether a person wrote, corrected or deleted it. A rebuild leaves such a memory alone.
    pub by_hand: bool,
    pub pinned: bool,
    pub tags: Vec<String>,
    pub metadata: Json,
    pub expires_at: Option<Timestamp>,
    pub access_count: i32,
    pub accessed_at: Option<Timestamp>,
    pub seq: Seq,
    pub created_at: Timestamp,
}

plain_entity!();

impl Model {
    pub fn occurred(&self) -> Option<DateSpan> {
        Some(DateSpan { start: self.occurred_start?, end: self.occurred_end? })
    }

    /// Sorts memories in the order in which they were said, the same on every run.
    pub fn said_order(&self) -> (Timestamp, i64, i32) {
        (self.said_at, self.ordinal, self.part)
    }
}

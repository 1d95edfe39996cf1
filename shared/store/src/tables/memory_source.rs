use nightjar_core::{MemoryId, MessageId, UserId};
use sea_orm::entity::prelude::*;

/// The words of a message that a memory rests on.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "memory_sources")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub memory_id: MemoryId,
    /// 0 is the message that makes the claim.
    #[sea_orm(primary_key, auto_increment = false)]
    pub rank: i32,
    pub user_id: UserId,
    pub message_id: MessageId,
    pub quote: String,
}

plain_table!();

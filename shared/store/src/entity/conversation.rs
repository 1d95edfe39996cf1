use nightjar_core::{ConversationId, Timestamp, UserId};
use sea_orm::entity::prelude::*;

/// One chat, which may grow over many posts.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "conversations")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: ConversationId,
    pub user_id: UserId,
    pub name: Option<String>,
    pub agent: Option<String>,
    /// A hash of all its messages, by which a later post finds a conversation that has no name.
    pub digest: Option<Vec<u8>>,
    pub length: i32,
    /// The names of its humans. A nameless one is the empty text.
    pub speakers: Vec<String>,
    /// The owner, where the caller said who that is.
    pub speaker: Option<String>,
    pub last_said_at: Timestamp,
    pub created_at: Timestamp,
}

plain_entity!();

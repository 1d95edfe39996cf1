use nightjar_core::{BatchId, ConversationId, MessageId, Role, Seq, Timestamp, Turn, UserId, Zone, text_enum};
use sea_orm::entity::prelude::*;

use crate::Cuts;

/// A stored chat message. Only forgetting changes its text: an edit leaves a tombstone and adds a revision.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "messages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MessageId,
    pub user_id: UserId,
    pub conversation_id: ConversationId,
    pub batch_id: BatchId,
    /// Its place in the conversation.
    pub position: i32,
    /// Its place among all of the user's messages, in order of arrival.
    pub ordinal: i64,
    pub revision: i32,
    pub state: MessageState,
    pub external_id: Option<String>,
    pub role: Role,
    pub name: Option<String>,
    pub by_owner: bool,
    pub agent: Option<String>,
    /// Without the sentences that are hidden or erased, which may leave nothing.
    pub content: String,
    pub cuts: Option<Cuts>,
    pub fingerprint: Vec<u8>,
    pub said_at: Timestamp,
    pub time_given: bool,
    pub zone: Zone,
    /// The `date_order` that it was posted with.
    pub date_order: Option<String>,
    /// The calendar day of `said_at` in `zone`.
    pub day: Date,
    pub seq: Seq,
    pub created_at: Timestamp,
}

plain_entity!();

text_enum! {
    pub enum MessageState {
        Live,
        /// Its text is gone, but a re-post still knows it and does not bring it back.
        Deleted,
        /// Its text is gone, and a later revision has its place.
        Replaced,
    }
}

impl From<Model> for Turn {
    fn from(Model { id, role, name, by_owner, content, said_at, zone, .. }: Model) -> Self {
        Self { id, role, name, by_owner, content, said_at, zone }
    }
}

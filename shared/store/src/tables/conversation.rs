use nightjar_core::{ConversationId, Timestamp, UserId, clock};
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
    /// A hash of the messages of its latest post or, if it has no name, of its first thread.
    pub digest: Option<Vec<u8>>,
    pub length: i32,
    /// The names of its humans. A nameless one is the empty text.
    pub speakers: Vec<String>,
    /// The owner, where the caller said who that is.
    pub speaker: Option<String>,
    /// Whether it came as an import or a file. No later exchange joins such a conversation.
    pub imported: bool,
    pub last_said_at: Timestamp,
    pub created_at: Timestamp,
}

plain_table!();

impl Model {
    /// One in which nothing has been said yet.
    pub fn empty(user_id: UserId, name: Option<String>, agent: Option<String>) -> Self {
        let (id, now) = (ConversationId::generate(), clock::now());
        Self {
            id,
            user_id,
            name,
            agent,
            digest: None,
            length: 0,
            speakers: Vec::new(),
            speaker: None,
            imported: false,
            last_said_at: now,
            created_at: now,
        }
    }
}

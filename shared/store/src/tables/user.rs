use nightjar_core::{Seq, TenantId, Timestamp, UserId, Zone};
use sea_orm::entity::prelude::*;

/// Whoever owns a set of memories.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "users")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: UserId,
    pub tenant_id: TenantId,
    /// The caller's id for them.
    pub name: Option<String>,
    pub seq: Seq,
    pub next_ordinal: i64,
    pub zone: Option<Zone>,
    /// What they are called in their chats, once that is known.
    pub owner_name: Option<String>,
    /// Whether a person set `owner_name`. No chat changes it then.
    pub named_by_hand: bool,
    /// The name that their messages carry, while a person has set another.
    pub speaker_name: Option<String>,
    pub created_at: Timestamp,
}

plain_table!();

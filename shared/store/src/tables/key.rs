use nightjar_core::{KeyId, TenantId, Timestamp, text_enum};
use sea_orm::entity::prelude::*;

/// An API key. Only its hash is stored.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "keys")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: KeyId,
    pub tenant_id: TenantId,
    pub name: String,
    pub role: KeyRole,
    pub hash: Vec<u8>,
    /// The one user whom it may reach, if it is limited.
    pub user_name: Option<String>,
    /// The one agent that it acts as, if it is limited.
    pub agent: Option<String>,
    pub from_settings: bool,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

plain_table!();

text_enum! {
    /// What a key may do. Each role can do all that the ones before it can.
    pub enum KeyRole {
        /// Reads and searches.
        Viewer,
        /// Also writes and erases.
        App,
        /// Also manages keys and jobs.
        Admin,
    }
}

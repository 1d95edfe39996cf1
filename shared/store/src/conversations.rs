//! Conversations.

use std::collections::HashMap;

use nightjar_core::ConversationId;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, Select, sea_query::OnConflict};

use crate::{
    Conversation, Result, UserScope, UserTx,
    entity::conversation::{Column, Entity},
};

impl UserScope {
    pub async fn conversation(&self, id: ConversationId) -> Result<Option<Conversation>> {
        Ok(self.conversations().filter(Column::Id.eq(id)).one(&self.db()).await?)
    }

    /// The conversation of this name. One that has none goes by its id.
    pub async fn conversation_named(&self, name: &str) -> Result<Option<Conversation>> {
        let named = self.conversations().filter(Column::Name.eq(name)).one(&self.db()).await?;
        match (named, name.parse()) {
            (None, Ok(id)) => self.conversation(id).await,
            (named, _) => Ok(named),
        }
    }

    /// The nameless conversations that have one of these digests, longest first.
    pub async fn conversations_with_digests(&self, digests: Vec<Vec<u8>>) -> Result<Vec<Conversation>> {
        let found = self.conversations().filter(Column::Name.is_null()).filter(Column::Digest.eq_any(digests));
        Ok(found.order_by_desc(Column::Length).order_by_asc(Column::CreatedAt).all(&self.db()).await?)
    }

    /// What the caller knows each of these conversations by: its name, or else its id.
    pub async fn conversation_names(&self, ids: Vec<ConversationId>) -> Result<HashMap<ConversationId, String>> {
        let found = self.conversations().filter(Column::Id.eq_any(ids)).all(&self.db()).await?;
        Ok(found.into_iter().map(|found| (found.id, found.name.unwrap_or_else(|| found.id.to_string()))).collect())
    }

    fn conversations(&self) -> Select<Entity> {
        Entity::find().filter(Column::UserId.eq(self.id()))
    }
}

impl UserTx {
    /// Stores a new conversation, or how a known one has grown.
    pub async fn save_conversation(&self, conversation: Conversation) -> Result<()> {
        let changing = [Column::Digest, Column::Length, Column::Speakers, Column::Speaker, Column::LastSaidAt];
        let agent = conversation.agent.clone().or(self.viewer().sign(None)?);
        let upsert = Entity::insert(Conversation { user_id: self.id(), agent, ..conversation }.into_active_model())
            .on_conflict(OnConflict::column(Column::Id).update_columns(changing).to_owned());
        upsert.exec_without_returning(&self.db()).await?;
        Ok(())
    }
}

//! Conversations.

use std::collections::HashMap;

use nightjar_core::{ConversationId, Timestamp};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, Select, sea_query::OnConflict};

use crate::{
    Conversation, Db, Result, UserScope, UserTx, sql,
    tables::conversation::{Column, Table},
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

    /// When the last of a conversation's messages was said, by their own times.
    pub async fn last_said_at(&self, conversation: ConversationId) -> Result<Option<Timestamp>> {
        let last = sql!(
            "SELECT max(said_at) FROM messages
             WHERE user_id = $user AND conversation_id = {conversation} AND state <> 'replaced'"
        );
        Ok(self.value(last).await?.flatten())
    }

    /// What the caller knows each of these conversations by: its name, or else its id.
    pub async fn conversation_names(&self, ids: Vec<ConversationId>) -> Result<HashMap<ConversationId, String>> {
        let found = self.conversations().filter(Column::Id.eq_any(ids)).all(&self.db()).await?;
        Ok(found.into_iter().map(|found| (found.id, found.name.unwrap_or_else(|| found.id.to_string()))).collect())
    }

    fn conversations(&self) -> Select<Table> {
        Table::find().filter(Column::UserId.eq(self.id()))
    }
}

impl UserTx {
    pub async fn name_conversation(&self, id: ConversationId, name: &str) -> Result<()> {
        self.execute(sql!("UPDATE conversations SET name = {name} WHERE user_id = $user AND id = {id}")).await
    }

    /// Stores a new conversation, or how a known one has grown.
    pub async fn save_conversation(&self, conversation: Conversation) -> Result<()> {
        let changing =
            [Column::Digest, Column::Length, Column::Speakers, Column::Speaker, Column::Imported, Column::LastSaidAt];
        let agent = conversation.agent.clone().or(self.viewer().sign(None)?);
        let upsert = Table::insert(Conversation { user_id: self.id(), agent, ..conversation }.into_active_model())
            .on_conflict(OnConflict::column(Column::Id).update_columns(changing).to_owned());
        upsert.exec_without_returning(&self.db()).await?;
        Ok(())
    }
}

//! Stored conversations and messages, and deleting them with what rested on them.

use std::{collections::HashMap, convert::identity};

use itertools::Itertools;
use nightjar_core::{ConversationId, MessageId};
use nightjar_protocol::{ConversationOverview, List, Message, MessageQuery, Paging, check_name};
use nightjar_store::{self as store, Conversation, Direction, MessageState, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

impl Reader {
    /// The most recently stored first.
    pub async fn conversations(&self, paging: &Paging) -> Result<List<ConversationOverview>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::of(user.conversation_overviews(page).await?, identity))
    }

    /// By when they were said.
    pub async fn messages(&self, query: MessageQuery, paging: &Paging) -> Result<List<Message>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let mut conversation = None;
        if let Some(name) = &query.conversation {
            let Some(named) = user.conversation_named(name).await? else { return Ok(List::default()) };
            conversation = Some(named.id);
        }
        let page = user.messages(conversation, Direction::new(query.newest_first), page).await?;
        let names = user.conversation_names(page.items.iter().map(|message| message.conversation_id).collect()).await?;
        Ok(List::of(page, |message| show(message, &names)))
    }

    pub async fn message(&self, id: MessageId) -> Result<Message> {
        let user = self.find().await?.ok_or_else(|| missing(id))?;
        let message = user.messages_by_id(vec![id]).await?.pop().ok_or_else(|| missing(id))?;
        let names = user.conversation_names(vec![message.conversation_id]).await?;
        Ok(show(message, &names))
    }

    /// Another agent's conversation gets the same answer as one that does not exist.
    pub(crate) async fn with_conversation(&self, name: &str) -> Result<(UserScope, Conversation)> {
        check_name("conversation", name)?;
        let missing = || Error::not_found(format_args!("conversation `{name}`"));
        let user = self.find().await?.ok_or_else(missing)?;
        let found = user.conversation_named(name).await?;
        Ok((user, found.ok_or_else(missing)?))
    }
}

impl Writer {
    pub async fn delete_message(&self, id: MessageId) -> Result<()> {
        let tx = self.begin().await?;
        if tx.messages_by_id(vec![id]).await?.is_empty() {
            return Err(missing(id));
        }
        nightjar_curation::retract_messages(&tx, vec![id], MessageState::Deleted).await?;
        Ok(tx.commit().await?)
    }

    /// `name` may also be the conversation's id.
    pub async fn delete_conversation(&self, name: &str) -> Result<()> {
        check_name("conversation", name)?;
        let tx = self.begin().await?;
        let conversation = match (tx.conversation_named(name).await?, name.parse()) {
            (None, Ok(id)) => tx.conversation(id).await?,
            (named, _) => named,
        };
        let conversation = conversation.ok_or_else(|| Error::not_found(format_args!("conversation `{name}`")))?;
        nightjar_curation::retract_conversation(&tx, conversation.id).await?;
        Ok(tx.commit().await?)
    }
}

fn missing(id: MessageId) -> Error {
    Error::not_found(format_args!("message {id}"))
}

fn show(message: store::Message, conversations: &HashMap<ConversationId, String>) -> Message {
    let content = message.written().to_owned();
    let hidden = message.hidden().map(|(words, _)| words).dedup().map(str::to_owned).collect();
    let conversation = conversations.get(&message.conversation_id).cloned().unwrap_or_default();
    let store::Message { id, external_id, role, name, said_at: timestamp, zone: timezone, agent, revision, .. } =
        message;
    Message { id, external_id, conversation, role, name, content, hidden, timestamp, timezone, agent, revision }
}

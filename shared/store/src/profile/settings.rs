//! What a person has set in the user model, and when and how much the owner writes.

use nightjar_core::{MessageId, Timestamp};
use sea_orm::FromQueryResult;
use serde_json::Value;

use crate::{Conversation, Db, Result, UserScope, UserTx, sql};

/// How many of the latest messages tell when and where the owner writes.
const LATEST_MESSAGES: i64 = 2_000;
/// How much of a message is quoted as the evidence that it was written.
const QUOTED_CHARS: i32 = 80;

/// What has been said in the chats that are remembered.
#[derive(Debug, Clone, Default, FromQueryResult)]
pub struct Interactions {
    pub conversations: i64,
    pub messages: i64,
    pub owner_messages: i64,
    pub active_days: i64,
    pub first_at: Option<Timestamp>,
    pub last_at: Option<Timestamp>,
}

/// A time when the owner wrote.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Appearance {
    pub message_id: MessageId,
    pub external_id: Option<String>,
    pub name: Option<String>,
    /// How the message begins.
    pub quote: String,
    pub said_at: Timestamp,
}

impl UserScope {
    /// What the viewer itself has set.
    pub async fn profile_settings(&self) -> Result<Option<Value>> {
        let agent = self.viewer().agent().map(str::to_owned);
        let settings =
            sql!("SELECT fields FROM profile_settings WHERE user_id = $user AND agent IS NOT DISTINCT FROM {agent}");
        self.value(settings).await
    }

    /// The conversation that the viewer last saw anything said in, among the latest messages.
    pub async fn latest_conversation(&self) -> Result<Option<Conversation>> {
        let found = sql!(
            "SELECT * FROM conversations WHERE id = (
                 SELECT conversation_id
                 FROM (SELECT * FROM messages WHERE user_id = $user
                       ORDER BY said_at DESC, ordinal DESC LIMIT {LATEST_MESSAGES}) message
                 WHERE state = 'live'
                 ORDER BY said_at DESC, ordinal DESC LIMIT 1)"
        );
        self.query_opt(found).await
    }

    /// This reads all of the user's messages.
    pub async fn interactions(&self) -> Result<Interactions> {
        let counts = sql!(
            "SELECT count(DISTINCT conversation_id) AS conversations, count(*) AS messages,
                    count(*) FILTER (WHERE by_owner) AS owner_messages,
                    count(DISTINCT day) FILTER (WHERE by_owner) AS active_days,
                    min(said_at) AS first_at, max(said_at) AS last_at
             FROM messages
             WHERE user_id = $user AND state = 'live'
               AND batch_id NOT IN (SELECT id FROM batches WHERE user_id = $user AND NOT remember)"
        );
        self.query_one(counts).await
    }

    /// The owner's latest messages in chats that are remembered, newest first. An import's defaulted times are left out.
    pub async fn appearances(&self) -> Result<Vec<Appearance>> {
        self.query(sql!(
            "SELECT id AS message_id, external_id, name, left(content, {QUOTED_CHARS}) AS quote, said_at
             FROM (SELECT * FROM messages WHERE user_id = $user
                   ORDER BY said_at DESC, ordinal DESC LIMIT {LATEST_MESSAGES}) message
             WHERE by_owner AND state = 'live'
               AND (SELECT remember AND (time_given OR NOT bulk) FROM batches WHERE id = batch_id)
             ORDER BY said_at DESC, ordinal DESC"
        ))
        .await
    }
}

impl UserTx {
    pub async fn save_profile_settings(&self, fields: Value) -> Result<()> {
        let save = sql!(
            "INSERT INTO profile_settings VALUES ($user, {fields}, {self.viewer().agent()})
             ON CONFLICT (user_id, coalesce(agent, '')) DO UPDATE SET fields = excluded.fields"
        );
        self.execute(save).await
    }

    /// Gives the owner a name that no chat changes, or with `None` the name in their chats again.
    pub async fn name_by_hand(&mut self, name: Option<String>) -> Result<()> {
        let user = self.user_mut();
        let in_chats = if user.named_by_hand { user.speaker_name.take() } else { user.owner_name.take() };
        user.named_by_hand = name.is_some();
        (user.owner_name, user.speaker_name) = if name.is_some() { (name, in_chats) } else { (in_chats, None) };
        self.save_names().await
    }

    /// Notes the name that the owner's messages carry.
    pub async fn set_owner_name(&mut self, name: &str) -> Result<()> {
        let user = self.user_mut();
        let noted = if user.named_by_hand { &mut user.speaker_name } else { &mut user.owner_name };
        if noted.replace(name.to_owned()).as_deref() == Some(name) { Ok(()) } else { self.save_names().await }
    }

    async fn save_names(&self) -> Result<()> {
        let crate::User { id, owner_name, speaker_name, named_by_hand, .. } = self.user.clone();
        let save = sql!(
            "UPDATE users SET owner_name = {owner_name}, speaker_name = {speaker_name}, named_by_hand = {named_by_hand}
             WHERE id = {id}"
        );
        self.execute(save).await
    }
}

//! The claims that a person has overridden. Each is stored as the positions of its words in its message.

use nightjar_core::{MemoryId, MessageId};
use sea_orm::FromQueryResult;
use serde_json::{Value, json};

use crate::{Db, Message, Result, UserScope, UserTx, sql};

/// A memory's content, and the words of the message that it was read from.
#[derive(Debug, FromQueryResult)]
pub struct QuotedClaim {
    #[sea_orm(nested)]
    pub message: Message,
    pub quote: String,
    pub claim: String,
}

#[derive(Debug, FromQueryResult)]
pub struct OverriddenClaim {
    #[sea_orm(nested)]
    pub message: Message,
    pub places: Vec<i32>,
}

impl UserScope {
    /// Those of these messages, and of their copies with the same time.
    pub async fn overridden_claims(&self, messages: Vec<MessageId>) -> Result<Vec<OverriddenClaim>> {
        self.query(sql!(
            "SELECT messages.*, places FROM overridden_claims JOIN messages USING (user_id, fingerprint, said_at)
                 WHERE user_id = $user AND id = ANY({messages})"
        ))
        .await
    }

    /// The claims of a message's memories that a person has taken over.
    pub async fn claims_by_hand(&self, message: MessageId) -> Result<Vec<QuotedClaim>> {
        self.query(sql!(
            "SELECT message.*, coalesce(hidden_quote, quote) AS quote, memory.content AS claim
             FROM memory_sources source
             JOIN memories memory ON memory.id = memory_id JOIN messages message ON message.id = message_id
             WHERE source.user_id = $user AND message_id = {message} AND rank = 0 AND by_hand"
        ))
        .await
    }
}

impl UserTx {
    /// Gives the claims of those that an engine held until now.
    pub async fn mark_by_hand(&self, memories: Vec<MemoryId>) -> Result<Vec<QuotedClaim>> {
        self.query(sql!(
            "WITH taken AS (
                     UPDATE memories SET by_hand = true, seq = $seq
                     WHERE user_id = $user AND id = ANY({memories}) AND NOT by_hand RETURNING id, content
                 )
                 SELECT message.*, coalesce(hidden_quote, quote) AS quote, taken.content AS claim
                 FROM taken JOIN memory_sources ON memory_id = taken.id AND rank = 0
                 JOIN messages message ON message.id = message_id"
        ))
        .await
    }

    pub async fn insert_overrides(&self, claims: Vec<(MessageId, Vec<i32>)>) -> Result<()> {
        let footprints: Value = claims.iter().map(|(id, places)| json!({"message_id": id, "places": places})).collect();
        self.execute(sql!(
            "INSERT INTO overridden_claims (user_id, fingerprint, said_at, places)
             SELECT user_id, fingerprint, said_at, places
             FROM jsonb_to_recordset({footprints}) claim (message_id uuid, places integer[])
             JOIN messages ON id = message_id AND user_id = $user"
        ))
        .await
    }

    /// Lets the words of these deleted messages be remembered anew, unless a copy with the same time is still stored.
    pub async fn forget_overrides(&self, messages: Vec<MessageId>) -> Result<()> {
        let forget = sql!(
            "DELETE FROM overridden_claims claim
             WHERE user_id = $user
               AND (fingerprint, said_at) IN (SELECT fingerprint, said_at FROM messages WHERE id = ANY({messages}))
               AND NOT EXISTS (SELECT FROM messages WHERE user_id = $user AND said_at = claim.said_at
                                                      AND fingerprint = claim.fingerprint AND state = 'live')"
        );
        self.execute(forget).await
    }
}

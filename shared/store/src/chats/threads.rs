//! How a post that names no conversation finds one.
//!
//! A thread is such a post as it last grew. It starts a conversation, or joins one in the middle.

use chrono::TimeDelta;
use nightjar_core::{ConversationId, Timestamp};
use sea_orm::FromQueryResult;

use crate::{Conversation, Db, Result, UserScope, UserTx, sql};

/// Many threads start with the same stock phrase, so only the likeliest few are tried.
const THREADS_TRIED: i64 = 8;

#[derive(Debug, FromQueryResult)]
pub struct Thread {
    #[sea_orm(nested)]
    pub conversation: Conversation,
    pub first_position: i32,
    pub thread_digest: Vec<u8>,
}

/// Where a message stands.
#[derive(Debug, FromQueryResult)]
pub struct Place {
    #[sea_orm(nested)]
    pub conversation: Conversation,
    pub position: i32,
}

impl UserScope {
    /// The places of a dated message in the viewer's own conversations that have no name, or one with this prefix.
    pub async fn places_of(&self, fingerprint: Vec<u8>, time: Timestamp, prefix: &str) -> Result<Vec<Place>> {
        self.query(sql!(
            "SELECT conversation.*, position
             FROM (SELECT conversation_id, min(position) AS position FROM messages
                   WHERE user_id = $user AND said_at = {time} AND time_given AND fingerprint = {fingerprint}
                     AND state <> 'replaced'
                   GROUP BY conversation_id) message
             JOIN conversations conversation ON id = conversation_id
             WHERE coalesce(starts_with(name, {prefix}), true) AND agent IS NOT DISTINCT FROM {self.viewer().agent()}
             ORDER BY created_at DESC LIMIT {THREADS_TRIED}"
        ))
        .await
    }

    /// The threads that have one of these digests, the last digest first. Among equals come first those that open with
    /// a message of this id or this time, and then the latest.
    pub async fn threads(
        &self,
        digests: Vec<Vec<u8>>,
        id: Option<String>,
        time: Option<Timestamp>,
    ) -> Result<Vec<Thread>> {
        self.query(sql!(
            "SELECT conversation.*, first_position, thread.digest AS thread_digest
             FROM (SELECT id, 0 AS first_position, digest FROM conversations
                   WHERE user_id = $user AND name IS NULL AND digest = ANY({digests})
                   UNION ALL
                   SELECT conversation_id, first_position, digest FROM threads
                   WHERE user_id = $user AND digest = ANY({digests})) thread
             JOIN conversations conversation USING (id)
             ORDER BY array_position({digests}, thread.digest) DESC,
                      (SELECT external_id = {id} OR said_at = {time} FROM messages
                       WHERE conversation_id = conversation.id AND position >= first_position
                         AND state <> 'replaced' AND role <> 'system'
                       ORDER BY position LIMIT 1) IS TRUE DESC,
                      created_at DESC, first_position DESC
             LIMIT {THREADS_TRIED}"
        ))
        .await
    }

    /// The viewer's own nameless conversation that was last spoken in, among the imported ones or the others. With
    /// `near`, its last message is less than that span from that time.
    pub async fn latest_nameless(
        &self,
        imported: bool,
        near: Option<(Timestamp, TimeDelta)>,
    ) -> Result<Option<Conversation>> {
        let agent = self.viewer().agent().map(str::to_owned);
        let (after, before) = near.map(|(time, span)| (time - span, time + span)).unzip();
        let latest = sql!(
            "SELECT * FROM conversations
             WHERE user_id = $user AND name IS NULL AND agent IS NOT DISTINCT FROM {agent} AND imported = {imported}
               AND last_said_at > coalesce({after}::timestamptz,  '-infinity')
               AND last_said_at < coalesce({before}::timestamptz, 'infinity')
             ORDER BY last_said_at DESC, created_at DESC LIMIT 1"
        );
        self.query_opt(latest).await
    }
}

impl UserTx {
    /// Notes how a thread that starts in the middle of its conversation stands now.
    pub async fn save_thread(&self, conversation: ConversationId, first_position: i32, digest: Vec<u8>) -> Result<()> {
        let save = sql!(
            "INSERT INTO threads VALUES ($user, {conversation}, {first_position}, {digest})
             ON CONFLICT (conversation_id, first_position) DO UPDATE SET digest = excluded.digest"
        );
        self.execute(save).await
    }
}

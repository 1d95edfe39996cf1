//! Which conversations a user has had, and which agents hold their records.

use chrono::{DateTime, Utc};
use nightjar_core::{ConversationId, clock};
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Page, PageRequest, Result, UserScope, sql};

/// One chat. Its counts and times are those of the messages that the caller may see.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema, FromQueryResult)]
pub struct ConversationOverview {
    /// A route that takes a conversation takes its id or its name.
    pub id: ConversationId,
    /// Null if it was given none.
    pub name: Option<String>,
    /// The agents to whom some of its messages are private.
    pub agents: Vec<String>,
    /// How many messages it has.
    pub messages: i64,
    pub started_at: DateTime<Utc>,
    pub last_said_at: DateTime<Utc>,
}

/// An agent, and how many of a user's records are private to it.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema, FromQueryResult)]
pub struct AgentOverview {
    pub name: String,
    pub messages: i64,
    /// The current ones.
    pub memories: i64,
    pub blocks: i64,
}

impl UserScope {
    /// The most recently stored first, without those that have no message left.
    pub async fn conversation_overviews(
        &self,
        page: PageRequest<ConversationId>,
    ) -> Result<Page<ConversationOverview, ConversationId>> {
        let conversations = sql!(
            "SELECT id, name, said.* FROM conversations own, LATERAL (
                 SELECT array_remove(array_agg(DISTINCT agent ORDER BY agent), NULL) AS agents, count(*) AS messages,
                        min(said_at) AS started_at, max(said_at) AS last_said_at
                 FROM messages
                 WHERE conversation_id = own.id AND state = 'live' AND cuts ->> 'written' IS DISTINCT FROM ''
                 HAVING count(*) > 0
             ) said
             WHERE user_id = $user AND ({page.after}::uuid IS NULL OR id < {page.after})
             ORDER BY id DESC LIMIT {page.rows() as i64}"
        );
        Ok(page.of(self.query(conversations).await?, |conversation: &ConversationOverview| conversation.id))
    }

    /// In the order of their names.
    pub async fn agent_overviews(&self) -> Result<Vec<AgentOverview>> {
        self.query(sql!(
            "WITH record (agent, type) AS (
                 SELECT agent, 'message' FROM messages
                 WHERE user_id = $user AND state = 'live' AND cuts ->> 'written' IS DISTINCT FROM ''
                 UNION ALL
                 SELECT agent, shown_status(status, expires_at, {clock::now()}) FROM memories
                 WHERE user_id = $user AND status <> 'deleted'
                 UNION ALL
                 SELECT agent, 'block' FROM blocks WHERE user_id = $user
             )
             SELECT agent AS name, count(*) FILTER (WHERE type = 'message') AS messages,
                    count(*) FILTER (WHERE type = 'current') AS memories, count(*) FILTER (WHERE type = 'block') AS blocks
             FROM record WHERE agent <> '' GROUP BY agent ORDER BY agent"
        ))
        .await
    }
}

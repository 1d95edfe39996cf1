//! Turns, and what people thought of them.

use nightjar_core::{ConversationId, JobId, MessageId, Seq, Timestamp, TurnId, text_enum};
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Page, PageRequest, Result, TenantScope, UserScope, UserTx, sql};

text_enum! {
    /// `done` and `failed` are final.
    pub enum TurnStatus { Queued, Running, Done, Failed }
}

impl TurnStatus {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Done | Self::Failed)
    }
}

text_enum! {
    pub enum TurnCause {
        /// The user wrote to the agent.
        Message,
        /// A reminder that the agent had set has fired.
        Reminder,
    }
}

/// The body of `PUT /v1/users/{user}/turns/{id}/rating`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema, FromJsonQueryResult)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub good: bool,
    /// What was right or wrong. Tuning shows it to the model that rewrites the instructions.
    #[schema(max_length = 2_000)]
    pub comment: Option<String>,
    /// The tools that should have been called. For a good turn the default is those that were.
    #[schema(max_items = 50)]
    pub tools: Option<Vec<String>>,
    /// Words or phrases that the reply should hold.
    #[serde(default)]
    #[schema(max_items = 50)]
    pub words: Vec<String>,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct AgentTurn {
    pub id: TurnId,
    pub agent: String,
    pub conversation_id: ConversationId,
    /// As the caller named it.
    pub conversation: String,
    pub cause: TurnCause,
    pub status: TurnStatus,
    /// The text waits here for the turns before it, and then becomes the message `message_id`.
    pub input: Option<String>,
    pub message_id: Option<MessageId>,
    pub error: Option<String>,
    pub rating: Option<Rating>,
    pub job_id: JobId,
    pub idempotency_key: Option<String>,
    pub request_hash: Option<Vec<u8>>,
    /// How often the user had something forgotten while it ran.
    pub forgettings: i32,
    /// That of the last write that took it further.
    pub seq: Seq,
    pub created_at: Timestamp,
    pub finished_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct TurnFilter {
    pub conversation: Option<ConversationId>,
    pub after: Option<TurnId>,
    pub newest_first: bool,
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct RatedTurn {
    pub id: TurnId,
    pub user_name: String,
    pub message: String,
    pub rating: Rating,
    /// The names of the tools that it called.
    pub called: Vec<String>,
}

impl UserScope {
    pub async fn turn(&self, id: TurnId) -> Result<Option<AgentTurn>> {
        self.query_opt(sql!("SELECT * FROM turns WHERE user_id = $user AND id = {id}")).await
    }

    pub async fn turn_with_key(&self, agent: &str, key: &str) -> Result<Option<AgentTurn>> {
        self.query_opt(sql!(
            "SELECT * FROM turns WHERE user_id = $user AND agent = {agent} AND idempotency_key = {key}"
        ))
        .await
    }

    pub async fn turns(&self, filter: TurnFilter, page: PageRequest<TurnId>) -> Result<Page<AgentTurn, TurnId>> {
        let TurnFilter { conversation, after, newest_first } = filter;
        let (after, before) = if newest_first { (after, page.after) } else { (after.max(page.after), None) };
        let turns = sql!(
            "SELECT * FROM turns
             WHERE user_id = $user AND ({conversation} IS NULL OR conversation_id = {conversation})
               AND ({after} IS NULL OR id > {after}) AND ({before} IS NULL OR id < {before})
             ORDER BY CASE WHEN {newest_first} THEN id END DESC, id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query::<AgentTurn>(turns).await?, |turn| turn.id))
    }

    pub async fn open_turns(&self) -> Result<u64> {
        self.total(sql!("SELECT count(*) FROM turns WHERE user_id = $user AND finished_at IS NULL")).await
    }
}

impl UserTx {
    pub async fn insert_turn(&self, turn: &AgentTurn) -> Result<()> {
        self.viewer().acting_as(Some(&turn.agent))?;
        self.execute(sql!(
            "INSERT INTO turns (id, user_id, agent, conversation_id, conversation, cause, status, input, job_id,
                                idempotency_key, request_hash, forgettings, seq, created_at)
             VALUES ({turn.id}, $user, {turn.agent}, {turn.conversation_id}, {turn.conversation}, {turn.cause},
                     {turn.status}, {turn.input}, {turn.job_id}, {turn.idempotency_key}, {turn.request_hash}, 0, $seq,
                     {turn.created_at})"
        ))
        .await
    }

    /// Notes that this write takes a turn further, and gives the turn as it stands. `None` if it has been deleted.
    pub async fn advance_turn(&self, id: TurnId) -> Result<Option<AgentTurn>> {
        self.query_opt(sql!("UPDATE turns SET seq = $seq WHERE user_id = $user AND id = {id} RETURNING *")).await
    }

    /// Marks a turn as running, for the first time or after its dead job was retried. `message` now holds its input.
    pub async fn open_turn(&self, id: TurnId, message: Option<MessageId>) -> Result<()> {
        self.execute(sql!(
            "UPDATE turns SET status = 'running', input = NULL, message_id = {message}, error = NULL, finished_at = NULL
             WHERE user_id = $user AND id = {id}"
        ))
        .await
    }

    /// With an error it has failed. Tells whether there is such a turn.
    pub async fn close_turn(&self, id: TurnId, error: Option<String>, at: Timestamp) -> Result<bool> {
        let status = if error.is_some() { TurnStatus::Failed } else { TurnStatus::Done };
        self.exists(sql!(
            "UPDATE turns SET status = {status}, error = {error}, finished_at = {at}, seq = $seq
             WHERE user_id = $user AND id = {id} RETURNING id"
        ))
        .await
    }

    pub async fn set_rating(&self, id: TurnId, rating: Option<Rating>) -> Result<()> {
        self.execute(sql!("UPDATE turns SET rating = {rating} WHERE user_id = $user AND id = {id}")).await
    }
}

impl TenantScope {
    /// An agent's rated answers to messages that are still there, oldest first.
    pub async fn rated_turns(&self, agent: &str, page: PageRequest<TurnId>) -> Result<Page<RatedTurn, TurnId>> {
        let rated = sql!(
            "SELECT turn.id, users.name AS user_name, message.content AS message, rating,
                    ARRAY(SELECT name FROM tool_calls WHERE turn_id = turn.id ORDER BY step, place) AS called
             FROM turns turn JOIN users ON users.id = turn.user_id JOIN messages message ON message.id = message_id
             WHERE tenant_id = {self.id} AND users.name IS NOT NULL AND turn.agent = {agent} AND rating IS NOT NULL
               AND cause = 'message' AND message.content <> '' AND ({page.after} IS NULL OR turn.id > {page.after})
             ORDER BY turn.id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query::<RatedTurn>(rated).await?, |turn| turn.id))
    }
}

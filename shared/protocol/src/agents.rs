//! Agents, their turns, and what is needed to tune their instructions.

use chrono::{DateTime, Utc};
use nightjar_core::{JobId, TurnId};
pub use nightjar_store::{
    AgentDefinition, PromptMessage, Rating, ToolResult, ToolUse, TurnCause, TurnStatus, TurnStep,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

/// The reply of `PUT` and `GET /v1/agents/{agent}`, and an item of `GET /v1/agents`.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Agent {
    /// The same name that scopes its memories and blocks.
    pub name: String,
    pub instructions: String,
    pub model: Option<String>,
    pub tools: Vec<String>,
    pub max_steps: u16,
    pub context_tokens: u32,
    pub history_tokens: u32,
    pub updated_at: DateTime<Utc>,
}

impl From<Agent> for AgentDefinition {
    fn from(Agent { instructions, model, tools, max_steps, context_tokens, history_tokens, .. }: Agent) -> Self {
        Self { instructions, model, tools, max_steps, context_tokens, history_tokens }
    }
}

/// The body of `POST /v1/users/{user}/chat`, which also takes `wait` and the header `Idempotency-Key`.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChatRequest {
    /// It may be left out with a key that is limited to an agent.
    pub agent: Option<String>,
    /// What the user says.
    #[schema(min_length = 1, max_length = 32_000)]
    pub message: String,
    /// The default is one running conversation for each agent, which has the agent's name.
    pub conversation: Option<String>,
}

/// All that an agent does about one message or one reminder. It is the reply of `POST /v1/users/{user}/chat` and of
/// `GET /v1/users/{user}/turns/{id}`, and an item of `GET /v1/users/{user}/turns`.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct AgentTurn {
    pub id: TurnId,
    pub status: TurnStatus,
    pub agent: String,
    pub conversation: String,
    pub cause: TurnCause,
    /// What the user said, or the reminder's text. It is empty once it has been forgotten.
    pub input: String,
    /// The texts that the agent has sent so far, in order.
    pub messages: Vec<String>,
    /// Its tool calls so far, in order.
    pub tool_calls: Vec<ToolUse>,
    /// Why it failed, or what it is waiting for.
    pub error: Option<String>,
    pub rating: Option<Rating>,
    pub job: JobId,
    pub created_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

/// Narrows `GET /v1/users/{user}/turns`, which gives the oldest first.
#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TurnQuery {
    /// Only this conversation's turns.
    pub conversation: Option<String>,
    /// Only the turns that began after this one.
    pub after: Option<TurnId>,
    /// Gives the newest first.
    #[serde(default)]
    pub newest_first: bool,
}

/// The `data` of a server-sent event of `GET /v1/users/{user}/turns/{id}/events`.
///
/// The stream starts at the turn's first event and closes after `end`. An event's name is its `type`, and its id is its
/// number in the turn, so a client that sends `Last-Event-ID` gets each event once.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TurnEvent {
    /// The agent has sent a text.
    Message {
        text: String,
    },
    ToolCall {
        name: String,
        #[schema(value_type = Object)]
        args: Map<String, Value>,
    },
    ToolResult {
        name: String,
        ok: bool,
        output: String,
    },
    End {
        status: TurnStatus,
        error: Option<String>,
    },
}

/// A labelled example for tuning. An admin lists those of an agent's rated turns at `GET /v1/agents/{agent}/examples`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub message: String,
    /// The user whose memory the agent has while it answers. With none it has no memory.
    pub user: Option<String>,
    /// The tools that should be called. Null means that any will do, and an empty list that none should be.
    pub tools: Option<Vec<String>>,
    /// Words or phrases that the reply must hold.
    #[serde(default)]
    pub words: Vec<String>,
    /// The rating's comment.
    pub comment: Option<String>,
}

/// The body of `POST /v1/agents/{agent}/trials`, by which an admin tries one turn. Nothing of it is stored. The tools
/// that only read memory run, and every other is answered with a note that it succeeded.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TrialRequest {
    #[schema(min_length = 1, max_length = 32_000)]
    pub message: String,
    /// The user whose memory the agent has. With none it has no memory.
    pub user: Option<String>,
    /// They take the place of the agent's own.
    #[schema(max_length = 32_000)]
    pub instructions: Option<String>,
    /// The most calls of the model to spend. The trial fails if it needs more.
    #[schema(minimum = 1)]
    pub max_calls: Option<u16>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Trial {
    /// `done` or `failed`.
    pub status: TurnStatus,
    pub messages: Vec<String>,
    pub tool_calls: Vec<ToolUse>,
    /// Why it failed.
    pub error: Option<String>,
    /// One for each call of the model.
    pub steps: Vec<TurnStep>,
}

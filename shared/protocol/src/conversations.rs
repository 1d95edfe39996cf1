//! Conversations, messages, episodes and working memory.

use chrono::{DateTime, Utc};
use nightjar_core::{EpisodeId, JobId, MessageId, Role, Zone};
pub use nightjar_narrative::Mentioned;
pub use nightjar_store::{AgentOverview, ConversationOverview, EpisodeDetails, Remark};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Message {
    pub id: MessageId,
    /// The id that it had in the transcript.
    pub external_id: Option<String>,
    /// The conversation's name, or its id if it was given none.
    pub conversation: String,
    pub role: Role,
    pub name: Option<String>,
    /// As it was written, less any sentence that has been erased.
    pub content: String,
    /// The parts of `content` that nothing recalls, because their memory was deleted or the user asked for that.
    pub hidden: Vec<String>,
    pub timestamp: DateTime<Utc>,
    /// The zone that it was read in, which decides its calendar day.
    pub timezone: Zone,
    pub agent: Option<String>,
    /// 1 until it is edited.
    pub revision: i32,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MessageQuery {
    /// Only this conversation's messages.
    pub conversation: Option<String>,
    #[serde(default)]
    pub newest_first: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EpisodeStatus {
    Current,
    /// It arrived over 90 days ago, and is given only when asked for.
    Archived,
}

/// A run of a conversation between two silences.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Episode {
    pub id: EpisodeId,
    /// The conversation's name, or its id if it was given none.
    pub conversation: String,
    /// The agent to whom it is private.
    pub agent: Option<String>,
    pub status: EpisodeStatus,
    #[serde(flatten)]
    pub account: EpisodeDetails,
    /// How many messages it has.
    pub length: i32,
    pub duration_seconds: i64,
    pub started_at: DateTime<Utc>,
    pub ended_at: DateTime<Utc>,
    /// The engine and version that wrote it.
    pub engine: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WhichEpisodes {
    #[default]
    Current,
    Archived,
    All,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EpisodeQuery {
    /// The default is `current`.
    #[param(inline)]
    pub status: Option<WhichEpisodes>,
    /// Only this conversation's episodes.
    pub conversation: Option<String>,
    /// Gives one page of those that share most keywords with this, best first.
    pub query: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EpisodeRequest {
    /// The conversation's name, or its id if it was given none.
    pub conversation: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Turn {
    pub id: MessageId,
    pub external_id: Option<String>,
    pub role: Role,
    pub name: Option<String>,
    pub content: String,
    pub timestamp: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct WorkingMemory {
    /// A day after the last message. From then on all else is empty.
    pub expires_at: DateTime<Utc>,
    pub expired: bool,
    /// The rolling summary of the turns that compaction has folded.
    pub summary: Option<String>,
    /// The latest request, until it is called done.
    pub task: Option<Remark>,
    pub topics: Vec<String>,
    /// The latest named first.
    pub entities: Vec<Mentioned>,
    /// The last ten, oldest first, each cut to 2,000 characters.
    pub turns: Vec<Turn>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CompactionRequest {
    /// The room that the conversation has in your model's window, after your system prompt.
    #[schema(minimum = 200, maximum = 2_000_000)]
    pub window_tokens: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Compaction {
    /// Stands in for the folded messages.
    pub summary: Option<String>,
    /// All that are not folded, but for system prompts. Oldest first.
    pub messages: Vec<Turn>,
    /// An estimate, for the summary and the messages together.
    pub tokens: usize,
    /// How many messages are folded, by this call and earlier ones.
    pub folded: i32,
    /// Set if this call folded more. Where an LLM is configured, its wording takes over once this job is done.
    pub job: Option<JobId>,
}

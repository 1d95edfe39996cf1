//! Erasing a topic, requests to forget, consolidation and pruning.

use chrono::{DateTime, Utc};
use nightjar_core::{ForgetRequestId, MessageId, PruningId};
pub use nightjar_curation::{Excerpt, PruneRequest, Restored as Unhidden};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{memories::Memory, reminders::Reminder};

/// It needs either `query` or `ids`.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForgetBody {
    /// Erase the memories and sentences that hold all of these words, in any form.
    #[schema(min_length = 1, max_length = 1000)]
    pub query: Option<String>,
    /// Erase these: ids from an earlier reply, or of whole memories or messages.
    #[schema(min_items = 1, max_items = 1000)]
    pub ids: Option<Vec<String>>,
    /// Only say what would be erased.
    #[serde(default)]
    pub dry_run: bool,
    /// Act as this agent.
    pub agent: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Forgotten {
    pub dry_run: bool,
    /// What was erased, or would be.
    pub items: Vec<Excerpt>,
    /// What is near the query in meaning, nearest first. It stays unless a later request names it in `ids`.
    pub related: Vec<Excerpt>,
    /// The reminders that hold the query's words. They are erased with `items`.
    #[serde(default)]
    pub reminders: Vec<Reminder>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct ForgetRequest {
    pub id: ForgetRequestId,
    /// The message that asked.
    pub message_id: MessageId,
    pub content: String,
    pub said_at: DateTime<Utc>,
    pub agent: Option<String>,
    /// The memories and sentences that it keeps hidden.
    pub items: Vec<Excerpt>,
    pub undone_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ConsolidateOptions {
    /// Also take the memories that are less than a day old.
    #[serde(default)]
    pub include_new: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Pruned {
    /// To undo it with. Null for a dry run, or if nothing was weak enough.
    pub id: Option<PruningId>,
    pub dry_run: bool,
    /// What was archived, or would be, as it stood before. Weakest first.
    pub items: Vec<Memory>,
    /// How many more are as weak, beyond `limit`.
    pub remaining: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Pruning {
    pub id: PruningId,
    pub below: f32,
    /// How many memories it archived.
    pub archived: i32,
    pub created_at: DateTime<Utc>,
    pub undone_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Restored {
    /// How many memories came back.
    pub restored: usize,
}

//! Decisions between memories, and a memory's history.

use chrono::{DateTime, NaiveDate, Utc};
use nightjar_core::{DecisionId, MemoryId, PruningId, Status};
pub use nightjar_store::{DecisionState, Outcome, Reason, Revised};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::memories::Memory;

/// What was decided about two memories, and why.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Decision {
    pub id: DecisionId,
    pub outcome: Outcome,
    /// The repeat, the superseded memory, or the earlier of two in conflict.
    pub memory: Party,
    /// The survivor, the successor, or the later of two in conflict.
    pub other: Party,
    pub reason: Reason,
    /// The reason, as a sentence.
    pub explanation: String,
    pub state: DecisionState,
    /// The engine and version that decided, or `hand`.
    pub engine: String,
    pub decided_at: DateTime<Utc>,
    /// When it stopped standing.
    pub closed_at: Option<DateTime<Utc>>,
    /// The name of the key with which a person made it.
    pub decided_by: Option<String>,
    /// The name of the key with which a person settled or undid it.
    pub closed_by: Option<String>,
    /// Of a settled conflict: the memories that were kept.
    pub kept: Vec<MemoryId>,
    /// Whether it stands, or is a settled conflict that can be brought back.
    pub can_undo: bool,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ConflictQuery {
    /// List those that have been settled instead.
    #[serde(default)]
    pub settled: bool,
    #[serde(default)]
    pub newest_first: bool,
}

/// One of the memories of a decision, as it stands now.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Party {
    pub id: MemoryId,
    /// Empty once it has been deleted.
    pub content: String,
    pub status: Status,
    pub said_at: DateTime<Utc>,
    /// The user's calendar day when it was said.
    pub date: NaiveDate,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct History {
    pub memory: Memory,
    /// Oldest first, with those that no longer stand.
    pub decisions: Vec<Decision>,
    /// Its corrections, and each time that it was archived or restored. Oldest first.
    pub revisions: Vec<Revision>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Revision {
    pub change: Revised,
    /// The text before a correction. Null once the message behind it has been deleted.
    pub earlier: Option<String>,
    /// The pruning that archived it.
    pub pruning: Option<PruningId>,
    pub changed_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settlement {
    /// The memories that are true: both, or the one that supersedes the other.
    pub keep: Vec<MemoryId>,
}

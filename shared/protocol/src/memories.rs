//! Memories, and whom they are shared with.

use chrono::{DateTime, NaiveDate, Utc};
use nightjar_core::{DateSpan, Essential, Kind, Layer, MemoryId, MessageId, Status, text_enum};
pub use nightjar_curation::{MemoryPatch, NewMemory};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// One claim that makes sense alone.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Memory {
    pub id: MemoryId,
    pub content: String,
    /// Whom or what it is about, which need not be the speaker.
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub importance: f32,
    /// Set for a current matter that any reply may need.
    pub essential: Option<Essential>,
    pub confidence: f32,
    pub said_at: DateTime<Utc>,
    /// The user's calendar day when it was said.
    pub date: NaiveDate,
    /// Null when the text gives no time.
    pub occurred: Option<DateSpan>,
    pub valid_from: DateTime<Utc>,
    pub valid_to: Option<DateTime<Utc>>,
    pub superseded_by: Option<MemoryId>,
    /// The memory that it repeats, if its status is `merged`.
    pub merged_into: Option<MemoryId>,
    pub sources: Vec<MemorySource>,
    /// The people, places and things that it names.
    pub entities: Vec<String>,
    /// The agent that it is private to.
    pub agent: Option<String>,
    /// The other agents that may read it.
    pub shared_with: Vec<String>,
    pub pinned: bool,
    pub tags: Vec<String>,
    #[schema(value_type = Object)]
    pub metadata: serde_json::Value,
    /// Where a direct memory came from, or which user shared a group's copy.
    pub source: Option<String>,
    pub expires_at: Option<DateTime<Utc>>,
    /// From 0 to 1. It decays with time and grows with use.
    pub strength: f32,
    /// How many searches have returned it.
    pub access_count: i32,
    /// Whether it has been through every stage, so that its kind, its entities and its status are settled.
    pub processed: bool,
    /// The engine and version that made it, or `hand`.
    pub engine: String,
    /// When Nightjar learned it.
    pub created_at: DateTime<Utc>,
    /// When a person last changed it, or else when it was learned.
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct MemorySource {
    pub message_id: MessageId,
    pub external_id: Option<String>,
    /// A verbatim part of the message.
    pub quote: String,
}

text_enum! {
    #[derive(Default)]
    pub enum StatusChoice {
        #[default]
        Current,
        Superseded,
        /// Put away, or expired.
        Archived,
        /// Current and superseded.
        All,
    }
}

impl StatusChoice {
    pub fn statuses(self) -> Vec<Status> {
        match self {
            Self::Current => vec![Status::Current],
            Self::Superseded => vec![Status::Superseded],
            Self::Archived => vec![Status::Archived],
            Self::All => vec![Status::Current, Status::Superseded],
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MemoryQuery {
    /// Past events and unsettled conflicts are `current`.
    #[serde(default)]
    #[param(inline)]
    pub status: StatusChoice,
    #[param(inline)]
    pub layer: Option<Layer>,
    /// Passages are listed only when this asks for them.
    #[param(inline)]
    pub kind: Option<Kind>,
    pub tag: Option<String>,
    pub source: Option<String>,
    pub pinned: Option<bool>,
    /// Only the memories that are private to `agent`.
    #[serde(default)]
    pub own_only: bool,
    #[serde(default)]
    pub newest_first: bool,
}

/// Whom a memory is shared with.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Shares {
    pub agents: Vec<String>,
    pub groups: Vec<GroupShare>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct GroupShare {
    pub group: String,
    /// The id of the group's copy.
    pub copy: MemoryId,
}

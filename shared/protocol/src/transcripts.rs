//! Posting a transcript, and following it through the workers.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use nightjar_core::{TranscriptId, Zone, text_enum};
use nightjar_queue::Queue;
pub use nightjar_queue::admin::Leg;
pub use nightjar_store::{Category, ExtractionSettings};
pub use nightjar_transcript::Columns;
use nightjar_transcript::{DateOrder, Encoding, Format, SkipReason};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PostOptions {
    /// Your name for the conversation. Posts under one name add to one conversation.
    pub conversation: Option<String>,
    /// Skips detecting the format from the bytes.
    #[param(inline)]
    pub format: Option<Format>,
    /// The zone of times that have none, and of words such as "yesterday". The default is the user's, else UTC. The
    /// first one given becomes the user's.
    #[param(inline)]
    pub timezone: Option<Zone>,
    /// The time of messages that have none. The default is the time of receipt.
    pub started_at: Option<DateTime<Utc>>,
    /// Settles dates such as 03/04/2024.
    #[param(inline)]
    pub date_order: Option<DateOrder>,
    /// The encoding of a file that has no byte-order mark, as a WHATWG label such as `windows-1251`. The default is UTF-8.
    #[param(inline)]
    pub encoding: Option<Encoding>,
    /// The name under which the user speaks, in a chat of several humans.
    pub speaker: Option<String>,
    /// Takes every message that has no id as new. Send an `Idempotency-Key` with it.
    #[serde(default)]
    pub append: bool,
    /// Takes even one exchange for a whole chat, as a file is. It joins no other, and is known whenever it comes again.
    #[serde(default)]
    pub whole: bool,
    /// Lets live chat go first.
    #[serde(default)]
    pub bulk: bool,
    /// `false` stores the messages for search, and extracts nothing from them.
    pub remember: Option<bool>,
}

/// What became of a transcript's messages.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    pub format: Format,
    pub messages: MessageCounts,
    /// How many stored messages were read again, because this post gave them another owner, time or zone.
    #[serde(default)]
    pub revised: usize,
    /// The skipped messages, by reason.
    pub skipped: BTreeMap<SkipReason, usize>,
    /// What was guessed or changed in reading the transcript.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
pub struct MessageCounts {
    /// New or edited.
    pub accepted: usize,
    /// Already stored.
    pub duplicate: usize,
    pub skipped: usize,
}

text_enum! {
    /// `done` means that search sees the result. `failed` means that a job is dead or was cancelled.
    pub enum TranscriptStatus { Queued, Processing, Done, Failed }
}

impl TranscriptStatus {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Done | Self::Failed)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Progress {
    pub status: TranscriptStatus,
    pub stages: Vec<Stage>,
    /// The messages of every batch that this transcript touches, and how many of them have been through every stage.
    pub total: u64,
    pub processed: u64,
    /// Messages that gave no memories because the engine cannot read their language, by language. They are searchable.
    pub not_extracted: BTreeMap<String, u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Stage {
    pub name: Queue,
    pub status: TranscriptStatus,
    /// How many records it has made: memories, triplets, vectors or decisions.
    pub made: u64,
    /// Why one of its jobs has not finished, if that is known.
    pub error: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct TranscriptReply {
    pub id: TranscriptId,
    #[serde(flatten)]
    pub receipt: Receipt,
    #[serde(flatten)]
    pub progress: Progress,
    pub trace_id: String,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct PostedTranscript {
    pub id: TranscriptId,
    #[serde(flatten)]
    pub receipt: Receipt,
    pub bulk: bool,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Journey {
    pub user: String,
    /// Empty once its jobs have been trimmed.
    pub items: Vec<Leg>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Backfill {
    #[serde(flatten)]
    pub receipt: Receipt,
    /// One for each user, in the order of their ids.
    pub transcripts: Vec<Share>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Share {
    pub user: String,
    /// Follow it at `/v1/transcripts/{id}`.
    pub id: TranscriptId,
    pub messages: MessageCounts,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Cancelled {
    /// How many jobs were stopped.
    pub jobs: usize,
}

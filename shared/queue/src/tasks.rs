//! Every kind of job. A task holds ids and dates, never chat text.
//!
//! Tasks are stored as JSON, so a released variant keeps its name and its fields.

use std::{fmt, str::FromStr};

use chrono::{NaiveDate, TimeDelta};
use nightjar_core::{
    BatchId, ConversationId, DecisionId, JobId, MemoryId, Period, RecordId, ReminderId, SummaryId, Timestamp,
    TranscriptId, TurnId, WebhookId, text_enum,
};
use nightjar_store::EventType;
use sea_orm::DeriveValueType;
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IntoDeserializer, value},
};

text_enum! {
    /// Each queue has its own worker program, but for `webhook`, which the summarize program also serves.
    pub enum Queue { Extract, Graph, Contradict, Embed, Summarize, Agent, Webhook }
}

impl Queue {
    /// The queue whose program serves this one.
    pub fn host(self) -> Self {
        if self == Self::Webhook { Self::Summarize } else { self }
    }
}

/// One user's jobs in one lane run one at a time and in order, live chat before imports. A job's follow-up in its own
/// lane goes next, so a batch passes through all the stages of a lane before another enters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, DeriveValueType)]
#[serde(rename_all = "snake_case")]
#[sea_orm(value_type = "String")]
pub enum Lane {
    Extract,
    /// Graph, embed and contradict, which read what the batch before them left.
    Remember,
    /// Embedding of messages and summaries.
    Index,
    Summarize,
    /// The turns of one conversation. The lane is named by its id.
    #[serde(untagged)]
    Turns(ConversationId),
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Lane {
    type Err = value::Error;

    fn from_str(name: &str) -> Result<Self, value::Error> {
        Self::deserialize(name.into_deserializer())
    }
}

/// What a job is to do.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    const QUEUE: Queue;

    fn lane(&self) -> Option<Lane>;

    /// The batch that is unfinished for as long as this job is.
    fn batch(&self) -> Option<BatchId> {
        None
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Extract {
    Messages {
        batch: BatchId,
    },
    /// Memories that a person wrote or corrected.
    Notes {
        batch: BatchId,
    },
    /// Walks the users of the reprocessing that has this job's id.
    Reprocess,
    /// A batch's messages again, for a reprocessing.
    Reread {
        batch: BatchId,
        run: JobId,
    },
}

impl Task for Extract {
    const QUEUE: Queue = Queue::Extract;

    fn lane(&self) -> Option<Lane> {
        match self {
            Self::Messages { .. } | Self::Notes { .. } => Some(Lane::Extract),
            // A batch is exchanged and judged again before the next is read, so few memories are ever between the two.
            Self::Reread { .. } => Some(Lane::Remember),
            Self::Reprocess => None,
        }
    }

    fn batch(&self) -> Option<BatchId> {
        match self {
            Self::Messages { batch } | Self::Notes { batch } => Some(*batch),
            // A batch that is in line to be read again is still finished.
            Self::Reprocess | Self::Reread { .. } => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Graph {
    Memories { batch: BatchId },
}

impl Task for Graph {
    const QUEUE: Queue = Queue::Graph;

    fn lane(&self) -> Option<Lane> {
        Some(Lane::Remember)
    }

    fn batch(&self) -> Option<BatchId> {
        let Self::Memories { batch } = self;
        Some(*batch)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Contradict {
    Memories {
        batch: BatchId,
    },
    /// Merges the user's near-duplicates. `include_new` also takes memories in their first day.
    Consolidate {
        include_new: bool,
    },
}

impl Contradict {
    /// How long consolidation leaves a new or changed memory alone.
    pub const CONSOLIDATE_AFTER: TimeDelta = TimeDelta::days(1);
}

impl Task for Contradict {
    const QUEUE: Queue = Queue::Contradict;

    /// Consolidation takes no lane, so that live chat never waits for it.
    fn lane(&self) -> Option<Lane> {
        self.batch().map(|_| Lane::Remember)
    }

    fn batch(&self) -> Option<BatchId> {
        match self {
            Self::Memories { batch } => Some(*batch),
            Self::Consolidate { .. } => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Embed {
    Messages {
        batch: BatchId,
    },
    Memories {
        batch: BatchId,
    },
    /// Archival text, which goes through no other stage.
    Passages {
        batch: BatchId,
    },
    /// Single records of any type, such as a new summary.
    Records {
        ids: Vec<RecordId>,
    },
    /// All that the user has, again, a page to a job.
    Reindex {
        after: Option<RecordId>,
    },
    /// The tenant's retired users: their rows, then their vectors.
    Erase,
}

impl Task for Embed {
    const QUEUE: Queue = Queue::Embed;

    fn lane(&self) -> Option<Lane> {
        match self {
            Self::Messages { .. } | Self::Passages { .. } | Self::Records { .. } => Some(Lane::Index),
            Self::Memories { .. } => Some(Lane::Remember),
            Self::Reindex { .. } | Self::Erase => None,
        }
    }

    fn batch(&self) -> Option<BatchId> {
        match self {
            Self::Messages { batch } | Self::Memories { batch } | Self::Passages { batch } => Some(*batch),
            Self::Records { .. } | Self::Reindex { .. } | Self::Erase => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Summarize {
    /// `date` is the period's first day.
    Period { period: Period, date: NaiveDate },
    /// A conversation's finished and stale episodes. With `ended` it does not wait for the last one to go idle.
    Episodes { conversation: ConversationId, ended: bool },
    /// The turns that compaction has folded.
    Fold { conversation: ConversationId },
}

impl Task for Summarize {
    const QUEUE: Queue = Queue::Summarize;

    fn lane(&self) -> Option<Lane> {
        Some(Lane::Summarize)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Agent {
    Turn { turn: TurnId, conversation: ConversationId },
}

impl Task for Agent {
    const QUEUE: Queue = Queue::Agent;

    fn lane(&self) -> Option<Lane> {
        let Self::Turn { conversation, .. } = self;
        Some(Lane::Turns(*conversation))
    }
}

/// Tells one webhook of one event.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Notify {
    pub webhook: WebhookId,
    /// When it happened.
    pub at: Timestamp,
    #[serde(flatten)]
    pub event: Event,
}

/// Its fields are those that a receiver gets.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    TranscriptDone { transcript_id: TranscriptId },
    TranscriptFailed { transcript_id: TranscriptId },
    SummaryReady { summary_id: SummaryId, period: Period, date: NaiveDate },
    ConflictFound { conflict_id: DecisionId, memory_ids: [MemoryId; 2] },
    ReminderFired { reminder_id: ReminderId, due_at: Timestamp },
    TurnDone { turn_id: TurnId },
    TurnFailed { turn_id: TurnId },
}

impl Event {
    pub fn event_type(self) -> EventType {
        match self {
            Self::TranscriptDone { .. } => EventType::TranscriptDone,
            Self::TranscriptFailed { .. } => EventType::TranscriptFailed,
            Self::SummaryReady { .. } => EventType::SummaryReady,
            Self::ConflictFound { .. } => EventType::ConflictFound,
            Self::ReminderFired { .. } => EventType::ReminderFired,
            Self::TurnDone { .. } => EventType::TurnDone,
            Self::TurnFailed { .. } => EventType::TurnFailed,
        }
    }
}

impl Task for Notify {
    const QUEUE: Queue = Queue::Webhook;

    /// In a lane, one receiver's outage would hold up what goes to the others.
    fn lane(&self) -> Option<Lane> {
        None
    }
}

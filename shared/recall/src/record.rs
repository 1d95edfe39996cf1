//! The things that a search can find, cut down to what ranking, filters and results need.

use chrono::{Days, Months, NaiveDate};
use nightjar_core::{
    ConversationId, DateSpan, Essential, Kind, Layer, MemoryId, Period, RecordId, RecordType, Role, Status, Timestamp,
    Zone,
};
use nightjar_models::Matter;
use nightjar_store as store;

#[derive(Debug, Clone)]
pub(crate) struct Record {
    pub(crate) id: RecordId,
    pub(crate) content: String,
    pub(crate) said_at: Timestamp,
    pub(crate) day: NaiveDate,
    pub(crate) conversation: Option<ConversationId>,
    /// The place of its message among all of the user's. A memory shares it with the message that makes the claim.
    pub(crate) ordinal: i64,
    pub(crate) by_owner: bool,
    pub(crate) agent: Option<String>,
    pub(crate) detail: Detail,
}

#[derive(Debug, Clone)]
pub(crate) enum Detail {
    Message(Message),
    Memory(Box<Memory>),
    Summary(Summary),
}

#[derive(Debug, Clone)]
pub(crate) struct Message {
    pub(crate) role: Role,
    pub(crate) name: Option<String>,
    pub(crate) external_id: Option<String>,
    pub(crate) position: i32,
}

#[derive(Debug, Clone)]
pub(crate) struct Memory {
    pub(crate) subject: String,
    pub(crate) layer: Layer,
    pub(crate) kind: Kind,
    pub(crate) status: Status,
    pub(crate) importance: f32,
    pub(crate) essential: Option<Essential>,
    /// `None` until it has been judged.
    pub(crate) matter: Option<Matter>,
    pub(crate) part: i32,
    pub(crate) occurred: Option<DateSpan>,
    pub(crate) valid_from: Timestamp,
    pub(crate) valid_to: Option<Timestamp>,
    pub(crate) superseded_by: Option<MemoryId>,
    pub(crate) merged_into: Option<MemoryId>,
    pub(crate) expires_at: Option<Timestamp>,
    pub(crate) pinned: bool,
    pub(crate) shared_with: Vec<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) metadata: serde_json::Value,
}

#[derive(Debug, Clone)]
pub(crate) struct Summary {
    pub(crate) days: DateSpan,
    pub(crate) memories: Vec<MemoryId>,
}

impl Record {
    pub(crate) fn record_type(&self) -> RecordType {
        match self.detail {
            Detail::Message(_) => RecordType::Message,
            Detail::Memory(_) => RecordType::Memory,
            Detail::Summary(_) => RecordType::Summary,
        }
    }

    pub(crate) fn message(&self) -> Option<&Message> {
        if let Detail::Message(message) = &self.detail { Some(message) } else { None }
    }

    pub(crate) fn memory(&self) -> Option<&Memory> {
        if let Detail::Memory(memory) = &self.detail { Some(memory) } else { None }
    }

    /// The days that it tells of, where those are known.
    pub(crate) fn occurred(&self) -> Option<DateSpan> {
        match &self.detail {
            Detail::Message(_) => None,
            Detail::Memory(memory) => memory.occurred,
            Detail::Summary(summary) => Some(summary.days),
        }
    }

    /// Whether an assistant or a tool wrote it.
    pub(crate) fn is_machine_made(&self) -> bool {
        self.message().is_some_and(|message| message.role != Role::User)
    }

    /// The order in which things were said, the same on every run.
    pub(crate) fn said_order(&self) -> (Timestamp, i64, i32) {
        (self.said_at, self.ordinal, self.memory().map_or(-1, |memory| memory.part))
    }

    /// `None` for a tombstone, a system prompt, or a message of which all is hidden.
    pub(crate) fn of_message(row: store::Message) -> Option<Self> {
        let store::Message { role, name, external_id, position, .. } = row;
        (row.state == store::MessageState::Live && role != Role::System && !row.content.is_empty()).then(|| Self {
            id: row.id.into(),
            content: row.content,
            said_at: row.said_at,
            day: row.day,
            conversation: Some(row.conversation_id),
            ordinal: row.ordinal,
            by_owner: row.by_owner,
            agent: row.agent,
            detail: Detail::Message(Message { role, name, external_id, position }),
        })
    }

    /// `None` for a tombstone.
    pub(crate) fn of_memory(row: store::Memory, matter: Option<Matter>) -> Option<Self> {
        let occurred = row.occurred();
        (row.status != Status::Deleted).then(|| Self {
            id: row.id.into(),
            content: row.content,
            said_at: row.said_at,
            day: row.day,
            conversation: row.conversation_id,
            ordinal: row.ordinal,
            by_owner: row.by_owner,
            agent: row.agent,
            detail: Detail::Memory(Box::new(Memory {
                subject: row.subject,
                layer: row.layer,
                kind: row.kind,
                status: row.status,
                importance: row.importance,
                essential: row.essential,
                matter,
                part: row.part,
                occurred,
                valid_from: row.valid_from,
                valid_to: row.valid_to,
                superseded_by: row.superseded_by,
                merged_into: row.merged_into,
                expires_at: row.expires_at,
                pinned: row.pinned,
                shared_with: row.shared_with,
                tags: row.tags,
                metadata: row.metadata,
            })),
        })
    }

    /// `None` for a tombstone. A summary counts as said at the start of its last day.
    pub(crate) fn of_summary(row: store::Summary, zone: Zone) -> Option<Self> {
        let end = match row.period {
            Period::Day => row.date,
            Period::Week => row.date.checked_add_days(Days::new(6))?,
            Period::Month => row.date.checked_add_months(Months::new(1))?.pred_opt()?,
        };
        (!row.content.is_empty()).then(|| Self {
            id: row.id.into(),
            content: row.content,
            said_at: zone.start_of(end),
            day: end,
            conversation: None,
            ordinal: (end - row.date).num_days(),
            by_owner: true,
            agent: row.agent,
            detail: Detail::Summary(Summary { days: DateSpan { start: row.date, end }, memories: row.memories }),
        })
    }
}

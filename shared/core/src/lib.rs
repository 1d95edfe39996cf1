//! Ids, records and the words that all of Nightjar shares. Nothing here does I/O.

mod chat;
mod claim;
mod id;
mod memory;
mod text_enum;
mod time;

pub use chat::{Role, Turn, Window};
pub use claim::{Change, Claim, EntityKind, Mention, Possession, Reading, Source, Statement, Tense};
pub use id::{
    BatchId, ConversationId, EntityId, JobId, KeyId, MemoryId, MessageId, RecordId, Seq, SummaryId, TenantId,
    TranscriptId, TripletId, UserId,
};
pub use memory::{Kind, Layer, RecordType, Status};
pub use time::{DateSpan, Period, Timestamp, UnknownZone, Zone};

//! Ids, records and the words that all of Nightjar shares. Nothing here does I/O.

mod chat;
mod claim;
pub mod clock;
mod id;
mod memory;
mod outage;
mod profile;
mod surrogates;
mod text_enum;
mod time;

pub use chat::{Role, Turn, Window};
pub use claim::{Change, Claim, EntityKind, Mention, Possession, Reading, Source, Statement, Tense};
pub use id::{
    AliasId, BatchId, ConversationId, DecisionId, EntityId, EpisodeId, ForgetRequestId, JobId, KeyId, MemoryId,
    MessageId, PruningId, RecordId, Seq, SummaryId, TenantId, TraitId, TranscriptId, TripletId, UserId, WebhookId,
};
pub use memory::{Essential, Kind, Layer, RecordType, Status};
pub use outage::Outage;
pub use profile::{Block, Facet, Observation, Sign, Stance};
pub use surrogates::mend_surrogates;
pub use time::{DateSpan, Period, Timestamp, UnknownZone, Zone};

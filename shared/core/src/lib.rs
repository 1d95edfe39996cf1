//! Ids, records and the words that all of Nightjar shares. Nothing here does I/O.

mod chat;
mod claim;
pub mod clock;
mod filter;
mod id;
mod iso_time;
mod memory;
mod outage;
mod profile;
mod retry_after;
mod size;
mod surrogates;
mod text_enum;
mod time;
mod timing;

pub use chat::{Role, Turn, Window};
pub use claim::{Change, Claim, EntityKind, Mention, Possession, Reading, Source, Statement, Tense};
pub use filter::Filter;
pub use id::{
    AliasId, BatchId, ConversationId, DecisionId, EntityId, EpisodeId, ForgetRequestId, JobId, KeyId, MemoryId,
    MessageId, PruningId, RecordId, ReminderId, Seq, SummaryId, TenantId, TraitId, TranscriptId, TripletId, TurnId,
    UserId, WebhookId,
};
pub use iso_time::{IsoTime, TimeError, parse_instant};
pub use memory::{Essential, Kind, Layer, RecordType, Status};
pub use outage::{Outage, Permanent};
pub use profile::{Block, Facet, Observation, Sign, Stance};
pub use retry_after::retry_after;
pub use size::ByteSize;
pub use surrogates::mend_surrogates;
pub use time::{DateSpan, Period, Timestamp, UnknownZone, Zone};
pub use timing::{BadCron, Cron, Timing};

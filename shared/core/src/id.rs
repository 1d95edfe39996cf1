//! Each kind of record has its own id type, so that one cannot be passed for another.

use std::{fmt, str::FromStr};

use sea_orm::{DbErr, DeriveValueType, TryFromU64};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

/// Declares id types. They are UUIDv7, so new rows land together in an index.
///
/// Ids differ from run to run: never break a tie on one where the result is stored.
macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident),* $(,)?) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, ToSchema, DeriveValueType)]
        #[sea_orm(try_getable_array)]
        pub struct $name(pub Uuid);

        impl $name {
            pub fn generate() -> Self {
                Self(Uuid::now_v7())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl TryFromU64 for $name {
            fn try_from_u64(_: u64) -> Result<Self, DbErr> {
                Err(DbErr::ConvertFromU64(stringify!($name)))
            }
        }
    )*};
}

ids! {
    TenantId,
    KeyId,
    /// Nightjar's own id for a user. Erasure retires it, and the caller's name for the user then gets a new one.
    UserId,
    ConversationId,
    TranscriptId,
    /// A run of one conversation's messages that goes through the workers together.
    BatchId,
    MessageId,
    MemoryId,
    EntityId,
    AliasId,
    TripletId,
    DecisionId,
    PruningId,
    ForgetRequestId,
    ReminderId,
    SummaryId,
    EpisodeId,
    JobId,
    WebhookId,
    /// All that an agent does about one message or one reminder.
    TurnId,
    /// One trait of the user model, or one procedure.
    TraitId,
    /// The id of anything that a search can return.
    RecordId,
}

macro_rules! searchable {
    ($($name:ident),*) => {$(
        impl From<$name> for RecordId {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }
    )*};
}

searchable!(MessageId, MemoryId, SummaryId);

/// A point in one user's history of writes. Each write takes the next one, and stamps the rows that it changes.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, DeriveValueType,
)]
pub struct Seq(pub i64);

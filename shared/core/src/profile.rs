//! The evidence that the user model and procedures rest on, and core blocks.

use chrono::NaiveDate;
use sea_orm::FromQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ConversationId, MemoryId, MessageId, Timestamp, TraitId, text_enum};

text_enum! {
    /// What a sign bears on: a field of the user model, or the procedures.
    pub enum Facet {
        Name,
        Timezone,
        ActiveHours,
        Languages,
        ReplyLanguage,
        CommentLanguage,
        Length,
        Formality,
        Expertise,
        Interests,
        Projects,
        TechStack,
        Procedures,
    }
}

text_enum! {
    /// How a sign bears on its trait.
    pub enum Stance {
        /// The owner said that it is so.
        Stated,
        /// They said so to put the assistant right.
        Corrected,
        /// It counts only if it keeps happening.
        Hint,
        /// They said that it is not so, or no longer.
        Withdrawn,
    }
}

/// Something in the owner's words that bears on one trait.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Sign {
    /// Signs of one trait share it, however they are worded.
    pub trait_id: TraitId,
    pub facet: Facet,
    pub stance: Stance,
    pub value: String,
    /// The level of an expertise, or the trigger of a procedure.
    pub detail: Option<String>,
    /// `None` for what a person wrote by hand.
    pub message_id: Option<MessageId>,
    /// A verbatim part of that message.
    pub quote: String,
    /// The content of the claim that says the same. The sign counts for as long as that memory does.
    pub claim: Option<String>,
}

/// A stored sign that still counts.
#[derive(Debug, Clone, PartialEq, Eq, FromQueryResult)]
pub struct Observation {
    pub trait_id: TraitId,
    pub facet: Facet,
    pub stance: Stance,
    pub value: String,
    pub detail: Option<String>,
    pub quote: String,
    pub message_id: Option<MessageId>,
    pub external_id: Option<String>,
    pub memory_id: Option<MemoryId>,
    pub conversation_id: Option<ConversationId>,
    pub agent: Option<String>,
    pub day: NaiveDate,
    pub said_at: Timestamp,
    pub ordinal: i64,
    pub part: i32,
}

impl Observation {
    /// Sorts observations in the order in which they were said, the same on every run.
    pub fn said_order(&self) -> (Timestamp, i64, i32) {
        (self.said_at, self.ordinal, self.part)
    }
}

/// Labelled text that is always in the context.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema, FromQueryResult)]
pub struct Block {
    pub label: String,
    /// What the block is for. The model reads it too.
    pub description: String,
    pub value: String,
    /// The most characters that `value` may have.
    pub limit: i32,
    pub read_only: bool,
    /// The agent that it is private to.
    pub agent: Option<String>,
    /// It starts at 1, and each change adds 1.
    pub version: i64,
    #[schema(value_type = String, format = DateTime)]
    pub updated_at: Timestamp,
}

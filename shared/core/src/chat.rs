//! Chat messages as the workers read them.

use crate::{MessageId, Timestamp, Zone, text_enum};

text_enum! {
    /// Who wrote a message. Every human is a `user`, and is told apart by name.
    pub enum Role { User, Assistant, System, Tool }
}

/// One stored message.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    pub id: MessageId,
    pub role: Role,
    pub name: Option<String>,
    /// Whether the person who owns the memories said this.
    pub by_owner: bool,
    pub content: String,
    pub said_at: Timestamp,
    /// The zone that "yesterday" is read in.
    pub zone: Zone,
}

/// A stretch of one conversation to extract memories from.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Window {
    /// The turns just before `turns`. They explain pronouns and short answers, and give no memories themselves.
    pub earlier: Vec<Turn>,
    pub turns: Vec<Turn>,
    /// The owner's name, if it was known when these turns arrived.
    pub owner: Option<String>,
}

//! How a parsed transcript is to be stored.

use nightjar_core::{Timestamp, Zone};
use nightjar_store::{Labels, User};
use nightjar_transcript::repost::Reading;

#[derive(Debug, Clone)]
pub(crate) struct IngestOptions {
    /// The name under which the owner speaks.
    pub speaker: Option<String>,
    pub reading: Reading,
    /// The time of messages that have none.
    pub default_time: Timestamp,
    pub append: bool,
    /// Whether even a lone exchange is a whole chat.
    pub whole: bool,
    /// Whether the post has several conversations, or several users.
    pub several: bool,
    pub remember: bool,
    /// Whether to set the reminders that a live chat asks for.
    pub reminders: bool,
    pub bulk: bool,
    pub idempotency: Option<Idempotency>,
    /// What goes on every memory that is read from the new messages.
    pub labels: Option<Labels>,
}

impl IngestOptions {
    pub(super) fn is_import(&self) -> bool {
        self.bulk || self.whole || self.several
    }

    pub(super) fn zone_for(&self, user: &User) -> Zone {
        if self.reading.zone_given { self.reading.zone } else { user.zone.unwrap_or_default() }
    }
}

/// The caller's key for a request, and a hash of that request.
#[derive(Debug, Clone)]
pub(crate) struct Idempotency {
    pub key: String,
    pub request_hash: Vec<u8>,
}

//! Stored and posted messages, in the form in which they are compared.

use nightjar_core::{Role, Timestamp, Zone};

use crate::{DateOrder, Fingerprint, Message};

/// This many equal messages in a row are taken as proof that the two lists overlap.
pub(super) const CONVINCING_RUN: usize = 3;

/// What matching needs to know of a stored message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stored {
    pub external_id: Option<String>,
    pub fingerprint: Fingerprint,
    /// `None` if the time was defaulted.
    pub timestamp: Option<Timestamp>,
    pub zone: Zone,
    /// The `date_order` that it was posted with.
    pub date_order: Option<DateOrder>,
    pub deleted: bool,
}

/// A message from either side, as it is compared.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry<'a> {
    /// Its position among all the messages of its side.
    pub(super) index: usize,
    pub(super) id: Option<&'a str>,
    pub(super) fingerprint: Fingerprint,
    pub(super) time: Option<Timestamp>,
}

impl Entry<'_> {
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.fits(other)
    }

    /// Whether the ids and times agree, as far as both sides give them.
    pub(super) fn fits(&self, other: &Self) -> bool {
        self.id.zip(other.id).is_none_or(|(a, b)| a == b) && self.time.zip(other.time).is_none_or(|(a, b)| a == b)
    }

    pub(super) fn is_spoken(&self) -> bool {
        !self.fingerprint.has_role(Role::System)
    }

    pub(super) fn is_reply(&self) -> bool {
        self.fingerprint.has_role(Role::Assistant)
    }
}

pub(super) fn stored_entries(stored: &[Stored]) -> impl Iterator<Item = Entry<'_>> {
    stored.iter().enumerate().map(|(index, message)| Entry {
        index,
        id: message.external_id.as_deref(),
        fingerprint: message.fingerprint,
        time: message.timestamp,
    })
}

pub(super) fn posted_entries(posted: &[Message]) -> impl Iterator<Item = Entry<'_>> {
    posted.iter().enumerate().map(|(index, message)| Entry {
        index,
        id: message.external_id.as_deref(),
        fingerprint: message.fingerprint(),
        time: message.timestamp,
    })
}

/// For each posted message, the position of the stored one that it stands for.
pub(super) type Matches = Vec<Option<usize>>;

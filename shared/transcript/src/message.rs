//! What comes out of a file. A [`Conversation`] serialises as the plain JSON transcript.

use std::collections::BTreeMap;

use nightjar_core::{Role, Timestamp, text_enum};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::Format;

/// Starts the name that [`stream`](crate::stream) gives to a nameless conversation, so that its pieces stay together.
pub const MADE_UP_PREFIX: &str = "import:";

#[derive(Debug, Clone, PartialEq)]
pub struct Transcript {
    pub format: Format,
    /// At least one, and none of them empty.
    pub conversations: Vec<Conversation>,
    pub skipped: BTreeMap<SkipReason, usize>,
    /// What was left out or taken by default, each with the option that changes it.
    pub warnings: Vec<String>,
}

/// What [`stream`](crate::stream) found out about a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub format: Format,
    pub conversations: usize,
    /// Messages that two pieces share count once.
    pub messages: usize,
    pub skipped: BTreeMap<SkipReason, usize>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Conversation {
    #[serde(rename = "conversation", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whose conversation this is. Set just when [`Options::by_user`](crate::Options::by_user) is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user: Option<String>,
    /// The agent that it is private to: the one that the source names, or else [`Options::agent`](crate::Options::agent).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// False if the source asks that no memories be made of this conversation.
    pub remember: bool,
    pub messages: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Message {
    /// The source's own id, unique within the conversation.
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub external_id: Option<String>,
    pub role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub content: String,
    /// `None` if the source gives no time. Whole microseconds, so that it comes back from Postgres unchanged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timestamp: Option<Timestamp>,
}

text_enum! {
    /// Why a part of a file did not become a message.
    pub enum SkipReason {
        /// It has no text.
        Empty,
        /// A picture, a sound, a file, or the placeholder for one.
        Media,
        /// A model's thinking.
        Reasoning,
        /// A model's request to a tool.
        ToolCall,
        /// Written by the service: someone joined, a message was deleted.
        Notice,
        /// The app never showed it.
        Hidden,
        /// An edited prompt or a regenerated reply that the user left behind.
        AbandonedBranch,
        /// The same id and text came earlier in the file, or a rolling caption shows its words again.
        Repeated,
        /// Nothing in it looks like a message.
        Unrecognized,
        /// Its conversation could not be read. A warning names the place.
        BadConversation,
    }
}

/// Stands for a message's role, name and text, and outlives the text when a message is deleted.
///
/// Byte 0 is the role and the next two hash the name. The rest hash all three.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub [u8; 16]);

impl Fingerprint {
    pub(crate) fn has_role(self, role: Role) -> bool {
        self.0[0] == role_byte(role)
    }

    pub(crate) fn of(hasher: Sha256) -> Self {
        let hash = hasher.finalize();
        Self(std::array::from_fn(|at| hash[at]))
    }
}

fn role_byte(role: Role) -> u8 {
    match role {
        Role::User => b'u',
        Role::Assistant => b'a',
        Role::System => b's',
        Role::Tool => b't',
    }
}

impl Message {
    /// A message with no id, name or time.
    pub fn new(role: Role, content: impl Into<String>) -> Self {
        Self { external_id: None, role, name: None, content: content.into(), timestamp: None }
    }

    /// An upper bound on the bytes that this message takes in a plain transcript.
    pub fn json_size(&self) -> usize {
        const KEYS_AND_TIME: usize = 96;
        let escaped = |byte| match byte {
            b'"' | b'\\' | b'\n' | b'\t' => 2,
            ..b' ' => 6,
            _ => 1,
        };
        let texts = self.external_id.iter().chain(&self.name).chain([&self.content]);
        KEYS_AND_TIME + texts.flat_map(|text| text.bytes()).map(escaped).sum::<usize>()
    }

    /// Fingerprints are stored, so a change here makes every re-post look new.
    pub fn fingerprint(&self) -> Fingerprint {
        let role = role_byte(self.role);
        // No name holds a NUL, so one can end it.
        let speaker =
            Sha256::new().chain_update([role]).chain_update(self.name.as_deref().unwrap_or("")).chain_update([0]);
        let mut fingerprint = Fingerprint::of(speaker.clone().chain_update(&self.content));
        fingerprint.0[0] = role;
        fingerprint.0[1..3].copy_from_slice(&speaker.finalize()[..2]);
        fingerprint
    }
}

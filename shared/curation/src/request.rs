//! What a caller may set on a memory, and the limits on that.

use chrono::Datelike;
use itertools::Itertools;
use nightjar_core::{Kind, Layer, Timestamp, clock};
use nightjar_store::{Labels, Memory};
use nightjar_transcript::{redact, redact_json};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::{CurationError, Result, error::require};

const MAX_CLAIM_CHARS: usize = 4_000;
const MAX_PASSAGE_CHARS: usize = 100_000;
const MAX_NAME_CHARS: usize = 256;
const MAX_SOURCE_CHARS: usize = 2_000;
const MAX_METADATA_BYTES: usize = 16_384;
/// Of tags, and of the agents that one memory is shared with.
const MAX_NAMES: usize = 64;

/// A memory to store as it is written.
#[derive(Debug, Clone, Default, Deserialize, serde::Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMemory {
    /// In the first or third person: up to 4,000 characters, or 100,000 for a passage.
    pub content: String,
    /// Without one, it is read from the text. A `passage` is archival text, which is searched and never read as a claim.
    pub kind: Option<Kind>,
    /// From 0 to 1. Without it, it is read from the text.
    pub importance: Option<f32>,
    /// When it was said, which decides what it supersedes and what "yesterday" means. The default is now, and more than a day
    /// ahead is refused.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub said_at: Option<Timestamp>,
    /// The agent that it is private to. Without one, every agent sees it.
    pub agent: Option<String>,
    /// A pinned memory does not decay, is never pruned, and is not superseded without a person's word.
    #[serde(default)]
    pub pinned: bool,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    #[schema(value_type = Object)]
    pub metadata: Map<String, Value>,
    /// Where it came from, such as a file's name or an address.
    pub source: Option<String>,
    /// From then on it counts as archived.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expires_at: Option<Timestamp>,
}

/// Changes to a memory. A field that is left out stays as it is, and null clears `agent`, `source` or `expires_at`.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MemoryPatch {
    /// A correction. The new text is read, embedded and judged afresh.
    pub content: Option<String>,
    pub kind: Option<Kind>,
    pub importance: Option<f32>,
    /// Changing it ends the memory's shares with other agents.
    #[serde(deserialize_with = "given")]
    #[schema(value_type = Option<String>)]
    pub agent: Option<Option<String>>,
    pub pinned: Option<bool>,
    /// Replaces all of its tags.
    pub tags: Option<Vec<String>>,
    /// Replaces all of its metadata.
    #[schema(value_type = Option<Object>)]
    pub metadata: Option<Map<String, Value>>,
    #[serde(deserialize_with = "given")]
    #[schema(value_type = Option<String>)]
    pub source: Option<Option<String>>,
    #[serde(deserialize_with = "given")]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expires_at: Option<Option<Timestamp>>,
    /// Puts it away, or brings it back.
    pub archived: Option<bool>,
}

/// Tells a null from a field that is left out.
pub fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl From<NewMemory> for MemoryPatch {
    fn from(new: NewMemory) -> Self {
        Self {
            content: Some(new.content),
            kind: new.kind,
            importance: new.importance,
            agent: Some(new.agent),
            pinned: Some(new.pinned),
            tags: Some(new.tags),
            metadata: Some(new.metadata),
            source: Some(new.source),
            expires_at: Some(new.expires_at),
            archived: None,
        }
    }
}

impl NewMemory {
    /// The same with this text, as a passage if it is too long for a claim.
    pub fn with_text(self, content: String) -> Self {
        let kind = (content.trim().chars().count() > MAX_CLAIM_CHARS).then_some(Kind::Passage);
        Self { content, kind: kind.or(self.kind), ..self }
    }
}

impl MemoryPatch {
    /// Refuses the values that [`edit`](crate::edit) would, and changes nothing.
    pub fn check(&self, memory: &Memory) -> Result<()> {
        self.clone().applied_to(memory.clone()).map(drop)
    }

    /// The memory with these changes, all but `archived`. Secrets in its text, metadata and source are redacted, as a message's are.
    pub(crate) fn applied_to(self, mut memory: Memory) -> Result<Memory> {
        if let Some(kind) = self.kind {
            (memory.kind, memory.layer, memory.kind_given) = (kind, layer_of(kind), true);
        }
        if let Some(content) = self.content {
            let most = if memory.kind == Kind::Passage { MAX_PASSAGE_CHARS } else { MAX_CLAIM_CHARS };
            check_length("content", content.trim(), most)?;
            memory.content = redact(&content.trim().replace("\r\n", "\n")).into_owned();
        }
        if let Some(importance) = self.importance {
            require((0.0..=1.0).contains(&importance), "importance", "must be from 0 to 1")?;
            (memory.importance, memory.importance_given) = (importance, true);
        }
        if let Some(agent) = self.agent.filter(|agent| *agent != memory.agent) {
            check_names("agent", agent.as_slice())?;
            (memory.agent, memory.shared_with) = (agent, Vec::new());
        }
        if let Some(tags) = self.tags {
            check_names("tags", &tags)?;
            memory.tags = tags.into_iter().unique().collect();
        }
        if let Some(metadata) = self.metadata {
            memory.metadata = checked_metadata(metadata.into())?;
        }
        if let Some(source) = self.source {
            source.iter().try_for_each(|source| check_length("source", source, MAX_SOURCE_CHARS))?;
            memory.source = source.map(|source| redact(&source).into_owned());
        }
        if let Some(expires_at) = self.expires_at {
            expires_at.into_iter().try_for_each(|expiry| check_time("expires_at", expiry))?;
            memory.expires_at = expires_at;
        }
        memory.pinned = self.pinned.unwrap_or(memory.pinned);
        Ok(memory)
    }
}

fn layer_of(kind: Kind) -> Layer {
    match kind {
        Kind::Event | Kind::Plan => Layer::Episodic,
        Kind::Instruction => Layer::Procedural,
        Kind::Fact | Kind::Preference | Kind::Note | Kind::Passage => Layer::Semantic,
    }
}

/// Holds what a post puts on its memories to the rules of a direct one.
pub fn checked_labels(labels: Labels) -> Result<Labels> {
    check_names("tags", &labels.tags)?;
    labels.expires_at.into_iter().try_for_each(|expiry| check_time("expires_at", expiry))?;
    Ok(Labels { metadata: checked_metadata(labels.metadata)?, ..labels })
}

fn checked_metadata(mut metadata: Value) -> Result<Value> {
    let fits = metadata.to_string().len() <= MAX_METADATA_BYTES;
    require(fits, "metadata", format!("must be at most {MAX_METADATA_BYTES} bytes of JSON"))?;
    redact_json(&mut metadata);
    Ok(metadata)
}

/// Refuses a time at which nothing can have been said.
pub fn check_said(field: &'static str, time: Timestamp) -> Result<()> {
    check_time(field, time)?;
    clock::check_said(time).map_err(|error| CurationError::Invalid { field, rule: error.to_string() })
}

pub(crate) fn check_time(field: &'static str, time: Timestamp) -> Result<()> {
    require((1900..=9000).contains(&time.year()), field, "must be in the years 1900 to 9000")
}

pub(crate) fn check_names(field: &'static str, names: &[String]) -> Result<()> {
    require(names.len() <= MAX_NAMES, field, format!("must have at most {MAX_NAMES} entries"))?;
    names.iter().try_for_each(|name| check_length(field, name, MAX_NAME_CHARS))
}

fn check_length(field: &'static str, text: &str, most: usize) -> Result<()> {
    let length = text.chars().count();
    require((1..=most).contains(&length), field, format!("has {length} characters, and must have 1 to {most}"))
}

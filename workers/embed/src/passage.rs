//! From records to the texts that are embedded, and on to vectors.

use nightjar_core::{MemoryId, MessageId, RecordId, Role, Status, SummaryId, UserId};
use nightjar_language::{chunks, terms};
use nightjar_models::{Embedder, ModelError};
use nightjar_store::{Memory, Message, NewVectors, Result, Summary, UserScope};

/// One record's text, and the passages that stand for it in the index.
pub(crate) struct Passages {
    record: RecordId,
    content: String,
    passages: Vec<String>,
}

impl Passages {
    fn new(record: impl Into<RecordId>, speaker: Option<&str>, role: Role, content: &str) -> Self {
        Self { record: record.into(), content: content.to_owned(), passages: chunks::passages(speaker, role, content) }
    }

    /// Keeps the first records by id that have at most this many passages together. Gives the last one kept, if any went.
    pub(crate) fn truncate(records: &mut Vec<Self>, most: usize) -> Option<RecordId> {
        records.sort_unstable_by_key(|record| record.record.0);
        let mut count = 0;
        let first_too_many = records.iter().position(|record| {
            count += record.passages.len();
            count > most
        })?;
        records.truncate(first_too_many.max(1));
        records.last().map(|last| last.record)
    }

    /// Those of these records that still exist, whatever their type.
    pub(crate) async fn load(user: &UserScope, ids: &[RecordId]) -> Result<Vec<Self>> {
        let messages = user.messages_by_id(ids.iter().map(|id| MessageId(id.0)).collect()).await?;
        let memories = user.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
        let summaries = user.summaries_by_id(ids.iter().map(|id| SummaryId(id.0)).collect()).await?;
        let memories = memories.iter().filter(|memory| memory.status != Status::Deleted);
        Ok(messages
            .iter()
            .map(Self::from)
            .chain(memories.map(Self::from))
            .chain(summaries.iter().map(Self::from))
            .collect())
    }
}

impl From<&Message> for Passages {
    fn from(message: &Message) -> Self {
        Self::new(message.id, message.name.as_deref(), message.role, &message.content)
    }
}

impl From<&Memory> for Passages {
    fn from(memory: &Memory) -> Self {
        let passages = chunks::split(&memory.content).into_iter().map(|chunk| memory.content[chunk].to_owned());
        Self { record: memory.id.into(), content: memory.content.clone(), passages: passages.collect() }
    }
}

impl From<&Summary> for Passages {
    fn from(summary: &Summary) -> Self {
        Self::new(summary.id, None, Role::User, &summary.content)
    }
}

/// Embeds all the passages in one call, which batches them by length. A record with none, such as a system prompt, is
/// left out.
pub(crate) fn embed(embedder: &Embedder, user: UserId, records: &[Passages]) -> Result<Vec<NewVectors>, ModelError> {
    let texts: Vec<_> = records.iter().flat_map(|record| &record.passages).map(String::as_str).collect();
    let mut vectors = embedder.passages(&texts)?.into_iter();
    let embedded = records.iter().filter(|record| !record.passages.is_empty()).map(|record| NewVectors {
        record: record.record,
        chunks: vectors.by_ref().take(record.passages.len()).collect(),
        terms: terms::hashed(user, &record.content),
    });
    Ok(embedded.collect())
}

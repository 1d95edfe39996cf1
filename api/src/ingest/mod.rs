//! Stores a parsed transcript and enqueues its work, in one transaction.

mod batches;
mod conversation;
mod destination;
mod owner;
pub(crate) mod progress;
mod revision;

use std::collections::{BTreeMap, BTreeSet};

use nightjar_core::{Timestamp, TranscriptId, Zone, clock};
use nightjar_queue::Tx;
use nightjar_store::{Labels, User, UserScope};
use nightjar_transcript::{Format, SkipReason, Transcript, repost::Reading};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    access::Writer,
    admission::{Backlog, admit},
    problem::{Problem, Result},
};

/// How the caller wants a transcript taken in.
#[derive(Debug, Clone)]
pub(crate) struct Intake {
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
    pub bulk: bool,
    pub idempotency: Option<Idempotency>,
    /// What goes on every memory that is read from the new messages.
    pub labels: Option<Labels>,
}

impl Intake {
    fn is_import(&self) -> bool {
        self.bulk || self.whole || self.several
    }

    fn zone_for(&self, user: &User) -> Zone {
        if self.reading.zone_given { self.reading.zone } else { user.zone.unwrap_or_default() }
    }
}

/// The caller's key for a request, and a hash of that request.
#[derive(Debug, Clone)]
pub(crate) struct Idempotency {
    pub key: String,
    pub request_hash: Vec<u8>,
}

/// What became of a transcript's messages.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct Receipt {
    pub format: Format,
    pub messages: MessageCounts,
    /// How many stored messages were read again, because this post gave them another owner, time or zone.
    #[serde(default)]
    pub revised: usize,
    /// The skipped messages, by reason.
    pub skipped: BTreeMap<SkipReason, usize>,
    /// What was guessed or changed in reading the transcript.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
pub(crate) struct MessageCounts {
    /// New or edited.
    pub accepted: usize,
    /// Already stored.
    pub duplicate: usize,
    pub skipped: usize,
}

impl Receipt {
    pub(crate) fn of(transcript: &nightjar_store::Transcript) -> Result<Self> {
        Self::deserialize(&transcript.receipt).map_err(Problem::internal)
    }
}

/// Returns once the messages and their jobs are committed. A repeated request gets the first one's record.
pub(crate) async fn accept(
    writer: &Writer,
    transcript: Transcript,
    intake: &Intake,
) -> Result<(UserScope, nightjar_store::Transcript)> {
    admit(&writer.caller, if intake.bulk { Backlog::Bulk } else { Backlog::Live { user: &writer.name } }).await?;
    store(writer, transcript, intake).await
}

/// Like [`accept`], for a post that has already been admitted.
pub(crate) async fn store(
    writer: &Writer,
    transcript: Transcript,
    intake: &Intake,
) -> Result<(UserScope, nightjar_store::Transcript)> {
    let mut tx = writer.begin_with(intake.bulk).await?;
    if let Some(earlier) = earlier_request(&tx, intake).await? {
        return Ok((tx.detached(), earlier));
    }
    if tx.user().zone.is_none() && intake.reading.zone_given {
        tx.set_zone(Some(intake.reading.zone)).await?;
    }

    let Transcript { format, conversations, skipped, warnings } = transcript;
    let mut messages = MessageCounts { skipped: skipped.values().sum(), ..MessageCounts::default() };
    let (mut batches, mut revised) = (BTreeSet::new(), 0);
    for posted in conversations {
        let stored = conversation::store(&mut tx, posted, intake).await?;
        messages.accepted += stored.accepted;
        messages.duplicate += stored.duplicate;
        revised += stored.revised;
        batches.extend(stored.batches);
    }
    if messages.duplicate > 0 {
        tx.resume_import(batches.iter().copied().collect()).await?;
    }

    let (idempotency_key, request_hash) =
        intake.idempotency.clone().map(|given| (given.key, given.request_hash)).unzip();
    let record = nightjar_store::Transcript {
        id: TranscriptId::generate(),
        user_id: tx.id(),
        batches: batches.into_iter().collect(),
        bulk: intake.bulk,
        idempotency_key,
        request_hash,
        receipt: json!(Receipt { format, messages, revised, skipped, warnings }),
        trace_id: tx.origin().trace.to_string(),
        created_at: clock::now(),
    };
    tx.insert_transcript(record.clone()).await?;
    tx.watch(&record).await?;
    let user = tx.detached();
    tx.commit().await?;
    Ok((user, record))
}

async fn earlier_request(tx: &Tx, intake: &Intake) -> Result<Option<nightjar_store::Transcript>> {
    let Some(Idempotency { key, request_hash }) = &intake.idempotency else { return Ok(None) };
    match tx.transcript_with_key(key).await? {
        Some(earlier) if earlier.request_hash.as_ref() != Some(request_hash) => {
            Err(Problem::invalid("this `Idempotency-Key` was used before, with another body or other options"))
        }
        earlier => Ok(earlier),
    }
}

//! Stores a parsed transcript and enqueues its work, in one transaction.

mod batches;
pub(crate) mod conversation;
mod destination;
pub(crate) mod options;
mod owner;
pub(crate) mod post;
pub(crate) mod progress;
mod revision;

use std::collections::BTreeSet;

use nightjar_core::{TranscriptId, clock};
use nightjar_protocol::{MessageCounts, Receipt};
use nightjar_queue::Tx;
use nightjar_store::UserScope;
use nightjar_transcript::Transcript;
use options::{Idempotency, IngestOptions};
pub(crate) use owner::require_speaker;
use serde_json::json;

use crate::{
    access::Writer,
    admission::Backlog,
    error::{Error, Result},
};

/// Returns once the messages and their jobs are committed. A repeated request gets the first one's record.
pub(crate) async fn accept(
    writer: &Writer,
    transcript: Transcript,
    options: &IngestOptions,
) -> Result<(UserScope, nightjar_store::Transcript)> {
    writer.caller.admit(if options.bulk { Backlog::Bulk } else { Backlog::Live { user: &writer.name } }).await?;
    store(writer, transcript, options).await
}

/// Like [`accept`], for a post that has already been admitted.
pub(crate) async fn store(
    writer: &Writer,
    transcript: Transcript,
    options: &IngestOptions,
) -> Result<(UserScope, nightjar_store::Transcript)> {
    let mut tx = writer.begin_with(options.bulk).await?;
    if let Some(earlier) = earlier_request(&tx, options).await? {
        return Ok((tx.detached(), earlier));
    }
    if tx.user().zone.is_none() && options.reading.zone_given {
        tx.set_zone(Some(options.reading.zone)).await?;
    }

    let Transcript { format, conversations, skipped, warnings } = transcript;
    let mut messages = MessageCounts { skipped: skipped.values().sum(), ..MessageCounts::default() };
    let (mut batches, mut revised) = (BTreeSet::new(), 0);
    for posted in conversations {
        let stored = conversation::store(&mut tx, posted, options).await?;
        messages.accepted += stored.accepted;
        messages.duplicate += stored.duplicate;
        revised += stored.revised;
        batches.extend(stored.batches);
    }
    if messages.duplicate > 0 {
        tx.resume_import(batches.iter().copied().collect()).await?;
    }

    let (idempotency_key, request_hash) =
        options.idempotency.clone().map(|given| (given.key, given.request_hash)).unzip();
    let record = nightjar_store::Transcript {
        id: TranscriptId::generate(),
        user_id: tx.id(),
        batches: batches.into_iter().collect(),
        bulk: options.bulk,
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

async fn earlier_request(tx: &Tx, options: &IngestOptions) -> Result<Option<nightjar_store::Transcript>> {
    let Some(Idempotency { key, request_hash }) = &options.idempotency else { return Ok(None) };
    match tx.transcript_with_key(key).await? {
        Some(earlier) if earlier.request_hash.as_ref() != Some(request_hash) => {
            Err(Error::invalid("this `Idempotency-Key` was used before, with another body or other options"))
        }
        earlier => Ok(earlier),
    }
}

//! Reads the memories that people wrote or corrected themselves.

use std::sync::Arc;

use nightjar_core::{BatchId, Claim, MemoryId};
use nightjar_curation::{with_claim, words_to_read};
use nightjar_models::ModelError;
use nightjar_queue::{Done, JobError, Lease, blocking, tasks::Graph};

use crate::local::Reader;

pub(crate) async fn read(reader: Arc<Reader>, batch: BatchId, job: &Lease) -> Result<Done, JobError> {
    let user = job.user()?;
    let (writer, zone) = (user.batch(batch).await?.owner_name, user.user().zone.unwrap_or_default());
    let notes = user.batch_memories(batch).await?;
    let read = move || -> Result<Vec<(MemoryId, Claim)>, ModelError> {
        let writer = writer.as_deref();
        notes
            .iter()
            .map(|note| Ok((note.id, reader.read_note(words_to_read(note, writer), writer, note.said_at, zone)?)))
            .collect()
    };
    let claims = blocking(read).await??;

    let (mut tx, mut made) = (job.begin().await?, 0);
    for (id, claim) in claims {
        // One whose text has changed meanwhile has moved to another batch.
        let Some(note) = tx.memory(id).await?.filter(|note| note.batch_id == batch) else { continue };
        let signs = if note.copy_of.is_none() { nightjar_profile::signs::of_note(&claim) } else { Vec::new() };
        tx.update_memory(with_claim(note, claim, zone)).await?;
        tx.observe(batch, signs).await?;
        made += 1;
    }
    if made > 0 {
        tx.enqueue(Graph::Memories { batch });
    }
    job.finish(tx, made).await
}

//! Text that a person wrote, on its way through the workers.
//!
//! The memory is stored at once, so it can be read and found by keyword. It then goes through the same stages as an
//! extracted one, in a batch of its own.

use nightjar_core::{BatchId, Claim, Kind, MemoryId, Mention, Reading, Status, Timestamp, Zone, clock};
use nightjar_queue::{
    Tx,
    tasks::{Embed, Extract, Graph},
};
use nightjar_retraction::{retract_memories, take_over, unlink_memories};
use nightjar_store::{BY_HAND, Batch, Counts, HiddenMemory, Memory, Revised, StoreError};
use uuid::Uuid;

use crate::{
    MemoryPatch, NewMemory, Result,
    request::{check_said, check_time},
};

/// What memories call an owner whose name is not known.
const NAMELESS: &str = "User";

/// Stores a direct memory or a passage.
pub async fn add(tx: &mut Tx, new: NewMemory) -> Result<Memory> {
    let (memory, writer) = (checked(tx, new)?, tx.user().owner_name.clone());
    Ok(insert(tx, memory, writer).await?)
}

/// Stores a memory that another system knew as `key`, unless it was imported before. One that has since been deleted
/// stays so, as its id follows from the key and its tombstone keeps that id.
pub async fn import(tx: &mut Tx, key: &str, new: NewMemory, updated_at: Timestamp) -> Result<Option<Memory>> {
    let id = MemoryId(Uuid::new_v5(&tx.id().0, key.as_bytes()));
    if !tx.as_owner().memories_by_id(vec![id]).await?.is_empty() {
        return Ok(None);
    }
    new.said_at.map_or(Ok(()), |said_at| check_said("created_at", said_at))?;
    check_time("updated_at", updated_at)?;
    let (memory, writer) = (Memory { id, updated_at, ..checked(tx, new)? }, tx.user().owner_name.clone());
    Ok(Some(insert(tx, memory, writer).await?))
}

fn checked(tx: &Tx, new: NewMemory) -> Result<Memory> {
    let said_at = new.said_at.unwrap_or_else(clock::now);
    check_said("said_at", said_at)?;
    let blank = Memory::new(tx.id(), BatchId::generate(), String::new(), said_at, tx.user().zone.unwrap_or_default());
    MemoryPatch::from(new).applied_to(blank)
}

/// `writer` is whom "I" means in the text.
pub(crate) async fn insert(tx: &mut Tx, memory: Memory, writer: Option<String>) -> Result<Memory, StoreError> {
    let subject = writer.as_deref().unwrap_or(NAMELESS).to_owned();
    let memory = Memory { subject, ordinal: tx.take_ordinals(1).await?, ..memory };
    let memory = send_to_workers(tx, memory, writer).await?;
    tx.insert_memory(memory.clone()).await?;
    Ok(memory)
}

/// Stores a memory with new text, after undoing all that followed from its earlier text.
pub(crate) async fn rewrite(tx: &mut Tx, changed: Memory, writer: Option<String>) -> Result<Memory, StoreError> {
    let id = changed.id;
    // Its repeats say what it used to, and the first of them would take its place.
    let repeats = tx.repeats_of(vec![id]).await?;
    take_over(tx, repeats.clone()).await?;
    retract_memories(tx, repeats).await?;
    unlink_memories(tx, vec![id]).await?;

    let Memory { status, valid_to, superseded_by, merged_into, .. } =
        tx.memory(id).await?.ok_or(StoreError::Missing("memory"))?;
    let subject = writer.as_deref().unwrap_or(NAMELESS).to_owned();
    let mut memory = Memory { status, valid_to, superseded_by, merged_into, subject, confidence: 1.0, ..changed };
    memory.set_occurred(None, Zone::default());
    let memory = send_to_workers(tx, memory, writer).await?;
    tx.update_memory(memory).await
}

/// Gives a memory a new batch. A job that is still at work on its last batch no longer finds it there.
async fn send_to_workers(tx: &mut Tx, memory: Memory, writer: Option<String>) -> Result<Memory, StoreError> {
    let is_claim = memory.kind != Kind::Passage;
    let batch = open_batch(tx, is_claim, writer).await?;
    if is_claim {
        tx.enqueue(Extract::Notes { batch });
    } else {
        tx.enqueue(Embed::Passages { batch });
    }
    tx.index_keywords(&memory).await?;
    Ok(Memory {
        batch_id: batch,
        reading: Reading::default(),
        engine: BY_HAND.to_owned(),
        by_hand: true,
        judged: false,
        consolidated: false,
        ..memory
    })
}

/// Stores hidden memories with their words again, and has each linked and judged as a new one is.
pub(crate) async fn unhide_memories(tx: &mut Tx, hidden: Vec<HiddenMemory>) -> Result<(), StoreError> {
    let ids: Vec<_> = hidden.iter().map(|hidden| hidden.memory.id).collect();
    for HiddenMemory { memory, was_archived, .. } in hidden {
        let (status, writer) =
            (if was_archived { Status::Archived } else { Status::Current }, tx.user().owner_name.clone());
        let memory = Memory { status, valid_to: None, superseded_by: None, merged_into: None, ..memory };
        let memory = if memory.engine == BY_HAND {
            send_to_workers(tx, memory, writer).await?
        } else {
            let batch = open_batch(tx, true, writer).await?;
            tx.enqueue(Graph::Memories { batch });
            tx.index_keywords(&memory).await?;
            Memory { batch_id: batch, judged: false, consolidated: false, ..memory }
        };
        tx.update_memory(memory).await?;
    }
    // They have left the batches of their messages, so a rebuild would make each a second time.
    take_over(tx, ids.clone()).await?;
    tx.note_revision(ids, Revised::Restored, None).await
}

/// A batch for one memory.
async fn open_batch(tx: &Tx, is_claim: bool, writer: Option<String>) -> Result<BatchId, StoreError> {
    let id = BatchId::generate();
    tx.insert_batches(vec![Batch {
        id,
        user_id: tx.id(),
        conversation_id: None,
        size: 1,
        bulk: tx.origin().bulk,
        remember: is_claim,
        owner_name: writer,
        open_jobs: 0,
        made: Counts::default(),
        unread: Counts::default(),
        created_at: clock::now(),
    }])
    .await?;
    Ok(id)
}

/// A memory's text as its writer wrote it: a group's copy may have their name in front.
pub fn words_to_read<'m>(memory: &'m Memory, writer: Option<&str>) -> &'m str {
    let label = writer.filter(|_| memory.copy_of.is_some());
    label.and_then(|name| memory.content.strip_prefix(name)?.strip_prefix(": ")).unwrap_or(&memory.content)
}

/// A written memory with what was read from its text. What a person set stays.
pub fn with_claim(mut memory: Memory, claim: Claim, zone: Zone) -> Memory {
    memory.set_claim(claim, zone);
    if memory.copy_of.is_some() {
        let Reading { statements, mentions } = &mut memory.reading;
        let stated =
            statements.iter_mut().flat_map(|statement| statement.object.iter_mut().chain([&mut statement.subject]));
        stated.chain(mentions).for_each(as_member);
    }
    memory
}

/// In a group the sharer is one named person among others, or every member would be taken for the same owner.
fn as_member(mention: &mut Mention) {
    mention.is_owner = false;
    if let Some(possession) = &mut mention.possession {
        as_member(&mut possession.holder);
    }
}

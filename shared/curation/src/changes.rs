//! Changing and deleting memories, as the owner or as one of their agents.

use nightjar_core::{Kind, MemoryId, Status, clock};
use nightjar_queue::Tx;
use nightjar_retraction::{retract_memories, take_over};
use nightjar_store::{DecisionState, Memory, Outcome, Revised, UserScope};

use crate::{
    CurationError, MemoryPatch, Result, error::require, forgetting::Hiding, request::check_names, writing::rewrite,
};

/// A memory that the viewer may read.
pub async fn find(user: &UserScope, id: MemoryId) -> Result<Memory> {
    user.memory(id).await?.ok_or(CurationError::Missing(id))
}

/// A memory that the viewer may change: its own, or one that is private to none.
pub async fn find_own(user: &UserScope, id: MemoryId) -> Result<Memory> {
    let memory = find(user, id).await?;
    user.viewer().may_change(memory.agent.as_deref()).then_some(memory).ok_or(CurationError::NotOwn(id))
}

/// Changes a memory. From then on no rebuild touches it, and its message does not give it again.
pub async fn edit(tx: &mut Tx, memory: Memory, patch: MemoryPatch) -> Result<Memory> {
    let (id, archived) = (memory.id, patch.archived);
    let stays_in_class = patch.kind.is_none_or(|kind| (kind == Kind::Passage) == (memory.kind == Kind::Passage));
    require(stays_in_class, "kind", "cannot change to or from `passage`")?;

    let before = take_from_engines(tx, memory).await?;
    let changed = Memory { updated_at: clock::now(), ..patch.applied_to(before.clone())? };
    let is_corrected = changed.content != before.content;
    if is_corrected && before.copy_of.is_some() {
        return Err(CurationError::unfit(id, "is a copy, whose text follows the memory that was shared"));
    }
    if let Some(agent) = changed.agent.as_deref().filter(|_| before.agent.is_none()) {
        make_words_private(tx, id, agent).await?;
    }
    if changed.agent != before.agent {
        tx.hide_repeats_with(&changed).await?;
    }
    if is_corrected || changed.agent != before.agent || changed.expires_at != before.expires_at {
        tx.invalidate_summaries(std::slice::from_ref(&before)).await?;
    }
    let saved = if is_corrected {
        tx.note_revision(vec![id], Revised::Corrected, None).await?;
        let writer = tx.user().owner_name.clone();
        rewrite(tx, changed, writer).await?
    } else {
        tx.update_memory(changed).await?
    };

    match (archived, saved.status) {
        (Some(true), Status::Current) => tx.archive(vec![id], None).await?,
        (Some(true), Status::Superseded) => {
            return Err(CurationError::unfit(id, "is superseded, so it is hidden already"));
        }
        (Some(false), Status::Archived) => _ = tx.restore(vec![id]).await?,
        _ => return Ok(saved),
    }
    find(tx, id).await
}

/// A memory is not private while other agents can read its sentence, in a message or in another memory's quote.
async fn make_words_private(tx: &Tx, id: MemoryId, agent: &str) -> Result<()> {
    let mut family = tx.repeats_of(vec![id]).await?;
    family.push(id);
    let words = Hiding::of_memories(tx, &tx.memories_by_id(family.clone()).await?).await?;
    tx.make_messages_private(words.messages(), agent).await?;
    for quoter in tx.public_quoters_of(family.clone()).await?.into_iter().filter(|other| !family.contains(&other.id)) {
        let before = take_from_engines(tx, quoter).await?;
        tx.invalidate_summaries(std::slice::from_ref(&before)).await?;
        let private = Memory { agent: Some(agent.to_owned()), updated_at: clock::now(), ..before };
        tx.hide_repeats_with(&private).await?;
        tx.update_memory(private).await?;
    }
    Ok(())
}

/// Deletes memories for good, with their repeats, and hides their words. What they had superseded is current again.
pub async fn delete(tx: &mut Tx, mut memories: Vec<MemoryId>) -> Result<()> {
    memories.extend(tx.repeats_of(memories.clone()).await?);
    delete_only(tx, memories).await
}

/// Deletes just these memories. A repeat of one that is not among them takes its place.
pub async fn delete_only(tx: &mut Tx, memories: Vec<MemoryId>) -> Result<()> {
    let words = Hiding::of_memories(tx, &tx.memories_by_id(memories.clone()).await?).await?;
    take_over(tx, memories.clone()).await?;
    tx.note_revision(memories.clone(), Revised::Deleted, None).await?;
    retract_memories(tx, memories).await?;
    Ok(words.save(tx, None).await?)
}

/// Lets another agent read a private memory, or withdraws that.
pub async fn set_shared(tx: &Tx, memory: Memory, agent: &str, shared: bool) -> Result<Memory> {
    if memory.agent.is_none() {
        return Err(CurationError::unfit(memory.id, "is private to no agent, so every agent sees it"));
    }
    require(memory.agent.as_deref() != Some(agent), "agent", "is the one that the memory is private to")?;
    let mut memory = take_from_engines(tx, memory).await?;
    memory.shared_with.retain(|other| other != agent);
    memory.shared_with.extend(shared.then(|| agent.to_owned()));
    memory.shared_with.sort_unstable();
    check_names("shared_with", &memory.shared_with)?;
    tx.hide_repeats_with(&memory).await?;
    Ok(tx.update_memory(Memory { updated_at: clock::now(), ..memory }).await?)
}

/// Marks a memory and its repeats as a person's. If it is itself a repeat, the merge is undone, because an edit of a
/// merged memory would not be visible.
async fn take_from_engines(tx: &Tx, memory: Memory) -> Result<Memory> {
    let id = memory.id;
    let mut family = tx.repeats_of(vec![id]).await?;
    family.push(id);
    take_over(tx, family).await?;
    if memory.status == Status::Merged {
        let standing = tx.decisions_about(vec![id]).await?.into_iter().filter(|it| it.state == DecisionState::Standing);
        for merge in standing.filter(|it| it.outcome == Outcome::Merged && it.memory_id == id) {
            tx.undo(&merge).await?;
        }
    }
    find(tx, id).await
}

//! Sharing a memory with a group, which is an ordinary user that holds copies.
//!
//! A copy follows its original's text and expiry, and goes when that is deleted or superseded. Two users cannot be
//! written together, so a copy follows just after, or on a schedule if the program was stopped in between.

use nightjar_core::{BatchId, Kind, MemoryId, Status, UserId, clock};
use nightjar_queue::{Ledger, Origin, TraceId, Tx};
use nightjar_retraction::retract_memories;
use nightjar_store::{ChangedOriginal, Memory, Revised, StoreError, User};

use crate::{
    CurationError, Result,
    error::require,
    writing::{insert, rewrite},
};

const AT_ONCE: i64 = 200;

/// Gives the group a copy of another user's memory, unless it has one. Tags, metadata and quotes are not shared.
pub async fn share_with_group(group: &mut Tx, from: UserId, id: MemoryId) -> Result<Memory> {
    require(group.id() != from, "group", "is the user whose memory it is")?;
    let (sharer, original) = group.hold_original(from, id).await?.ok_or(CurationError::Missing(id))?;
    if original.copy_of.is_some() {
        return Err(CurationError::unfit(id, "is a copy, and only the user who shared it can share it further"));
    }
    if is_withdrawn(&original) {
        return Err(CurationError::unfit(id, format!("is {}", original.status)));
    }
    if let Some(copy) = group.copy_of(from, id).await? {
        return Ok(copy);
    }
    let (name, zone) = (name_of(&sharer), group.user().zone.unwrap_or_default());
    let copy = Memory {
        kind: original.kind,
        layer: original.layer,
        kind_given: original.kind_given,
        importance: original.importance,
        importance_given: original.importance_given,
        expires_at: original.expires_at,
        by_owner: false,
        source: sharer.name,
        copy_of: Some(id),
        copied_from: Some(from),
        ..Memory::new(group.id(), BatchId::generate(), signed(&original, &name), original.said_at, zone)
    };
    Ok(insert(group, copy, Some(name)).await?)
}

/// Brings the copies of one user's memories in line with them.
pub async fn refresh_copies(ledger: &Ledger, user: UserId) -> Result<(), StoreError> {
    refresh(ledger, Some(user)).await
}

/// The same for every user whose shared memories have changed, however long ago.
pub async fn refresh_all_copies(ledger: &Ledger) -> anyhow::Result<()> {
    Ok(refresh(ledger, None).await?)
}

async fn refresh(ledger: &Ledger, user: Option<UserId>) -> Result<(), StoreError> {
    let store = ledger.store();
    loop {
        let changed = store.changed_originals(user, AT_ONCE).await?;
        for original in &changed {
            for copy in store.copies_of(original.user_id, original.id).await? {
                match refresh_copy(ledger, copy.group_id, original).await {
                    Ok(()) | Err(StoreError::UserErased) => {}
                    Err(error) => return Err(error),
                }
            }
            store.mark_copied(original).await?;
        }
        if changed.len() < AT_ONCE as usize {
            return Ok(());
        }
    }
}

async fn refresh_copy(ledger: &Ledger, group: UserId, changed: &ChangedOriginal) -> Result<(), StoreError> {
    let group = ledger.store().user(group).await?.ok_or(StoreError::UserErased)?;
    let mut tx = ledger.join(group.begin().await?, Origin { trace: TraceId::generate(), bulk: false });
    let Some(copy) = tx.copy_of(changed.user_id, changed.id).await? else { return Ok(()) };
    let held = tx.hold_original(changed.user_id, changed.id).await?;
    let Some((sharer, original)) = held.filter(|(_, original)| !is_withdrawn(original)) else {
        retract_memories(&tx, vec![copy.id]).await?;
        return tx.commit().await;
    };

    let name = name_of(&sharer);
    let content = signed(&original, &name);
    if (&content, original.expires_at) == (&copy.content, copy.expires_at) {
        return Ok(());
    }
    let copy = Memory { expires_at: original.expires_at, updated_at: clock::now(), ..copy };
    if content == copy.content {
        tx.update_memory(copy).await?;
    } else {
        tx.note_revision(vec![copy.id], Revised::Corrected, None).await?;
        rewrite(&mut tx, Memory { content, ..copy }, Some(name)).await?;
    }
    tx.commit().await
}

/// What replaced a superseded memory was never shared, so the group is left with neither.
fn is_withdrawn(original: &Memory) -> bool {
    matches!(original.status, Status::Superseded | Status::Deleted)
}

fn name_of(sharer: &User) -> String {
    sharer.owner_name.clone().or_else(|| sharer.name.clone()).unwrap_or_default()
}

/// "I am vegan" and "User is vegan" mean nothing in a group until they say who.
fn signed(original: &Memory, name: &str) -> String {
    let says_who = original.content.starts_with(name) || original.kind == Kind::Passage;
    if says_who { original.content.clone() } else { format!("{name}: {}", original.content) }
}

//! Storing claims as memories.
//!
//! A second reading clears nothing beforehand. A batch's memories are exchanged for the new ones in one write, and those
//! that come out the same keep their ids.

use std::collections::{HashMap, HashSet};

use nightjar_core::{BatchId, Claim};
use nightjar_retraction::{retract_memories, without_overridden};
use nightjar_store::{Memory, MemorySource, Message, RereadCounts, Result, UserTx};

/// Gives how many it stored. A claim that a person has overridden is dropped, as is one whose message has been edited
/// or deleted since.
pub(crate) async fn insert_claims(tx: &UserTx, batch: BatchId, engine: &str, claims: Vec<Claim>) -> Result<usize> {
    let claims = without_overridden(tx, claims).await?;
    let cited = claims.iter().flat_map(|claim| &claim.sources).map(|source| source.message).collect();
    let live: HashMap<_, _> =
        tx.messages_by_id(cited).await?.into_iter().map(|message| (message.id, message)).collect();

    let (mut memories, mut sources, mut parts) = (Vec::new(), Vec::new(), HashMap::new());
    for mut claim in claims {
        let Some(message) = claim.sources.first().and_then(|source| live.get(&source.message)) else { continue };
        let quoted = std::mem::take(&mut claim.sources).into_iter().filter(|source| live.contains_key(&source.message));
        let part = *parts.entry(message.id).and_modify(|part| *part += 1).or_insert(0);
        let memory =
            Memory { batch_id: batch, part, engine: engine.into(), seq: tx.seq(), ..memory_of(claim, message) };
        sources.extend(quoted.zip(0..).map(|(source, rank)| MemorySource {
            memory_id: memory.id,
            rank,
            user_id: tx.id(),
            message_id: source.message,
            quote: source.quote,
        }));
        memories.push(memory);
    }

    if let Some(labels) = tx.labels(batch).await? {
        memories.iter_mut().for_each(|memory| labels.put_on(memory));
    }
    let count = memories.len();
    if count == 0 {
        tx.owe_summaries_of(batch).await?;
    }
    tx.insert_memories(memories, sources).await?;
    Ok(count)
}

fn memory_of(claim: Claim, message: &Message) -> Memory {
    let mut memory = Memory {
        conversation_id: Some(message.conversation_id),
        agent: message.agent.clone(),
        confidence: claim.confidence,
        tags: claim.categories.clone(),
        ordinal: message.ordinal,
        day: message.day,
        by_owner: message.by_owner,
        ..Memory::new(message.user_id, message.batch_id, claim.content.clone(), message.said_at, message.zone)
    };
    memory.set_claim(claim, message.zone);
    memory
}

/// Exchanges a batch's memories for each engine's claims, and leaves them to be linked and judged again.
pub(crate) async fn replace_claims(
    tx: &UserTx,
    batch: BatchId,
    claims: Vec<(String, Vec<Claim>)>,
) -> Result<RereadCounts> {
    let before: HashSet<_> = tx.batch_memories(batch).await?.iter().map(|memory| memory.id).collect();
    // They go in as on a first reading, so that the same checks apply.
    for (engine, claims) in claims {
        insert_claims(tx, batch, &engine, claims).await?;
    }
    let memories = tx.batch_memories(batch).await?.into_iter().filter(|memory| !memory.by_hand);
    let (old, new): (Vec<_>, Vec<_>) = memories.partition(|memory| before.contains(&memory.id));
    let mut fresh: HashMap<_, _> = new.iter().map(|memory| ((memory.ordinal, &memory.content), memory)).collect();
    let (mut same, mut gone) = (Vec::new(), Vec::new());
    for memory in &old {
        match fresh.remove(&(memory.ordinal, &memory.content)) {
            Some(twin) => {
                tx.update_memory(memory.clone().reread_as(twin.clone())).await?;
                same.push((memory.id, twin.id));
            }
            None => gone.push(memory.id),
        }
    }
    let counts = RereadCounts { kept: same.len(), added: new.len() - same.len(), removed: gone.len() };

    tx.begin_replay(batch, new.len()).await?;
    tx.absorb_twins(same).await?;
    tx.clear_observations(batch).await?;
    retract_memories(tx, gone).await?;
    tx.mark_decisions_stale(Some(tx.seq())).await?;
    Ok(counts)
}

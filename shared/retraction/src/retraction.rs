//! Taking messages and memories back, with all that rested on them.

use std::collections::{HashMap, HashSet};

use nightjar_core::{ConversationId, MemoryId, MessageId, RecordId};
use nightjar_store::{Decision, DecisionState, Message, MessageState, NewDecision, Outcome, Reason, Result, UserTx};

/// Stands for the engine in a decision that follows from a retraction.
const RETRACTION: &str = "retraction";

/// Clears these messages' text, and retracts the memories that they gave. A deletion also retracts those that only
/// cite one as context, as they hold its words too.
pub async fn retract_messages(tx: &UserTx, messages: Vec<MessageId>, state: MessageState) -> Result<()> {
    if messages.is_empty() {
        return Ok(());
    }
    tx.require_own_messages(&messages).await?;
    tx.invalidate_summaries_of(messages.clone()).await?;
    tx.unobserve_messages(messages.clone()).await?;
    retract_memories(&tx.as_owner(), tx.clear_messages(messages.clone(), state).await?).await?;
    tx.drop_labels_with(messages.clone()).await?;
    tx.delete_reminders_from(messages.clone()).await?;
    tx.forget_llm_calls().await?;
    tx.forget_ratings_of(messages.clone()).await?;
    tx.remove_vectors(messages.into_iter().map(RecordId::from).collect()).await
}

/// Deletes a conversation's messages and turns that the viewer sees. The conversation stays, so that a re-post brings
/// none back.
pub async fn retract_conversation(tx: &UserTx, conversation: ConversationId) -> Result<()> {
    tx.delete_turns(conversation).await?;
    let messages = tx.message_stubs(conversation, None).await?;
    let live = messages.into_iter().filter(|message| message.state == MessageState::Live);
    retract_messages(tx, live.map(|message| message.id).collect(), MessageState::Deleted).await
}

/// Puts each message in the place of the earlier one, which has the same words and another owner, time or zone. What
/// the engines made of that one is retracted, and what a person has corrected, pinned or deleted stays so.
pub async fn revise_messages(tx: &UserTx, revisions: Vec<(MessageId, Message)>) -> Result<()> {
    let (earlier, revised): (Vec<_>, Vec<_>) = revisions.into_iter().unzip();
    tx.require_own_messages(&earlier).await?;
    tx.carry_over_edits(earlier.clone(), &revised).await?;
    tx.carry_over_reminders(earlier.clone(), revised.iter().map(|message| message.id).collect()).await?;
    retract_messages(tx, earlier, MessageState::Replaced).await?;
    tx.insert_revisions(revised).await
}

/// Leaves a tombstone for each of these memories, and none of its words in any summary, entity or index.
///
/// A repeat that was merged into one takes its place. To delete those too, name them.
pub async fn retract_memories(tx: &UserTx, memories: Vec<MemoryId>) -> Result<()> {
    if memories.is_empty() {
        return Ok(());
    }
    leave_tombstones(tx, memories.clone()).await?;
    tx.delete_hidden_words(memories).await
}

/// Leaves tombstones as a deletion does, and keeps what an undo needs. The sources stay, so that deleting a message
/// also deletes its hidden memories.
pub async fn hide_memories(tx: &UserTx, memories: Vec<MemoryId>, request: i64) -> Result<()> {
    if memories.is_empty() {
        return Ok(());
    }
    tx.require_own_memories(&memories).await?;
    tx.save_hidden_words(memories.clone(), request).await?;
    leave_tombstones(tx, memories).await
}

async fn leave_tombstones(tx: &UserTx, memories: Vec<MemoryId>) -> Result<()> {
    unlink_memories(tx, memories.clone()).await?;
    tx.clear_earlier_texts(memories.clone()).await?;
    let retracted = tx.clear_memories(memories.clone()).await?;
    if retracted.iter().any(|memory| memory.by_hand) {
        tx.forget_llm_calls().await?;
    }
    tx.owe_summaries(retracted.iter().map(|memory| memory.day).collect()).await?;
    tx.invalidate_summaries(&retracted).await?;
    tx.remove_vectors(memories.into_iter().map(RecordId::from).collect()).await
}

/// Undoes all that the graph and contradiction stages made of these memories, ahead of an edit or a deletion.
///
/// What one had superseded is current again, unless something else has taken that memory's place.
pub async fn unlink_memories(tx: &UserTx, memories: Vec<MemoryId>) -> Result<()> {
    tx.require_own_memories(&memories).await?;
    let leaving: HashSet<_> = memories.iter().copied().collect();
    let mut standing = tx.as_owner().decisions_about(memories.clone()).await?;
    standing.retain(|decision| decision.state == DecisionState::Standing);
    if !standing.is_empty() {
        let involved = standing.iter().flat_map(|decision| [decision.memory_id, decision.other_id]).collect();
        let as_said: Vec<_> = tx.as_owner().memories_by_id(involved).await?.iter().map(|memory| memory.id).collect();
        tx.close_decisions(standing.iter().map(|decision| decision.id).collect(), DecisionState::Lapsed).await?;
        tx.decide(RETRACTION, inherited(&standing, &leaving, &as_said)).await?;
    }
    tx.unobserve_memories(memories.clone()).await?;
    tx.remove_matters(memories.clone()).await?;
    tx.remove_from_graph(memories).await
}

/// The decisions that still hold among the memories that stay. The first repeat of one that leaves takes its place.
fn inherited(standing: &[Decision], leaving: &HashSet<MemoryId>, as_said: &[MemoryId]) -> Vec<NewDecision> {
    let links = |outcome| -> HashMap<_, _> {
        let decided = standing.iter().filter(|decision| decision.outcome == outcome);
        decided.map(|decision| (decision.memory_id, decision.other_id)).collect()
    };
    let (survivors, successors) = (links(Outcome::Merged), links(Outcome::Superseded));
    let staying = as_said.iter().rev().filter(|memory| !leaving.contains(memory));
    let heirs: HashMap<_, _> = staying.filter_map(|&repeat| Some((*survivors.get(&repeat)?, repeat))).collect();
    let stand_in = |memory| if leaving.contains(&memory) { heirs.get(&memory).copied() } else { Some(memory) };
    // Berlin, Lisbon, Rome: without Lisbon, Berlin is still outdated.
    let next_in_line = |memory| {
        std::iter::successors(Some(memory), |memory| successors.get(memory).copied())
            .take(standing.len() + 1)
            .find_map(stand_in)
    };
    let ended_at: HashMap<_, _> = standing
        .iter()
        .filter(|decision| decision.outcome == Outcome::Superseded)
        .map(|decision| (decision.other_id, decision.effective_at))
        .collect();

    let carried = |decision: &Decision| {
        let memory_id = stand_in(decision.memory_id)?;
        let direct = stand_in(decision.other_id);
        let other_id = match decision.outcome {
            Outcome::Superseded => next_in_line(decision.other_id)?,
            Outcome::Merged | Outcome::Conflict => direct?,
        };
        let effective_at = ended_at.get(&other_id).filter(|_| direct.is_none()).map_or(decision.effective_at, |&at| at);
        (memory_id != other_id).then_some(NewDecision {
            memory_id,
            other_id,
            outcome: decision.outcome,
            reason: Reason::Inherited,
            effective_at,
        })
    };
    standing.iter().filter_map(carried).collect()
}

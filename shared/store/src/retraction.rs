//! Taking messages and memories back, with all that rested on them.

use std::collections::{HashMap, HashSet};

use nightjar_core::{ConversationId, MemoryId, MessageId, RecordId};
use sea_orm::raw_sql;

use crate::{BY_HAND, Decision, DecisionState, Memory, MessageState, NewDecision, Outcome, Reason, Result, UserTx};

/// Stands for the engine in a decision that follows from a retraction.
const RETRACTION: &str = "retraction";

impl UserTx {
    /// Clears these messages' text, and retracts the memories that they gave. A deletion also retracts those that only
    /// lean on one, as they hold its words too.
    pub async fn retract_messages(&self, messages: Vec<MessageId>, state: MessageState) -> Result<()> {
        if messages.is_empty() {
            return Ok(());
        }
        self.require_own_messages(&messages).await?;
        let (user, seq, hand) = (self.id(), self.seq(), BY_HAND);
        let is_deletion = state == MessageState::Deleted;
        let resting = raw_sql!(
            Postgres,
            "WITH message AS (
                 UPDATE messages SET state = {state}, content = '', cuts = NULL, seq = {seq}
                 WHERE user_id = {user} AND id = ANY({messages}) AND state = 'live'
             ), source AS (
                 DELETE FROM memory_sources WHERE user_id = {user} AND message_id = ANY({messages})
                 RETURNING memory_id, rank
             ), revision AS (
                 UPDATE memory_revisions SET earlier = NULL
                 WHERE user_id = {user} AND memory_id IN (SELECT memory_id FROM source)
             )
             SELECT id FROM memories
             WHERE id IN (SELECT memory_id FROM source WHERE rank = 0 OR {is_deletion}) AND engine <> {hand}"
        );
        self.withdraw_tellings_of(messages.clone()).await?;
        self.unobserve_messages(messages.clone()).await?;
        self.as_owner().retract_memories(self.memory_ids(resting).await?).await?;
        self.drop_labels_with(messages.clone()).await?;
        self.forget_llm_calls().await?;
        self.remove_vectors(messages.into_iter().map(RecordId::from).collect()).await
    }

    /// Deletes the messages that the viewer sees of a conversation. That stays, so that a re-post brings none back.
    pub async fn retract_conversation(&self, conversation: ConversationId) -> Result<()> {
        let messages = self.message_stubs(conversation, None).await?;
        let live = messages.into_iter().filter(|message| message.state == MessageState::Live);
        self.retract_messages(live.map(|message| message.id).collect(), MessageState::Deleted).await
    }

    /// Leaves a tombstone for each of these memories, and none of its words in any summary, entity or index.
    ///
    /// A repeat that was merged into one takes its place. To delete those too, name them.
    pub async fn retract_memories(&self, memories: Vec<MemoryId>) -> Result<()> {
        if memories.is_empty() {
            return Ok(());
        }
        self.leave_tombstones(memories.clone()).await?;
        let user = self.id();
        self.execute(raw_sql!(
            Postgres,
            "WITH source AS (DELETE FROM memory_sources WHERE user_id = {user} AND memory_id = ANY({memories})),
                  sign AS (UPDATE observations SET hidden = NULL WHERE user_id = {user} AND memory_id = ANY({memories}))
             DELETE FROM hidden_memories WHERE user_id = {user} AND memory_id = ANY({memories})"
        ))
        .await
        .map(drop)
    }

    /// The part of a retraction that hiding shares. It leaves the sources, by which a hidden memory goes with its message.
    pub(crate) async fn leave_tombstones(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.unlink_memories(memories.clone()).await?;
        self.clear_earlier_texts(memories.clone()).await?;
        let (user, seq) = (self.id(), self.seq());
        let retracted: Vec<Memory> = self
            .query(raw_sql!(
                Postgres,
                "UPDATE memories
                 SET status = 'deleted', content = '', subject = '', reading = jsonb_build_object(),
                     tags = ARRAY[]::text[], metadata = jsonb_build_object(), source = NULL, seq = {seq}
                 WHERE user_id = {user} AND id = ANY({memories}) AND status <> 'deleted'
                 RETURNING *"
            ))
            .await?;
        if retracted.iter().any(|memory| memory.by_hand) {
            self.forget_llm_calls().await?;
        }
        self.owe_summaries(retracted.iter().map(|memory| memory.day).collect()).await?;
        self.withdraw_tellings(&retracted).await?;
        self.remove_vectors(memories.into_iter().map(RecordId::from).collect()).await
    }

    /// Undoes all that the graph and contradiction stages made of these memories, ahead of an edit or a deletion.
    ///
    /// What one had superseded is current again, unless something else has taken that memory's place.
    pub async fn unlink_memories(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.require_own_memories(&memories).await?;
        let leaving: HashSet<_> = memories.iter().copied().collect();
        let mut standing = self.as_owner().decisions_about(memories.clone()).await?;
        standing.retain(|decision| decision.state == DecisionState::Standing);
        if !standing.is_empty() {
            let involved = standing.iter().flat_map(|decision| [decision.memory_id, decision.other_id]).collect();
            let as_said: Vec<_> =
                self.as_owner().memories_by_id(involved).await?.iter().map(|memory| memory.id).collect();
            self.close(standing.iter().map(|decision| decision.id).collect(), DecisionState::Lapsed).await?;
            self.decide(RETRACTION, inherited(&standing, &leaving, &as_said)).await?;
        }
        self.unobserve_memories(memories.clone()).await?;
        self.remove_matters(memories.clone()).await?;
        self.remove_from_graph(memories).await
    }
}

/// The decisions that still hold among the memories that stay. The first repeat of one that leaves is its heir.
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

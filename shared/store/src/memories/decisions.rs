//! The log of decisions between memories. Whether a memory is merged or superseded is derived from it.

use nightjar_core::{DecisionId, KeyId, MemoryId, RecordId, Timestamp, text_enum};
use sea_orm::FromQueryResult;
use serde::Serialize;
use serde_json::json;

use crate::{Db, Direction, Memory, Page, PageRequest, Result, UserScope, UserTx, sql};

/// The share of the remaining doubt about a memory that a repeat removes.
const REPEAT_GAIN: f32 = 0.3;
/// Stands for the engine where a person decided, or wrote the words.
pub const BY_HAND: &str = "hand";

text_enum! {
    pub enum Outcome {
        /// The memory repeats the other, and shows only as a source of it.
        Merged,
        /// The other replaced the memory.
        Superseded,
        /// They seem to disagree. Both are kept until a person settles it.
        Conflict,
    }
}

text_enum! {
    /// Why a decision was made. It is a closed list, so that the log holds no chat text.
    #[derive(strum::EnumMessage)]
    pub enum Reason {
        #[strum(message = "It says nothing that the other does not.")]
        SaidAgain,
        #[strum(message = "The later one says that this has changed.")]
        Changed,
        #[strum(message = "The later one may mean that this has changed.")]
        MayHaveChanged,
        #[strum(message = "The later one gives another value for something that has only one.")]
        NewValue,
        #[strum(message = "The later one gives another amount.")]
        NewAmount,
        #[strum(message = "The later one says the opposite.")]
        Reversed,
        #[strum(message = "The later one says that this has ended.")]
        Ended,
        #[strum(message = "The later one corrects the earlier.")]
        Corrected,
        #[strum(message = "They give different values, and neither says that anything changed.")]
        NoSignOfChange,
        #[strum(message = "The later one outdates only a part of the earlier.")]
        PartlyOutdated,
        #[strum(message = "The earlier one is pinned.")]
        Pinned,
        #[strum(message = "Someone else contradicts what the owner said.")]
        Hearsay,
        #[strum(message = "It takes the place of a memory that was deleted or edited.")]
        Inherited,
        #[strum(message = "A person settled the conflict between them.")]
        Settled,
    }
}

text_enum! {
    pub enum DecisionState {
        Standing,
        /// A person took it back.
        Undone,
        /// A person settled the conflict.
        Settled,
        /// One of its memories was deleted or edited, or reprocessing judged them otherwise.
        Lapsed,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct NewDecision {
    /// The repeat, the superseded memory, or the earlier of two in conflict.
    pub memory_id: MemoryId,
    pub other_id: MemoryId,
    pub outcome: Outcome,
    pub reason: Reason,
    /// When a superseded memory stopped being true.
    pub effective_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Decision {
    pub id: DecisionId,
    pub memory_id: MemoryId,
    pub other_id: MemoryId,
    pub outcome: Outcome,
    pub reason: Reason,
    pub engine: String,
    pub effective_at: Timestamp,
    pub state: DecisionState,
    pub decided_at: Timestamp,
    pub closed_at: Option<Timestamp>,
    /// The names of the keys with which a person made it, and settled or undid it.
    pub decided_by: Option<String>,
    pub closed_by: Option<String>,
}

/// How a person settled a conflict.
#[derive(Debug, Clone, Copy, FromQueryResult)]
pub struct Settlement {
    pub conflict: DecisionId,
    /// The memory that alone was kept, and the decision by which it superseded the other.
    pub winner: Option<MemoryId>,
    pub supersession: Option<DecisionId>,
    /// False once it has been undone, or one of the memories has been corrected or deleted.
    pub holds: bool,
}

impl UserScope {
    pub async fn decision(&self, id: DecisionId) -> Result<Option<Decision>> {
        self.query_opt(sql!("SELECT * FROM decisions WHERE user_id = $user AND id = {id}")).await
    }

    /// Every decision that one of these memories had a part in, oldest first.
    pub async fn decisions_about(&self, memories: Vec<MemoryId>) -> Result<Vec<Decision>> {
        self.query(sql!(
            "SELECT * FROM decisions
             WHERE user_id = $user AND (memory_id = ANY({memories}) OR other_id = ANY({memories}))
             ORDER BY decided_at, id"
        ))
        .await
    }

    /// The unsettled conflicts whose memories are both still current, or those that have been `settled`.
    pub async fn conflicts(
        &self,
        settled: bool,
        direction: Direction,
        page: PageRequest<DecisionId>,
    ) -> Result<Page<Decision, DecisionId>> {
        let is_reversed = direction == Direction::NewestFirst;
        let conflicts = sql!(
            "SELECT * FROM decisions
             WHERE user_id = $user AND outcome = 'conflict'
               AND CASE WHEN {settled} THEN state = 'settled' ELSE state = 'standing'
                   AND NOT EXISTS (SELECT FROM memories WHERE id IN (memory_id, other_id) AND status <> 'current') END
               AND ({page.after} IS NULL OR CASE WHEN {is_reversed} THEN id < {page.after} ELSE id > {page.after} END)
             ORDER BY CASE WHEN {is_reversed} THEN id END DESC, id LIMIT {page.rows()}"
        );
        Ok(page.of(self.query(conflicts).await?, |conflict: &Decision| conflict.id))
    }

    /// The settlements that these decisions are a part of, as the conflict or as the supersession that ended it.
    pub async fn settlements(&self, decisions: Vec<DecisionId>) -> Result<Vec<Settlement>> {
        self.query(sql!(
            "SELECT settled.id AS conflict, ruling.other_id AS winner, ruling.id AS supersession,
                    NOT EXISTS (SELECT FROM decisions again
                                WHERE user_id = $user AND memory_id = settled.memory_id AND other_id = settled.other_id
                                  AND outcome = 'conflict' AND again.seq > settled.seq)
                    AND NOT EXISTS (SELECT FROM memories
                                    WHERE id IN (settled.memory_id, settled.other_id) AND status = 'deleted')
                    AND NOT EXISTS (SELECT FROM memory_revisions revision
                                    WHERE user_id = $user AND memory_id IN (settled.memory_id, settled.other_id)
                                      AND change = 'corrected' AND revision.seq > settled.seq) AS holds
             FROM decisions settled LEFT JOIN decisions ruling
               ON ruling.user_id = $user AND ruling.reason = 'settled' AND ruling.decided_at = settled.closed_at
              AND ruling.memory_id IN (settled.memory_id, settled.other_id)
              AND ruling.other_id IN (settled.memory_id, settled.other_id)
             WHERE settled.user_id = $user AND settled.state = 'settled' AND ARRAY[settled.id, ruling.id] && {decisions}"
        ))
        .await
    }

    /// The earlier and the later memory of each unsettled conflict. With `near`, only where the earlier, the later or the
    /// earlier's message is one of those records.
    pub async fn memories_in_conflict(&self, near: Option<Vec<RecordId>>) -> Result<Vec<(RecordId, RecordId)>> {
        let (all, near) = (near.is_none(), near.unwrap_or_default());
        let pairs = sql!(
            "SELECT memory_id, other_id FROM decisions
             WHERE user_id = $user AND outcome = 'conflict' AND state = 'standing'
               AND ({all} OR ARRAY[memory_id, other_id] && {near}
                    OR (SELECT message_id = ANY({near}) FROM memory_sources
                        WHERE memory_id = decisions.memory_id AND rank = 0))
               AND NOT EXISTS (SELECT FROM memories WHERE id IN (memory_id, other_id) AND status <> 'current')"
        );
        self.values(pairs).await
    }
}

impl UserTx {
    pub async fn repeats_of(&self, survivors: Vec<MemoryId>) -> Result<Vec<MemoryId>> {
        self.values(sql!("SELECT id FROM memories WHERE user_id = $user AND merged_into = ANY({survivors})")).await
    }

    /// Logs decisions and carries them out.
    pub async fn decide(&self, engine: &str, decisions: Vec<NewDecision>) -> Result<()> {
        if decisions.is_empty() {
            return Ok(());
        }
        let ids: Vec<_> = decisions.iter().map(|_| DecisionId::generate()).collect();
        // Each repeat of one survivor removes a share of the doubt that those before it left.
        self.execute(sql!(
            "WITH logged AS (
                 INSERT INTO decisions (id, user_id, memory_id, other_id, outcome, reason, engine, effective_at, raised,
                                        state, decided_at, seq)
                 SELECT ({ids}::uuid[])[ordinality], $user, memory_id, other_id, outcome, reason, {engine},
                        effective_at,
                        CASE WHEN outcome = 'merged'
                        THEN (1 - other.confidence) * {REPEAT_GAIN} * power(1 - {REPEAT_GAIN}, least(
                            row_number() OVER (PARTITION BY other_id, outcome ORDER BY ordinality) - 1, 32
                        )) ELSE 0 END,
                        'standing', now(), $seq
                 FROM jsonb_populate_recordset(NULL::decisions, {json!(decisions)}) WITH ORDINALITY
                 JOIN memories other ON other.id = other_id AND other.user_id = $user
                 RETURNING other_id, outcome, raised
             )
             UPDATE memories SET confidence = least(confidence + repeats.raised, 1), seq = $seq
             FROM (SELECT other_id, sum(raised) AS raised FROM logged WHERE outcome = 'merged' GROUP BY 1) repeats
             WHERE id = other_id"
        ))
        .await?;
        self.restate(decisions.iter().map(|decision| decision.memory_id).collect()).await
    }

    /// Takes a decision back. Its pair is not judged again.
    pub async fn undo(&self, decision: &Decision) -> Result<()> {
        self.require_own_memories(&[decision.memory_id, decision.other_id]).await?;
        self.close_decisions(vec![decision.id], DecisionState::Undone).await
    }

    /// Notes on the decisions that this write has made or closed which key it was made with.
    pub async fn sign_decisions(&self, key: KeyId) -> Result<()> {
        self.execute(sql!(
            "UPDATE decisions SET decided_by = CASE state WHEN 'standing' THEN keys.name ELSE decided_by END,
                                  closed_by = CASE WHEN state <> 'standing' THEN keys.name END
             FROM keys WHERE keys.id = {key} AND user_id = $user AND seq = $seq"
        ))
        .await
    }

    /// Ends those of these decisions that still stand, and takes back their effects.
    pub async fn close_decisions(&self, decisions: Vec<DecisionId>, state: DecisionState) -> Result<()> {
        let close = sql!(
            "WITH closed AS (
                 UPDATE decisions SET state = {state}, closed_at = now(), seq = $seq
                 WHERE user_id = $user AND id = ANY({decisions}) AND state = 'standing'
                 RETURNING memory_id, other_id, outcome, raised
             ), survivor AS (
                 UPDATE memories SET confidence = greatest(confidence - repeats.raised, 0), seq = $seq
                 FROM (SELECT other_id, sum(raised) AS raised FROM closed WHERE outcome = 'merged' GROUP BY 1) repeats
                 WHERE id = other_id
             )
             SELECT memory_id AS id FROM closed"
        );
        self.restate(self.values(close).await?).await
    }

    /// Brings memories in line with the decisions that stand. Of several successors the earliest counts.
    pub(crate) async fn restate(&self, memories: Vec<MemoryId>) -> Result<()> {
        let restate = sql!(
            "WITH due AS (
                 SELECT memory.id, coalesce(ruling.outcome, 'current') AS status,
                        CASE WHEN ruling.outcome = 'merged' THEN ruling.other_id END AS merged_into,
                        CASE WHEN ruling.outcome = 'superseded' THEN ruling.other_id END AS superseded_by,
                        CASE WHEN ruling.outcome = 'superseded' THEN greatest(effective_at, valid_from) END AS valid_to
                 FROM memories memory LEFT JOIN LATERAL (
                     SELECT outcome, other_id, effective_at FROM decisions JOIN memories other ON other.id = other_id
                     WHERE decisions.user_id = $user AND memory_id = memory.id AND state = 'standing'
                       AND outcome <> 'conflict'
                     ORDER BY outcome = 'merged' DESC, effective_at, other.said_at, other.ordinal, other.part LIMIT 1
                 ) ruling ON true
                 WHERE memory.user_id = $user AND memory.id = ANY({memories})
                   AND memory.status IN ('current', 'superseded', 'merged')
             )
             UPDATE memories memory SET (status, merged_into, superseded_by, valid_to, seq) =
                 (due.status, due.merged_into, due.superseded_by, due.valid_to, $seq)
             FROM due
             WHERE memory.id = due.id
               AND (memory.status, memory.merged_into, memory.superseded_by, memory.valid_to)
                   IS DISTINCT FROM (due.status, due.merged_into, due.superseded_by, due.valid_to)
             RETURNING memory.*"
        );
        let changed: Vec<Memory> = self.query(restate).await?;
        self.owe_summaries(changed.iter().map(|memory| memory.day).collect()).await
    }
}

//! Memories that people write, correct, put away and bring back, and the record of that.

use nightjar_core::{MemoryId, PruningId, Timestamp, clock, text_enum};
use sea_orm::{ActiveModelTrait, FromQueryResult, IntoActiveModel, raw_sql};

use crate::{Memory, Result, UserScope, UserTx, entity::memory::Entity};

text_enum! {
    pub enum Revised { Corrected, Archived, Restored, Deleted }
}

/// One thing that a person or a pruning did to a memory.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Revision {
    pub change: Revised,
    /// The text before a correction, unless the memory or its message has been deleted since.
    pub earlier: Option<String>,
    pub pruning_id: Option<PruningId>,
    pub changed_at: Timestamp,
}

impl UserScope {
    /// Oldest first.
    pub async fn revisions(&self, memory: MemoryId) -> Result<Vec<Revision>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT * FROM memory_revisions WHERE user_id = {user} AND memory_id = {memory} ORDER BY seq, change"
        ))
        .await
    }
}

impl UserTx {
    /// What an agent writes is private to it. A group's copy is there for all.
    pub async fn insert_memory(&self, memory: Memory) -> Result<()> {
        let agent = if memory.copy_of.is_some() { None } else { self.viewer().sign(memory.agent.as_deref())? };
        self.insert::<Entity>(vec![Memory { user_id: self.id(), agent, seq: self.seq(), ..memory }]).await
    }

    /// Stores a memory that was read in this write and then changed. An agent cannot make it another's.
    pub async fn update_memory(&self, memory: Memory) -> Result<Memory> {
        self.require_own_memories(&[memory.id]).await?;
        self.viewer().acting_as(memory.agent.as_deref())?;
        let memory = Memory { user_id: self.id(), seq: self.seq(), ..memory };
        Ok(memory.into_active_model().reset_all().update(&self.db()).await?)
    }

    /// Lets keyword search find a memory before it has been embedded, and drops the vectors of its earlier text.
    pub async fn index_keywords(&self, memory: &Memory) -> Result<()> {
        let (user, id) = (self.id(), memory.id);
        let terms = nightjar_language::terms::hashed(user, &memory.content);
        self.remove_vectors(vec![id.into()]).await?;
        let insert =
            raw_sql!(Postgres, "INSERT INTO search_terms (record_id, user_id, terms) VALUES ({id}, {user}, {terms})");
        self.execute(insert).await.map(drop)
    }

    /// Records a change that these memories are about to undergo.
    pub async fn note_revision(&self, memories: Vec<MemoryId>, change: Revised, by: Option<PruningId>) -> Result<()> {
        let (user, seq, now) = (self.id(), self.seq(), clock::now());
        let note = raw_sql!(
            Postgres,
            "INSERT INTO memory_revisions (user_id, memory_id, seq, change, earlier, pruning_id, changed_at)
             SELECT user_id, id, {seq}, {change}, CASE WHEN {change} = 'corrected' THEN content END, {by}, {now}
             FROM memories WHERE user_id = {user} AND id = ANY({memories}) AND status <> 'deleted'
             ON CONFLICT DO NOTHING"
        );
        self.execute(note).await.map(drop)
    }

    /// Puts away those of these memories that are current. They keep their vectors, their triplets and their repeats.
    pub async fn archive(&self, memories: Vec<MemoryId>, by: Option<PruningId>) -> Result<()> {
        self.require_own_memories(&memories).await?;
        let (user, seq) = (self.id(), self.seq());
        let archive = raw_sql!(
            Postgres,
            "UPDATE memories SET status = 'archived', seq = {seq}
             WHERE user_id = {user} AND id = ANY({memories}) AND status = 'current' RETURNING id"
        );
        self.note_revision(self.memory_ids(archive).await?, Revised::Archived, by).await
    }

    /// Brings back those of these memories that are archived, and gives how many. One that was outdated meanwhile comes
    /// back superseded. This counts as a use, or the next pruning would take them again.
    pub async fn restore(&self, memories: Vec<MemoryId>) -> Result<usize> {
        self.require_own_memories(&memories).await?;
        let (user, seq, now) = (self.id(), self.seq(), clock::now());
        let restore = raw_sql!(
            Postgres,
            "UPDATE memories SET status = 'current', accessed_at = {now}, seq = {seq}
             WHERE user_id = {user} AND id = ANY({memories}) AND status = 'archived' RETURNING id"
        );
        let restored = self.memory_ids(restore).await?;
        self.note_revision(restored.clone(), Revised::Restored, None).await?;
        self.restate(restored.clone()).await?;
        Ok(restored.len())
    }

    /// Keeps the repeats of a memory to its audience, in case they are ever parted from it.
    pub async fn hide_repeats_with(&self, survivor: &Memory) -> Result<()> {
        let (user, seq, id, agent) = (self.id(), self.seq(), survivor.id, survivor.agent.clone());
        let shared_with = survivor.shared_with.clone();
        let hide = raw_sql!(
            Postgres,
            "UPDATE memories SET agent = {agent}, shared_with = {shared_with}, seq = {seq}
             WHERE user_id = {user} AND merged_into = {id}"
        );
        self.execute(hide).await.map(drop)
    }
}

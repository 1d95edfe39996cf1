//! Memories that people write, correct, put away and bring back, and the record of that.

use nightjar_core::{MemoryId, PruningId, Timestamp, UserId, clock, text_enum};
use sea_orm::{ActiveModelTrait, FromQueryResult, IntoActiveModel};

use crate::{Db, Memory, Message, Result, Store, UserScope, UserTx, sql, tables::memory::Table};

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

impl Store {
    /// Users who have a memory that an earlier release deleted, and whose sentence has yet to be hidden.
    pub async fn users_with_words_left(&self, limit: i64) -> Result<Vec<UserId>> {
        self.values(sql!(
            "SELECT DISTINCT id FROM memory_revisions JOIN users ON id = user_id
             WHERE change = 'deleted' AND words_left AND name IS NOT NULL LIMIT {limit}"
        ))
        .await
    }
}

impl UserScope {
    /// What the corrected memories used to say.
    pub async fn earlier_texts(&self) -> Result<Vec<(MemoryId, String)>> {
        let texts =
            sql!("SELECT memory_id, earlier FROM memory_revisions WHERE user_id = $user AND earlier IS NOT NULL");
        self.values(texts).await
    }

    /// Oldest first.
    pub async fn revisions(&self, memory: MemoryId) -> Result<Vec<Revision>> {
        self.query(sql!(
            "SELECT * FROM memory_revisions WHERE user_id = $user AND memory_id = {memory} ORDER BY seq, change"
        ))
        .await
    }
}

impl UserTx {
    /// What an agent writes is private to it. A group's copy is there for all.
    pub async fn insert_memory(&self, memory: Memory) -> Result<()> {
        let agent = if memory.copy_of.is_some() { None } else { self.viewer().sign(memory.agent.as_deref())? };
        self.insert::<Table>(vec![Memory { user_id: self.id(), agent, seq: self.seq(), ..memory }]).await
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
        self.execute(sql!("INSERT INTO search_terms (record_id, user_id, terms) VALUES ({id}, {user}, {terms})")).await
    }

    /// Records a change that these memories are about to undergo.
    pub async fn note_revision(&self, memories: Vec<MemoryId>, change: Revised, by: Option<PruningId>) -> Result<()> {
        let now = clock::now();
        let note = sql!(
            "INSERT INTO memory_revisions (user_id, memory_id, seq, change, earlier, pruning_id, changed_at, words_left)
             SELECT user_id, id, $seq, {change}, CASE WHEN {change} = 'corrected' THEN content END, {by}, {now},
                    false
             FROM memories WHERE user_id = $user AND id = ANY({memories}) AND status <> 'deleted'
             ON CONFLICT DO NOTHING"
        );
        self.execute(note).await
    }

    pub async fn clear_earlier_texts(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.require_own_memories(&memories).await?;
        let clear =
            sql!("UPDATE memory_revisions SET earlier = NULL WHERE user_id = $user AND memory_id = ANY({memories})");
        self.execute(clear).await
    }

    /// Marks some of an earlier release's deletions as handled, and gives the messages that those memories came from.
    pub async fn take_messages_with_words_left(&self, limit: i64) -> Result<Vec<Message>> {
        self.query(sql!(
            "WITH taken AS (
                 UPDATE memory_revisions SET words_left = false WHERE user_id = $user AND memory_id IN (
                     SELECT memory_id FROM memory_revisions
                     WHERE user_id = $user AND change = 'deleted' AND words_left LIMIT {limit}
                 )
                 RETURNING memory_id
             )
             SELECT * FROM messages WHERE user_id = $user AND state = 'live' AND (said_at, ordinal) IN (
                 SELECT said_at, ordinal FROM memories WHERE id IN (SELECT memory_id FROM taken)
             )"
        ))
        .await
    }

    /// Puts away those of these memories that are current. They keep their vectors, their triplets and their repeats.
    pub async fn archive(&self, memories: Vec<MemoryId>, by: Option<PruningId>) -> Result<()> {
        self.require_own_memories(&memories).await?;
        let archive = sql!(
            "UPDATE memories SET status = 'archived', seq = $seq
             WHERE user_id = $user AND id = ANY({memories}) AND status = 'current' RETURNING id"
        );
        self.note_revision(self.values(archive).await?, Revised::Archived, by).await
    }

    /// Brings back those of these memories that are archived, and gives how many. One that was outdated meanwhile comes
    /// back superseded. This counts as a use, or the next pruning would take them again.
    pub async fn restore(&self, memories: Vec<MemoryId>) -> Result<usize> {
        self.require_own_memories(&memories).await?;
        let restore = sql!(
            "UPDATE memories SET status = 'current', accessed_at = {clock::now()}, seq = $seq
             WHERE user_id = $user AND id = ANY({memories}) AND status = 'archived' RETURNING id"
        );
        let restored = self.values(restore).await?;
        self.note_revision(restored.clone(), Revised::Restored, None).await?;
        self.restate(restored.clone()).await?;
        Ok(restored.len())
    }

    /// Gives a memory's repeats its visibility, so that undoing a merge shows nothing to another agent.
    pub async fn hide_repeats_with(&self, survivor: &Memory) -> Result<()> {
        let hide = sql!(
            "UPDATE memories SET agent = {survivor.agent}, shared_with = {survivor.shared_with}, seq = $seq
             WHERE user_id = $user AND merged_into = {survivor.id}"
        );
        self.execute(hide).await
    }
}

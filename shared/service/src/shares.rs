//! Sharing a memory with other agents or with a group, and withdrawing that.

use nightjar_core::MemoryId;
use nightjar_curation::{self as curation, CurationError};
use nightjar_protocol::{GroupShare, Shares, check_name};
use nightjar_store::Memory;

use crate::{
    access::{Reader, Writer},
    error::Result,
};

impl Reader {
    pub async fn shares(&self, id: MemoryId) -> Result<Shares> {
        self.shares_of(self.own_memory(id).await?).await
    }

    async fn own_memory(&self, id: MemoryId) -> Result<Memory> {
        Ok(curation::find_own(&self.find().await?.ok_or(CurationError::Missing(id))?, id).await?)
    }

    async fn shares_of(&self, memory: Memory) -> Result<Shares> {
        let copies = self.caller.ledger().store().copies_of(memory.user_id, memory.id).await?;
        let groups = copies.into_iter().map(|copy| GroupShare { group: copy.group, copy: copy.id }).collect();
        Ok(Shares { agents: memory.shared_with, groups })
    }
}

impl Writer {
    pub async fn set_shared_with_agent(&self, id: MemoryId, agent: &str, shared: bool) -> Result<Shares> {
        check_name("agent", agent)?;
        let tx = self.begin().await?;
        let memory = curation::set_shared(&tx, curation::find_own(&tx, id).await?, agent, shared).await?;
        tx.commit().await?;
        self.shares_of(memory).await
    }

    /// The grant must reach the group too.
    pub async fn share_with_group(&self, id: MemoryId, group: &str) -> Result<Shares> {
        check_name("group", group)?;
        let group = self.caller.writer(group)?;
        // A rebuild could replace the memory, and with that end the share.
        let own = self.begin().await?;
        let memory = curation::find_own(&own, id).await?;
        nightjar_curation::take_over(&own, vec![id]).await?;
        own.commit().await?;

        let mut tx = group.begin().await?;
        curation::share_with_group(&mut tx, memory.user_id, id).await?;
        tx.commit().await?;
        self.shares_of(memory).await
    }

    pub async fn withdraw_from_group(&self, id: MemoryId, group: &str) -> Result<Shares> {
        let memory = self.own_memory(id).await?;
        let mut copies = self.caller.ledger().store().copies_of(memory.user_id, id).await?;
        copies.retain(|copy| copy.group == group);
        nightjar_curation::withdraw_copies(&self.caller.tenant, copies).await?;
        self.shares_of(memory).await
    }
}

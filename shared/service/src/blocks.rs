//! Core blocks, of a user or of an agent.

use chrono::SubsecRound;
use nightjar_core::clock;
use nightjar_profile::blocks::BlockError;
use nightjar_protocol::{Block, BlockChange, KeyRole, check_name};
use nightjar_store::BlockTx;

use crate::{
    access::{Caller, Reader, Writer},
    error::Result,
};

impl Reader {
    /// By label.
    pub async fn blocks(&self) -> Result<Vec<Block>> {
        let Some(user) = self.find().await? else { return Ok(Vec::new()) };
        Ok(user.blocks().await?)
    }

    pub async fn block(&self, label: &str) -> Result<Block> {
        let Some(user) = self.find().await? else { return pick(Vec::new(), label) };
        pick(user.named_blocks().await?, label)
    }
}

impl Writer {
    /// Gives the block as it then stands, or as it last stood if the change deletes it.
    pub async fn change_block(&self, label: &str, change: BlockChange) -> Result<Block> {
        apply(self.lock().await?.into(), label, change).await
    }
}

impl Caller {
    pub async fn agent_blocks(&self, agent: &str) -> Result<Vec<Block>> {
        Ok(self.acting_as(Some(agent))?.tenant.agent_blocks(agent).await?)
    }

    pub async fn agent_block(&self, agent: &str, label: &str) -> Result<Block> {
        pick(self.agent_blocks(agent).await?, label)
    }

    /// An agent's blocks reach every user's context, so a grant that is limited to one user may only read them.
    pub async fn change_agent_block(&self, agent: &str, label: &str, change: BlockChange) -> Result<Block> {
        self.require_tenant()?;
        self.require(KeyRole::App)?;
        check_name("agent", agent)?;
        apply(self.tenant.begin_agent_blocks(agent).await?, label, change).await
    }
}

fn pick(blocks: Vec<Block>, label: &str) -> Result<Block> {
    Ok(blocks.into_iter().find(|block| block.label == label).ok_or_else(|| BlockError::Missing(label.to_owned()))?)
}

async fn apply(tx: BlockTx, label: &str, change: BlockChange) -> Result<Block> {
    let blocks = tx.blocks().await?;
    // Postgres keeps microseconds, and the reply should match a later read.
    let changed = change.apply(label, &blocks, clock::now().trunc_subsecs(6))?;
    let saved = tx.commit(blocks.iter().find(|before| before.label == label), changed).await?;
    saved.map_or_else(|| pick(blocks, label), Ok)
}

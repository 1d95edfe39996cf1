//! Core blocks, of a user or of an agent.

use nightjar_core::Block;
use sea_orm::{DatabaseTransaction, TransactionTrait};

use crate::{Db, Result, TenantScope, UserScope, UserTx, ViewerConnection, sql};

/// One write to one holder's blocks. It holds their lock, and is undone if dropped.
#[derive(Debug)]
pub struct BlockTx(Holder);

#[derive(Debug)]
enum Holder {
    User(UserTx),
    Agent { tenant: TenantScope, agent: String, tx: DatabaseTransaction },
}

impl UserScope {
    /// By label.
    pub async fn blocks(&self) -> Result<Vec<Block>> {
        self.query(sql!(
            "SELECT * FROM blocks WHERE user_id = $user ORDER BY label COLLATE ucs_basic, agent NULLS LAST"
        ))
        .await
    }

    /// The blocks that the viewer can name by a label: its own, and after each the one of no agent. Agents may use the
    /// same labels, so the owner names an agent's block by acting as that agent.
    pub async fn named_blocks(&self) -> Result<Vec<Block>> {
        let mut blocks = self.blocks().await?;
        blocks.retain(|block| block.agent.is_none() || block.agent.as_deref() == self.viewer().agent());
        Ok(blocks)
    }
}

impl TenantScope {
    /// By label.
    pub async fn agent_blocks(&self, agent: &str) -> Result<Vec<Block>> {
        self.agent_blocks_on(self, agent).await
    }

    pub async fn begin_agent_blocks(&self, agent: &str) -> Result<BlockTx> {
        self.viewer().acting_as(Some(agent))?;
        // An agent has no row to lock.
        let (tx, key) = (self.pool.begin().await?, format!("blocks {} {agent}", self.id));
        tx.execute(sql!("SELECT pg_advisory_xact_lock(hashtextextended({key}, 0))")).await?;
        Ok(BlockTx(Holder::Agent { tenant: self.clone(), agent: agent.to_owned(), tx }))
    }

    async fn agent_blocks_on(&self, db: &impl Db, agent: &str) -> Result<Vec<Block>> {
        let blocks = sql!(
            "SELECT * FROM blocks WHERE tenant_id = {self.id} AND agent = {agent} AND user_id IS NULL
             ORDER BY label COLLATE ucs_basic"
        );
        db.query(blocks).await
    }
}

impl From<UserTx> for BlockTx {
    fn from(tx: UserTx) -> Self {
        Self(Holder::User(tx))
    }
}

impl BlockTx {
    pub async fn blocks(&self) -> Result<Vec<Block>> {
        match &self.0 {
            Holder::User(tx) => tx.named_blocks().await,
            Holder::Agent { tenant, agent, tx } => tenant.agent_blocks_on(tx, agent).await,
        }
    }

    /// Commits `after` in the place of `before`, and gives it as it is stored. What an agent creates is private to it.
    pub async fn commit(self, before: Option<&Block>, after: Option<Block>) -> Result<Option<Block>> {
        let (tenant, user, writer) = match &self.0 {
            Holder::User(tx) => (tx.user.tenant_id, Some(tx.id()), tx.viewer().agent()),
            Holder::Agent { tenant, agent, .. } => (tenant.id, None, Some(agent.as_str())),
        };
        let agent = before.map_or_else(|| writer.map(str::to_owned), |before| before.agent.clone());
        let after = after.map(|after| Block { agent, ..after });
        if let Some(Block { label, agent, .. }) = before.cloned() {
            let remove = sql!(
                "DELETE FROM blocks
                 WHERE label = {label} AND ((user_id = {user} AND agent IS NOT DISTINCT FROM {agent})
                     OR ({user} IS NULL AND user_id IS NULL AND tenant_id = {tenant} AND agent = {agent}))"
            );
            self.execute(remove).await?;
        }
        if let Some(Block { label, description, value, limit, read_only, agent, version, updated_at }) = after.clone() {
            let add = sql!(
                "INSERT INTO blocks VALUES ({tenant}, {user}, {agent}, {label}, {description}, {value}, {limit},
                                            {read_only}, {version}, {updated_at})"
            );
            self.execute(add).await?;
        }
        match self.0 {
            Holder::User(tx) => tx.commit().await?,
            Holder::Agent { tx, .. } => tx.commit().await?,
        }
        Ok(after)
    }
}

impl Db for BlockTx {
    fn db(&self) -> ViewerConnection<'_> {
        match &self.0 {
            Holder::User(tx) => tx.db(),
            Holder::Agent { tx, .. } => tx.db(),
        }
    }
}

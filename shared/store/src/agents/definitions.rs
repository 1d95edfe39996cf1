//! What a tenant has told each of its agents to be.

use nightjar_core::Timestamp;
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Result, TenantScope, UserScope, sql};

/// The body of `PUT /v1/agents/{agent}`. It replaces the whole definition.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema, FromJsonQueryResult)]
#[serde(default, deny_unknown_fields)]
pub struct AgentDefinition {
    /// Who the agent is and how it behaves. They open its prompt.
    #[schema(max_length = 32_000)]
    pub instructions: String,
    /// The model to ask for. The default is that of the LLM stage `chat`.
    pub model: Option<String>,
    /// The names of the tools that it may call.
    pub tools: Vec<String>,
    /// The most replies that the model may give in one turn. One that has to be corrected does not count.
    #[schema(minimum = 1, maximum = 50)]
    pub max_steps: u16,
    /// The room for blocks and recalled memory in its prompt.
    #[schema(minimum = 100, maximum = 100_000)]
    pub context_tokens: u32,
    /// The room for the conversation in its prompt. Older messages are compacted into a summary.
    #[schema(minimum = 200, maximum = 2_000_000)]
    pub history_tokens: u32,
}

impl Default for AgentDefinition {
    fn default() -> Self {
        Self {
            instructions: String::new(),
            model: None,
            tools: Vec::new(),
            max_steps: 10,
            context_tokens: 1_500,
            history_tokens: 4_000,
        }
    }
}

#[derive(Debug, Clone, FromQueryResult)]
pub struct Agent {
    pub name: String,
    pub definition: AgentDefinition,
    pub updated_at: Timestamp,
}

impl TenantScope {
    /// By name. An agent sees only itself.
    pub async fn agents(&self) -> Result<Vec<Agent>> {
        let own = self.viewer().agent().map(str::to_owned);
        self.query(sql!(
            "SELECT * FROM agents WHERE tenant_id = {self.id} AND name = coalesce({own}, name)
             ORDER BY name COLLATE ucs_basic"
        ))
        .await
    }

    pub async fn agent(&self, name: &str) -> Result<Option<Agent>> {
        self.viewer().acting_as(Some(name))?;
        self.query_opt(sql!("SELECT * FROM agents WHERE tenant_id = {self.id} AND name = {name}")).await
    }

    pub async fn define_agent(&self, name: &str, definition: AgentDefinition) -> Result<Agent> {
        self.viewer().require_owner()?;
        self.query_one(sql!(
            "INSERT INTO agents VALUES ({self.id}, {name}, {definition}, now())
             ON CONFLICT (tenant_id, name) DO UPDATE SET definition = excluded.definition, updated_at = now()
             RETURNING *"
        ))
        .await
    }

    /// Tells whether there was one.
    pub async fn delete_agent(&self, name: &str) -> Result<bool> {
        self.viewer().require_owner()?;
        Ok(self.affected(sql!("DELETE FROM agents WHERE tenant_id = {self.id} AND name = {name}")).await? == 1)
    }
}

impl UserScope {
    /// The definition of one of the tenant's agents.
    pub async fn agent_definition(&self, name: &str) -> Result<Option<AgentDefinition>> {
        self.value(sql!("SELECT definition FROM agents WHERE tenant_id = {self.user.tenant_id} AND name = {name}"))
            .await
    }
}

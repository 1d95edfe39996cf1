//! Defining an agent. Its tools reach the web and a shell, so only an admin may.

use nightjar_protocol::{Agent, AgentDefinition, check_name, within};
use nightjar_store as store;

use crate::{
    access::{Admin, Caller},
    error::{Error, Result},
};

const MAX_INSTRUCTION_CHARS: usize = 32_000;

impl Caller {
    /// By name.
    pub async fn agents(&self) -> Result<Vec<Agent>> {
        Ok(self.tenant.agents().await?.into_iter().map(show).collect())
    }

    pub async fn agent(&self, name: &str) -> Result<Agent> {
        check_name("agent", name)?;
        self.tenant.agent(name).await?.map(show).ok_or_else(|| undefined(name))
    }
}

impl Admin {
    /// The caller checks the names of the tools, which the service does not know.
    pub async fn define_agent(&self, name: &str, definition: AgentDefinition) -> Result<Agent> {
        self.service.chat_llm()?;
        check_name("agent", name)?;
        check_instructions(&definition.instructions)?;
        definition.model.iter().try_for_each(|model| check_name("model", model))?;
        within("max_steps", definition.max_steps, 1..=50)?;
        within("context_tokens", definition.context_tokens, 100..=100_000)?;
        within("history_tokens", definition.history_tokens, 200..=2_000_000)?;
        Ok(show(self.tenant.define_agent(name, definition).await?))
    }

    /// Its memories, blocks and turns stay.
    pub async fn delete_agent(&self, name: &str) -> Result<()> {
        if self.tenant.delete_agent(name).await? { Ok(()) } else { Err(undefined(name)) }
    }
}

pub fn check_instructions(instructions: &str) -> Result<()> {
    check_length("instructions", instructions, MAX_INSTRUCTION_CHARS)
}

pub(super) fn check_length(field: &str, text: &str, most: usize) -> Result<()> {
    match text.chars().count() {
        length if length > most => {
            Err(Error::invalid(format_args!("`{field}` has {length} characters, and may have {most}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn undefined(agent: &str) -> Error {
    Error::not_found(format_args!("agent `{agent}`; an admin defines it with PUT /v1/agents/{{agent}}"))
}

fn show(store::Agent { name, definition, updated_at }: store::Agent) -> Agent {
    let AgentDefinition { instructions, model, tools, max_steps, context_tokens, history_tokens } = definition;
    Agent { name, instructions, model, tools, max_steps, context_tokens, history_tokens, updated_at }
}

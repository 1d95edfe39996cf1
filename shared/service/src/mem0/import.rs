//! Taking in the memories that `get_all` gave.

use itertools::Itertools;
use nightjar_core::clock;
use nightjar_curation::{self as curation, NewMemory};
use nightjar_protocol::{KeyRole, Mem0Imported, Mem0Refused};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{
    scope::{RESERVED, Scope},
    time::When,
};
use crate::{
    access::{Caller, Writer},
    admission::Backlog,
    error::{Error, Result},
};

const MAX_MEMORIES: usize = 1_000;

#[derive(Debug, Deserialize, ToSchema)]
#[schema(as = Mem0Import)]
pub struct Import {
    /// At most 1,000.
    results: Vec<Saved>,
}

/// A memory as mem0 gives it. The TypeScript client's names for the fields are read too.
#[derive(Debug, Deserialize, ToSchema)]
#[schema(as = Mem0Saved)]
struct Saved {
    /// By this it is known when it is imported again. Without one, by its text, its ids and its time.
    id: Option<String>,
    memory: String,
    #[serde(alias = "userId")]
    user_id: Option<String>,
    #[serde(alias = "agentId")]
    agent_id: Option<String>,
    #[serde(alias = "appId")]
    app_id: Option<String>,
    #[serde(alias = "runId")]
    run_id: Option<String>,
    /// Another name for `run_id`.
    #[serde(alias = "sessionId")]
    session_id: Option<String>,
    #[schema(value_type = Option<Object>)]
    metadata: Option<Map<String, Value>>,
    categories: Option<Vec<String>>,
    #[serde(alias = "createdAt")]
    created_at: Option<When>,
    #[serde(alias = "updatedAt")]
    updated_at: Option<When>,
    #[serde(alias = "expirationDate")]
    expiration_date: Option<When>,
}

impl Caller {
    pub async fn mem0_import(&self, Import { results }: Import) -> Result<Mem0Imported> {
        self.require(KeyRole::App)?;
        if results.len() > MAX_MEMORIES {
            return Err(Error::invalid(format_args!("`results` must have at most {MAX_MEMORIES} entries")));
        }
        self.admit(Backlog::Bulk).await?;
        let (mut outcome, mut held) = (Mem0Imported::default(), Vec::new());
        for (index, saved) in results.into_iter().enumerate() {
            match saved.scope().holder().and_then(|holder| self.require_user(&holder).map(|()| holder)) {
                Ok(holder) => held.push((holder, (index, saved))),
                Err(error) => outcome.refused.push(Mem0Refused { index, detail: error.to_string() }),
            }
        }
        for (holder, memories) in held.into_iter().into_group_map() {
            store(&self.writer(&holder)?, memories, &mut outcome).await?;
        }
        outcome.refused.sort_by_key(|refused| refused.index);
        Ok(outcome)
    }
}

async fn store(writer: &Writer, memories: Vec<(usize, Saved)>, outcome: &mut Mem0Imported) -> Result<()> {
    let (mut tx, mut made) = (writer.begin_with(true).await?, Vec::new());
    for (index, saved) in memories {
        let updated_at = saved.updated_at.or(saved.created_at).map_or_else(clock::now, |when| when.start);
        match curation::import(&mut tx, &saved.key(), saved.into(), updated_at).await {
            Ok(Some(memory)) => made.push(memory.id),
            Ok(None) => outcome.duplicate += 1,
            Err(curation::CurationError::Store(error)) => return Err(error.into()),
            Err(fault) => outcome.refused.push(Mem0Refused { index, detail: fault.to_string() }),
        }
    }
    outcome.imported += made.len();
    if !made.is_empty() {
        tx.mark_from_mem0(made).await?;
        tx.commit().await?;
    }
    Ok(())
}

impl Saved {
    fn scope(&self) -> Scope {
        let given = |id: &Option<String>| id.clone().filter(|id| !id.is_empty());
        let run_id = given(&self.run_id).or_else(|| given(&self.session_id));
        Scope { user_id: given(&self.user_id), agent_id: given(&self.agent_id), app_id: given(&self.app_id), run_id }
    }

    /// The ids of imported memories follow from this, so it must never change.
    fn key(&self) -> String {
        let (Scope { agent_id, app_id, run_id, .. }, said_at) = (self.scope(), self.created_at.map(|when| when.start));
        let own = self.id.clone().filter(|id| !id.is_empty());
        own.unwrap_or_else(|| json!([self.memory, agent_id, app_id, run_id, said_at]).to_string())
    }
}

impl From<Saved> for NewMemory {
    fn from(saved: Saved) -> Self {
        let scope = saved.scope();
        let categories = saved.categories.into_iter().flatten();
        let categories = categories.filter(|category| !category.is_empty() && !category.starts_with(RESERVED));
        let new = Self {
            said_at: saved.created_at.map(|when| when.start),
            tags: scope.tags().into_iter().chain(categories).collect(),
            agent: scope.agent_id,
            metadata: saved.metadata.unwrap_or_default(),
            source: saved.id.map(|id| format!("{RESERVED}{id}")),
            expires_at: saved.expiration_date.map(|date| date.end),
            ..Self::default()
        };
        new.with_text(saved.memory)
    }
}

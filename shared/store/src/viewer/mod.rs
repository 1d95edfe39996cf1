//! Who is looking at a user's records, and what they may change.
//!
//! Every scope has a [`Viewer`]. Its reads are narrowed to what that viewer sees. A write's statements are not, since
//! what follows from it must reach every agent's records, so a write first checks the records that it was asked to change.

mod narrowed;

use std::sync::Arc;

use crate::{Result, StoreError};

pub use narrowed::ViewerConnection;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Viewer {
    /// Sees and may change everything. Workers look as the owner, and so does a request that names no agent.
    Owner,
    /// Sees its own records, those of no agent, and the memories that are shared with it.
    Agent(Arc<str>),
}

impl Viewer {
    pub fn of(agent: Option<&str>) -> Self {
        agent.map_or(Self::Owner, |agent| Self::Agent(agent.into()))
    }

    pub fn agent(&self) -> Option<&str> {
        match self {
            Self::Owner => None,
            Self::Agent(agent) => Some(agent),
        }
    }

    /// An agent may change its own records and those of no agent. What is shared with it, it may only read.
    pub fn may_change(&self, private_to: Option<&str>) -> bool {
        self.agent().zip(private_to).is_none_or(|(agent, own)| agent == own)
    }

    /// The viewer once a request has named an agent. The owner may act as any, and an agent only as itself.
    pub fn acting_as(&self, agent: Option<&str>) -> Result<Self> {
        match (self, agent) {
            (Self::Owner, _) => Ok(Self::of(agent)),
            (Self::Agent(own), Some(other)) if **own != *other => Err(StoreError::Forbidden(format!(
                "the key or the request is limited to the agent `{own}`, and cannot name another"
            ))),
            (Self::Agent(_), _) => Ok(self.clone()),
        }
    }

    /// For what reaches the records of every agent.
    pub fn require_owner(&self) -> Result<()> {
        self.agent().map_or(Ok(()), |agent| {
            Err(StoreError::Forbidden(format!(
                "this reaches every agent's records, and the key or the request is limited to the agent `{agent}`"
            )))
        })
    }

    /// The agent of a new record. What an agent writes is private to it.
    pub(crate) fn sign(&self, agent: Option<&str>) -> Result<Option<String>> {
        Ok(self.acting_as(agent)?.agent().map(str::to_owned))
    }
}

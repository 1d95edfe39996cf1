//! Where mem0's four ids are kept.
//!
//! `user_id` is the user and `agent_id` the memory's agent. `app_id` and `run_id` are tags, such as `mem0:run:7`. A
//! memory with no `user_id` goes to a stand-in user, who is named in the same way after the first id that it has.

use nightjar_protocol::{MAX_NAME_CHARS, check_name};
use nightjar_store::{Condition, TextField, TextTest};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};

/// What the names of stand-in users, and the tags that hold ids, start with.
pub(crate) const RESERVED: &str = "mem0:";
/// What the names of the conversations that `add` posts to start with.
pub(super) const CONVERSATION_PREFIX: &str = "mem0-";
/// In a filter, any id.
pub(super) const WILDCARD: &str = "*";

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = Mem0EntityType)]
pub enum EntityType {
    User,
    Agent,
    App,
    Run,
}

impl EntityType {
    /// The type whose ids go under this key, such as `run_id`.
    pub(super) fn under(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|entity| key.strip_suffix("_id") == Some(&entity.to_string()))
    }

    /// The tag for this id, and the name of its stand-in.
    pub(super) fn label(self, id: &str) -> String {
        format!("{RESERVED}{self}:{id}")
    }

    pub(super) fn id_in(self, label: &str) -> Option<&str> {
        label.strip_prefix(&self.label(""))
    }

    /// The memories that have one of these ids.
    pub(super) fn among(self, mut ids: Vec<String>) -> Condition {
        match self {
            Self::User => {
                ids.retain(|id| !id.starts_with(RESERVED));
                Condition::Text(TextField::User, TextTest::Among(ids))
            }
            Self::Agent => Condition::Text(TextField::Agent, TextTest::Among(ids)),
            Self::App | Self::Run => {
                Condition::Text(TextField::Tag, TextTest::Among(ids.iter().map(|id| self.label(id)).collect()))
            }
        }
    }

    /// The memories that have any id of this type.
    pub(super) fn present(self) -> Condition {
        match self {
            Self::User => !Condition::Text(TextField::User, TextTest::StartsWith(RESERVED.to_owned())),
            Self::Agent => Condition::Text(TextField::Agent, TextTest::StartsWith(String::new())),
            Self::App | Self::Run => Condition::Text(TextField::Tag, TextTest::StartsWith(self.label(""))),
        }
    }

    pub(super) fn check(self, id: &str) -> Result<()> {
        check_name(&format!("{self}_id"), id)?;
        let most = MAX_NAME_CHARS - self.label("").len();
        let fault = match self {
            _ if id == WILDCARD => format!("must name one {self}, and cannot be `{WILDCARD}`"),
            Self::User if id.starts_with(RESERVED) => format!("must not start with `{RESERVED}`"),
            Self::App | Self::Run if id.chars().count() > most => format!("must have at most {most} characters"),
            _ => return Ok(()),
        };
        Err(Error::invalid(format_args!("`{self}_id` {fault}")))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
#[schema(as = Mem0Scope)]
pub(super) struct Scope {
    pub user_id: Option<String>,
    pub agent_id: Option<String>,
    pub app_id: Option<String>,
    pub run_id: Option<String>,
}

impl Scope {
    /// The ids of what is stored for this user, with this agent and these tags.
    pub(super) fn of(user: &str, agent: Option<&str>, tags: &[String]) -> Self {
        let labelled = |entity: EntityType| {
            tags.iter().map(String::as_str).chain([user]).find_map(|label| entity.id_in(label)).map(str::to_owned)
        };
        Self {
            user_id: (!user.starts_with(RESERVED)).then(|| user.to_owned()),
            agent_id: agent.map(str::to_owned).or_else(|| labelled(EntityType::Agent)),
            app_id: labelled(EntityType::App),
            run_id: labelled(EntityType::Run),
        }
    }

    pub(super) fn id_mut(&mut self, entity: EntityType) -> &mut Option<String> {
        match entity {
            EntityType::User => &mut self.user_id,
            EntityType::Agent => &mut self.agent_id,
            EntityType::App => &mut self.app_id,
            EntityType::Run => &mut self.run_id,
        }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = (EntityType, &str)> {
        let ids = [&self.user_id, &self.agent_id, &self.app_id, &self.run_id];
        EntityType::VARIANTS.iter().zip(ids).filter_map(|(&entity, id)| Some((entity, id.as_deref()?)))
    }

    /// The user whom a write in this scope goes to. A scope with no id, or with a bad one, is refused.
    pub(super) fn holder(&self) -> Result<String> {
        self.ids().try_for_each(|(entity, id)| entity.check(id))?;
        match self.ids().next() {
            Some((EntityType::User, id)) => Ok(id.to_owned()),
            Some((entity, id)) => Ok(entity.label(id)),
            None => Err(Error::invalid("give at least one of `user_id`, `agent_id`, `app_id` and `run_id`")),
        }
    }

    pub(super) fn tags(&self) -> Vec<String> {
        let tagged = self.ids().filter(|(entity, _)| matches!(entity, EntityType::App | EntityType::Run));
        tagged.map(|(entity, id)| entity.label(id)).collect()
    }
}

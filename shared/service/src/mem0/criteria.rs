//! Which memories a call is about: its filters, the options beside them, and what its key reaches.

use nightjar_core::{Status, clock};
use nightjar_store::{Condition, TextField, TextTest, TimeField};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{
    filter::{FilterParser, between, refused},
    scope::EntityType,
    time::When,
};
use crate::{access::Caller, error::Result};

/// The options that say which memories a search or a list is of. All that are given must hold.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[schema(as = Mem0Wanted)]
pub(super) struct Criteria {
    /// `AND`, `OR` and `NOT` over ids, times, `categories`, `metadata`, `keywords` and `memory_ids`. A call must name an
    /// id, here or beside it.
    #[schema(value_type = Option<Object>, example = json!({"user_id": "maya"}))]
    pub filters: Option<Map<String, Value>>,
    pub user_id: Option<String>,
    pub agent_id: Option<String>,
    pub app_id: Option<String>,
    pub run_id: Option<String>,
    #[schema(value_type = Option<Object>)]
    pub metadata: Option<Map<String, Value>>,
    /// Any of these.
    pub categories: Option<Vec<String>>,
    /// Text that the memory holds, in any case.
    pub keywords: Option<String>,
    pub start_date: Option<When>,
    pub end_date: Option<When>,
    pub show_expired: Option<bool>,
    /// True leaves out every superseded memory, and false none. Without it, one is left out if a memory that followed it
    /// passes the same filters.
    pub latest_only: Option<bool>,
}

/// What a call may see.
#[derive(Debug)]
pub(super) struct Selection {
    pub condition: Condition,
    /// Set where the condition comes to all the current memories of this user, and nothing else.
    pub whole_user: Option<String>,
}

impl Criteria {
    /// The memories to show.
    pub(super) fn shown(self, caller: &Caller) -> Result<Selection> {
        let (show_expired, latest_only) = (self.show_expired.unwrap_or_default(), self.latest_only);
        let passes = self.condition(caller)?;
        let whole_user = only_user(&passes).filter(|_| !show_expired && latest_only != Some(false));
        let mut all = vec![passes.clone(), Condition::Statuses(vec![Status::Current, Status::Superseded])];
        match latest_only {
            Some(true) => all.push(Condition::Statuses(vec![Status::Current])),
            Some(false) => {}
            None => all.push(!Condition::ReplacedBy(Box::new(passes))),
        }
        if !show_expired {
            let expired = between(TimeField::Expires, None, Some(clock::now()));
            all.push(!expired);
        }
        Ok(Selection { condition: Condition::All(all), whole_user })
    }

    /// The memories that pass, whatever their status, among those that the key reaches.
    pub(super) fn condition(self, caller: &Caller) -> Result<Condition> {
        let (condition, users) = self.read()?;
        users.iter().try_for_each(|user| caller.require_user(user))?;
        Ok(match &caller.grant.user {
            Some(own) if only_user(&condition).as_ref() != Some(own) => Condition::All(vec![named(own), condition]),
            _ => condition,
        })
    }

    /// Also gives the users that are asked for by name.
    fn read(self) -> Result<(Condition, Vec<String>)> {
        let Self { filters, user_id, agent_id, app_id, run_id, metadata, categories, keywords, .. } = self;
        let beside = json!({
            "user_id": user_id, "agent_id": agent_id, "app_id": app_id, "run_id": run_id, "metadata": metadata,
            "categories": categories.filter(|categories| !categories.is_empty()), "keywords": keywords,
        });
        let mut parser = FilterParser::default();
        let mut all = vec![parser.object(&filters.unwrap_or_default(), true)?];
        for (key, value) in beside.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
            all.push(parser.entry(key, value, true)?);
        }
        let (from, until) = (self.start_date.map(|start| start.start), self.end_date.map(|end| end.end));
        all.extend(from.or(until).map(|_| between(TimeField::Said, from, until)));
        if !parser.is_scoped {
            return Err(refused("must name a `user_id`, an `agent_id`, an `app_id`, a `run_id` or `memory_ids`"));
        }
        let passes = Condition::All(all);
        if only_user(&passes).is_some() {
            return Ok((passes, parser.users));
        }
        // "Maya's memories or this agent's" must not bring along what others told that agent.
        parser.openings.push(!EntityType::User.present());
        Ok((Condition::All(vec![passes, Condition::Any(parser.openings)]), parser.users))
    }
}

/// All that is stored for this user, who may be a stand-in.
pub(super) fn named(user: &str) -> Condition {
    Condition::Text(TextField::User, TextTest::Among(vec![user.to_owned()]))
}

/// The user, if the condition says whose memories and no more.
fn only_user(condition: &Condition) -> Option<String> {
    match condition {
        Condition::Text(TextField::User, TextTest::Among(users)) if users.len() == 1 => users.first().cloned(),
        Condition::Any(parts) if parts.len() == 1 => only_user(&parts[0]),
        Condition::All(parts) => {
            let mut parts = parts.iter().filter(|part| **part != Condition::All(Vec::new()));
            parts.next().filter(|_| parts.next().is_none()).and_then(only_user)
        }
        _ => None,
    }
}

//! `delete_all` and `delete_users`, which `reset` is made of.
//!
//! They name no memory, so they reach only what came through mem0's routes. What Nightjar's own routes stored stays.

use itertools::Itertools;
use nightjar_core::Status;
use nightjar_curation as curation;
use nightjar_store::{Condition, KeyRole, MessageState, TextField, TextTest};
use serde::Deserialize;
use utoipa::{
    IntoParams,
    openapi::path::{Parameter, ParameterIn},
};

use super::{
    criteria::named,
    edits::Done,
    events::EventId,
    scope::{CONVERSATION_PREFIX, EntityType, RESERVED, Scope},
};
use crate::{
    access::{Caller, Writer},
    error::{Error, Result},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeleteAll {
    #[serde(flatten)]
    scope: Scope,
    /// The clients put this in the query string as text that is not JSON.
    filters: Option<String>,
}

impl IntoParams for DeleteAll {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Scope::into_params(place)
    }
}

impl Caller {
    pub async fn mem0_delete_all(&self, DeleteAll { scope, filters }: DeleteAll) -> Result<Done> {
        if filters.is_some() {
            return Err(Error::invalid(
                "`filters` is not supported here: pass `user_id` and the other ids by themselves",
            ));
        }
        let kept = clear(self, &scope).await?;
        Ok(done("Memories deleted successfully!", kept, EventId::DONE))
    }

    pub async fn mem0_delete_entity(&self, entity_type: EntityType, name: String) -> Result<Done> {
        let mut scope = Scope::default();
        *scope.id_mut(entity_type) = Some(name);
        let (holder, is_user) = (scope.holder()?, entity_type == EntityType::User);
        let mut erasure = None;
        if is_user || self.reaches(Some(&holder)) {
            let writer = self.writer(&holder)?;
            match writer.find().await? {
                Some(_) => erasure = erase_if_all_mem0s(&writer).await?,
                None if is_user => return Err(Error::not_found(format_args!("user `{}`", writer.name))),
                // In a `reset`, a run or an app has often gone with its users.
                None => {}
            }
        }
        let kept = clear(self, &scope).await?;
        Ok(done("Entity deleted successfully!", kept, erasure.unwrap_or(EventId::DONE)))
    }
}

fn done(message: &str, kept: u64, event_id: EventId) -> Done {
    match kept {
        0 => Done::new(message, event_id),
        _ => Done::new(format!("{message} Memories that did not come through mem0's routes stay: {kept}."), event_id),
    }
}

/// The memories that came through mem0's routes. Earlier releases marked none that was stored as written, so those are
/// known only where they have one of mem0's ids in their user, their tags or their source.
fn from_mem0() -> Condition {
    let reserved = |field| Condition::Text(field, TextTest::StartsWith(RESERVED.to_owned()));
    let marks = [TextField::User, TextField::Tag, TextField::Source].map(reserved);
    Condition::Any(marks.into_iter().chain([Condition::FromMem0]).collect())
}

/// Erases the user if all that they have came through mem0's routes. Unlike a deletion, that also clears the index's files.
async fn erase_if_all_mem0s(writer: &Writer) -> Result<Option<EventId>> {
    if writer.caller.viewer().agent().is_some() {
        return Ok(None);
    }
    let tx = writer.begin().await?;
    let others = Condition::All(vec![standing(), !from_mem0()]);
    if tx.has_unlabelled(CONVERSATION_PREFIX).await? || !tx.select_ids(others).await?.is_empty() {
        return Ok(None);
    }
    Ok(Some(EventId(writer.erase_in(tx).await?.job.0)))
}

/// Deletes the messages and the memories that were added with these ids, and counts the memories that have the ids and
/// stay. The messages go first, so that one which has yet to be read gives nothing, and so that the same words can be
/// added again.
async fn clear(caller: &Caller, scope: &Scope) -> Result<u64> {
    caller.require(KeyRole::App)?;
    let ids = having(caller, scope)?;
    let memories = Condition::All(vec![ids.clone(), standing()]);
    let added = Condition::All(vec![memories.clone(), from_mem0()]);
    let mut users = caller.tenant.holders_of_labelled(ids.clone()).await?;
    users.extend(caller.tenant.holders(added.clone()).await?);
    for user in users.into_iter().unique() {
        let writer = caller.writer(&user)?;
        let mut tx = writer.begin().await?;
        // A memory is known as mem0's by its message, so the memories are selected before the messages are deleted.
        let (messages, found) = (tx.labelled_messages(ids.clone()).await?, tx.select_ids(added.clone()).await?);
        nightjar_curation::retract_messages(&tx, messages.clone(), MessageState::Deleted).await?;
        tx.forget_overrides(messages).await?;
        let left = tx.select_ids(Condition::All(vec![Condition::Ids(found), standing()])).await?;
        curation::delete_only(&mut tx, left).await?;
        writer.commit_edit(tx).await?;
    }
    Ok(caller.tenant.count(memories).await?)
}

/// What has all of these ids, among the users whom the key reaches.
fn having(caller: &Caller, scope: &Scope) -> Result<Condition> {
    scope.holder()?;
    scope.user_id.iter().try_for_each(|user| caller.require_user(user))?;
    let mut all = scope.ids().map(|(entity, id)| entity.among(vec![id.to_owned()])).collect_vec();
    if scope.ids().all(|(entity, _)| entity == EntityType::Agent) {
        all.push(!EntityType::User.present());
    }
    all.extend(caller.grant.user.as_deref().map(named));
    Ok(Condition::All(all))
}

fn standing() -> Condition {
    !Condition::Statuses(vec![Status::Deleted])
}

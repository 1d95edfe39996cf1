//! Reading and setting the user model.

use nightjar_core::{Facet, Observation, Timestamp};
use nightjar_profile::{Evidence, Invalid, ProfilePatch, Settings, Trait, TraitSource, UserModel, active_hours};
use nightjar_store::{Appearance, UserScope};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    access::Writer,
    problem::{Problem, Result},
};

/// The user model, and how much it rests on.
#[derive(Debug, Default, Serialize, ToSchema)]
pub(crate) struct Profile {
    #[serde(flatten)]
    pub model: UserModel,
    pub interactions: Interactions,
}

/// Counts of what has been said in the chats that are remembered.
#[derive(Debug, Default, Serialize, ToSchema)]
pub(crate) struct Interactions {
    pub conversations: i64,
    pub messages: i64,
    pub owner_messages: i64,
    /// The days on which the owner wrote.
    pub active_days: i64,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub first_at: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub last_at: Option<Timestamp>,
}

/// As much of the model as a prompt shows. Reading it costs the same however long the history.
pub(super) struct Learned {
    pub model: UserModel,
    pub observations: Vec<Observation>,
    settings: Settings,
}

impl Learned {
    pub(super) async fn read(user: &UserScope, most_procedures: i64) -> Result<Self> {
        let (observations, settings) = (user.observations(most_procedures).await?, settings(user).await?);
        let (mut model, row) = (UserModel::of(&observations, &settings), user.user());
        // The name on their messages is the caller's word too, but "call me Sam" outranks it.
        let given = row.owner_name.clone().map(Trait::set);
        model.name = if row.named_by_hand { given } else { model.name.or(given) };
        model.timezone = row.zone.map(|zone| Trait::set(zone.to_string())).or(model.timezone);
        Ok(Self { model, observations, settings })
    }
}

pub(crate) async fn read(user: &UserScope) -> Result<Profile> {
    let Learned { mut model, settings, .. } = Learned::read(user, 0).await?;
    let appearances = user.appearances().await?;
    if let Some(name) = model.name.as_mut().filter(|name| name.evidence.is_empty() && !user.user().named_by_hand) {
        let signed = appearances.iter().find(|message| message.name.as_ref() == Some(&name.value));
        if let Some(message) = signed {
            (name.source, name.evidence) = (TraitSource::Inferred, vec![cite(message)]);
        }
    }
    if !settings.has(Facet::ActiveHours) {
        let zone = model.timezone.as_ref().and_then(|zone| zone.value.parse().ok()).unwrap_or_default();
        model.active_hours = active_hours(&appearances.iter().map(cite).collect::<Vec<_>>(), zone);
    }
    let nightjar_store::Interactions { conversations, messages, owner_messages, active_days, first_at, last_at } =
        user.interactions().await?;
    let interactions = Interactions { conversations, messages, owner_messages, active_days, first_at, last_at };
    Ok(Profile { model, interactions })
}

/// Gives the user as they stand afterwards.
pub(crate) async fn patch(writer: &Writer, patch: ProfilePatch) -> Result<UserScope> {
    let mut tx = writer.begin().await?;
    if let Some(name) = patch.name()? {
        tx.name_by_hand(name).await?;
    }
    if let Some(zone) = patch.timezone {
        tx.set_zone(zone).await?;
    }
    if tx.viewer().agent().is_some() {
        // A null returns the field to inference, which a shared value would prevent.
        let shared = own_settings(&tx.as_owner()).await?.cleared_by(patch.clone())?;
        tx.as_owner().save_profile_settings(json!(shared)).await?;
    }
    let patched = own_settings(&tx).await?.patched(patch)?;
    tx.save_profile_settings(json!(patched)).await?;
    let user = tx.detached();
    tx.commit().await?;
    Ok(user)
}

/// What the owner set is for every agent, and what an agent set is for itself.
async fn settings(user: &UserScope) -> Result<Settings> {
    let own = own_settings(user).await?;
    Ok(if user.viewer().agent().is_some() { own.over(own_settings(&user.as_owner()).await?) } else { own })
}

async fn own_settings(user: &UserScope) -> Result<Settings> {
    user.profile_settings().await?.map_or(Ok(Settings::default()), serde_json::from_value).map_err(Problem::internal)
}

fn cite(message: &Appearance) -> Evidence {
    let Appearance { message_id, external_id, quote, said_at, .. } = message.clone();
    Evidence { message_id: Some(message_id), external_id, memory_id: None, quote, said_at }
}

impl From<Invalid> for Problem {
    fn from(error: Invalid) -> Self {
        Self::invalid(error)
    }
}

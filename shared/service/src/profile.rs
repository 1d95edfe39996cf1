//! Reading and setting the user model.

use nightjar_core::{Facet, Observation};
use nightjar_profile::{Evidence, Settings, active_hours, procedures::learn};
use nightjar_protocol::{Interactions, Procedure, Profile, ProfilePatch, Trait, TraitSource, UserModel};
use nightjar_store::{Appearance, UserScope};
use serde_json::json;

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
};

/// As much of the model as a prompt shows. Reading it costs the same however long the history.
pub(crate) struct Learned {
    pub model: UserModel,
    observations: Vec<Observation>,
    settings: Settings,
}

impl Learned {
    pub(crate) async fn read(user: &UserScope, most_procedures: i64) -> Result<Self> {
        let (observations, settings) = (user.observations(most_procedures).await?, settings(user).await?);
        let (mut model, row) = (UserModel::of(&observations, &settings), user.user());
        // The name on their messages also comes from the caller, but one that they state ("call me Sam") wins.
        let given = row.owner_name.clone().map(Trait::set);
        model.name = if row.named_by_hand { given } else { model.name.or(given) };
        model.timezone = row.zone.map(|zone| Trait::set(zone.to_string())).or(model.timezone);
        Ok(Self { model, observations, settings })
    }

    /// Their frequencies count only the latest examples.
    pub(crate) async fn procedures(&self, user: &UserScope, most: i64) -> Result<Vec<Procedure>> {
        Ok(learn(&user.instructions(most).await?, &self.observations, &self.model))
    }
}

impl Reader {
    pub async fn profile(&self) -> Result<Profile> {
        let Some(user) = self.find().await? else { return Ok(Profile::default()) };
        read(&user).await
    }
}

impl Writer {
    pub async fn patch_profile(&self, patch: ProfilePatch) -> Result<Profile> {
        let mut tx = self.begin().await?;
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
        read(&user).await
    }
}

async fn read(user: &UserScope) -> Result<Profile> {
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

/// What the owner set is for every agent, and what an agent set is for itself.
async fn settings(user: &UserScope) -> Result<Settings> {
    let own = own_settings(user).await?;
    Ok(if user.viewer().agent().is_some() { own.over(own_settings(&user.as_owner()).await?) } else { own })
}

async fn own_settings(user: &UserScope) -> Result<Settings> {
    user.profile_settings().await?.map_or(Ok(Settings::default()), serde_json::from_value).map_err(Error::internal)
}

fn cite(message: &Appearance) -> Evidence {
    let Appearance { message_id, external_id, quote, said_at, .. } = message.clone();
    Evidence { message_id: Some(message_id), external_id, memory_id: None, quote, said_at }
}

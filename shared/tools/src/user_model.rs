//! Reading and setting the user model.

use std::collections::BTreeMap;

use itertools::Itertools;
use nightjar_protocol::{Paging, Procedure, Profile, Trait, decode};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    text::{lines_or, one_line},
    tool::{Arguments, Effect},
};

/// Get who the person is and how they like to be answered: name, time zone, languages, preferred length and tone,
/// expertise, interests, projects, tools, and their standing instructions.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct GetUserModel {}

impl Arguments for GetUserModel {
    const NAME: &str = "get_user_model";
    const TITLE: &str = "Get the user model";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let (profile, procedures) = (user.profile().await?, user.procedures(&Paging::default()).await?.items);
        let instruction = |Procedure { trigger, action, .. }| one_line(&format!("instruction: {trigger}, {action}"));
        Ok(lines_or(fields(&profile).chain(procedures.into_iter().map(instruction)), "Nothing is known yet."))
    }
}

/// Set fields of the user model, when the person tells you how to treat them or corrects what it says. What you set
/// overrides what is learned from chat, until you reset it. A list replaces the whole list, so read the model first.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct UpdateUserModel {
    /// What to call them.
    name: Option<String>,
    /// An IANA name, such as Europe/Lisbon.
    timezone: Option<String>,
    /// When they are usually active, such as 09:00-17:30.
    active_hours: Option<Vec<String>>,
    /// The languages that they know, as ISO 639-1 codes.
    languages: Option<Vec<String>>,
    /// The language to reply in, as an ISO 639-1 code.
    reply_language: Option<String>,
    /// The language of comments in code, as an ISO 639-1 code.
    comment_language: Option<String>,
    /// How long replies should be.
    #[schemars(extend("enum" = ["short", "medium", "detailed"]))]
    length: Option<String>,
    /// The tone of replies.
    #[schemars(extend("enum" = ["casual", "neutral", "formal"]))]
    formality: Option<String>,
    /// For each topic, beginner, intermediate or expert.
    expertise: Option<BTreeMap<String, String>>,
    /// Their hobbies and interests.
    interests: Option<Vec<String>>,
    /// What they are working on.
    projects: Option<Vec<String>>,
    /// The technologies that they use.
    tech_stack: Option<Vec<String>>,
    /// The names of fields that are to be learned from chat again.
    #[serde(skip_serializing)]
    reset: Option<Vec<String>>,
}

impl Arguments for UpdateUserModel {
    const NAME: &str = "update_user_model";
    const TITLE: &str = "Update the user model";
    const EFFECT: Effect = Effect::Overwrites { idempotent: true };

    async fn run(self, user: &Reader) -> Result<String> {
        let mut patch = json!(self).as_object().cloned().unwrap_or_default();
        patch.retain(|_, value| !value.is_null());
        for field in self.reset.into_iter().flatten() {
            patch.entry(field).or_insert(Value::Null);
        }
        if patch.is_empty() {
            return Err(Error::invalid("give at least one field to set, or name one in `reset`"));
        }
        let profile = user.writer()?.patch_profile(decode(&patch.into())?).await?;
        Ok(lines_or(fields(&profile), "The user model is now empty."))
    }
}

/// A line for each field that has a value, under the name by which it is set.
fn fields(profile: &Profile) -> impl Iterator<Item = String> {
    let fields = profile.model.fields();
    fields.map(|(facet, traits)| one_line(&format!("{facet}: {}", traits.iter().map(Trait::label).join(", "))))
}

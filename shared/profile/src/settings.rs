//! The fields of the user model that a person sets.

use std::collections::BTreeMap;

use chrono::NaiveTime;
use itertools::Itertools;
use nightjar_core::{Facet, Zone};
use nightjar_language::detect::Language;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::Invalid;

const MAX_ITEMS: usize = 50;
const MAX_VALUE_CHARS: usize = 200;

/// What has been set, but for the name and the zone, which the whole system reads from the user.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings(pub(crate) BTreeMap<Facet, Vec<Setting>>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub value: String,
    pub level: Option<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Length {
    Short,
    Medium,
    Detailed,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Formality {
    Casual,
    Neutral,
    Formal,
}

/// A field that is given replaces what was inferred, null returns it to inference, and one left out stays as it is.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ProfilePatch {
    #[serde(deserialize_with = "given")]
    name: Option<Option<String>>,
    /// New messages are dated in it, and days are summarised by it.
    #[serde(deserialize_with = "given")]
    pub timezone: Option<Option<Zone>>,
    /// Such as `09:00-17:30`.
    #[serde(deserialize_with = "given")]
    active_hours: Option<Option<Vec<String>>>,
    /// ISO 639 codes, like the next two.
    #[serde(deserialize_with = "given")]
    languages: Option<Option<Vec<String>>>,
    #[serde(deserialize_with = "given")]
    reply_language: Option<Option<String>>,
    #[serde(deserialize_with = "given")]
    comment_language: Option<Option<String>>,
    #[serde(deserialize_with = "given")]
    #[schema(inline)]
    length: Option<Option<Length>>,
    #[serde(deserialize_with = "given")]
    #[schema(inline)]
    formality: Option<Option<Formality>>,
    /// A level for each topic.
    #[serde(deserialize_with = "given")]
    expertise: Option<Option<BTreeMap<String, Level>>>,
    #[serde(deserialize_with = "given")]
    interests: Option<Option<Vec<String>>>,
    #[serde(deserialize_with = "given")]
    projects: Option<Option<Vec<String>>>,
    #[serde(deserialize_with = "given")]
    tech_stack: Option<Option<Vec<String>>>,
}

/// Tells a null from a field that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl ProfilePatch {
    pub fn name(&self) -> Result<Option<Option<String>>, Invalid> {
        let checked = |name: &String| Invalid::trimmed("name", name, MAX_VALUE_CHARS);
        self.name.as_ref().map(|name| name.as_ref().map(checked).transpose()).transpose()
    }
}

impl Settings {
    /// These, and for the fields that they leave out the shared ones.
    pub fn over(self, mut shared: Self) -> Self {
        shared.0.extend(self.0);
        shared
    }

    /// Without the fields that the patch sets to null.
    pub fn cleared_by(mut self, patch: ProfilePatch) -> Result<Self, Invalid> {
        let patched = self.clone().patched(patch)?;
        self.0.retain(|facet, _| patched.0.contains_key(facet));
        Ok(self)
    }

    pub fn patched(mut self, patch: ProfilePatch) -> Result<Self, Invalid> {
        fn one(field: Option<Option<impl ToString>>) -> Option<Option<Vec<String>>> {
            field.map(|value| value.map(|value| vec![value.to_string()]))
        }
        let lists = [
            (Facet::ActiveHours, patch.active_hours),
            (Facet::Languages, patch.languages),
            (Facet::ReplyLanguage, one(patch.reply_language)),
            (Facet::CommentLanguage, one(patch.comment_language)),
            (Facet::Length, one(patch.length)),
            (Facet::Formality, one(patch.formality)),
            (Facet::Interests, patch.interests),
            (Facet::Projects, patch.projects),
            (Facet::TechStack, patch.tech_stack),
        ];
        for (facet, values) in lists.into_iter().filter_map(|(facet, values)| Some((facet, values?))) {
            self.set(facet, values.map(|values| values.into_iter().map(|value| (value, None)).collect()))?;
        }
        if let Some(topics) = patch.expertise {
            self.set(
                Facet::Expertise,
                topics.map(|all| all.into_iter().map(|(it, level)| (it, Some(level))).collect()),
            )?;
        }
        Ok(self)
    }

    fn set(&mut self, facet: Facet, values: Option<Vec<(String, Option<Level>)>>) -> Result<(), Invalid> {
        let Some(values) = values else {
            self.0.remove(&facet);
            return Ok(());
        };
        Invalid::unless(values.len() <= MAX_ITEMS, facet.into(), format!("must have at most {MAX_ITEMS} entries"))?;
        let settings = values.into_iter().map(|(value, level)| Ok(Setting { value: checked(facet, &value)?, level }));
        let settings: Vec<_> = settings.collect::<Result<_, _>>()?;
        self.0.insert(facet, settings.into_iter().unique_by(|setting| setting.value.to_lowercase()).collect());
        Ok(())
    }
}

pub(crate) fn checked(facet: Facet, value: &str) -> Result<String, Invalid> {
    let value = Invalid::trimmed(facet.into(), value, MAX_VALUE_CHARS)?;
    let wrong = |wanted| Invalid { field: facet.into(), rule: format!("has `{value}`, which is not {wanted}") };
    match facet {
        Facet::Languages | Facet::ReplyLanguage | Facet::CommentLanguage => {
            let language = value.parse::<Language>().map_err(|_| wrong("a known ISO 639 code, such as `th`"))?;
            Ok(language.code().to_owned())
        }
        Facet::ActiveHours => {
            let is_time = |time| NaiveTime::parse_from_str(time, "%H:%M").is_ok();
            let is_span = value.split_once('-').is_some_and(|(start, end)| is_time(start) && is_time(end));
            if is_span { Ok(value) } else { Err(wrong("a span such as `09:00-17:30`")) }
        }
        _ => Ok(value),
    }
}

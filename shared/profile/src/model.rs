//! The user model: what the observations and a person's settings come to, and how a prompt says it.

use std::cmp::Reverse;

use itertools::Itertools;
use nightjar_core::{Facet, Observation};
use nightjar_language::detect::Language;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Evidence, Level, Settings, evidence::Case};

/// The most inferred traits in a list, and in a line of a prompt.
const MAX_LISTED: usize = 20;
const MAX_IN_A_LINE: usize = 8;
/// Nobody says when they drop a project, so only the latest are believed.
const MAX_PROJECTS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TraitSource {
    /// The caller gave it.
    Set,
    /// It comes from what the owner said, or keeps doing.
    Inferred,
}

/// One value of a field.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Trait {
    pub value: String,
    /// Of an expertise only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    pub source: TraitSource,
    /// Empty for what was set.
    pub evidence: Vec<Evidence>,
}

/// Who the owner is, and how they like to be answered.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct UserModel {
    pub name: Option<Trait>,
    /// An IANA name. An inferred one decides no date.
    pub timezone: Option<Trait>,
    /// Such as `21:00-01:00`, on the clock of `timezone`, or else of UTC.
    pub active_hours: Vec<Trait>,
    /// Those that they write or speak, as ISO 639-1 codes.
    pub languages: Vec<Trait>,
    pub reply_language: Option<Trait>,
    /// The language of comments in code.
    pub comment_language: Option<Trait>,
    /// `short`, `medium` or `detailed`.
    pub length: Option<Trait>,
    /// `casual`, `neutral` or `formal`.
    pub formality: Option<Trait>,
    pub expertise: Vec<Trait>,
    pub interests: Vec<Trait>,
    pub projects: Vec<Trait>,
    pub tech_stack: Vec<Trait>,
}

impl Trait {
    pub fn set(value: String) -> Self {
        Self { value, level: None, source: TraitSource::Set, evidence: Vec::new() }
    }

    fn inferred(case: &Case) -> Self {
        Self {
            value: case.decisive.value.clone(),
            level: case.decisive.detail.as_ref().and_then(|level| level.parse().ok()),
            source: TraitSource::Inferred,
            evidence: case.evidence(),
        }
    }
}

impl Settings {
    /// Whether a person has set this field, if only to an empty list.
    pub fn has(&self, facet: Facet) -> bool {
        self.0.contains_key(&facet)
    }
}

impl UserModel {
    pub fn of(observations: &[Observation], settings: &Settings) -> Self {
        let traits = |facet: Facet| -> Vec<Trait> {
            if let Some(set) = settings.0.get(&facet) {
                return set.iter().map(|it| Trait { level: it.level, ..Trait::set(it.value.clone()) }).collect();
            }
            let mut cases = Case::all(observations.iter().filter(|observation| observation.facet == facet));
            if matches!(facet, Facet::Languages | Facet::Interests | Facet::TechStack) {
                cases.sort_by_key(|case| Reverse(case.observations.len() + usize::from(case.is_stated())));
            }
            let most = if facet == Facet::Projects { MAX_PROJECTS } else { MAX_LISTED };
            cases.iter().take(most).map(Trait::inferred).collect()
        };
        let one = |facet| traits(facet).into_iter().next();
        Self {
            name: one(Facet::Name),
            timezone: one(Facet::Timezone),
            active_hours: traits(Facet::ActiveHours),
            languages: traits(Facet::Languages),
            reply_language: one(Facet::ReplyLanguage),
            comment_language: one(Facet::CommentLanguage),
            length: one(Facet::Length),
            formality: one(Facet::Formality),
            expertise: traits(Facet::Expertise),
            interests: traits(Facet::Interests),
            projects: traits(Facet::Projects),
            tech_stack: traits(Facet::TechStack),
        }
    }

    /// Whether the model now has another value for a wish that this observation states.
    pub(crate) fn overrules(&self, observation: &Observation) -> bool {
        let held = match observation.facet {
            Facet::Name => &self.name,
            Facet::ReplyLanguage => &self.reply_language,
            Facet::CommentLanguage => &self.comment_language,
            Facet::Length => &self.length,
            Facet::Formality => &self.formality,
            _ => return false,
        };
        held.as_ref().is_none_or(|held| !held.value.eq_ignore_ascii_case(&observation.value))
    }

    /// For a prompt, the most important first. Lists are in alphabetical order, so that saying a thing again changes
    /// no byte.
    pub fn lines(&self) -> Vec<String> {
        let at = |level| self.expertise.iter().filter(move |it| it.level == Some(level));
        let zone_is_set = self.timezone.as_ref().is_some_and(|zone| zone.source == TraitSource::Set);
        let is_only_english = self.languages.iter().all(|language| language.value == Language::ENGLISH.code());
        let lines = [
            line("Name", &self.name, str::to_owned),
            line("Reply in", &self.reply_language, language_name),
            line("Preferred length of answers", &self.length, str::to_owned),
            line("Preferred tone", &self.formality, str::to_owned),
            line("Languages", self.languages.iter().filter(|_| !is_only_english), language_name),
            line("Language of code comments", &self.comment_language, language_name),
            line(if zone_is_set { "Time zone" } else { "Likely time zone" }, &self.timezone, str::to_owned),
            line("Expert in", at(Level::Expert), str::to_owned),
            line("Has some experience of", at(Level::Intermediate), str::to_owned),
            line("New to", at(Level::Beginner), str::to_owned),
            line("Tech stack", &self.tech_stack, str::to_owned),
            line("Projects", &self.projects, str::to_owned),
            line("Interests", &self.interests, str::to_owned),
            line("Active hours", &self.active_hours, str::to_owned),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn line<'a>(label: &str, traits: impl IntoIterator<Item = &'a Trait>, word: fn(&str) -> String) -> Option<String> {
    let shown =
        traits.into_iter().enumerate().filter(|(nth, it)| *nth < MAX_IN_A_LINE || it.source == TraitSource::Set);
    let values = shown.map(|(_, it)| word(&it.value)).sorted_by_key(|value| value.to_lowercase()).join("; ");
    (!values.is_empty()).then(|| format!("{label}: {values}"))
}

fn language_name(code: &str) -> String {
    code.parse().map_or(code, |language: Language| language.name()).to_owned()
}

//! The user model: what the observations and a person's settings come to, and how a prompt says it.

use std::cmp::Reverse;

use itertools::Itertools;
use nightjar_core::{Facet, Observation, Stance};
use nightjar_language::{detect::Language, terms::terms};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Evidence, Level, Settings, evidence::Case};

/// The most inferred traits in a list.
const MAX_LISTED: usize = 20;
/// A line of a prompt takes no more inferred traits once they come to this, as it is in every context.
const LINE_CHARS: usize = 36;
/// People seldom say that they have dropped a project, so only the latest ones are kept.
const MAX_PROJECTS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TraitSource {
    /// The caller gave it.
    Set,
    /// It comes from what the owner said, or keeps doing.
    Inferred,
}

/// One value of a field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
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
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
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

    /// The value, and the level of an expertise.
    pub fn label(&self) -> String {
        self.level.map_or_else(|| self.value.clone(), |level| format!("{} ({level})", self.value))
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
            if facet == Facet::Projects {
                cases = ongoing(cases, observations);
            }
            cases.iter().take(MAX_LISTED).map(Trait::inferred).collect()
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

    /// The fields that have a value, in the order in which they are shown.
    pub fn fields(&self) -> impl Iterator<Item = (Facet, &[Trait])> {
        let fields = [
            (Facet::Name, self.name.as_slice()),
            (Facet::Timezone, self.timezone.as_slice()),
            (Facet::ActiveHours, &self.active_hours),
            (Facet::Languages, &self.languages),
            (Facet::ReplyLanguage, self.reply_language.as_slice()),
            (Facet::CommentLanguage, self.comment_language.as_slice()),
            (Facet::Length, self.length.as_slice()),
            (Facet::Formality, self.formality.as_slice()),
            (Facet::Expertise, &self.expertise),
            (Facet::Interests, &self.interests),
            (Facet::Projects, &self.projects),
            (Facet::TechStack, &self.tech_stack),
        ];
        fields.into_iter().filter(|(_, traits)| !traits.is_empty())
    }

    /// The field that holds a wish about replies, if the facet is one.
    pub(crate) fn wish(&self, facet: Facet) -> Option<&Option<Trait>> {
        match facet {
            Facet::Name => Some(&self.name),
            Facet::ReplyLanguage => Some(&self.reply_language),
            Facet::CommentLanguage => Some(&self.comment_language),
            Facet::Length => Some(&self.length),
            Facet::Formality => Some(&self.formality),
            _ => None,
        }
    }

    /// For a prompt, the most important first. Lists are in alphabetical order, so that saying a thing again changes
    /// no byte.
    pub fn lines(&self) -> Vec<String> {
        let at = |level| self.expertise.iter().filter(move |it| it.level == Some(level));
        let zone_is_set = self.timezone.as_ref().is_some_and(|zone| zone.source == TraitSource::Set);
        let is_only_english = self.languages.iter().all(|language| language.value == Language::ENGLISH.code());
        // English comments from someone who writes English are the default, so they are listed only if stated.
        let is_telling = |it: &&Trait| {
            !is_only_english
                || it.value != Language::ENGLISH.code()
                || it.evidence.first().is_none_or(|said| said.memory_id.is_some())
        };
        let styles = self.length.iter().chain(&self.formality).map(|style| style.value.clone());
        let answers = styles.chain(self.reply_language.iter().map(|it| format!("in {}", language_name(&it.value))));
        let lines = [
            line("Name", &self.name, str::to_owned),
            labelled("Wants answers", answers),
            line("Code comments in", self.comment_language.iter().filter(is_telling), language_name),
            line("Languages", self.languages.iter().filter(|_| !is_only_english), language_name),
            line("Tech stack", &self.tech_stack, str::to_owned),
            line("Expert in", at(Level::Expert), str::to_owned),
            line("Knows some", at(Level::Intermediate), str::to_owned),
            line("New to", at(Level::Beginner), str::to_owned),
            line("Projects", &self.projects, str::to_owned),
            line("Interests", &self.interests, str::to_owned),
            line(if zone_is_set { "Time zone" } else { "Likely time zone" }, &self.timezone, str::to_owned),
            line("Active hours", &self.active_hours, str::to_owned),
        ];
        lines.into_iter().flatten().collect()
    }
}

/// The latest projects that have not ended, each under its fullest name. A project is called many things, so "Penny"
/// is taken for "a budgeting app called Penny".
fn ongoing<'a>(mut projects: Vec<Case<'a>>, observations: &[Observation]) -> Vec<Case<'a>> {
    let names = |short: &Observation, full: &Observation| {
        let (short, full) = (terms(&short.value), terms(&full.value));
        !short.is_empty() && short.iter().all(|term| full.contains(term))
    };
    let endings = observations.iter().filter(|it| it.facet == Facet::Projects && it.stance == Stance::Withdrawn);
    projects.retain(|Case { decisive: said, .. }| {
        !endings.clone().any(|ending| ending.said_order() > said.said_order() && names(ending, said))
    });
    let said: Vec<_> = projects.iter().map(|project| project.decisive).collect();
    projects.retain(|it| !said.iter().any(|fuller| names(it.decisive, fuller) && !names(fuller, it.decisive)));
    projects.truncate(MAX_PROJECTS);
    projects
}

fn line<'a>(label: &str, traits: impl IntoIterator<Item = &'a Trait>, word: fn(&str) -> String) -> Option<String> {
    let (mut values, mut chars) = (Vec::new(), 0);
    for Trait { value, source, .. } in traits {
        if chars < LINE_CHARS || *source == TraitSource::Set {
            chars += value.chars().count();
            values.push(word(value));
        }
    }
    labelled(label, values.into_iter().sorted_by_key(|value| value.to_lowercase()))
}

fn labelled(label: &str, mut values: impl Iterator<Item = String>) -> Option<String> {
    let values = values.join("; ");
    (!values.is_empty()).then(|| format!("{label}: {values}"))
}

fn language_name(code: &str) -> String {
    code.parse().map_or(code, |language: Language| language.name()).to_owned()
}

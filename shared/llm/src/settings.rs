//! What an operator can choose about the LLM.

use std::{str::FromStr, time::Duration};

use clap::{builder::BoolishValueParser, value_parser};
use nightjar_language::detect::Language;
use reqwest::header::HeaderValue;
use serde_json::{Map, Value};
use strum::VariantNames;
use url::Url;

use crate::SettingsError;

/// A piece of work that can go to an LLM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Extract,
    Graph,
    Contradict,
    Summarize,
    Episodes,
    Profile,
    Search,
    /// The proxy and the agents.
    Chat,
}

// No `Debug`: it holds the key.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "LLM")]
pub struct LlmSettings {
    /// Stages that use the LLM: extract, graph, contradict, summarize, episodes, profile, search, chat. STAGE=MODEL
    /// gives one its own model
    #[arg(long, env = "NIGHTJAR_LLM_STAGES", value_name = "STAGES", value_delimiter = ',')]
    llm_stages: Vec<StageChoice>,
    /// Languages that the LLM extracts from while the local engine reads English: codes such as es,de, or `other` for
    /// all
    #[arg(long, env = "NIGHTJAR_LLM_LANGUAGES", value_name = "CODES", value_delimiter = ',')]
    llm_languages: Vec<LanguageChoice>,
    /// Base address of an OpenAI-compatible API, such as http://localhost:11434/v1
    #[arg(long, env = "NIGHTJAR_LLM_URL", hide_env_values = true, value_name = "URL")]
    llm_url: Option<String>,
    /// Key for that API, if it needs one
    #[arg(long, env = "NIGHTJAR_LLM_KEY", hide_env_values = true, value_name = "KEY")]
    llm_key: Option<String>,
    /// Model to ask for
    #[arg(long, env = "NIGHTJAR_LLM_MODEL", value_name = "MODEL")]
    llm_model: Option<String>,
    /// Calls that each program makes at once
    #[arg(long, env = "NIGHTJAR_LLM_CONCURRENCY", value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub(crate) llm_concurrency: u16,
    /// Seconds after which a call is given up
    #[arg(long, env = "NIGHTJAR_LLM_TIMEOUT_SECONDS", value_name = "N", default_value_t = 120)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    llm_timeout_seconds: u32,
    /// Most tokens in a reply, reasoning included
    #[arg(long, env = "NIGHTJAR_LLM_MAX_REPLY_TOKENS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) llm_max_reply_tokens: u32,
    /// JSON object whose fields are added to each request, such as {"reasoning_effort": "low"}
    #[arg(long, env = "NIGHTJAR_LLM_OPTIONS", value_name = "JSON", default_value = "{}")]
    pub(crate) llm_options: Map<String, Value>,
    /// Keep prompts and replies for a day, for admins to read. They hold chat text
    #[arg(long, env = "NIGHTJAR_LLM_KEEP_PROMPTS", value_parser = BoolishValueParser::new())]
    pub(crate) llm_keep_prompts: bool,
}

impl LlmSettings {
    /// Fails if something is sent to an LLM that the other settings do not describe.
    pub fn check(&self) -> Result<(), SettingsError> {
        let stages = self.llm_stages.iter().map(|choice| (format!("the stage `{}`", choice.stage), choice.stage));
        let languages = self.llm_languages.first().map(|_| ("NIGHTJAR_LLM_LANGUAGES".to_owned(), Stage::Extract));
        let (has_url, _) = (self.url()?.is_some(), self.authorization()?);
        for (chosen, stage) in stages.chain(languages) {
            if !has_url {
                return Err(SettingsError::Incomplete { chosen, missing: "NIGHTJAR_LLM_URL" });
            }
            if self.model(stage).is_none() {
                return Err(SettingsError::Incomplete { chosen, missing: "NIGHTJAR_LLM_MODEL" });
            }
        }
        Ok(())
    }

    pub fn includes(&self, stage: Stage) -> bool {
        self.llm_stages.iter().any(|choice| choice.stage == stage)
    }

    pub(crate) fn model(&self, stage: Stage) -> Option<&str> {
        let own = self.llm_stages.iter().filter(|choice| choice.stage == stage).find_map(|choice| given(&choice.model));
        own.or(given(&self.llm_model))
    }

    pub(crate) fn languages(&self) -> Option<Languages> {
        (!self.llm_languages.is_empty()).then(|| Languages(self.llm_languages.clone()))
    }

    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.llm_timeout_seconds.into())
    }

    /// Where completions are posted. It is checked here and not by clap, whose message would repeat any key in it.
    pub(crate) fn url(&self) -> Result<Option<Url>, SettingsError> {
        let Some(base) = given(&self.llm_url) else { return Ok(None) };
        let url = Url::parse(base).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or(SettingsError::Url)?;
        let path = url.path().trim_end_matches('/').trim_end_matches("/chat/completions");
        url.set_path(&format!("{}/chat/completions", if path.is_empty() { "/v1" } else { path }));
        Ok(Some(url))
    }

    pub(crate) fn key(&self) -> Option<&str> {
        given(&self.llm_key)
    }

    pub(crate) fn authorization(&self) -> Result<Option<HeaderValue>, SettingsError> {
        let Some(key) = self.key() else { return Ok(None) };
        let mut header = HeaderValue::try_from(format!("Bearer {key}")).map_err(|_| SettingsError::Key)?;
        header.set_sensitive(true);
        Ok(Some(header))
    }
}

/// Deployment tools often set a variable to nothing in place of leaving it out.
fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

#[derive(Debug, Clone)]
struct StageChoice {
    stage: Stage,
    model: Option<String>,
}

impl FromStr for StageChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (stage, model) = text.split_once('=').map_or((text, None), |(stage, model)| (stage, Some(model.into())));
        let stage = stage.trim().parse().map_err(|_| format!("the stages are {}", Stage::VARIANTS.join(", ")))?;
        Ok(Self { stage, model })
    }
}

/// The languages, other than English, that the operator sends to the LLM.
#[derive(Debug, Clone)]
pub struct Languages(Vec<LanguageChoice>);

impl Languages {
    pub fn contains(&self, language: Language) -> bool {
        !language.is_english()
            && [LanguageChoice::Other, LanguageChoice::One(language)].iter().any(|one| self.0.contains(one))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum LanguageChoice {
    One(Language),
    Other,
}

impl FromStr for LanguageChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        match (text.trim(), text.trim().parse::<Language>()) {
            ("other", _) => Ok(Self::Other),
            (_, Ok(language)) if language.is_english() => Err("to send English too, choose the stage `extract`"),
            (_, Ok(language)) => Ok(Self::One(language)),
            (_, Err(_)) => Err("expected the code of a language, such as es or de, or `other`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    fn settings(flags: &str) -> Result<LlmSettings, clap::Error> {
        let command = LlmSettings::augment_args(Command::new("up").no_binary_name(true)).mut_args(|arg| arg.env(None));
        LlmSettings::from_arg_matches(&command.try_get_matches_from(flags.split_whitespace())?)
    }

    fn refusal(flags: &str) -> String {
        settings(flags).map_or_else(|error| error.to_string(), |settings| settings.check().unwrap_err().to_string())
    }

    #[test]
    fn an_incomplete_choice_is_refused_with_the_stage_and_what_it_lacks() {
        assert_eq!(refusal("--llm-stages graph"), "the stage `graph` goes to an LLM, but NIGHTJAR_LLM_URL is not set");
        assert!(refusal("--llm-stages graph=a,search --llm-url http://llm").contains("`search`"));
        assert!(refusal("--llm-languages es --llm-url http://llm").contains("NIGHTJAR_LLM_MODEL"));
        assert!(refusal("--llm-stages grahp").contains("the stages are extract, graph"));
        assert!(refusal("--llm-languages en").contains("`extract`"));
        assert!(!refusal("--llm-url llm:hunter2").contains("hunter2"));
    }

    #[test]
    fn a_stage_may_have_its_own_model() {
        let settings = settings("--llm-stages extract,search=small:1b --llm-model large").unwrap();
        assert_eq!((settings.model(Stage::Extract), settings.model(Stage::Search)), (Some("large"), Some("small:1b")));
        assert!(!settings.includes(Stage::Graph));
    }

    #[test]
    fn an_address_may_be_given_in_any_usual_form() {
        let url = |base| settings(&format!("--llm-url {base}")).unwrap().url().unwrap().unwrap().to_string();
        for base in ["http://llm", "http://llm/v1", "http://llm/v1/", "http://llm/v1/chat/completions"] {
            assert_eq!(url(base), "http://llm/v1/chat/completions");
        }
        assert_eq!(url("https://llm/openai?version=1"), "https://llm/openai/chat/completions?version=1");
    }
}

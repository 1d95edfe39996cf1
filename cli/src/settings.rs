//! Settings come from flags, then from variables, then from one file. Each crate declares its own; this joins them.

use std::{
    ffi::{OsStr, OsString},
    fs,
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Args, Command};
use nightjar_agent::AgentSettings;
use nightjar_api::ServerSettings;
use nightjar_contradict::ConsolidationSettings;
use nightjar_index::IndexSettings;
use nightjar_llm::LlmSettings;
use nightjar_models::ModelSettings;
use nightjar_queue::QueueSettings;
use nightjar_recall::RecallSettings;
use nightjar_service::{AdmissionSettings, ProxySettings, ServiceSettings};
use nightjar_store::{DatabaseSettings, Secret};
use nightjar_summarize::SummarySettings;
use nightjar_transcript::Limits;
use nightjar_webhook::WebhookSettings;

use crate::{folder, logging::LogSettings};

const MIN_KEY_CHARS: usize = 16;

// Every server program takes all of these, so that one file or one set of variables serves a whole deployment.
#[derive(Clone, Args)]
pub(crate) struct Settings {
    /// Settings file [default: nightjar/nightjar.toml in your configuration folder, if it is there]
    #[arg(long, env = "NIGHTJAR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// Folder for the private Postgres and Redis, and the index
    #[arg(long, env = "NIGHTJAR_DATA_DIR", value_name = "DIR", default_value_os_t = folder::default_path())]
    pub data_dir: PathBuf,
    /// Address that the API listens on
    #[arg(long, env = "NIGHTJAR_HOST", default_value = "127.0.0.1")]
    pub host: IpAddr,
    /// Port that the API listens on
    #[arg(long, env = "NIGHTJAR_PORT", default_value_t = 7470, value_parser = clap::value_parser!(u16).range(1..))]
    pub port: u16,
    /// Port of a worker's /healthz and /readyz. Under `nightjar up` the workers take this port and the next four, or five with the stage `chat`
    #[arg(long, env = "NIGHTJAR_HEALTH_PORT", value_parser = clap::value_parser!(u16).range(1..=65_530))]
    pub health_port: Option<u16>,
    /// Admin key of the default tenant. Without it, the first start makes one and says where it is
    #[arg(long, env = "NIGHTJAR_ADMIN_KEY", hide_env_values = true, value_name = "KEY")]
    admin_key: Option<String>,
    /// Hours by which to shift the memories' clock, to try out what time does to a copy of your data
    #[arg(long, env = "NIGHTJAR_CLOCK_SHIFT_HOURS", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(-1_000_000..=1_000_000))]
    pub clock_shift_hours: i32,
    #[command(flatten)]
    pub logs: LogSettings,
    #[command(flatten)]
    pub database: DatabaseSettings,
    #[command(flatten)]
    pub queue: QueueSettings,
    #[command(flatten)]
    pub index: IndexSettings,
    #[command(flatten, next_help_heading = "Models")]
    pub models: ModelSettings,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
    #[command(flatten)]
    pub admission: AdmissionSettings,
    #[command(flatten)]
    pub server: ServerSettings,
    #[command(flatten, next_help_heading = "Search")]
    pub recall: RecallSettings,
    #[command(flatten)]
    pub summaries: SummarySettings,
    #[command(flatten)]
    pub consolidation: ConsolidationSettings,
    #[command(flatten)]
    pub llm: LlmSettings,
    #[command(flatten)]
    pub proxy: ProxySettings,
    #[command(flatten)]
    pub webhooks: WebhookSettings,
    #[command(flatten)]
    pub agents: AgentSettings,
}

impl Settings {
    /// Fails on settings that do not fit together.
    pub(crate) fn check(&self) -> Result<()> {
        self.llm.check()?;
        self.agents.check()
    }

    pub(crate) fn address(&self) -> SocketAddr {
        (self.host, self.port).into()
    }

    pub(crate) fn index_url(&self) -> String {
        self.index.index_url.clone().unwrap_or_else(|| self.data_dir.join(folder::INDEX).to_string_lossy().into_owned())
    }

    pub(crate) fn service(&self) -> ServiceSettings {
        let Self { limits, admission, proxy, .. } = *self;
        ServiceSettings { limits, admission, proxy, webhook_addresses: self.webhooks.webhook_allow.clone() }
    }

    /// Checked here and not by clap, whose message would repeat the key.
    pub(crate) fn admin_key(&self) -> Result<Option<Secret>> {
        let Some(key) = self.admin_key.as_deref().filter(|key| !key.is_empty()) else { return Ok(None) };
        ensure!(
            key.len() >= MIN_KEY_CHARS && key.bytes().all(|byte| byte.is_ascii_graphic()),
            "NIGHTJAR_ADMIN_KEY must be at least {MIN_KEY_CHARS} ASCII characters, with no spaces"
        );
        Ok(Some(key.into()))
    }
}

/// Reads the command line, with the settings file's values as its defaults.
pub(crate) fn parse(command: Command) -> Result<ArgMatches> {
    let matches = command.clone().get_matches();
    let named = innermost(&matches).try_get_one::<PathBuf>("config").ok().flatten().cloned();
    let named = named.or_else(|| std::env::var_os("NIGHTJAR_CONFIG").map(PathBuf::from));
    let usual = || dirs::config_dir().map(|dir| dir.join("nightjar/nightjar.toml")).filter(|file| file.exists());
    let Some(file) = named.or_else(usual) else { return Ok(matches) };

    let reread = || Ok::<_, anyhow::Error>(with_defaults(command, &read_file(&file)?).try_get_matches()?);
    reread().with_context(|| format!("in {}", file.display()))
}

fn innermost(matches: &ArgMatches) -> &ArgMatches {
    matches.subcommand().map_or(matches, |(_, inner)| innermost(inner))
}

fn all_settings() -> Vec<Arg> {
    let command = Settings::augment_args(Command::default());
    command.get_arguments().filter(|setting| setting.get_id() != "config").cloned().collect()
}

fn read_file(file: &Path) -> Result<Vec<(String, String)>> {
    // The parser's full message would show the line, which may hold a key.
    let text = fs::read_to_string(file)?;
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = text.as_bytes()[..error.span().map_or(0, |span| span.start)].split(|&byte| byte == b'\n').count();
        anyhow::anyhow!("line {line}: {}", error.message())
    })?;
    let known = all_settings();
    let check = |(name, value): (String, toml::Value)| {
        let known = known.iter().any(|setting| setting.get_id() == name.as_str());
        ensure!(known, "there is no setting `{name}`; `nightjar settings` lists them");
        let text = as_text(&value).with_context(|| format!("the setting `{name}`"))?;
        Ok((name, text))
    };
    table.into_iter().map(check).collect()
}

fn as_text(value: &toml::Value) -> Result<String> {
    Ok(match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => items.iter().map(as_text).collect::<Result<Vec<_>>>()?.join(","),
        toml::Value::Table(_) => bail!("must be one value or a list, not a table"),
        other => other.to_string(),
    })
}

fn with_defaults(command: Command, values: &[(String, String)]) -> Command {
    let set_default = |arg: Arg| match values.iter().find(|(name, _)| arg.get_id() == name.as_str()) {
        Some((_, value)) if arg.get_env().is_some() => arg.default_value(value.clone()),
        _ => arg,
    };
    command.mut_args(set_default).mut_subcommands(|inner| with_defaults(inner, values))
}

/// Every setting as the variable that gives a child process the same value.
pub(crate) fn as_variables(matches: &ArgMatches) -> Vec<(OsString, OsString)> {
    let variable = |setting: Arg| {
        let values: Vec<_> = innermost(matches).get_raw(setting.get_id().as_str())?.collect();
        Some((setting.get_env()?.to_owned(), values.join(OsStr::new(","))))
    };
    all_settings().into_iter().filter_map(variable).collect()
}

/// A settings file in which every setting is explained and commented out.
pub(crate) fn template() -> String {
    let entry = |setting: Arg| {
        let help = setting.get_help().map(ToString::to_string).unwrap_or_default();
        let variable = setting.get_env().unwrap_or_default().display();
        let default = setting.get_default_values().first().map(|value| value.to_string_lossy());
        let default = match default {
            Some(number) if number.parse::<f64>().is_ok() => number.into_owned(),
            None if !setting.get_action().takes_values() => false.to_string(),
            text => toml::Value::from(text.unwrap_or_default().as_ref()).to_string(),
        };
        format!("\n\n# {help} ({variable})\n#{} = {default}", setting.get_id())
    };
    let entries: String = all_settings().into_iter().map(entry).collect();
    format!("# Nightjar's settings. A flag or a variable overrides this file.{entries}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_error(text: &str) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        format!("{:#}", read_file(file.path()).unwrap_err())
    }

    #[test]
    fn every_setting_has_a_variable_and_an_explanation() {
        for setting in all_settings() {
            assert!(setting.get_env().is_some() && setting.get_help().is_some(), "{}", setting.get_id());
        }
    }

    #[test]
    fn a_flag_overrides_the_file_and_the_file_overrides_the_default() {
        let file = [("port".to_owned(), "1".to_owned()), ("concurrency".to_owned(), "7".to_owned())];
        let command = with_defaults(Settings::augment_args(Command::new("up")), &file);
        let variables = as_variables(&command.get_matches_from(["up", "--port", "2"]));
        assert!(variables.contains(&("NIGHTJAR_PORT".into(), "2".into())));
        assert!(variables.contains(&("NIGHTJAR_CONCURRENCY".into(), "7".into())));
    }

    #[test]
    fn a_bad_file_is_refused_with_the_name_or_the_line_and_never_the_value() {
        assert!(file_error("prot = 1").contains("no setting `prot`"));
        let error = file_error("port = 1\nadmin_key = hunter2");
        assert!(error.contains("line 2") && !error.contains("hunter2"), "{error}");
    }

    #[test]
    fn the_template_can_be_uncommented() {
        let settings: Vec<_> =
            template().lines().filter(|line| !line.starts_with("# ")).map(|line| line.replacen('#', "", 1)).collect();
        assert_eq!(settings.join("\n").parse::<toml::Table>().unwrap().len(), all_settings().len());
    }
}

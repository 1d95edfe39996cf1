//! What an operator can set about agents.

use std::path::PathBuf;

use clap::{ValueEnum, builder::BoolishValueParser, value_parser};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Provider {
    Off,
    Brave,
    Searxng,
}

// No `Debug`: it holds the key.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Agents")]
pub struct AgentSettings {
    /// Turns that each agent worker takes at once. One tenant gets at most half of them
    #[arg(long, env = "NIGHTJAR_AGENT_CONCURRENCY", value_name = "N", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub agent_concurrency: u16,
    /// Search engine behind the tool `web_search`
    #[arg(long, env = "NIGHTJAR_WEB_SEARCH", value_name = "ENGINE", value_enum, default_value_t = Provider::Off)]
    pub(crate) web_search: Provider,
    /// Base address of that engine. SearXNG needs one, and Brave's is the default for Brave
    #[arg(long, env = "NIGHTJAR_WEB_SEARCH_URL", hide_env_values = true, value_name = "URL")]
    pub(crate) web_search_url: Option<String>,
    /// Key for Brave's API
    #[arg(long, env = "NIGHTJAR_WEB_SEARCH_KEY", hide_env_values = true, value_name = "KEY")]
    pub(crate) web_search_key: Option<String>,
    /// Let agents that have the tool `shell` run commands, in a bubblewrap sandbox
    #[arg(long, env = "NIGHTJAR_SHELL", value_parser = BoolishValueParser::new())]
    pub(crate) shell: bool,
    /// The bubblewrap program
    #[arg(long, env = "NIGHTJAR_BUBBLEWRAP", value_name = "PROGRAM", default_value = "bwrap")]
    pub(crate) bubblewrap: PathBuf,
    /// Seconds after which a command is stopped
    #[arg(long, env = "NIGHTJAR_SHELL_TIMEOUT_SECONDS", value_name = "N", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub(crate) shell_timeout_seconds: u16,
    /// Megabytes of memory that a command's processes may use together
    #[arg(long, env = "NIGHTJAR_SHELL_MEMORY_MB", value_name = "N", default_value_t = 512)]
    #[arg(value_parser = value_parser!(u32).range(16..))]
    pub(crate) shell_memory_mb: u32,
    /// Megabytes that an agent's files for one user may take up
    #[arg(long, env = "NIGHTJAR_SHELL_DISK_MB", value_name = "N", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) shell_disk_mb: u32,
}

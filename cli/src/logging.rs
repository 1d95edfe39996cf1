//! Logs. They carry ids, and never chat text or keys.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tracing_subscriber::EnvFilter;

#[derive(Clone, clap::Args)]
pub(crate) struct LogSettings {
    /// What to log, such as `warn,nightjar=debug`
    #[arg(long, env = "NIGHTJAR_LOG", default_value = "warn,nightjar=info", value_name = "FILTER")]
    log: String,
    /// How to write each line
    #[arg(long, env = "NIGHTJAR_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl LogSettings {
    pub(crate) fn install(&self) -> Result<()> {
        let filter = EnvFilter::try_new(&self.log).context("the setting `log` is not a filter")?;
        let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr).log_internal_errors(false);
        match self.log_format {
            LogFormat::Text => logs.with_target(false).with_ansi(io::stderr().is_terminal()).init(),
            LogFormat::Json => logs.json().flatten_event(true).init(),
        }
        // A panic's message can quote the text that it was working on, so only its place is logged.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
        }));
        Ok(())
    }
}

//! Logs. They carry ids, and never chat text or keys.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tracing_subscriber::{EnvFilter, filter::filter_fn, fmt, prelude::*};
use url::Url;

use crate::otlp::Exporter;

#[derive(Clone, clap::Args)]
pub(crate) struct LogSettings {
    /// What to log, such as `warn,nightjar=debug`
    #[arg(long, env = "NIGHTJAR_LOG", default_value = "warn,nightjar=info", value_name = "FILTER")]
    log: String,
    /// How to write each line
    #[arg(long, env = "NIGHTJAR_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// OTLP/HTTP collector to send traces to, such as http://localhost:4318
    #[arg(long, env = "NIGHTJAR_OTLP_ENDPOINT", value_name = "URL")]
    otlp_endpoint: Option<Url>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl LogSettings {
    pub(crate) fn install(&self, program: &'static str) -> Result<()> {
        let filter = EnvFilter::try_new(&self.log).context("the setting `log` is not a filter")?;
        let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.with_target(false).with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let exporter = self.otlp_endpoint.as_ref().map(|endpoint| Exporter::start(endpoint, program)).transpose()?;
        let traced = filter_fn(|span| span.is_span() && span.fields().field("trace_id").is_some());
        let exporter = exporter.map(|exporter| exporter.with_filter(traced));
        tracing_subscriber::registry().with(lines.with_filter(filter)).with(exporter).init();
        // A panic's message can quote the text that it was working on, so only its place is logged.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
        }));
        Ok(())
    }
}

//! Logs. They carry ids, and never chat text or keys.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tracing::Subscriber;
use tracing_subscriber::{
    EnvFilter, Layer,
    filter::{FilterExt, LevelFilter, dynamic_filter_fn, filter_fn},
    fmt,
    prelude::*,
    registry::LookupSpan,
};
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
    /// Gives the exporter of spans, if there is one, for the program to flush when it ends.
    pub(crate) fn install(&self, program: &'static str) -> Result<Option<Exporter>> {
        let filter = EnvFilter::try_new(&self.log).context("the setting `log` is not a filter")?;
        let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.with_target(false).with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let exporter = self.otlp_endpoint.as_ref().map(|endpoint| Exporter::start(endpoint, program)).transpose()?;
        tracing_subscriber::registry().with(logged(lines, filter)).with(exporter.clone().map(traced)).init();
        // A panic's message can quote the text that it was working on, so only its place is logged.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
        }));
        Ok(exporter)
    }
}

/// Gives `layer` what passes `filter`, which is asked anew each time.
///
/// Where a verdict is cached, tracing-subscriber applies the thread's last one instead, to every layer. After a library's
/// `log_enabled!` that is a refusal, and the next line or span is lost: <https://github.com/tokio-rs/tracing/issues/2519>.
fn logged<S: Subscriber + for<'a> LookupSpan<'a>>(layer: impl Layer<S>, filter: EnvFilter) -> impl Layer<S> {
    let uncached = dynamic_filter_fn(|_, _| true).with_max_level_hint(LevelFilter::TRACE);
    layer.with_filter(filter.and(uncached))
}

/// Gives `layer` the spans of requests and jobs, whatever is logged.
fn traced<S: Subscriber + for<'a> LookupSpan<'a>>(layer: impl Layer<S>) -> impl Layer<S> {
    layer.with_filter(filter_fn(|span| span.is_span() && span.fields().field("trace_id").is_some()))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use tracing::{
        Event, dispatcher, info, info_span,
        span::{Attributes, Id},
        subscriber::with_default,
    };
    use tracing_subscriber::{layer::Context, registry};

    use super::*;

    struct Witness(Sender<&'static str>);

    impl<S: Subscriber> Layer<S> for Witness {
        fn on_new_span(&self, _: &Attributes, _: &Id, _: Context<S>) {
            self.0.send("span").unwrap();
        }

        fn on_event(&self, _: &Event, _: Context<S>) {
            self.0.send("line").unwrap();
        }
    }

    #[test]
    fn nothing_is_lost_after_a_library_asks_whether_it_may_log() {
        let chatter = with_default(registry(), || info_span!(target: "library", "chatter").metadata().unwrap());
        let ask = || dispatcher::get_default(|subscriber| subscriber.enabled(chatter));
        for exports in [false, true] {
            let ((line, lines), (span, spans)) = (channel(), channel());
            let subscriber = registry()
                .with(logged(Witness(line), EnvFilter::new("warn,nightjar=info")))
                .with(exports.then(|| traced(Witness(span))));
            with_default(subscriber, || {
                ask();
                info!("started");
                ask();
                drop(info_span!("job", trace_id = "1"));
                info!(target: "library", "chatter");
            });
            assert_eq!(Vec::from_iter(lines.try_iter()), ["line", "span"]);
            assert_eq!(Vec::from_iter(spans.try_iter()), Vec::from_iter(exports.then_some("span")));
        }
    }
}

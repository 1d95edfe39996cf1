//! Exports each request and each job as a span, in OTLP's JSON encoding.
//!
//! A span's ids are chosen where it starts, as the logs and the job ledger carry them whether or not spans are exported.

use std::{
    fmt, iter,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::Result;
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tracing::{
    Subscriber,
    field::{Field, Visit},
    span::{Attributes, Id, Record},
    warn,
};
use tracing_subscriber::{Layer, layer::Context, registry::LookupSpan};
use url::Url;

/// Spans beyond this many are dropped while the collector is slow, so that it never holds up any work.
const WAITING_SPANS: usize = 4_096;
const SEND_EVERY: Duration = Duration::from_secs(1);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a slow collector may hold up the program's exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);
const ID_FIELDS: [&str; 3] = ["trace_id", "span_id", "parent_id"];

/// Queues each span as it closes.
pub(crate) struct SpanLayer(mpsc::Sender<Value>);

/// Sends the queued spans in batches.
pub(crate) struct Exporter {
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl Exporter {
    pub(crate) fn start(endpoint: &Url, service: &'static str) -> Result<(SpanLayer, Self)> {
        let url = format!("{}/v1/traces", endpoint.as_str().trim_end_matches('/'));
        let http = reqwest::Client::builder().timeout(SEND_TIMEOUT).build()?;
        let ((sender, mut queue), stop) = (mpsc::channel(WAITING_SPANS), CancellationToken::new());
        let stopping = stop.clone();
        let task = tokio::spawn(async move {
            let mut is_running = true;
            while is_running {
                is_running = stopping.run_until_cancelled(sleep(SEND_EVERY)).await.is_some();
                let spans: Vec<Value> = iter::from_fn(|| queue.try_recv().ok()).take(WAITING_SPANS).collect();
                if spans.is_empty() {
                    continue;
                }
                let resource = json!({"attributes": [attribute("service.name", service)]});
                let scope = json!({"scope": {"name": "nightjar"}, "spans": spans});
                let body = json!({"resourceSpans": [{"resource": resource, "scopeSpans": [scope]}]});
                if let Err(error) = http.post(&url).json(&body).send().await.and_then(|reply| reply.error_for_status())
                {
                    warn!(error = %error.without_url(), "could not export spans");
                }
            }
        });
        Ok((SpanLayer(sender), Self { stop, task }))
    }

    /// Sends what is still queued, and stops.
    pub(crate) async fn flush(self) {
        self.stop.cancel();
        timeout(FLUSH_TIMEOUT, self.task).await.ok();
    }
}

struct OpenSpan {
    started: SystemTime,
    fields: Vec<(&'static str, String)>,
}

impl Visit for OpenSpan {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.fields.push((field.name(), value.to_owned()));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}

impl OpenSpan {
    fn field(&self, wanted: &str) -> Option<&str> {
        self.fields.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.as_str())
    }

    fn close(&self) -> Option<Value> {
        const SERVER: u8 = 2;
        const CONSUMER: u8 = 5;
        let (name, kind) = match self.field("route") {
            Some(route) => (format!("{} {route}", self.field("method")?), SERVER),
            None => (format!("{} {}", self.field("queue")?, self.field("kind")?), CONSUMER),
        };
        let nanos = |time: SystemTime| time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().to_string();
        let own = self.fields.iter().filter(|(name, _)| !ID_FIELDS.contains(name));
        Some(json!({
            "traceId": self.field("trace_id")?,
            "spanId": self.field("span_id")?,
            "parentSpanId": self.field("parent_id").unwrap_or_default(),
            "name": name,
            "kind": kind,
            "startTimeUnixNano": nanos(self.started),
            "endTimeUnixNano": nanos(SystemTime::now()),
            "attributes": own.map(|(name, value)| attribute(name, value)).collect::<Vec<_>>(),
        }))
    }
}

fn attribute(name: &str, value: &str) -> Value {
    json!({"key": name, "value": {"stringValue": value}})
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for SpanLayer {
    fn on_new_span(&self, attributes: &Attributes, id: &Id, context: Context<S>) {
        let Some(span) = context.span(id) else { return };
        let mut open = OpenSpan { started: SystemTime::now(), fields: Vec::new() };
        attributes.record(&mut open);
        span.extensions_mut().insert(open);
    }

    fn on_record(&self, id: &Id, values: &Record, context: Context<S>) {
        if let Some(span) = context.span(id)
            && let Some(open) = span.extensions_mut().get_mut::<OpenSpan>()
        {
            values.record(open);
        }
    }

    fn on_close(&self, id: Id, context: Context<S>) {
        if let Some(closed) = context.span(&id).and_then(|span| span.extensions().get::<OpenSpan>()?.close()) {
            self.0.try_send(closed).ok();
        }
    }
}

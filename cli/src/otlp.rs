//! Hands each request and each job to OpenTelemetry's exporter as a span.
//!
//! A span's ids are chosen where it starts, as the logs and the job ledger carry them whether or not spans are exported.
//! `tracing-opentelemetry` would choose its own, so this layer stands in for it.

use std::{
    collections::BTreeMap,
    fmt,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::Result;
use opentelemetry::{
    InstrumentationScope, KeyValue,
    trace::{SpanContext, SpanId, SpanKind, Status, TraceFlags, TraceId, TraceState},
};
use opentelemetry_otlp::{Protocol, SpanExporter, WithExportConfig};
use opentelemetry_sdk::{
    Resource,
    trace::{BatchSpanProcessor, SpanData, SpanEvents, SpanLinks, SpanProcessor},
};
use tracing::{
    Subscriber,
    field::{Field, Visit},
    span::{Attributes, Id, Record},
};
use tracing_subscriber::{Layer, layer::Context, registry::LookupSpan};
use url::Url;

/// How long a slow collector may hold up the program's exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

/// Queues each span as it closes. A thread of its own sends them in batches.
#[derive(Clone)]
pub(crate) struct Exporter(Arc<BatchSpanProcessor>);

impl Exporter {
    pub(crate) fn start(endpoint: &Url, service: &'static str) -> Result<Self> {
        let url = format!("{}/v1/traces", endpoint.as_str().trim_end_matches('/'));
        let exporter = SpanExporter::builder().with_http().with_protocol(Protocol::HttpJson).with_endpoint(url);
        let mut processor = BatchSpanProcessor::builder(exporter.build()?).build();
        processor.set_resource(&Resource::builder().with_service_name(service).build());
        Ok(Self(processor.into()))
    }

    /// Sends what is still queued, and stops.
    pub(crate) async fn flush(self) {
        tokio::task::spawn_blocking(move || self.0.shutdown_with_timeout(FLUSH_TIMEOUT)).await.ok();
    }
}

struct OpenSpan {
    started: SystemTime,
    fields: BTreeMap<&'static str, String>,
}

impl Visit for OpenSpan {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.fields.insert(field.name(), value.to_owned());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}

impl OpenSpan {
    fn close(self) -> Option<SpanData> {
        let Self { started, mut fields } = self;
        let (name, span_kind) = match fields.get("route") {
            Some(route) => (format!("{} {route}", fields.get("method")?), SpanKind::Server),
            None => (format!("{} {}", fields.get("queue")?, fields.get("kind")?), SpanKind::Consumer),
        };
        let trace = TraceId::from_hex(&fields.remove("trace_id")?).ok()?;
        let [span, parent] = ["span_id", "parent_id"].map(|id| SpanId::from_hex(&fields.remove(id)?).ok());
        Some(SpanData {
            span_context: SpanContext::new(trace, span?, TraceFlags::SAMPLED, false, TraceState::NONE),
            parent_span_id: parent.unwrap_or(SpanId::INVALID),
            parent_span_is_remote: parent.is_some(),
            span_kind,
            name: name.into(),
            start_time: started,
            end_time: SystemTime::now(),
            attributes: fields.into_iter().map(|(name, value)| KeyValue::new(name, value)).collect(),
            dropped_attributes_count: 0,
            events: SpanEvents::default(),
            links: SpanLinks::default(),
            status: Status::Unset,
            instrumentation_scope: InstrumentationScope::builder("nightjar").build(),
        })
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Exporter {
    fn on_new_span(&self, attributes: &Attributes, id: &Id, context: Context<S>) {
        let Some(span) = context.span(id) else { return };
        let mut open = OpenSpan { started: SystemTime::now(), fields: BTreeMap::new() };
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
        if let Some(closed) = context.span(&id).and_then(|span| span.extensions_mut().remove::<OpenSpan>()?.close()) {
            self.0.on_end(closed);
        }
    }
}

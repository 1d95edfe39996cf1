//! Gives each request a trace id, which its log lines, its reply and all of its jobs carry, and counts it.

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode},
    middleware::Next,
    response::Response,
};
use nightjar_queue::{SpanId, TraceId};
use tokio::time::Instant;
use tracing::{Instrument, debug, field::Empty, info_span};

use crate::App;

pub(crate) async fn trace(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let (id, parent_id) = traceparent(request.headers()).unzip();
    let (id, span_id) = (id.unwrap_or_else(TraceId::generate), SpanId::generate());
    // The route's pattern is logged and not the path, which holds the caller's name for a user.
    let (method, matched) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let route = matched.as_ref().map_or("unknown", MatchedPath::as_str);
    let span = info_span!("request", %method, route, trace_id = %id, %span_id, parent_id, key = Empty, status = Empty);
    request.extensions_mut().insert(id.clone());

    let started = Instant::now();
    let mut response = span_id.scope(next.run(request)).instrument(span.clone()).await;
    let (status, took) = (response.status(), started.elapsed());
    debug!(parent: span.record("status", status.as_u16()), ms = took.as_millis(), "answered");
    // A client can make up methods without end, and each would be a label of its own.
    let known = matched.is_some() && status != StatusCode::METHOD_NOT_ALLOWED;
    app.metrics.count_request(if known { method.as_str() } else { "other" }, route, status.as_u16(), took);
    if let Ok(id) = HeaderValue::try_from(id.0) {
        response.headers_mut().insert("trace-id", id);
    }
    response
}

/// The trace and the caller's span, from a valid W3C `traceparent` header.
fn traceparent(headers: &HeaderMap) -> Option<(TraceId, String)> {
    let header = headers.get("traceparent")?.to_str().ok()?.to_ascii_lowercase();
    let mut ids = header.split('-').skip(1).map(str::to_owned);
    let mut next_id = |digits| {
        let is_hex = |id: &String| id.len() == digits && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        ids.next().filter(|id| is_hex(id) && id.contains(|digit| digit != '0'))
    };
    Some((TraceId(next_id(32)?), next_id(16)?))
}

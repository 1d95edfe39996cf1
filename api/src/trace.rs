//! Gives each request a trace id, which its log lines, its reply and all of its jobs carry, and counts it.

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode},
    middleware::Next,
    response::Response,
};
use nightjar_queue::TraceId;
use tokio::time::Instant;
use tracing::{Instrument, debug, field::Empty, info_span};

use crate::App;

pub(crate) async fn trace(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let id = inherited(request.headers()).unwrap_or_else(TraceId::generate);
    // The route's pattern is logged and not the path, which holds the caller's name for a user.
    let (method, matched) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let route = matched.as_ref().map_or("unknown", MatchedPath::as_str);
    let span = info_span!("request", %method, route, trace_id = %id, key = Empty, status = Empty);
    request.extensions_mut().insert(id.clone());

    let started = Instant::now();
    let mut response = next.run(request).instrument(span.clone()).await;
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

/// The trace id of a W3C `traceparent` header.
fn inherited(headers: &HeaderMap) -> Option<TraceId> {
    let id = headers.get("traceparent")?.to_str().ok()?.split('-').nth(1)?;
    (id.len() == 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| TraceId(id.to_ascii_lowercase()))
}

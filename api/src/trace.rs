//! Gives each request a trace id, which its log lines, its reply and all of its jobs carry.

use axum::{
    extract::{MatchedPath, Request},
    http::{HeaderMap, HeaderValue},
    middleware::Next,
    response::Response,
};
use nightjar_queue::TraceId;
use tokio::time::Instant;
use tracing::{Instrument, debug, info_span};

pub(crate) async fn trace(mut request: Request, next: Next) -> Response {
    let id = inherited(request.headers()).unwrap_or_else(TraceId::generate);
    // The route's pattern is logged and not the path, which holds the caller's name for a user.
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str);
    let span = info_span!("request", method = %request.method(), route, trace_id = %id);
    request.extensions_mut().insert(id.clone());

    let started = Instant::now();
    let mut response = next.run(request).instrument(span.clone()).await;
    debug!(parent: &span, status = response.status().as_u16(), ms = started.elapsed().as_millis(), "answered");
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

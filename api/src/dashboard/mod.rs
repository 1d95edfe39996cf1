//! The admin dashboard: server-rendered pages at `/dashboard`.
//!
//! It calls the service with the key that signed in, so it can show and do nothing that the key could not.

mod actions;
mod chart;
mod cookie;
mod drawing;
mod form;
mod link;
mod notice;
mod page;
mod pages;
mod problem;
mod ranking;
mod session;
mod words;

use axum::{
    Router,
    extract::Request,
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::Response,
    routing::get,
};

use self::{notice::Notice, problem::Visit};
use crate::app::App;

const SECURITY_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const ASSETS: [(&str, &str, &str); 3] = [
    ("/dashboard/style.css", "text/css; charset=utf-8", include_str!("assets/style.css")),
    ("/dashboard/live.js", "text/javascript; charset=utf-8", include_str!("assets/live.js")),
    ("/dashboard/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

pub(crate) fn routes() -> Router<App> {
    let assets = ASSETS.into_iter().fold(Router::new(), |router, (path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)))
    });
    assets.merge(pages::routes()).merge(actions::routes()).merge(session::routes())
}

/// Finishes every reply under `/dashboard`, also those to an address that has no route or that an outage cut short.
pub(crate) async fn present(request: Request, next: Next) -> Response {
    if request.uri().path().split('/').nth(1) != Some("dashboard") {
        return next.run(request).await;
    }
    let (visit, has_notice) = (Visit::of(&request), Notice::waiting(request.headers()).is_some());
    let mut response = visit.explain(next.run(request).await);
    if has_notice {
        Notice::clear_once_shown(&mut response);
    }
    response.headers_mut().extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

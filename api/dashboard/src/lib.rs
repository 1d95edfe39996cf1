//! The admin dashboard: server-rendered pages at `/dashboard`.
//!
//! It is a client of the JSON API, which it calls inside the process with the key that signed in. So it can show and do
//! nothing that the key could not, and every action is also a route.

mod actions;
mod api;
mod chart;
mod drawing;
mod link;
mod page;
mod pages;
mod session;
mod words;

use axum::{
    Router,
    http::{HeaderName, HeaderValue, header},
    middleware,
    response::Response,
    routing::get,
};
use nightjar_store::Store;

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
    ("/dashboard/style.css", "text/css; charset=utf-8", include_str!("../assets/style.css")),
    ("/dashboard/live.js", "text/javascript; charset=utf-8", include_str!("../assets/live.js")),
    ("/dashboard/icon.svg", "image/svg+xml", include_str!("../assets/icon.svg")),
];

#[derive(Clone)]
struct Backend {
    store: Store,
    api: Router,
}

/// `api` must take a [`nightjar_store::Key`] among a request's extensions in place of an `Authorization` header.
pub fn router(store: Store, api: Router) -> Router {
    let assets = ASSETS.into_iter().fold(Router::new(), |router, (path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)))
    });
    assets
        .merge(pages::routes())
        .merge(actions::routes())
        .merge(session::routes())
        .layer(middleware::map_response(secure))
        .with_state(Backend { store, api })
}

async fn secure(mut response: Response) -> Response {
    response.headers_mut().extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

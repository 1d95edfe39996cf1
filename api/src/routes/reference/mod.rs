//! The API reference at `/docs`: a page that lays out `/openapi.json`, and loads nothing from anywhere else.

use axum::{Router, http::header, routing::get};

use crate::App;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      frame-ancestors 'none'; base-uri 'none'";

const FILES: [(&str, &str, &str); 3] = [
    ("/docs", "text/html; charset=utf-8", include_str!("page.html")),
    ("/docs/reference.css", "text/css; charset=utf-8", include_str!("reference.css")),
    ("/docs/reference.js", "text/javascript; charset=utf-8", include_str!("reference.js")),
];

pub(super) fn serve() -> Router<App> {
    FILES.into_iter().fold(Router::new(), |router, (path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type), (header::CONTENT_SECURITY_POLICY, POLICY)], text)))
    })
}

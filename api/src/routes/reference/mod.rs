//! The API reference at `/docs`: Swagger UI over `/openapi.json`. Its files are built into the program.

use axum::{
    Router,
    http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    middleware::map_response,
    response::{Html, Response},
    routing::get,
};
use swagger_ui_dist::{ApiDefinition, OpenApiSource, generate_routes};

use crate::App;

const DOCUMENT: &str = "/openapi.json";
/// The page shares its origin with the dashboard, so it may run no inline script. That rules out the crate's own page.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                      connect-src 'self'; frame-ancestors 'none'; base-uri 'none'";

pub(super) fn serve() -> Router<App> {
    let start = format!("SwaggerUIBundle({{ url: '{DOCUMENT}', dom_id: '#routes', deepLinking: true }});");
    let assets =
        ApiDefinition { uri_prefix: "/docs/assets", api_definition: OpenApiSource::Uri(DOCUMENT), title: None };
    generate_routes(assets)
        .route("/docs", get(Html(include_str!("page.html"))))
        .route("/docs/start.js", get(([(CONTENT_TYPE, "text/javascript")], start)))
        .route_layer(map_response(async |reply: Response| ([(CONTENT_SECURITY_POLICY, POLICY)], reply)))
        .with_state(())
}

//! The route table.

mod admin;
mod agents;
mod conversations;
mod endpoint;
mod graph;
mod health;
mod layers;
mod mcp;
mod mem0;
mod mem0_options;
mod memories;
mod openai;
mod openapi;
mod options;
mod recall;
mod reference;
mod reminders;
mod turns;
mod uploads;
mod users;

use axum::{
    Router,
    http::{Method, StatusCode, Uri},
    middleware,
    response::Response,
};
use nightjar_service::Error;
use options::KnownOptions;
use serde_json::Value;

use crate::{
    app::App,
    dashboard,
    error::{ApiError, problem},
    outage,
    trace::trace,
};

/// The API's OpenAPI document.
pub fn document() -> Value {
    documented().1
}

/// The OpenAPI document, and all the routes that it describes but the proxy's.
fn documented() -> (Router<App>, Value) {
    let mut native = uploads::routes()
        .merge(conversations::routes())
        .merge(memories::routes())
        .merge(graph::routes())
        .merge(layers::routes())
        .merge(recall::routes())
        .merge(reminders::routes())
        .merge(agents::routes())
        .merge(turns::routes())
        .merge(users::routes())
        .merge(admin::routes())
        .merge(health::routes());
    openapi::add_agent_option(native.get_openapi_mut());
    let known = KnownOptions::of(native.get_openapi());
    let native = native.route_layer(middleware::from_fn_with_state(known, options::refuse_unknown));
    // mem0's routes check their own options, since its clients add some to every call.
    let (routes, document) = native.merge(mem0::routes()).split_for_parts();
    (routes, openapi::finish(document.merge_from(openai::routes().into_openapi())))
}

pub(crate) fn router(app: App) -> Router {
    let (documented, document) = documented();
    documented
        .merge(openapi::serve(&document))
        .merge(reference::serve())
        .merge(mcp::routes())
        .merge(dashboard::routes())
        .fallback(no_route)
        .layer(middleware::from_fn_with_state(app.service.watch_database(), outage::cut_short))
        // The proxy is outside that layer, since a chat goes on without Postgres.
        .merge(openai::routes())
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn(dashboard::present))
        .layer(middleware::from_fn_with_state(app.clone(), trace))
        .with_state(app)
}

async fn no_route(uri: Uri) -> ApiError {
    Error::not_found(format_args!("route {}; /openapi.json lists them all", uri.path())).into()
}

async fn wrong_method(method: Method, uri: Uri) -> Response {
    problem(StatusCode::METHOD_NOT_ALLOWED, format_args!("{} does not take {method}", uri.path()))
}

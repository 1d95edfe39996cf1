//! The route table. Each file holds the handlers and the JSON shapes of one resource.

mod answer;
mod blocks;
mod context;
mod decisions;
mod doctor;
mod edits;
mod entities;
mod episodes;
mod forget;
mod forgetting;
mod health;
mod imports;
mod jobs;
mod journeys;
mod keys;
mod llm;
mod mcp;
pub(crate) mod memories;
mod messages;
mod openapi;
mod options;
mod profile;
mod queues;
mod reference;
mod reprocess;
mod retractions;
mod search;
mod shares;
mod stats;
mod summaries;
mod transcripts;
mod transfers;
mod triplets;
mod users;
mod webhooks;
mod working_memory;

use axum::{
    Router,
    http::{Method, StatusCode, Uri},
    middleware,
};
use options::KnownOptions;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::{App, budget::keep_tab, problem::Problem, trace::trace};

pub(crate) type Routes = OpenApiRouter<App>;

fn native() -> Routes {
    Routes::new()
        .merge(transcripts::routes())
        .merge(imports::routes())
        .merge(messages::routes())
        .merge(memories::routes())
        .merge(edits::routes())
        .merge(shares::routes())
        .merge(forget::routes())
        .merge(forgetting::routes())
        .merge(stats::routes())
        .merge(retractions::routes())
        .merge(triplets::routes())
        .merge(entities::routes())
        .merge(decisions::routes())
        .merge(summaries::routes())
        .merge(episodes::routes())
        .merge(working_memory::routes())
        .merge(profile::routes())
        .merge(blocks::routes())
        .merge(search::routes())
        .merge(context::routes())
        .merge(answer::routes())
        .merge(users::routes())
        .merge(transfers::routes())
        .merge(reprocess::routes())
        .merge(llm::routes())
        .merge(journeys::routes())
        .merge(jobs::routes())
        .merge(queues::routes())
        .merge(keys::routes())
        .merge(webhooks::routes())
        .merge(doctor::routes())
        .merge(health::routes())
}

/// mem0's routes check their own options, since its clients add some to every call.
fn documented() -> (Router<App>, OpenApi) {
    let mut native = native();
    openapi::add_agent_option(native.get_openapi_mut());
    let known = KnownOptions::of(native.get_openapi());
    let native = native.route_layer(middleware::from_fn_with_state(known, options::refuse_unknown));
    native.merge(crate::mem0::routes()).split_for_parts()
}

pub(crate) fn router(app: App) -> Router {
    let (router, document) = documented();
    let api = router
        .merge(openapi::serve(document))
        .merge(reference::serve())
        .fallback(no_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn(keep_tab))
        .layer(middleware::from_fn_with_state(app.ledger.store().pulse(), crate::outage::cut_short))
        .layer(middleware::from_fn_with_state(app.clone(), trace))
        .with_state(app.clone());
    let mcp = mcp::routes(api.clone())
        .route_layer(middleware::from_fn(keep_tab))
        .route_layer(middleware::from_fn_with_state(app.clone(), trace));
    nightjar_dashboard::router(app.ledger.store().clone(), api.clone()).merge(mcp.with_state(app)).merge(api)
}

async fn no_route(uri: Uri) -> Problem {
    Problem::not_found(format_args!("route {}; /openapi.json lists them all", uri.path()))
}

async fn wrong_method(method: Method, uri: Uri) -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, format_args!("{} does not take {method}", uri.path()))
}

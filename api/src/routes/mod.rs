//! The route table. Each file holds the handlers and the JSON shapes of one resource.

mod answer;
mod context;
mod decisions;
mod entities;
mod health;
mod imports;
mod jobs;
mod keys;
pub(crate) mod memories;
mod messages;
mod openapi;
mod retractions;
mod search;
mod summaries;
mod transcripts;
mod triplets;
mod users;

use axum::{
    Router,
    http::{Method, StatusCode, Uri},
    middleware,
};
use utoipa_axum::router::OpenApiRouter;

use crate::{App, problem::Problem, trace::trace};

type Routes = OpenApiRouter<App>;

fn documented() -> Routes {
    Routes::new()
        .merge(transcripts::routes())
        .merge(imports::routes())
        .merge(messages::routes())
        .merge(memories::routes())
        .merge(retractions::routes())
        .merge(triplets::routes())
        .merge(entities::routes())
        .merge(decisions::routes())
        .merge(summaries::routes())
        .merge(search::routes())
        .merge(context::routes())
        .merge(answer::routes())
        .merge(users::routes())
        .merge(jobs::routes())
        .merge(keys::routes())
        .merge(health::routes())
}

pub(crate) fn router(app: App) -> Router {
    let (router, document) = documented().split_for_parts();
    router
        .merge(openapi::serve(document))
        .fallback(no_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn(trace))
        .with_state(app)
}

async fn no_route(uri: Uri) -> Problem {
    Problem::not_found(format_args!("route {}; /openapi.json lists them all", uri.path()))
}

async fn wrong_method(method: Method, uri: Uri) -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, format_args!("{} does not take {method}", uri.path()))
}

//! The route table. Each file holds the handlers and the JSON shapes of one resource.

mod answer;
mod context;
mod health;
mod jobs;
mod keys;
pub(crate) mod memories;
mod messages;
mod openapi;
mod search;
mod summaries;
mod transcripts;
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
        .merge(messages::routes())
        .merge(memories::routes())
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

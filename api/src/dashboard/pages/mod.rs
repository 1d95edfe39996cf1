//! The pages. Each gathers what its template shows.

mod chat;
mod explorer;
mod graph;
mod jobs;
mod journey;
mod memories;
mod overview;
mod users;
mod workers;

use axum::{Router, response::Redirect, routing::get};

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/", get(Redirect::to("/dashboard")))
        .route("/dashboard/", get(Redirect::to("/dashboard")))
        .route("/dashboard", get(overview::show))
        .route("/dashboard/jobs", get(jobs::list))
        .route("/dashboard/jobs/{id}", get(jobs::show))
        .route("/dashboard/transcripts/{id}", get(journey::show))
        .route("/dashboard/workers", get(workers::show))
        .route("/dashboard/chat", get(chat::show))
        .route("/dashboard/memory", get(users::list))
        .route("/dashboard/memory/search", get(users::search))
        .route("/dashboard/memory/memories", get(memories::list))
        .route("/dashboard/memory/memories/{id}", get(memories::show))
        .route("/dashboard/memory/conflicts", get(memories::conflicts))
        .route("/dashboard/memory/graph", get(graph::show))
        .route("/dashboard/memory/summaries", get(users::summaries))
        .route("/dashboard/memory/profile", get(users::profile))
        .route("/dashboard/memory/data", get(users::data))
}

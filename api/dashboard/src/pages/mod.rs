//! The pages. Each gathers what its template shows.

mod explorer;
mod graph;
mod jobs;
mod journey;
mod memories;
mod overview;
mod profile;
mod workers;

use axum::{Router, response::Redirect, routing::get};

use crate::Backend;

pub(crate) fn routes() -> Router<Backend> {
    Router::new()
        .route("/", get(Redirect::to("/dashboard")))
        .route("/dashboard/", get(Redirect::to("/dashboard")))
        .route("/dashboard", get(overview::show))
        .route("/dashboard/jobs", get(jobs::list))
        .route("/dashboard/jobs/{id}", get(jobs::show))
        .route("/dashboard/transcripts/{id}", get(journey::show))
        .route("/dashboard/workers", get(workers::show))
        .route("/dashboard/memory", get(explorer::users))
        .route("/dashboard/memory/search", get(explorer::search))
        .route("/dashboard/memory/memories", get(memories::list))
        .route("/dashboard/memory/memories/{id}", get(memories::show))
        .route("/dashboard/memory/conflicts", get(memories::conflicts))
        .route("/dashboard/memory/graph", get(graph::show))
        .route("/dashboard/memory/summaries", get(explorer::summaries))
        .route("/dashboard/memory/profile", get(profile::show))
        .route("/dashboard/memory/data", get(explorer::data))
}

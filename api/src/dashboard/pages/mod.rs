//! The pages. Each gathers what its template shows.

mod chat;
mod conflicts;
mod data;
mod explorer;
mod graph;
mod jobs;
mod journey;
mod memories;
mod messages;
mod overview;
mod profile;
mod search;
mod summaries;
mod users;
mod workers;

use std::str::FromStr;

use axum::{Router, extract::FromRequestParts, http::request::Parts, response::Redirect, routing::get};
pub(super) use jobs::statuses_reached;
use nightjar_service::Error;

use super::problem::NO_SUCH_PAGE;
use crate::{app::App, error::ApiError, extract};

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
        .route("/dashboard/memory/memories", get(memories::list))
        .route("/dashboard/memory/memories/{id}", get(memories::show))
        .route("/dashboard/memory/conflicts", get(conflicts::list))
        .route("/dashboard/memory/messages", get(messages::list))
        .route("/dashboard/memory/conversations", get(messages::conversations))
        .route("/dashboard/memory/search", get(search::search))
        .route("/dashboard/memory/context", get(search::context))
        .route("/dashboard/memory/graph", get(graph::show))
        .route("/dashboard/memory/summaries", get(summaries::list))
        .route("/dashboard/memory/profile", get(profile::show))
        .route("/dashboard/memory/forget", get(data::forget))
        .route("/dashboard/memory/data", get(data::show))
}

/// The `{id}` of a page's path. An address with anything else there is mistyped.
struct Id<T>(T);

impl<T: FromStr> FromRequestParts<App> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let id = extract::Id::<String>::from_request_parts(parts, app).await.ok().and_then(|id| id.0.parse().ok());
        id.map(Self).ok_or_else(|| Error::NotFound(NO_SUCH_PAGE.to_owned()).into())
    }
}

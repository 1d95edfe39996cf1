//! What the buttons do. Each calls the service, and returns to a page that says what came of it.

mod chats;
mod memories;
mod queues;

use axum::{Router, response::Response, routing::post};
use nightjar_service::{Admin, Writer};
use tracing::info;

use super::{
    link::{Link, within_dashboard},
    notice::Notice,
    session::Form,
};
use crate::{app::App, error::Result};

pub(super) const UPLOAD: &str = "/dashboard/actions/upload";

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/dashboard/actions/jobs", post(queues::change_jobs))
        .route("/dashboard/actions/matching-jobs", post(queues::change_matching_jobs))
        .route("/dashboard/actions/retry-transcript", post(queues::retry_transcript))
        .route("/dashboard/actions/queue", post(queues::change_queue))
        .route("/dashboard/actions/schedule", post(queues::run_schedule))
        .route("/dashboard/actions/add-memory", post(memories::add))
        .route("/dashboard/actions/correct-memory", post(memories::correct))
        .route("/dashboard/actions/pin-memory", post(memories::pin))
        .route("/dashboard/actions/archive-memory", post(memories::archive))
        .route("/dashboard/actions/delete-memory", post(memories::delete))
        .route("/dashboard/actions/settle", post(memories::settle))
        .route("/dashboard/actions/undo", post(memories::undo))
        .route("/dashboard/actions/forget", post(memories::forget))
        .route(UPLOAD, post(chats::upload))
        .route("/dashboard/actions/delete-upload", post(chats::delete_upload))
        .route("/dashboard/actions/delete-conversation", post(chats::delete_conversation))
        .route("/dashboard/actions/delete-message", post(chats::delete_message))
        .route("/dashboard/actions/erase", post(chats::erase))
        .route("/dashboard/actions/chat", post(chats::say))
}

impl Form {
    fn back(&self, notice: Notice, count: usize) -> Result<Response> {
        Ok(notice.on(within_dashboard(self.fields.get("back")), count))
    }

    /// One of the explorer's pages about the form's user.
    async fn explorer(&self, page: impl std::fmt::Display) -> Link {
        Link::explorer(self.fields.user(&self.session.caller).await, page)
    }

    /// Logs the action as the API does, with the queue or schedule that it is about.
    fn admin(&self, action: Notice, target: &str) -> Result<Admin> {
        let admin = self.session.caller.admin()?;
        info!(path = self.session.frame.path(), %action, target, "admin action");
        Ok(admin)
    }

    async fn writer(&self) -> Result<Writer> {
        Ok(self.session.caller.writer(self.fields.user(&self.session.caller).await)?)
    }
}

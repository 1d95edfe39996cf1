//! What the buttons do. Each makes one call to the service, and returns to a page that says what came of it.

use axum::{Json, Router, body::Body, http::HeaderMap, response::Redirect, routing::post};
use nightjar_protocol::{Action, ChatRequest, Columns, JobsChange, PostOptions, Settlement, Wait};
use nightjar_service::{Admin, Error, Post, Writer};
use serde_json::{Value, json};
use tracing::info;

use super::{
    link::{Link, within_dashboard},
    notice::Notice,
    session::{Form, Session},
};
use crate::{app::App, error::Result, extract};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/dashboard/actions/jobs", post(change_jobs))
        .route("/dashboard/actions/queue", post(change_queue))
        .route("/dashboard/actions/schedule", post(run_schedule))
        .route("/dashboard/actions/settle", post(settle))
        .route("/dashboard/actions/undo", post(undo))
        .route("/dashboard/actions/erase", post(erase))
        .route("/dashboard/actions/chat", post(chat))
}

impl Form {
    fn back(&self, notice: Notice, count: usize) -> Redirect {
        notice.on(within_dashboard(self.fields.get("back")), count)
    }

    /// Logs the action as the API does, with the queue or schedule that it is about.
    fn admin(&self, action: Notice, target: &str) -> Result<Admin> {
        let admin = self.session.caller.admin()?;
        info!(path = self.session.frame.path(), %action, target, "admin action");
        Ok(admin)
    }

    fn writer(&self) -> Result<Writer> {
        Ok(self.session.caller.writer(self.fields.get("user"))?)
    }
}

/// The form names jobs by `id`, or has the fields of a filter.
async fn change_jobs(form: Form) -> Result<Redirect> {
    let (action, ids, filter) = (form.fields.required("action")?, form.fields.all("id")?, form.fields.job_filter()?);
    let notice = if action == Action::Retry { Notice::Retry } else { Notice::Cancel };
    let admin = form.admin(notice, form.fields.get("queue"))?;
    if ids.is_empty() && filter.status.is_none() {
        return Ok(form.back(notice, 0));
    }
    Ok(form.back(notice, admin.change_jobs(JobsChange::new(action, ids, filter)).await?.changed))
}

async fn change_queue(form: Form) -> Result<Redirect> {
    let action @ (Notice::Pause | Notice::Resume) = form.fields.required("action")? else {
        return Err(Error::invalid("a queue can only be paused or resumed").into());
    };
    let admin = form.admin(action, form.fields.get("queue"))?;
    admin.set_paused(form.fields.required("queue")?, matches!(action, Notice::Pause)).await?;
    Ok(form.back(action, 1))
}

async fn run_schedule(form: Form) -> Result<Redirect> {
    let name = form.fields.get("name");
    form.admin(Notice::Run, name)?.run_schedule(name).await?;
    Ok(form.back(Notice::Run, 1))
}

async fn settle(form: Form) -> Result<Redirect> {
    let settlement = Settlement { keep: form.fields.all("keep")? };
    form.writer()?.settle_conflict(form.fields.required("id")?, settlement).await?;
    Ok(form.back(Notice::Settle, 1))
}

async fn undo(form: Form) -> Result<Redirect> {
    form.writer()?.undo_decision(form.fields.required("id")?).await?;
    Ok(form.back(Notice::Undo, 1))
}

async fn erase(form: Form) -> Result<Redirect> {
    if form.fields.get("confirm") != form.fields.get("user") {
        return Err(Error::invalid("what you typed is not the user's id, so nothing was erased").into());
    }
    let job = form.writer()?.erase().await?.job;
    Ok(Notice::Erase.on(Link::new(format_args!("/dashboard/jobs/{job}")), 1))
}

/// It returns to the conversation's latest turns, where the page follows the new one.
async fn chat(form: Form) -> Result<Redirect> {
    let [user, agent, conversation, message] =
        ["user", "agent", "conversation", "message"].map(|name| form.fields.get(name));
    let request = ChatRequest {
        agent: Some(agent.to_owned()),
        message: message.to_owned(),
        conversation: form.fields.optional("conversation")?,
    };
    form.writer()?.chat(request, None, Wait::default()).await?;
    Ok(Redirect::to(&Link::chat(user, agent, conversation).to_string()))
}

/// The page's script sends the file as the body, and is told which page to open next.
pub(super) async fn upload(session: Session, headers: HeaderMap, file: Body) -> Result<Json<Value>> {
    session.authorize(headers.get("csrf-token").and_then(|token| token.to_str().ok()).unwrap_or_default())?;
    let Session { caller, query, .. } = session;
    let options = PostOptions {
        speaker: query.optional("speaker")?,
        timezone: query.optional("timezone")?,
        date_order: query.optional("date_order")?,
        encoding: query.optional("encoding")?,
        bulk: true,
        whole: true,
        ..PostOptions::default()
    };
    let post = Post { body: extract::upload(&headers, file), options, columns: Columns::default(), idempotency: None };
    let posted = caller.writer(query.get("user"))?.post_transcript(post, Wait::default()).await?;
    Ok(Json(json!({"next": format!("/dashboard/transcripts/{}", posted.id)})))
}

//! Actions that add or delete what a user has said.

use axum::{
    Json,
    body::Body,
    http::HeaderMap,
    response::{Redirect, Response},
};
use nightjar_protocol::{ChatRequest, Columns, PostOptions, Wait};
use nightjar_service::{Error, Post};
use serde_json::{Value, json};

use crate::{
    dashboard::{
        link::Link,
        notice::Notice,
        session::{Form, Session},
    },
    error::Result,
    extract,
};

/// The page's script sends the file as the body, and is told which page to open next.
pub(super) async fn upload(session: Session, headers: HeaderMap, file: Body) -> Result<Json<Value>> {
    session.authorize(headers.get("csrf-token").and_then(|token| token.to_str().ok()).unwrap_or_default())?;
    let Session { caller, query, .. } = session;
    let (user, timezone) = (caller.writer(query.get("user"))?, query.typed("timezone")?);
    let zone = timezone.unwrap_or(user.zone().await?);
    let options = PostOptions {
        speaker: query.typed("speaker")?,
        timezone,
        date_order: query.optional("date_order")?,
        encoding: query.typed("encoding")?,
        started_at: query.optional("started_at")?.map(|day| zone.start_of(day)),
        ..PostOptions::default()
    };
    let post = Post { body: extract::upload(&headers, file), options, columns: Columns::default(), idempotency: None };
    Ok(Json(json!({"next": format!("/dashboard/transcripts/{}", user.upload_transcript(post).await?.id)})))
}

pub(super) async fn delete_upload(form: Form) -> Result<Response> {
    form.session.caller.delete_transcript(form.fields.required("id")?).await?;
    form.back(Notice::DeleteUpload, 1)
}

pub(super) async fn delete_conversation(form: Form) -> Result<Response> {
    form.writer().await?.delete_conversation(form.fields.get("conversation")).await?;
    Ok(Notice::DeleteConversation.on(form.explorer("conversations").await, 1))
}

pub(super) async fn delete_message(form: Form) -> Result<Response> {
    form.writer().await?.delete_message(form.fields.required("id")?).await?;
    form.back(Notice::DeleteMessage, 1)
}

pub(super) async fn erase(form: Form) -> Result<Response> {
    if form.fields.get("confirm").trim() != form.fields.get("user").trim() {
        return Err(Error::invalid("what you typed is not the user's id, so nothing was erased").into());
    }
    let job = form.writer().await?.erase().await?.job;
    Ok(Notice::Erase.on(Link::new(format_args!("/dashboard/jobs/{job}")), 1))
}

/// It returns to the conversation's latest turns, where the page follows the new one.
pub(super) async fn say(form: Form) -> Result<Redirect> {
    let [user, agent, conversation, message] =
        ["user", "agent", "conversation", "message"].map(|name| form.fields.get(name));
    let request = ChatRequest {
        agent: Some(agent.to_owned()),
        message: message.to_owned(),
        conversation: form.fields.optional("conversation")?,
    };
    form.writer().await?.chat(request, None, Wait::default()).await?;
    Ok(Redirect::to(&Link::chat(user, agent, conversation).to_string()))
}

//! The routes whose request or reply is a file: transcripts, export and import.

use axum::{
    body::Body,
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use itertools::Itertools;
use nightjar_protocol::{Backfill, Columns, Imported, PostOptions, TranscriptReply, Wait};
use nightjar_service::{Caller, IdempotencyKey, Post, Reader, Upload, Writer};
use utoipa_axum::routes;

use super::endpoint::{Routes, respond};
use crate::{
    auth::Authorized,
    error::Result,
    extract::{Query, header_text, upload},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(post_transcript))
        .routes(routes!(post_for_many_users))
        .routes(routes!(export_user))
        .routes(routes!(import_user))
}

/// Post a transcript
///
/// The body is the chat as you have it, and its format is detected from the bytes. Messages that are already stored are
/// not stored again, so a chat can be posted an exchange at a time, or whole each time. Posting it again with
/// `speaker`, `timezone` or `date_order` applies them to what is stored.
#[utoipa::path(
    post, path = "/v1/users/{user}/transcripts", tag = "Transcripts",
    params(
        Authorized<Writer>, PostOptions, Columns, Wait,
        ("Idempotency-Key" = Option<String>, Header, description = "Makes it safe to send this request again."),
    ),
    request_body(
        content = String, content_type = "application/octet-stream",
        example = r#"{"conversation": "c1", "messages": [{"role": "user", "content": "I moved to Lisbon last week."}]}"#,
    ),
    responses((status = ACCEPTED, description = "The messages and their jobs are committed.", body = TranscriptReply)),
)]
async fn post_transcript(
    Authorized(user): Authorized<Writer>,
    Query(wait): Query<Wait>,
    request: Request,
) -> Result<Response> {
    Ok(respond(StatusCode::ACCEPTED, user.post_transcript(post(request)?, wait).await?))
}

/// Post the chats of many users
///
/// A column or key such as `user_id` says whose each row or conversation is. This is always a bulk import, and times
/// with no offset are in `timezone`, else UTC. The whole file is checked first, and then each user's share is committed
/// on its own, so after a failure the file can be posted again.
#[utoipa::path(
    post, path = "/v1/transcripts", tag = "Transcripts",
    params(
        PostOptions, Columns,
        ("Idempotency-Key" = Option<String>, Header, description = "Makes it safe to send this request again."),
    ),
    request_body(content = String, content_type = "application/octet-stream", example = "user_id,role,text\nmaya,user,I keep bees."),
    responses((status = ACCEPTED, description = "Every user's messages and jobs are committed.", body = Backfill)),
)]
async fn post_for_many_users(Authorized(caller): Authorized<Caller>, request: Request) -> Result<Response> {
    Ok(respond(StatusCode::ACCEPTED, caller.backfill(post(request)?).await?))
}

fn post(request: Request) -> Result<Post> {
    let (parts, body) = request.into_parts();
    let (Query(columns), Query(options)) = (Query::of(&parts.uri)?, Query::of(&parts.uri)?);
    let idempotency = header_text(&parts.headers, "Idempotency-Key")?.map(|key| {
        // A repeat may wait for another time, and is still the same request.
        let options = parts.uri.query().unwrap_or_default().split('&').filter(|option| !option.starts_with("wait="));
        IdempotencyKey { key: key.to_owned(), options: options.sorted_unstable().join("&") }
    });
    Ok(Post { body: upload(&parts.headers, body), options, columns, idempotency })
}

/// Export a user
///
/// All that they have, as it stood at one moment. The last line is `{"end": ROWS}`, and a file without it is cut short.
#[utoipa::path(
    get, path = "/v1/users/{user}/export", tag = "Users", params(Authorized<Reader>),
    responses((status = OK, description = "JSON Lines, streamed.", body = String, content_type = "application/x-ndjson")),
)]
async fn export_user(Authorized(user): Authorized<Reader>) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(user.export().await?)))
}

/// Import a user
///
/// The body is an export from this or any earlier release. It makes a new user, whole or not at all, whose records have
/// new ids. They can be read and searched by keyword at once, and are embedded in the background.
#[utoipa::path(
    post, path = "/v1/users/{user}/import", tag = "Users", params(Authorized<Writer>),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = CREATED, description = "What was stored.", body = Imported)),
)]
async fn import_user(Authorized(user): Authorized<Writer>, body: Body) -> Result<Response> {
    Ok(respond(StatusCode::CREATED, user.import(Upload::new(body.into_data_stream(), None)).await?))
}

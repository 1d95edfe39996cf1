//! The routes of a turn that read a header: starting one, and streaming its events.

use axum::{
    http::HeaderMap,
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures::StreamExt;
use nightjar_core::TurnId;
use nightjar_protocol::{AgentTurn, ChatRequest, TurnEvent, Wait};
use nightjar_service::{Error, Reader, Writer};
use utoipa_axum::routes;

use super::endpoint::Routes;
use crate::{
    auth::Authorized,
    error::Result,
    extract::{Id, Json, Query, header_text},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(chat)).routes(routes!(stream_turn_events))
}

/// Send a message to an agent
///
/// This queues a turn behind the others of its conversation. To learn how it ends, `wait` here or on the turn, stream its
/// events, or subscribe a webhook to `turn.done` and `turn.failed`. It needs the LLM stage `chat`.
#[utoipa::path(
    post, path = "/v1/users/{user}/chat", tag = "Agents", request_body = ChatRequest,
    params(
        Authorized<Writer>, Wait,
        ("Idempotency-Key" = Option<String>, Header, description = "Makes it safe to send this request again."),
    ),
    responses((status = OK, description = "The turn as it stands.", body = AgentTurn)),
)]
async fn chat(
    Authorized(user): Authorized<Writer>,
    Query(wait): Query<Wait>,
    headers: HeaderMap,
    Json(request): Json<ChatRequest>,
) -> Result<axum::Json<AgentTurn>> {
    let key = header_text(&headers, "Idempotency-Key")?.map(str::to_owned);
    Ok(axum::Json(user.chat(request, key, wait).await?))
}

/// Stream a turn's events
///
/// The stream starts at the turn's first event, and closes after `end`. If it closes sooner, connect again with
/// `Last-Event-ID`.
#[utoipa::path(
    get, path = "/v1/users/{user}/turns/{id}/events", tag = "Agents",
    params(
        Authorized<Reader>, Id<TurnId>,
        ("Last-Event-ID" = Option<u32>, Header, description = "The id of the last event that you have."),
    ),
    responses((
        status = OK, description = "Server-sent events, each with this as its `data`.", body = TurnEvent,
        content_type = "text/event-stream",
    )),
)]
async fn stream_turn_events(
    Authorized(user): Authorized<Reader>,
    Id(id): Id<TurnId>,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    let seen = header_text(&headers, "Last-Event-ID")?.map_or(Ok(0), str::parse);
    let seen = seen.map_err(|_| Error::invalid("`Last-Event-ID` did not come from this stream"))?;
    let sent = |(number, event): (usize, TurnEvent)| {
        Event::default().id(number.to_string()).event(<&str>::from(&event)).json_data(event)
    };
    Ok(Sse::new(user.turn_events(id, seen).await?.map(sent)).keep_alive(KeepAlive::default()))
}

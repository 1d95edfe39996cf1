//! The routes of OpenAI's protocol. Their bodies are the provider's own, so no type here describes them.

use axum::{
    body::Body,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    middleware,
    response::{IntoResponse, Response},
};
use nightjar_protocol::{MemoryOutcome, Problem, ProxyHeaders, decode};
use nightjar_service::{Caller, ChatKey, Error, Relayed};
use serde_json::{Value, json};
use utoipa_axum::routes;

use super::{endpoint::Routes, options};
use crate::{app::App, auth, error::Result, extract::upload};

pub(super) fn routes() -> Routes {
    let routes = Routes::new().routes(routes!(chat_completions)).routes(routes!(list_models));
    routes.route_layer(middleware::map_response(add_openai_error))
}

/// Chat with memory
///
/// Takes OpenAI's request, adds the user's context to its system prompt, and relays it to the LLM of the stage `chat`.
/// The provider's reply comes back unchanged, streamed or not, and so do its errors. The new messages and the reply are
/// then stored.
#[utoipa::path(
    post, path = "/v1/chat/completions", tag = "OpenAI", params(ProxyHeaders),
    request_body(
        content = Object,
        example = json!({"user": "maya", "messages": [{"role": "user", "content": "What should I cook?"}]}),
    ),
    responses((
        status = OK, description = "The provider's completion.",
        content((Object = "application/json"), (String = "text/event-stream")),
        headers(("x-nightjar-memory" = String, description = "`ok`, `partial`, `timeout`, `unavailable` or `off`.")),
    )),
)]
async fn chat_completions(State(app): State<App>, request: Request) -> Result<Response> {
    let (parts, body) = request.into_parts();
    let (caller, outage) = authenticate(&app, &parts).await?;
    let (outcome, reply) =
        caller.relay_chat(upload(&parts.headers, body), own_headers(&parts.headers)?, outage).await?;
    // nginx would otherwise hold a stream back until it has a buffer's worth.
    Ok(([(MemoryOutcome::HEADER, outcome.into()), ("x-accel-buffering", "no")], pass_on(reply)).into_response())
}

/// List the chat models
#[utoipa::path(
    get, path = "/v1/models", tag = "OpenAI",
    responses((status = OK, description = "The provider's list.", body = Object)),
)]
async fn list_models(State(app): State<App>, request: Parts) -> Result<Response> {
    Ok(pass_on(authenticate(&app, &request).await?.0.chat_models().await?))
}

async fn authenticate(app: &App, request: &Parts) -> Result<(Caller, Option<MemoryOutcome>)> {
    let ChatKey { key, outage } = app.service.authenticate_for_chat(&auth::secret(request)?.into()).await?;
    options::check(&request.uri, &[""; 0])?;
    Ok((auth::caller(app, request, key.into()), outage))
}

/// A misspelt one is refused, since ignoring `X-Nightjar-Agnet` would make a private chat public.
fn own_headers(headers: &HeaderMap) -> Result<ProxyHeaders> {
    let mut own = serde_json::Map::new();
    for (name, value) in headers.iter().filter(|(name, _)| name.as_str().starts_with(ProxyHeaders::PREFIX)) {
        let text =
            str::from_utf8(value.as_bytes()).map_err(|_| Error::invalid(format_args!("`{name}` is not UTF-8")))?;
        if own.insert(name.to_string(), text.into()).is_some() {
            return Err(Error::invalid(format_args!("the header `{name}` is given twice")).into());
        }
    }
    Ok(decode(&Value::Object(own)).map_err(|error| Error::invalid(format_args!("in the headers: {error}")))?)
}

fn pass_on(Relayed { status, headers, body }: Relayed) -> Response {
    (status, headers, Body::from_stream(body)).into_response()
}

/// OpenAI's clients show only `error.message`, so each of Nightjar's own problems gets that member too.
async fn add_openai_error(response: Response) -> Response {
    let Some(problem) = response.extensions().get::<Problem>() else { return response };
    let mut document = json!(problem);
    document["error"] = json!({"message": problem.detail, "type": "nightjar_error"});
    let (mut parts, _) = response.into_parts();
    parts.headers.remove(header::CONTENT_LENGTH);
    // They retry a 409 by default, and here that means that no LLM is set.
    if parts.status == StatusCode::CONFLICT {
        parts.headers.insert("x-should-retry", HeaderValue::from_static("false"));
    }
    Response::from_parts(parts, document.to_string().into())
}

//! Posting a transcript, and following it through the workers.

use axum::{
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, StatusCode},
};
use bytes::Bytes;
use nightjar_core::{Timestamp, TranscriptId, Zone, clock};
use nightjar_store::{Transcript, UserScope};
use nightjar_transcript::{Columns, DateOrder, Format, Options};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Caller, UserPath, Writer},
    extract::{Json, Path, Query, check_name, read_body},
    ingest::{self, Idempotency, Intake, Receipt, progress::Progress},
    problem::{Problem, Result},
    waiting::Wait,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(post_transcript)).routes(routes!(get_transcript))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct PostOptions {
    /// Your name for the conversation. Posts under one name add to one conversation.
    conversation: Option<String>,
    /// The agent or persona that the user spoke with.
    agent: Option<String>,
    /// Skips detecting the format from the bytes.
    #[param(inline)]
    format: Option<Format>,
    /// The zone of times that have none, and of words such as "yesterday". The default is the user's, else UTC. The
    /// first one given becomes the user's.
    #[param(inline)]
    timezone: Option<Zone>,
    /// The time of messages that have none. The default is the time of receipt.
    #[param(value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    /// Settles dates such as 03/04/2024.
    #[param(inline)]
    date_order: Option<DateOrder>,
    /// The name under which the user speaks, in a chat of several humans.
    speaker: Option<String>,
    /// Takes every message that has no id as new. Send an `Idempotency-Key` with it.
    #[serde(default)]
    append: bool,
    /// Lets live chat go first.
    #[serde(default)]
    bulk: bool,
    /// `false` stores the messages for search, and extracts nothing from them.
    remember: Option<bool>,
}

#[derive(Debug, Serialize, ToSchema)]
struct TranscriptReply {
    id: TranscriptId,
    #[serde(flatten)]
    receipt: Receipt,
    #[serde(flatten)]
    progress: Progress,
    trace_id: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl TranscriptReply {
    async fn of(app: &App, user: &UserScope, transcript: &Transcript) -> Result<Self> {
        Ok(Self {
            id: transcript.id,
            receipt: Receipt::of(transcript)?,
            progress: Progress::read(&app.ledger, user, transcript).await?,
            trace_id: transcript.trace_id.clone(),
            created_at: transcript.created_at,
        })
    }
}

/// Post a transcript
///
/// The body is the chat as you have it, and its format is detected from the bytes. Messages that are already stored are
/// not stored again, so a growing chat can be posted whole each time.
#[utoipa::path(
    post, path = "/v1/users/{user}/transcripts", tag = "Transcripts",
    params(
        UserPath, PostOptions, Columns,
        ("Idempotency-Key" = Option<String>, Header, description = "Makes it safe to send this request again."),
    ),
    request_body(
        content = String, content_type = "application/octet-stream",
        example = r#"{"conversation": "c1", "messages": [{"role": "user", "content": "I moved to Lisbon last week."}]}"#,
    ),
    responses((status = ACCEPTED, description = "The messages and their jobs are committed.", body = TranscriptReply)),
)]
async fn post_transcript(
    State(app): State<App>,
    writer: Writer,
    mut post: Post,
) -> Result<(StatusCode, Json<TranscriptReply>)> {
    if post.intake.zone.is_none() {
        post.options.zone = writer.find().await?.and_then(|user| user.user().zone).unwrap_or_default();
    }
    let (parsed, intake) = post.parse().await?;
    let (user, transcript) = ingest::accept(&writer, parsed, &intake).await?;
    Ok((StatusCode::ACCEPTED, Json(TranscriptReply::of(&app, &user, &transcript).await?)))
}

/// A posted transcript and its options, not yet parsed.
pub(super) struct Post {
    bytes: Bytes,
    pub options: Options,
    pub intake: Intake,
}

impl FromRequest<App> for Post {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let Query(columns) = Query::from_request_parts(&mut parts, app).await?;
        let Query(given) = Query::from_request_parts(&mut parts, app).await?;
        let PostOptions {
            conversation,
            agent,
            format,
            timezone,
            started_at,
            date_order,
            speaker,
            append,
            bulk,
            remember,
        } = given;
        for (field, name) in [("conversation", &conversation), ("agent", &agent), ("speaker", &speaker)] {
            name.iter().try_for_each(|name| check_name(field, name))?;
        }
        let bytes = read_body(&parts.headers, body, app.limits.max_body_bytes).await?;
        let intake = Intake {
            agent,
            speaker: speaker.clone(),
            zone: timezone,
            default_time: started_at.unwrap_or_else(clock::now),
            append,
            remember: remember.unwrap_or(true),
            bulk,
            idempotency: idempotency(&parts.headers, parts.uri.query().unwrap_or_default(), &bytes)?,
            labels: None,
        };
        let (zone, limits) = (timezone.unwrap_or_default(), app.limits);
        let options = Options {
            conversation,
            format,
            zone,
            started_at,
            date_order,
            speaker,
            columns,
            limits,
            ..Options::default()
        };
        Ok(Self { bytes, options, intake })
    }
}

impl Post {
    pub(super) async fn parse(self) -> Result<(nightjar_transcript::Transcript, Intake)> {
        let Self { bytes, options, intake } = self;
        Ok((tokio::task::spawn_blocking(move || nightjar_transcript::parse(&bytes, &options)).await??, intake))
    }
}

fn idempotency(headers: &HeaderMap, query: &str, body: &[u8]) -> Result<Option<Idempotency>> {
    let Some(key) = headers.get("idempotency-key") else { return Ok(None) };
    let key = str::from_utf8(key.as_bytes()).map_err(|_| Problem::invalid("`Idempotency-Key` is not UTF-8"))?;
    check_name("Idempotency-Key", key)?;
    let mut options: Vec<_> = query.split('&').collect();
    options.sort_unstable();
    let request_hash = Sha256::new().chain_update(options.join("&")).chain_update("\n").chain_update(body).finalize();
    Ok(Some(Idempotency { key: key.to_owned(), request_hash: request_hash.to_vec() }))
}

/// Get a transcript's status
#[utoipa::path(
    get, path = "/v1/transcripts/{id}", tag = "Transcripts", params(("id" = TranscriptId, Path), Wait),
    responses((status = OK, description = "How far it has got.", body = TranscriptReply)),
)]
async fn get_transcript(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<TranscriptId>,
    Query(wait): Query<Wait>,
) -> Result<Json<TranscriptReply>> {
    let (user, transcript) = find_transcript(&caller, id).await?;
    let look = || TranscriptReply::of(&app, &user, &transcript);
    wait.until(&app.shutdown, look, |reply| reply.progress.is_final()).await.map(Json)
}

pub(super) async fn find_transcript(caller: &Caller, id: TranscriptId) -> Result<(UserScope, Transcript)> {
    let found = caller.tenant.transcript(id).await?.filter(|(user, _)| caller.reaches(user.user().name.as_deref()));
    found.ok_or_else(|| Problem::not_found(format_args!("transcript {id}")))
}

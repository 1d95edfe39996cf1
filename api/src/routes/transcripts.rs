//! Posting a transcript, and following it through the workers.

use axum::{
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, StatusCode},
};
use bytes::Bytes;
use nightjar_core::{Timestamp, TranscriptId, Zone, clock};
use nightjar_store::{Transcript, UserScope};
use nightjar_transcript::{Columns, DateOrder, Encoding, Format, Options, repost::Reading};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Caller, UserPath, Writer},
    budget::{claim_unpacked, read_body},
    extract::{Json, Path, Query, check_name},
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
    /// The encoding of a file that has no byte-order mark, as a WHATWG label such as `windows-1251`. The default is UTF-8.
    #[param(inline)]
    encoding: Option<Encoding>,
    /// The name under which the user speaks, in a chat of several humans.
    speaker: Option<String>,
    /// Takes every message that has no id as new. Send an `Idempotency-Key` with it.
    #[serde(default)]
    append: bool,
    /// Takes even one exchange for a whole chat, as a file is. It joins no other, and is known whenever it comes again.
    #[serde(default)]
    whole: bool,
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
    async fn after(wait: Wait, app: &App, user: &UserScope, transcript: &Transcript) -> Result<Json<Self>> {
        wait.until(&app.shutdown, || Self::of(app, user, transcript), |reply| reply.progress.is_final()).await.map(Json)
    }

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
/// not stored again, so a chat can be posted an exchange at a time, or whole each time. Posting it again with
/// `speaker`, `timezone` or `date_order` applies them to what is stored.
#[utoipa::path(
    post, path = "/v1/users/{user}/transcripts", tag = "Transcripts",
    params(
        UserPath, PostOptions, Columns, Wait,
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
    Query(wait): Query<Wait>,
    mut post: Post,
) -> Result<(StatusCode, Json<TranscriptReply>)> {
    wait.check()?;
    if !post.intake.reading.zone_given {
        post.options.zone = writer.find().await?.and_then(|user| user.user().zone).unwrap_or_default();
    }
    let (parsed, intake) = post.parse(&writer.caller).await?;
    let (user, transcript) = ingest::accept(&writer, parsed, &intake).await?;
    writer.caller.tab.settle();
    Ok((StatusCode::ACCEPTED, TranscriptReply::after(wait, &app, &user, &transcript).await?))
}

/// A posted transcript and its options, not yet parsed.
pub(super) struct Post {
    bytes: Bytes,
    pub options: Options,
    intake: Intake,
}

impl FromRequest<App> for Post {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let Query(columns) = Query::from_request_parts(&mut parts, app).await?;
        let Query(given) = Query::<PostOptions>::from_request_parts(&mut parts, app).await?;
        let PostOptions { conversation, format, timezone, started_at, date_order, encoding, speaker, .. } = given;
        for (field, name) in [("conversation", &conversation), ("speaker", &speaker)] {
            name.iter().try_for_each(|name| check_name(field, name))?;
        }
        let bytes = read_body(&parts, body, app.limits.max_body_bytes).await?;
        let (zone, limits) = (timezone.unwrap_or_default(), app.limits);
        let intake = Intake {
            speaker: speaker.clone(),
            reading: Reading { zone, zone_given: timezone.is_some(), date_order },
            default_time: started_at.unwrap_or_else(clock::now),
            append: given.append,
            whole: given.whole,
            several: false,
            remember: given.remember.unwrap_or(true),
            bulk: given.bulk,
            idempotency: idempotency(&parts.headers, parts.uri.query().unwrap_or_default(), &bytes)?,
            labels: None,
        };
        let options = Options {
            conversation,
            format,
            zone,
            started_at,
            date_order,
            encoding,
            speaker,
            columns,
            limits,
            ..Options::default()
        };
        Ok(Self { bytes, options, intake })
    }
}

impl Post {
    /// Stops soon after the caller has left, and holds the post's share of the budget until then.
    pub(super) async fn parse(self, caller: &Caller) -> Result<(nightjar_transcript::Transcript, Intake)> {
        let Self { bytes, mut options, mut intake } = self;
        options.agent = caller.viewer().agent().map(str::to_owned);
        intake.reading.zone = options.zone;

        let (body, limits) = (bytes.clone(), options.limits);
        let unpacked = spawn_blocking(move || nightjar_transcript::weight(&body, &limits) - body.len() as u64).await?;
        claim_unpacked(caller, usize::try_from(unpacked).unwrap_or(usize::MAX)).await?;

        let (left, tab) = (CancellationToken::new(), caller.tab.clone());
        let _on_leaving = left.clone().drop_guard();
        let parse = move || {
            let _held = tab;
            nightjar_transcript::parse_while(&bytes, &options, &|| !left.is_cancelled())
        };
        let transcript = spawn_blocking(parse).await??;
        intake.several = transcript.conversations.len() > 1;
        Ok((transcript, intake))
    }
}

fn idempotency(headers: &HeaderMap, query: &str, body: &[u8]) -> Result<Option<Idempotency>> {
    let Some(key) = headers.get("idempotency-key") else { return Ok(None) };
    let key = str::from_utf8(key.as_bytes()).map_err(|_| Problem::invalid("`Idempotency-Key` is not UTF-8"))?;
    check_name("Idempotency-Key", key)?;
    // How long the caller waits is no part of what it asks for.
    let mut options: Vec<_> = query.split('&').filter(|option| !option.starts_with("wait=")).collect();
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
    TranscriptReply::after(wait, &app, &user, &transcript).await
}

pub(super) async fn find_transcript(caller: &Caller, id: TranscriptId) -> Result<(UserScope, Transcript)> {
    let found = caller.tenant.transcript(id).await?.filter(|(user, _)| caller.reaches(user.user().name.as_deref()));
    found.ok_or_else(|| Problem::not_found(format_args!("transcript {id}")))
}

//! `add`: posting messages to be read, or storing them as they are.

use nightjar_core::{Role, Timestamp, clock};
use nightjar_curation::{self as curation, NewMemory};
use nightjar_store::{Labels, MessageState, StubFilter};
use nightjar_transcript::{
    self as posted, Format, Options, Transcript,
    repost::{self, Reading},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    events::{self, Change, EventId, EventStatus},
    options::{Body, OutputFormat, Results},
    scope::{CONVERSATION_PREFIX, EntityType, Scope},
    time::When,
};
use crate::{
    access::{Caller, Writer},
    admission::{Backlog, admit},
    extract::Json,
    ingest::{self, Intake},
    problem::{Problem, Result},
    routes::Routes,
};

const MAX_MESSAGES: usize = 5_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(mem0_add)).routes(routes!(mem0_add_v1))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Add)]
struct Add {
    /// Those that the last `add` in this scope ended with are not stored again, so a growing chat can be sent whole.
    messages: Vec<Message>,
    user_id: Option<String>,
    agent_id: Option<String>,
    app_id: Option<String>,
    run_id: Option<String>,
    /// Another place for the four ids.
    #[serde(default)]
    #[schema(value_type = Object)]
    filters: Map<String, Value>,
    /// Goes on every memory that the call gives.
    #[serde(default)]
    #[schema(value_type = Object)]
    metadata: Map<String, Value>,
    /// False stores the text of each of the user's messages as a memory, or else of each of the assistant's.
    infer: Option<bool>,
    /// When it was said.
    timestamp: Option<When>,
    expiration_date: Option<When>,
    /// False holds the reply until the memories are made.
    async_mode: Option<bool>,
    #[serde(default)]
    output_format: OutputFormat,
}

#[derive(Debug, Deserialize, ToSchema)]
#[schema(as = Mem0Message)]
struct Message {
    #[schema(example = "user")]
    role: String,
    /// Text, or a list of text parts.
    #[serde(default)]
    #[schema(example = "I keep bees on the roof.")]
    content: Value,
    name: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Added)]
struct Added {
    message: &'static str,
    status: EventStatus,
    event_id: EventId,
    /// Left out while the status is `PENDING`.
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<Vec<Change>>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Mem0Outcome)]
enum Outcome {
    Pending(Added),
    Made(Change),
}

/// add
#[utoipa::path(
    post, path = "/v3/memories/add/", tag = "mem0", request_body = Add,
    responses((status = OK, description = "The messages are stored.", body = Added)),
)]
async fn mem0_add(caller: Caller, Body(request): Body<Add>) -> Result<Json<Added>> {
    add(caller, request).await.map(Json)
}

/// add, in older clients
#[utoipa::path(
    post, path = "/v1/memories/", tag = "mem0", request_body = Add,
    responses((status = OK, description = "The memories, or the event that will make them.", body = Results<Outcome>)),
)]
async fn mem0_add_v1(caller: Caller, Body(request): Body<Add>) -> Result<Json<Results<Outcome>>> {
    let format = request.output_format;
    Ok(Json(format.of(match add(caller, request).await? {
        Added { results: Some(made), .. } => made.into_iter().map(Outcome::Made).collect(),
        pending => vec![Outcome::Pending(pending)],
    })))
}

async fn add(caller: Caller, request: Add) -> Result<Added> {
    let scope = request.scope()?;
    let writer = caller.writer(scope.holder()?)?.acting_as(scope.agent_id.as_deref())?;
    let expires_at = request.expiration_date.map(|date| date.end);
    let labels = Labels { tags: scope.tags(), metadata: request.metadata.clone().into(), expires_at };
    let labels = curation::checked_labels(labels)?;
    let mut transcript = parse(&writer, &scope, request.messages).await?;
    let said_at = request.timestamp.map_or_else(clock::now, |when| when.start);
    curation::check_said("timestamp", said_at)?;

    if request.infer == Some(false) {
        let (agent, tags, metadata) = (scope.agent_id, labels.tags, request.metadata);
        let common = NewMemory { said_at: Some(said_at), agent, tags, metadata, expires_at, ..NewMemory::default() };
        return Ok(Added::done(EventId::DONE, store_verbatim(&writer, transcript, common).await?));
    }
    let mut is_retry = false;
    for conversation in &mut transcript.conversations {
        is_retry = drop_known(&writer, conversation, &labels, request.timestamp.map(|when| when.start)).await?;
    }
    let intake = Intake {
        speaker: None,
        reading: Reading::default(),
        default_time: said_at,
        append: !is_retry,
        whole: false,
        several: false,
        remember: true,
        bulk: false,
        idempotency: None,
        labels: Some(labels),
    };
    let (user, transcript) = ingest::accept(&writer, transcript, &intake).await?;
    writer.caller.tab.settle();
    let event_id = EventId(transcript.id.0);
    if request.async_mode == Some(false)
        && let Some(made) = events::made_by(&writer.caller, &user, &transcript).await?
    {
        return Ok(Added::done(event_id, made));
    }
    Ok(Added { message: "The messages are queued.", status: EventStatus::Pending, event_id, results: None })
}

impl Added {
    fn done(event_id: EventId, made: Vec<Change>) -> Self {
        Self { message: "The memories are stored.", status: EventStatus::Succeeded, event_id, results: Some(made) }
    }
}

impl Add {
    fn scope(&self) -> Result<Scope> {
        let (user_id, agent_id) = (self.user_id.clone(), self.agent_id.clone());
        let mut scope = Scope { user_id, agent_id, app_id: self.app_id.clone(), run_id: self.run_id.clone() };
        for (key, value) in self.filters.iter().filter(|(_, value)| !value.is_null()) {
            let Some((entity, id)) = EntityType::under(key).zip(value.as_str()) else {
                return Err(Problem::invalid(format_args!("`filters` has `{key}`, and in `add` it takes only ids")));
            };
            if scope.id_mut(entity).get_or_insert_with(|| id.to_owned()) != id {
                return Err(Problem::invalid(format_args!("`{key}` differs from the one in `filters`")));
            }
        }
        Ok(scope)
    }
}

impl Message {
    fn text(&self) -> Option<String> {
        let of_part = |part: &Value| part.as_str().or_else(|| part["text"].as_str()).map(str::to_owned);
        match &self.content {
            Value::Null => Some(String::new()),
            Value::Array(parts) => Some(parts.iter().map(of_part).collect::<Option<Vec<_>>>()?.join("\n")),
            single => of_part(single),
        }
    }
}

/// Reads the messages as any transcript is read, into the one conversation that their scope has.
async fn parse(writer: &Writer, scope: &Scope, messages: Vec<Message>) -> Result<Transcript> {
    if messages.len() > MAX_MESSAGES {
        return Err(Problem::invalid(format_args!("`messages` must have at most {MAX_MESSAGES} entries")));
    }
    let plain = |(at, message): (usize, &Message)| match message.text() {
        Some(text) => Ok(json!({"role": message.role, "name": message.name, "content": text})),
        None => Err(Problem::invalid(format_args!(
            "`messages[{at}].content` is not text; `image_url` and other media are not supported"
        ))),
    };
    let body = json!({"messages": messages.iter().enumerate().map(plain).collect::<Result<Vec<_>>>()?}).to_string();
    let digest = Sha256::digest(json!([scope.agent_id, scope.app_id, scope.run_id]).to_string());
    let (conversation, limits) = (Some(format!("{CONVERSATION_PREFIX}{digest:.24x}")), writer.caller.app.limits);
    let options = Options { conversation, format: Some(Format::Json), limits, ..Options::default() };
    let mut transcript = tokio::task::spawn_blocking(move || posted::parse(body.as_bytes(), &options)).await??;

    // An app sends its prompt with every call, and it tells nothing of the user.
    transcript.conversations.iter_mut().for_each(|chat| chat.messages.retain(|message| message.role != Role::System));
    transcript.conversations.retain(|chat| !chat.messages.is_empty());
    if transcript.conversations.is_empty() {
        return Err(Problem::invalid("`messages` has only system prompts"));
    }
    Ok(transcript)
}

/// Drops the messages at the start of a post that its conversation ends with. A post that has nothing else is kept
/// whole, and this says whether it is a retry. One exchange is said again, as is a chat with other labels or another time.
async fn drop_known(
    writer: &Writer,
    posted: &mut posted::Conversation,
    labels: &Labels,
    said_at: Option<Timestamp>,
) -> Result<bool> {
    let Some((user, name)) = writer.find().await?.zip(posted.name.as_deref()) else { return Ok(false) };
    let Some(conversation) = user.conversation_named(name).await? else { return Ok(false) };
    let end = StubFilter { from: conversation.length - posted.messages.len() as i32, ..StubFilter::default() };
    let stubs = user.message_stubs(conversation.id, Some(end)).await?;
    let stored: Vec<_> = stubs.iter().map(|stub| stub.fingerprint.clone()).collect();
    let new: Vec<_> = posted.messages.iter().map(|message| message.fingerprint().0.to_vec()).collect();
    let known = (1..=new.len()).rev().find(|&count| stored.ends_with(&new[..count])).unwrap_or_default();

    // After a `delete_all` the same words can be added again.
    let Some(last) = stubs.iter().rev().take(known).find(|stub| stub.state == MessageState::Live) else {
        return Ok(false);
    };
    if known < new.len() {
        posted.messages.drain(..known);
        return Ok(false);
    }
    Ok(!repost::is_exchange(&posted.messages)
        && said_at.is_none_or(|time| time == last.said_at)
        && user.labels(last.batch_id).await?.as_ref() == Some(labels))
}

async fn store_verbatim(writer: &Writer, transcript: Transcript, common: NewMemory) -> Result<Vec<Change>> {
    admit(&writer.caller, Backlog::Live { user: &writer.name }).await?;
    let mut messages: Vec<_> = transcript.conversations.into_iter().flat_map(|chat| chat.messages).collect();
    if messages.iter().any(|message| message.role == Role::User) {
        messages.retain(|message| message.role == Role::User);
    }
    let (mut tx, mut made) = (writer.begin().await?, Vec::new());
    for message in messages {
        let new = common.clone().with_text(message.content);
        made.push(curation::add(&mut tx, new).await?);
    }
    tx.mark_from_mem0(made.iter().map(|memory| memory.id).collect()).await?;
    tx.commit().await?;
    Ok(made.into_iter().map(Change::added).collect())
}

//! `add`: posting messages to be read, or storing them as they are.

use nightjar_core::{Role, Timestamp, clock};
use nightjar_curation::{self as curation, NewMemory};
use nightjar_store::{ExtractionSettings, Labels, MessageState, StubFilter};
use nightjar_transcript::{
    self as posted, Format, Options, Transcript,
    repost::{self, Reading},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{
    events::{self, Change, EventId, EventStatus},
    output::{OutputFormat, Results},
    project::{CustomCategory, Project},
    scope::{CONVERSATION_PREFIX, EntityType, Scope},
    time::When,
};
use crate::{
    access::{Caller, Writer},
    admission::Backlog,
    error::{Error, Result},
    ingest::{self, options::IngestOptions},
};

const MAX_MESSAGES: usize = 5_000;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Add)]
pub struct Add {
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
    /// For the LLM engine, in place of the project's.
    custom_instructions: Option<String>,
    /// For the LLM engine, in place of the project's.
    custom_categories: Option<Vec<CustomCategory>>,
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
pub struct Added {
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
pub enum Outcome {
    Pending(Added),
    Made(Change),
}

impl Caller {
    pub async fn mem0_add(&self, request: Add) -> Result<Added> {
        let scope = request.scope()?;
        let writer = self.writer(&scope.holder()?)?.acting_as(scope.agent_id.as_deref())?;
        let expires_at = request.expiration_date.map(|date| date.end);
        let extraction = request.extraction()?;
        self.check_extraction(&extraction, "custom_")?;
        let labels = Labels { tags: scope.tags(), metadata: request.metadata.clone().into(), expires_at, extraction };
        let labels = curation::checked_labels(labels)?;
        let mut transcript = parse(&writer, &scope, request.messages).await?;
        let said_at = request.timestamp.map_or_else(clock::now, |when| when.start);
        curation::check_said("timestamp", said_at)?;

        if request.infer == Some(false) {
            let (agent, tags, metadata) = (scope.agent_id, labels.tags, request.metadata);
            let common =
                NewMemory { said_at: Some(said_at), agent, tags, metadata, expires_at, ..NewMemory::default() };
            return Ok(Added::done(EventId::DONE, store_verbatim(&writer, transcript, common).await?));
        }
        let mut is_retry = false;
        for conversation in &mut transcript.conversations {
            is_retry = drop_known(&writer, conversation, &labels, request.timestamp.map(|when| when.start)).await?;
        }
        let options = IngestOptions {
            speaker: None,
            reading: Reading::default(),
            default_time: said_at,
            append: !is_retry,
            whole: false,
            several: false,
            remember: true,
            reminders: true,
            bulk: false,
            idempotency: None,
            labels: Some(labels),
        };
        let (user, transcript) = ingest::accept(&writer, transcript, &options).await?;
        writer.caller.reservations.release();
        let event_id = EventId(transcript.id.0);
        if request.async_mode == Some(false)
            && let Some(made) = events::made_by(&writer.caller, &user, &transcript).await?
        {
            return Ok(Added::done(event_id, made));
        }
        Ok(Added { message: "The messages are queued.", status: EventStatus::Pending, event_id, results: None })
    }

    /// For older clients, which expect a list.
    pub async fn mem0_add_v1(&self, request: Add) -> Result<Results<Outcome>> {
        let format = request.output_format;
        Ok(format.of(match self.mem0_add(request).await? {
            Added { results: Some(made), .. } => made.into_iter().map(Outcome::Made).collect(),
            pending => vec![Outcome::Pending(pending)],
        }))
    }
}

impl Added {
    fn done(event_id: EventId, made: Vec<Change>) -> Self {
        Self { message: "The memories are stored.", status: EventStatus::Succeeded, event_id, results: Some(made) }
    }
}

impl Add {
    fn extraction(&self) -> Result<ExtractionSettings> {
        let (custom_instructions, custom_categories) =
            (self.custom_instructions.clone(), self.custom_categories.clone());
        let settings = Project { custom_instructions, custom_categories }.applied_to(ExtractionSettings::default());
        if self.infer == Some(false) && settings != ExtractionSettings::default() {
            return Err(Error::invalid("`custom_instructions` and `custom_categories` do nothing with `infer` false"));
        }
        Ok(settings)
    }

    fn scope(&self) -> Result<Scope> {
        let (user_id, agent_id) = (self.user_id.clone(), self.agent_id.clone());
        let mut scope = Scope { user_id, agent_id, app_id: self.app_id.clone(), run_id: self.run_id.clone() };
        for (key, value) in self.filters.iter().filter(|(_, value)| !value.is_null()) {
            let Some((entity, id)) = EntityType::under(key).zip(value.as_str()) else {
                return Err(Error::invalid(format_args!("`filters` has `{key}`, and in `add` it takes only ids")));
            };
            if scope.id_mut(entity).get_or_insert_with(|| id.to_owned()) != id {
                return Err(Error::invalid(format_args!("`{key}` differs from the one in `filters`")));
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
        return Err(Error::invalid(format_args!("`messages` must have at most {MAX_MESSAGES} entries")));
    }
    let plain = |(at, message): (usize, &Message)| match message.text() {
        Some(text) => Ok(json!({"role": message.role, "name": message.name, "content": text})),
        None => Err(Error::invalid(format_args!(
            "`messages[{at}].content` is not text; `image_url` and other media are not supported"
        ))),
    };
    let body = json!({"messages": messages.iter().enumerate().map(plain).collect::<Result<Vec<_>>>()?}).to_string();
    let digest = Sha256::digest(json!([scope.agent_id, scope.app_id, scope.run_id]).to_string());
    let (conversation, limits) = (Some(format!("{CONVERSATION_PREFIX}{digest:.24x}")), writer.caller.service.limits);
    let options = Options { conversation, format: Some(Format::Json), limits, ..Options::default() };
    let mut transcript = tokio::task::spawn_blocking(move || posted::parse(body.as_bytes(), &options)).await??;

    // An app sends its prompt with every call, and it tells nothing of the user.
    transcript.conversations.iter_mut().for_each(|chat| chat.messages.retain(|message| message.role != Role::System));
    transcript.conversations.retain(|chat| !chat.messages.is_empty());
    if transcript.conversations.is_empty() {
        return Err(Error::invalid("`messages` has only system prompts"));
    }
    Ok(transcript)
}

/// Drops the messages at the start of a post that its conversation ends with, and tells whether the post is a retry.
///
/// A post that has no new message is kept whole. It counts as said again, and not as a retry, if it is one exchange or
/// has other labels or another time.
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
    writer.caller.admit(Backlog::Live { user: &writer.name }).await?;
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

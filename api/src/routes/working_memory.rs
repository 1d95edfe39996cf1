//! Where one conversation stands: its working memory, and its compaction.

use nightjar_core::{JobId, MessageId, Role, Timestamp};
use nightjar_narrative::{
    Mentioned,
    compaction::{self, Window},
    working_memory, working_memory_expiry,
};
use nightjar_queue::tasks::Summarize;
use nightjar_recall::estimate_tokens;
use nightjar_store::{Conversation, Message, Remark, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{Reader, UserPath, Writer},
    extract::{Json, Path, check_name},
    problem::{Problem, Result},
};

const WINDOW_TOKENS: std::ops::RangeInclusive<usize> = 200..=2_000_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_working_memory)).routes(routes!(compact_conversation))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ConversationPath {
    /// Its name, or its id if it was given none.
    conversation: String,
}

/// Another agent's conversation gets the same answer as one that never was.
pub(super) async fn find_conversation(user: Option<UserScope>, name: &str) -> Result<(UserScope, Conversation)> {
    check_name("conversation", name)?;
    let missing = || Problem::not_found(format_args!("conversation `{name}`"));
    let user = user.ok_or_else(missing)?;
    let found = user.conversation_named(name).await?;
    Ok((user, found.ok_or_else(missing)?))
}

#[derive(Debug, Serialize, ToSchema)]
struct Turn {
    id: MessageId,
    external_id: Option<String>,
    role: Role,
    name: Option<String>,
    content: String,
    #[schema(value_type = String, format = DateTime)]
    timestamp: Timestamp,
}

impl From<Message> for Turn {
    fn from(Message { id, external_id, role, name, content, said_at, .. }: Message) -> Self {
        Self { id, external_id, role, name, content, timestamp: said_at }
    }
}

#[derive(Debug, Serialize, ToSchema)]
struct WorkingMemory {
    /// A day after the last message. From then on all else is empty.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Timestamp,
    expired: bool,
    /// The rolling summary of the turns that compaction has folded.
    summary: Option<String>,
    /// The latest request, until it is called done.
    task: Option<Remark>,
    topics: Vec<String>,
    /// The latest named first.
    entities: Vec<Mentioned>,
    /// The last ten, oldest first, each cut to 2,000 characters.
    turns: Vec<Turn>,
}

/// Get a conversation's working memory
#[utoipa::path(
    get, path = "/v1/users/{user}/conversations/{conversation}/working-memory", tag = "Working memory",
    params(UserPath, ConversationPath),
    responses((status = OK, description = "Where the conversation stands.", body = WorkingMemory)),
)]
async fn get_working_memory(reader: Reader, Path(path): Path<ConversationPath>) -> Result<Json<WorkingMemory>> {
    let (user, conversation) = find_conversation(reader.user, &path.conversation).await?;
    let memory = working_memory(&user, &conversation).await?;
    let expired = memory.is_none();
    let nightjar_narrative::WorkingMemory { summary, task, topics, entities, turns } = memory.unwrap_or_default();
    let (expires_at, turns) = (working_memory_expiry(&conversation), turns.into_iter().map(Into::into).collect());
    Ok(Json(WorkingMemory { expires_at, expired, summary, task, topics, entities, turns }))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CompactionRequest {
    /// The room that the conversation has in your model's window, after your system prompt.
    #[schema(minimum = 200, maximum = 2_000_000)]
    window_tokens: usize,
}

#[derive(Debug, Serialize, ToSchema)]
struct Compaction {
    /// Stands in for the folded messages.
    summary: Option<String>,
    /// All that are not folded, but for system prompts. Oldest first.
    messages: Vec<Turn>,
    /// An estimate, for the summary and the messages together.
    tokens: usize,
    /// How many messages are folded, by this call and earlier ones.
    folded: i32,
    /// Set if this call folded more. Where an LLM is configured, its wording takes over once this job is done.
    job: Option<JobId>,
}

/// Fit a conversation to a token window
///
/// Call it before each reply. Once the conversation passes 80% of the window, its older turns fold into a rolling
/// summary, and the latest 40% stay. Folded messages are still listed and found by search.
#[utoipa::path(
    post, path = "/v1/users/{user}/conversations/{conversation}/compaction", tag = "Working memory",
    params(UserPath, ConversationPath), request_body = CompactionRequest,
    responses((status = OK, description = "What to send to the model.", body = Compaction)),
)]
async fn compact_conversation(
    writer: Writer,
    Path(path): Path<ConversationPath>,
    Json(CompactionRequest { window_tokens }): Json<CompactionRequest>,
) -> Result<Json<Compaction>> {
    if !WINDOW_TOKENS.contains(&window_tokens) {
        let (least, most) = WINDOW_TOKENS.into_inner();
        let detail = format!("`window_tokens` is {window_tokens}, and must be from {least} to {most}");
        return Err(Problem::invalid(detail));
    }
    let (user, conversation) = find_conversation(writer.find().await?, &path.conversation).await?;
    let window = Window { tokens: window_tokens, count: estimate_tokens };
    let compacted = compaction::compact(&user, &conversation, window).await?;

    let mut job = None;
    if compacted.moved {
        let mut tx = writer.begin_for(&user).await?;
        tx.move_fold(&compacted.fold).await?;
        job = Some(tx.enqueue_once(Summarize::Fold { conversation: conversation.id }).await?);
        tx.commit().await?;
    }
    let compaction::Compacted { summary, messages, tokens, fold, .. } = compacted;
    let messages = messages.into_iter().map(Into::into).collect();
    Ok(Json(Compaction { summary, messages, tokens, folded: fold.folded, job }))
}

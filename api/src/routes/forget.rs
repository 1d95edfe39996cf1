//! Erasing a topic, and the requests to forget that were made in a chat.

use std::collections::HashSet;

use axum::extract::State;
use itertools::Itertools;
use nightjar_core::{ForgetRequestId, MessageId, RecordType, Timestamp};
use nightjar_curation::{self as curation, Erasure, Excerpt, ForgetQuery, Restored};
use nightjar_language::sentences;
use nightjar_recall::Item;
use nightjar_store::{HiddenMemory, Message, UserScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Caller, Reader, UserPath, Writer},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

const MOST_RELATED: usize = 20;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(forget)).routes(routes!(list_forget_requests)).routes(routes!(undo_forget_request))
}

/// It needs either `query` or `ids`.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ForgetBody {
    /// Erase the memories and sentences that hold all of these words, in any form.
    #[schema(min_length = 1, max_length = 1000)]
    query: Option<String>,
    /// Erase these: ids from an earlier reply, or of whole memories or messages.
    #[schema(min_items = 1, max_items = 1000)]
    ids: Option<Vec<String>>,
    /// Only say what would be erased.
    #[serde(default)]
    dry_run: bool,
    /// Act as this agent.
    agent: Option<String>,
}

enum Wanted {
    Words(String, ForgetQuery),
    Ids(Vec<String>),
}

impl Wanted {
    fn of(query: Option<String>, ids: Option<Vec<String>>) -> Result<Self> {
        match (query, ids) {
            (Some(text), None) => Ok(ForgetQuery::parse(&text).map(|query| Self::Words(text, query))?),
            (None, Some(ids)) => Ok(Self::Ids(ids)),
            _ => Err(Problem::invalid("give either `query` or `ids`")),
        }
    }

    async fn find(&self, user: &UserScope) -> Result<Erasure> {
        Ok(match self {
            Self::Words(_, query) => Erasure::of_words(user, query).await?,
            Self::Ids(ids) => Erasure::of_ids(user, ids).await?,
        })
    }
}

#[derive(Debug, Default, Serialize, ToSchema)]
struct Forgotten {
    dry_run: bool,
    /// What was erased, or would be.
    items: Vec<Excerpt>,
    /// What is near the query in meaning, nearest first. It stays unless a later request names it in `ids`.
    related: Vec<Excerpt>,
}

/// Forget a topic
///
/// Erases memories, and sentences of messages and passages, for good. The other sentences stay, and neither posting the
/// chat again nor reprocessing brings the words back. A dry run needs only a key that can read.
#[utoipa::path(
    post, path = "/v1/users/{user}/forget", tag = "Forgetting", params(UserPath), request_body = ForgetBody,
    responses((status = OK, description = "What was erased.", body = Forgotten)),
)]
async fn forget(
    State(app): State<App>,
    caller: Caller,
    Path(UserPath { user: name }): Path<UserPath>,
    Json(ForgetBody { query, ids, dry_run, agent }): Json<ForgetBody>,
) -> Result<Json<Forgotten>> {
    let caller = caller.acting_as(agent.as_deref())?;
    let writer = if dry_run { None } else { Some(caller.clone().writer(name.clone())?) };
    let wanted = Wanted::of(query, ids)?;
    let (user, near) = match (caller.reader(&name).await?.user, &wanted) {
        (None, Wanted::Words(..)) => return Ok(Json(Forgotten { dry_run, ..Forgotten::default() })),
        (None, Wanted::Ids(_)) => return Err(Problem::not_found(format_args!("user `{name}`"))),
        (Some(user), Wanted::Words(text, _)) => {
            let near = app.recall.nearest(&user, text).await?;
            (user, near)
        }
        (Some(user), Wanted::Ids(_)) => (user, Vec::new()),
    };
    let items = match writer {
        None => wanted.find(&user).await?.items(),
        Some(writer) => {
            let mut tx = writer.begin_for(&user).await?;
            let erasure = wanted.find(&tx).await?;
            let items = erasure.items();
            erasure.carry_out(&mut tx).await?;
            writer.commit_edit(tx).await?;
            items
        }
    };
    Ok(Json(Forgotten { dry_run, related: related(&user, near, &items), items }))
}

/// A record that holds the words is near for that reason, which says nothing of its other sentences.
fn related(user: &UserScope, mut near: Vec<Item>, items: &[Excerpt]) -> Vec<Excerpt> {
    let holding: HashSet<_> = items.iter().map(|item| item.record_id).collect();
    near.retain(|item| !holding.contains(&item.id) && user.viewer().may_change(item.agent.as_deref()));
    let excerpts = |item: &Item| match item.record_type {
        RecordType::Memory if item.excerpt.is_none() => vec![Excerpt::whole(item.id, &item.content, item.said_at)],
        _ => sentences::split(item.shown())
            .map(|range| Excerpt::sentence(item.record_type, item.id, &item.shown()[range], item.said_at))
            .collect(),
    };
    near.iter().flat_map(excerpts).unique_by(|item| item.id.clone()).take(MOST_RELATED).collect()
}

#[derive(Debug, Serialize, ToSchema)]
struct ForgetRequest {
    id: ForgetRequestId,
    /// The message that asked.
    message_id: MessageId,
    content: String,
    #[schema(value_type = String, format = DateTime)]
    said_at: Timestamp,
    agent: Option<String>,
    /// The memories and sentences that it keeps hidden.
    items: Vec<Excerpt>,
    #[schema(value_type = Option<String>, format = DateTime)]
    undone_at: Option<Timestamp>,
}

impl ForgetRequest {
    fn show(request: nightjar_store::ForgetRequest, memories: &[HiddenMemory], messages: &[Message]) -> Self {
        let nightjar_store::ForgetRequest { request_id, undone_at, message } = request;
        let memories = memories.iter().filter(|hidden| hidden.requests.contains(&message.ordinal));
        let memories = memories.map(|it| Excerpt::whole(it.memory.id.into(), &it.memory.content, it.memory.said_at));
        let sentences = messages.iter().flat_map(|holder| {
            let own = holder.hidden().filter(|&(_, request)| request == Some(message.ordinal));
            own.map(|(words, _)| Excerpt::sentence(RecordType::Message, holder.id.into(), words, holder.said_at))
        });
        Self {
            id: request_id,
            items: memories.chain(sentences).collect(),
            message_id: message.id,
            content: message.written().to_owned(),
            said_at: message.said_at,
            agent: message.agent,
            undone_at,
        }
    }
}

/// List the requests to forget that were made in a chat
#[utoipa::path(
    get, path = "/v1/users/{user}/forget-requests", tag = "Forgetting", params(UserPath, Paging),
    responses((status = OK, description = "Oldest first.", body = List<ForgetRequest>)),
)]
async fn list_forget_requests(reader: Reader, Query(paging): Query<Paging>) -> Result<Json<List<ForgetRequest>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let page = user.forget_requests(page).await?;
    let messages = user.messages_hidden_by(page.items.iter().map(|request| request.message.ordinal).collect()).await?;
    let memories = user.hidden_memories().await?;
    Ok(Json(List::of(page, |request| ForgetRequest::show(request, &memories, &messages))))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct RequestPath {
    id: ForgetRequestId,
}

/// Undo a request to forget
///
/// Its memories and sentences come back, unless another request hides them too. The memories are then linked and judged
/// anew, so one that was outdated meanwhile ends up superseded.
#[utoipa::path(
    post, path = "/v1/users/{user}/forget-requests/{id}/undo", tag = "Forgetting", params(UserPath, RequestPath),
    responses((status = OK, description = "What came back.", body = Restored)),
)]
async fn undo_forget_request(writer: Writer, Path(RequestPath { id }): Path<RequestPath>) -> Result<Json<Restored>> {
    let mut tx = writer.begin().await?;
    let request = tx.forget_request(id).await?.ok_or_else(|| Problem::not_found(format_args!("request {id}")))?;
    let restored = curation::undo_request(&mut tx, &request).await?;
    tx.commit().await?;
    Ok(Json(restored))
}

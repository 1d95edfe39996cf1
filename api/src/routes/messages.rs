//! Stored messages.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{ConversationId, MessageId, Role, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, retractions::MessagePath};
use crate::{
    access::{Reader, UserPath},
    extract::{Json, Path, Query},
    paging::{List, Paging},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_messages)).routes(routes!(get_message))
}

#[derive(Debug, Serialize, ToSchema)]
struct Message {
    id: MessageId,
    /// The id that it had in the transcript.
    external_id: Option<String>,
    /// The conversation's name, or its id if it was given none.
    conversation: String,
    role: Role,
    name: Option<String>,
    /// As it was written, less any sentence that has been erased.
    content: String,
    /// The parts of `content` that nothing recalls, because their memory was deleted or the user asked for that.
    hidden: Vec<String>,
    #[schema(value_type = String, format = DateTime)]
    timestamp: Timestamp,
    agent: Option<String>,
    /// 1 until it is edited.
    revision: i32,
}

impl Message {
    fn of(message: nightjar_store::Message, conversations: &HashMap<ConversationId, String>) -> Self {
        Self {
            id: message.id,
            content: message.written().to_owned(),
            hidden: message.hidden().map(|(words, _)| words).dedup().map(str::to_owned).collect(),
            external_id: message.external_id,
            conversation: conversations.get(&message.conversation_id).cloned().unwrap_or_default(),
            role: message.role,
            name: message.name,
            timestamp: message.said_at,
            agent: message.agent,
            revision: message.revision,
        }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MessageFilter {
    /// Only this conversation's messages.
    conversation: Option<String>,
}

/// List messages
///
/// A page ends early once it holds 1 MiB of text.
#[utoipa::path(
    get, path = "/v1/users/{user}/messages", tag = "Messages", params(UserPath, MessageFilter, Paging),
    responses((status = OK, description = "Oldest first.", body = List<Message>)),
)]
async fn list_messages(
    reader: Reader,
    Query(filter): Query<MessageFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Message>>> {
    let page = paging.request()?;
    let Some(user) = reader.user else { return Ok(Json(List::default())) };
    let conversation = match filter.conversation {
        None => None,
        Some(name) => match user.conversation_named(&name).await? {
            Some(conversation) => Some(conversation.id),
            None => return Ok(Json(List::default())),
        },
    };
    let page = user.messages(conversation, page).await?;
    let names = user.conversation_names(page.items.iter().map(|message| message.conversation_id).collect()).await?;
    Ok(Json(List::of(page, |message| Message::of(message, &names))))
}

/// Get a message
///
/// A search gives only an excerpt of a long one.
#[utoipa::path(
    get, path = "/v1/users/{user}/messages/{id}", tag = "Messages", params(UserPath, MessagePath),
    responses((status = OK, description = "With its whole text.", body = Message)),
)]
async fn get_message(reader: Reader, Path(MessagePath { id }): Path<MessagePath>) -> Result<Json<Message>> {
    let missing = || Problem::not_found(format_args!("message {id}"));
    let user = reader.user.ok_or_else(missing)?;
    let message = user.messages_by_id(vec![id]).await?.pop().ok_or_else(missing)?;
    let names = user.conversation_names(vec![message.conversation_id]).await?;
    Ok(Json(Message::of(message, &names)))
}

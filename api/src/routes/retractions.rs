//! Deleting a message or a conversation, with what rested on it.

use axum::http::StatusCode;
use nightjar_core::MessageId;
use nightjar_store::MessageState;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{UserPath, Writer},
    extract::{Path, check_name},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(delete_message)).routes(routes!(delete_conversation))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct MessagePath {
    /// Nightjar's id for the message.
    pub id: MessageId,
}

/// Delete a message
///
/// The memories that rested only on it go too, and what those had superseded is current again. Posting the chat again
/// does not bring it back.
#[utoipa::path(
    delete, path = "/v1/users/{user}/messages/{id}", tag = "Messages", params(UserPath, MessagePath),
    responses((status = NO_CONTENT, description = "No list or search shows it any more.")),
)]
async fn delete_message(writer: Writer, Path(MessagePath { id }): Path<MessagePath>) -> Result<StatusCode> {
    let tx = writer.begin().await?;
    if tx.messages_by_id(vec![id]).await?.is_empty() {
        return Err(Problem::not_found(format_args!("message {id}")));
    }
    tx.retract_messages(vec![id], MessageState::Deleted).await?;
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ConversationPath {
    /// Its name, or its id if it was given none.
    conversation: String,
}

/// Delete a conversation
///
/// It deletes each of its messages.
#[utoipa::path(
    delete, path = "/v1/users/{user}/conversations/{conversation}", tag = "Messages",
    params(UserPath, ConversationPath),
    responses((status = NO_CONTENT, description = "No list or search shows its messages any more.")),
)]
async fn delete_conversation(
    writer: Writer,
    Path(ConversationPath { conversation: name }): Path<ConversationPath>,
) -> Result<StatusCode> {
    check_name("conversation", &name)?;
    let tx = writer.begin().await?;
    let conversation = match (tx.conversation_named(&name).await?, name.parse()) {
        (None, Ok(id)) => tx.conversation(id).await?,
        (named, _) => named,
    };
    let conversation = conversation.ok_or_else(|| Problem::not_found(format_args!("conversation `{name}`")))?;
    tx.retract_conversation(conversation.id).await?;
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

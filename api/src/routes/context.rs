//! What an assistant should know before it replies, as text for its prompt.

use axum::extract::State;
use nightjar_recall::{ContextReply, ContextRequest};
use utoipa_axum::routes;

use super::{Routes, search::Asked};
use crate::{App, access::UserPath, extract::Json, layers, problem::Result};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(context))
}

/// Get context for a prompt
///
/// Packs every layer into a token budget: core blocks, the user model and procedures, which are the same for any query;
/// then working memory and episodes; then the relevant items and the latest turns, with dates and citations. It takes
/// less where little is relevant.
#[utoipa::path(
    post, path = "/v1/users/{user}/context", tag = "Recall", params(UserPath), request_body = ContextRequest,
    responses((status = OK, description = "The text, and the items that it shows.", body = ContextReply)),
)]
async fn context(State(app): State<App>, Asked(reader, request): Asked<ContextRequest>) -> Result<Json<ContextReply>> {
    layers::context::build(&app.recall, &reader.tenant, reader.user.as_ref(), request).await.map(Json)
}

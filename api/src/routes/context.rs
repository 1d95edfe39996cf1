//! What an assistant should know before it replies, as text for its prompt.

use axum::extract::State;
use nightjar_recall::{ContextReply, ContextRequest};
use utoipa_axum::routes;

use super::{Routes, search::Filtered};
use crate::{
    App,
    access::{Reader, UserPath},
    extract::Json,
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(context))
}

/// Get context for a prompt
///
/// Packs the relevant items and the latest turns into a token budget, with dates and citations. It takes less where
/// little is relevant.
#[utoipa::path(
    post, path = "/v1/users/{user}/context", tag = "Recall", params(UserPath), request_body = ContextRequest,
    responses((status = OK, description = "The text, and the items that it shows.", body = ContextReply)),
)]
async fn context(
    State(app): State<App>,
    reader: Reader,
    Filtered(request): Filtered<ContextRequest>,
) -> Result<Json<ContextReply>> {
    request.check()?;
    let Some(user) = reader.user else { return Ok(Json(ContextReply::default())) };
    Ok(Json(app.recall.context(&user, request, &[]).await?))
}

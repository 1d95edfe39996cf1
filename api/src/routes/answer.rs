//! Answering a question from one user's memory.

use axum::extract::State;
use nightjar_recall::{AnswerReply, AnswerRequest};
use utoipa_axum::routes;

use super::{Routes, search::Asked};
use crate::{App, access::UserPath, extract::Json, problem::Result};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(answer))
}

/// Answer a question
///
/// Quotes the best evidence, or has the LLM write from it if there is one for the `search` stage. Either way the answer
/// has citations, and `found` is false when the memory holds none.
#[utoipa::path(
    post, path = "/v1/users/{user}/answer", tag = "Recall", params(UserPath), request_body = AnswerRequest,
    responses((status = OK, description = "The answer, and the items that it cites.", body = AnswerReply)),
)]
async fn answer(State(app): State<App>, Asked(reader, request): Asked<AnswerRequest>) -> Result<Json<AnswerReply>> {
    request.check()?;
    let Some(user) = reader.user else { return Ok(Json(AnswerReply::default())) };
    Ok(Json(app.recall.answer(&user, request).await?))
}

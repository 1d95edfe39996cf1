//! Searching one user's memory.

use axum::{
    extract::{FromRequest, Request, State},
    http::StatusCode,
};
use nightjar_llm::LlmError;
use nightjar_recall::{Filter, RecallError, SearchReply, SearchRequest};
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::{Reader, UserPath, caller_and_user},
    extract::{Json, from_body},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(search))
}

/// Search
///
/// Finds memories, messages and summaries by meaning, keywords, speaker and date. Filters apply before the limit.
#[utoipa::path(
    post, path = "/v1/users/{user}/search", tag = "Recall", params(UserPath), request_body = SearchRequest,
    responses((status = OK, description = "The results, best first.", body = SearchReply)),
)]
async fn search(State(app): State<App>, Asked(reader, request): Asked<SearchRequest>) -> Result<Json<SearchReply>> {
    request.check()?;
    let Some(user) = reader.user else { return Ok(Json(SearchReply::default())) };
    Ok(Json(app.recall.search(&user, request).await?))
}

/// A body with the fields of a [`Filter`] among its own, and the user as the agent that it names sees them.
pub(super) struct Asked<T>(pub Reader, pub T);

impl<T: DeserializeOwned> FromRequest<App> for Asked<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let (caller, name) = caller_and_user(&mut parts, app).await?;
        let Json(fields) = Json::from_request(Request::from_parts(parts, body), app).await?;
        let mut body = Value::Object(fields);
        // serde loses the name of a flattened field that is wrong, so the filter is first read alone.
        let caller = caller.acting_as(from_body::<Filter>(&body)?.agent.as_deref())?;
        body["agent"] = caller.viewer().agent().into();
        Ok(Self(caller.reader(&name).await?, from_body(&body)?))
    }
}

impl From<RecallError> for Problem {
    fn from(error: RecallError) -> Self {
        match error {
            RecallError::Invalid { .. } => Self::invalid(error),
            RecallError::Store(error) => error.into(),
            RecallError::Interrupted(error) => error.into(),
            RecallError::Llm(LlmError::Unavailable(_)) | RecallError::LlmTimedOut => Self::unavailable(error),
            RecallError::Llm(error) => Self::new(StatusCode::BAD_GATEWAY, error),
            RecallError::Model(error) => Self::internal(error),
        }
    }
}

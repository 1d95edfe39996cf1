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
    access::{Reader, UserPath},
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
async fn search(
    State(app): State<App>,
    reader: Reader,
    Filtered(request): Filtered<SearchRequest>,
) -> Result<Json<SearchReply>> {
    request.check()?;
    let Some(user) = reader.user else { return Ok(Json(SearchReply::default())) };
    Ok(Json(app.recall.search(&user, request).await?))
}

/// A body with the fields of a [`Filter`] among its own.
pub(super) struct Filtered<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Filtered<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let Json(fields) = Json::from_request(request, state).await?;
        let body = Value::Object(fields);
        // serde loses the name of a flattened field that is wrong, so the filter is first read alone.
        from_body::<Filter>(&body)?;
        from_body(&body).map(Self)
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

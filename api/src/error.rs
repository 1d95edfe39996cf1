//! The service's errors, as RFC 9457 problem documents.

use std::fmt::Display;

use axum::{
    Extension, Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use nightjar_protocol::Problem;
use nightjar_service::Error;

pub(crate) type Result<T, E = ApiError> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) struct ApiError(Error);

impl<E: Into<Error>> From<E> for ApiError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, extra) = match self.0 {
            Error::Malformed(_) => (StatusCode::BAD_REQUEST, None),
            Error::Unauthenticated(_) => {
                (StatusCode::UNAUTHORIZED, Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))))
            }
            Error::Forbidden(_) => (StatusCode::FORBIDDEN, None),
            Error::NotFound(_) => (StatusCode::NOT_FOUND, None),
            Error::TooSlow(_) => (StatusCode::REQUEST_TIMEOUT, None),
            Error::Conflict(_) => (StatusCode::CONFLICT, None),
            Error::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Error::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, None),
            Error::ReadOnly(_) => (StatusCode::LOCKED, None),
            Error::Busy { seconds, .. } => (StatusCode::TOO_MANY_REQUESTS, Some((header::RETRY_AFTER, seconds.into()))),
            Error::Internal => (StatusCode::INTERNAL_SERVER_ERROR, None),
            Error::Llm(_) => (StatusCode::BAD_GATEWAY, None),
            Error::Unavailable(_) => (StatusCode::SERVICE_UNAVAILABLE, Some((header::RETRY_AFTER, 1.into()))),
        };
        (extra.map(|header| [header]), problem(status, self.0)).into_response()
    }
}

/// The document is also an extension of the response, from which the dashboard makes a page.
pub(crate) fn problem(status: StatusCode, detail: impl Display) -> Response {
    let title = status.canonical_reason().unwrap_or_default().to_owned();
    let problem = Problem { title, status: status.as_u16(), detail: detail.to_string() };
    (status, [(header::CONTENT_TYPE, Problem::MEDIA_TYPE)], Extension(problem.clone()), Json(problem)).into_response()
}

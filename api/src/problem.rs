//! Errors, as RFC 9457 problem documents.
//!
//! A 4xx names its cause and the place. A 5xx says only whether to try again: its cause goes to the log.

use std::{fmt::Display, time::Duration};

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use nightjar_store::StoreError;
use nightjar_transcript::ParseError;
use serde::Serialize;
use tracing::{error, warn};
use utoipa::ToSchema;

pub(crate) const MEDIA_TYPE: &str = "application/problem+json";

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

/// An RFC 9457 problem document.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    status: u16,
    /// The cause, and where in the request it lies.
    detail: String,
    #[serde(skip)]
    retry_after: Option<Duration>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, detail: impl Display) -> Self {
        let title = status.canonical_reason().unwrap_or_default();
        Self { title, status: status.as_u16(), detail: detail.to_string(), retry_after: None }
    }

    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, detail)
    }

    pub(crate) fn forbidden(detail: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, detail)
    }

    /// Another tenant's record gets the same answer as one that never was.
    pub(crate) fn not_found(what: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, format_args!("there is no {what}"))
    }

    pub(crate) fn conflict(detail: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, detail)
    }

    pub(crate) fn unavailable(detail: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, detail).retry_after(Duration::from_secs(1))
    }

    pub(crate) fn internal(cause: impl Into<anyhow::Error>) -> Self {
        error!(error = format!("{:#}", cause.into()), "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log has the cause under this trace id")
    }

    pub(crate) fn retry_after(self, delay: Duration) -> Self {
        Self { retry_after: Some(delay), ..self }
    }

    pub(crate) fn into_detail(self) -> String {
        self.detail
    }

    pub(crate) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status(), [(header::CONTENT_TYPE, MEDIA_TYPE)], axum::Json(&self)).into_response();
        if let Some(delay) = self.retry_after {
            response.headers_mut().insert(header::RETRY_AFTER, delay.as_secs().max(1).into());
        }
        if self.status() == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unavailable(_) => {
                warn!(%error, "a request was turned away");
                Self::unavailable("Postgres is unavailable; try again shortly")
            }
            StoreError::Forbidden(_) => Self::forbidden(error),
            StoreError::UserErased => Self::conflict("the user was erased during the request"),
            _ => Self::internal(error),
        }
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        if error.is_too_large() { Self::new(StatusCode::PAYLOAD_TOO_LARGE, error) } else { Self::invalid(error) }
    }
}

impl From<tokio::task::JoinError> for Problem {
    /// A panic's message may quote chat text, so it stays out of the log.
    fn from(_: tokio::task::JoinError) -> Self {
        Self::internal(anyhow::anyhow!("a task panicked"))
    }
}

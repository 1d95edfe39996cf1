//! What every page has around its content, and the page that says why something did not work.

use std::fmt::Display;

use askama::Template;
use axum::{
    extract::{FromRequestParts, rejection::QueryRejection},
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Response},
};
use nightjar_store::{KeyRole, StoreError};
use serde::de::DeserializeOwned;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;
pub(crate) type Page = Result<Html<String>>;

/// Who is signed in, and where they are.
#[derive(Debug, Clone)]
pub(crate) struct Frame {
    pub key_name: String,
    pub role: KeyRole,
    /// Whether the key is an admin of the default tenant.
    pub is_operator: bool,
    pub csrf: String,
    /// This page's own address, for its forms to return to.
    pub here: String,
    /// What the last action did.
    pub notice: Option<String>,
}

impl Frame {
    pub(crate) fn is_admin(&self) -> bool {
        self.role >= KeyRole::Admin
    }

    pub(crate) fn can_write(&self) -> bool {
        self.role >= KeyRole::App
    }

    /// Whether this page belongs to a part of the dashboard, such as `jobs`. The overview's name is empty.
    pub(crate) fn is_in(&self, part: &str) -> bool {
        self.segment(2) == part
    }

    /// The same for one of the memory explorer's tabs.
    pub(crate) fn is_on(&self, tab: &str) -> bool {
        self.segment(3) == tab
    }

    fn segment(&self, index: usize) -> &str {
        self.here.split('?').next().and_then(|path| path.split('/').nth(index)).unwrap_or_default()
    }
}

pub(crate) fn render(page: &impl Template) -> Page {
    page.render().map(Html).map_err(Refusal::broken)
}

#[derive(Debug, Template)]
#[template(path = "refusal.html")]
pub(crate) struct Refusal {
    pub status: StatusCode,
    pub detail: String,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, detail: impl Display) -> Self {
        Self { status, detail: detail.to_string() }
    }

    /// The cause is shown and not logged, as it may quote what the API sent.
    pub(crate) fn broken(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, format_args!("the dashboard failed: {cause}"))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the dashboard cannot use its sessions");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "Postgres is not answering. Nothing that was accepted is lost")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Html(self.render().unwrap_or_default())).into_response()
    }
}

/// A page's query options.
pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let refuse = |rejection: QueryRejection| Refusal::new(StatusCode::BAD_REQUEST, rejection.body_text());
        axum::extract::Query::try_from_uri(&parts.uri).map(|options| Self(options.0)).map_err(refuse)
    }
}

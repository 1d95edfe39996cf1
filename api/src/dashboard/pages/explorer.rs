//! What the memory explorer's pages share: the user whom they are about, and the links between them.

use std::fmt::Display;

use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Response},
};
use nightjar_protocol::Paging;
use nightjar_service::Reader;

use crate::{
    app::App,
    dashboard::{form::Fields, link::Link, page::Frame, session::Session},
    error::ApiError,
};

const TABS: [(&str, &str); 7] = [
    ("search", "Search"),
    ("memories", "Memories"),
    ("conflicts", "Conflicts"),
    ("graph", "Graph"),
    ("summaries", "Summaries"),
    ("profile", "User model"),
    ("data", "Data"),
];

pub(super) struct Explorer {
    pub user: Reader,
    pub frame: Frame,
    pub subject: Subject,
    pub query: Fields,
}

impl FromRequestParts<App> for Explorer {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Session { caller, frame, query } = Session::from_request_parts(parts, app).await?;
        let user = caller.reader(query.get("user")).map_err(|error| ApiError::from(error).into_response())?;
        Ok(Self { user, frame, subject: Subject { user: query.get("user").to_owned() }, query })
    }
}

/// The page of a list that the address has got to.
pub(super) fn paging(query: &Fields) -> Paging {
    Paging { limit: None, cursor: Some(query.get("cursor").to_owned()) }
}

/// The user whose memory is being explored.
pub(super) struct Subject {
    pub user: String,
}

impl Subject {
    pub(super) fn page(&self, page: &str) -> Link {
        Link::explorer(&self.user, page)
    }

    pub(super) fn memory(&self, id: impl Display) -> Link {
        Link::explorer(&self.user, format_args!("memories/{id}"))
    }

    pub(super) fn tabs(&self) -> [(&'static str, &'static str); 7] {
        TABS
    }
}

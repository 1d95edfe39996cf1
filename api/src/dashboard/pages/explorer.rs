//! What the memory explorer's pages share: the user whom they are about, and the links between them.

use std::fmt::Display;

use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Redirect, Response},
};
use nightjar_core::{Timestamp, Zone};
use nightjar_service::{Error, Reader, Result};
use nightjar_store::ListLengths;

use crate::{
    app::App,
    dashboard::{
        form::Fields,
        link::Link,
        page::Frame,
        session::{Session, refuse},
        words::{Counted, Day},
    },
};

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
        let name = query.user(&caller).await;
        if name.is_empty() {
            return Err(Redirect::to("/dashboard/memory").into_response());
        }
        let user = caller.reader(name).map_err(refuse)?;
        Ok(Self { subject: Subject::read(&user, name).await.map_err(refuse)?, user, frame, query })
    }
}

/// The user whose memory is being explored.
pub(super) struct Subject {
    pub user: String,
    pub exists: bool,
    pub zone: Zone,
    pub lengths: ListLengths,
}

/// One of several links, of which one leads to the page that is shown.
pub(super) struct Choice {
    pub name: &'static str,
    pub count: Option<String>,
    pub link: Link,
    pub is_shown: bool,
}

impl Choice {
    pub(super) fn counted(name: &'static str, count: i64, link: Link, is_shown: bool) -> Self {
        Self { name, count: Some(count.grouped()), link, is_shown }
    }
}

impl Subject {
    async fn read(user: &Reader, name: &str) -> Result<Self> {
        let (exists, zone) = match user.user().await {
            Ok(found) => (true, found.timezone.unwrap_or_default()),
            Err(Error::NotFound(_)) => (false, Zone::default()),
            Err(error) => return Err(error),
        };
        Ok(Self { user: name.to_owned(), exists, zone, lengths: user.list_lengths().await? })
    }

    pub(super) fn page(&self, page: &str) -> Link {
        Link::explorer(&self.user, page)
    }

    pub(super) fn memory(&self, id: impl Display) -> Link {
        Link::explorer(&self.user, format_args!("memories/{id}"))
    }

    /// The user's calendar day at an instant.
    pub(super) fn day(&self, instant: &Timestamp) -> String {
        self.zone.day_of(*instant).day()
    }

    pub(super) fn tabs(&self, frame: &Frame) -> [Choice; 10] {
        let ListLengths { current, conflicts, messages, .. } = self.lengths;
        let tabs = [
            ("memories", "Memories", Some(current)),
            ("conflicts", "Conflicts", Some(conflicts)),
            ("messages", "Messages", Some(messages)),
            ("search", "Search", None),
            ("context", "Context", None),
            ("graph", "Graph", None),
            ("summaries", "Summaries", None),
            ("profile", "User model", None),
            ("forget", "Forget", None),
            ("data", "Data", None),
        ];
        tabs.map(|(page, name, count)| Choice {
            name,
            count: count.map(|count| count.grouped()),
            link: self.page(page),
            is_shown: frame.is_on(page),
        })
    }
}

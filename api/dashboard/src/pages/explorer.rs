//! The memory explorer's frame, and its smaller pages: users, search, summaries, and a user's data.

use askama::Template;
use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Response},
};
use chrono::NaiveDate;
use nightjar_core::Timestamp;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{journey::Posted, memories::Source};
use crate::{
    Backend,
    api::{Api, List},
    link::Link,
    page::{Frame, Page, Query, Result, render},
    session::Session,
    words::{Counted, Moment},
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
const SEARCH_RESULTS: usize = 15;
/// A part of a score that is smaller than this is not worth showing.
const LEAST_PART: f64 = 0.005;

/// The user whose memory is being explored, and the place in a list of theirs.
#[derive(Deserialize)]
pub(super) struct Subject {
    pub user: String,
    #[serde(default)]
    cursor: String,
}

impl Subject {
    pub(super) fn page(&self, page: &str) -> Link {
        Link::explorer(&self.user, page)
    }

    pub(super) fn memory(&self, id: &str) -> Link {
        Link::explorer(&self.user, format_args!("memories/{id}"))
    }

    pub(super) fn tabs(&self) -> [(&'static str, &'static str); 7] {
        TABS
    }

    pub(super) fn route(&self, rest: &str) -> Link {
        Link::of_user(&self.user, rest)
    }

    /// The route of a list, from where the page has got to.
    pub(super) fn list(&self, rest: &str) -> Link {
        self.route(rest).with("cursor", &self.cursor)
    }
}

pub(super) struct Explorer {
    pub api: Api,
    pub frame: Frame,
    pub subject: Subject,
}

impl FromRequestParts<Backend> for Explorer {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, backend: &Backend) -> Result<Self, Response> {
        let Session { api, frame } = Session::from_request_parts(parts, backend).await?;
        let Query(subject) = Query::from_request_parts(parts, backend).await.map_err(IntoResponse::into_response)?;
        Ok(Self { api, frame, subject })
    }
}

#[derive(Deserialize)]
struct User {
    id: String,
    name: Option<String>,
    created_at: Timestamp,
}

#[derive(Template)]
#[template(path = "memory/users.html")]
struct UsersPage {
    frame: Frame,
    users: Vec<User>,
    more: Option<Link>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    cursor: String,
    q: String,
    mode: String,
    period: String,
}

pub(super) async fn users(Session { api, frame }: Session, Query(options): Query<Options>) -> Page {
    let List { items: users, next_cursor } = api.get(Link::new("/v1/users").with("cursor", options.cursor)).await?;
    render(&UsersPage {
        frame,
        users,
        more: next_cursor.map(|cursor| Link::new("/dashboard/memory").with("cursor", cursor)),
    })
}

#[derive(Deserialize)]
struct Found {
    #[serde(rename = "type")]
    record_type: String,
    id: String,
    content: String,
    excerpt: Option<String>,
    name: Option<String>,
    date: NaiveDate,
    score: f64,
    relevance: f64,
    score_parts: Map<String, Value>,
    outdated: bool,
}

impl Found {
    /// The largest first.
    fn parts(&self) -> Vec<(&str, f64)> {
        let mut parts: Vec<_> =
            self.score_parts.iter().filter_map(|(name, part)| Some((name.as_str(), part.as_f64()?))).collect();
        parts.retain(|(_, part)| part.abs() >= LEAST_PART);
        parts.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        parts
    }
}

#[derive(Template)]
#[template(path = "memory/search.html")]
struct SearchPage {
    frame: Frame,
    subject: Subject,
    query: String,
    accurate: bool,
    found: Vec<Found>,
}

pub(super) async fn search(Explorer { api, frame, subject }: Explorer, Query(options): Query<Options>) -> Page {
    let (query, accurate, mut found) = (options.q, options.mode == "accurate", Vec::new());
    if !query.trim().is_empty() {
        let request =
            json!({"query": query, "limit": SEARCH_RESULTS, "mode": if accurate { "accurate" } else { "fast" }});
        found = api.post::<List<_>>(subject.route("/search"), request).await?.items;
    }
    render(&SearchPage { frame, subject, query, accurate, found })
}

#[derive(Deserialize)]
struct Summary {
    date: NaiveDate,
    content: String,
    sources: Vec<Source>,
}

#[derive(Template)]
#[template(path = "memory/summaries.html")]
struct SummariesPage {
    frame: Frame,
    subject: Subject,
    period: String,
    summaries: Vec<Summary>,
    more: Option<Link>,
}

pub(super) async fn summaries(Explorer { api, frame, subject }: Explorer, Query(options): Query<Options>) -> Page {
    let period = if options.period.is_empty() { "day".to_owned() } else { options.period };
    let List { items: summaries, next_cursor } = api.get(subject.list("/summaries").with("period", &period)).await?;
    let more = next_cursor.map(|cursor| subject.page("summaries").with("period", &period).with("cursor", cursor));
    render(&SummariesPage { frame, subject, period, summaries, more })
}

#[derive(Template)]
#[template(path = "memory/data.html")]
struct DataPage {
    frame: Frame,
    subject: Subject,
    transcripts: Vec<Posted>,
    more: Option<Link>,
}

pub(super) async fn data(Explorer { api, frame, subject }: Explorer) -> Page {
    let List { items: transcripts, next_cursor } = api.get(subject.list("/transcripts").with("limit", 20)).await?;
    let more = next_cursor.map(|cursor| subject.page("data").with("cursor", cursor));
    render(&DataPage { frame, subject, transcripts, more })
}

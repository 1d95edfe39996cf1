//! The list of users, and a user's smaller pages: search, summaries, the user model, and their data.

use askama::Template;
use itertools::Itertools;
use nightjar_core::{Facet, Period};
use nightjar_protocol::{
    Item, List, Mode, Paging, PostedTranscript, Procedure, SearchRequest, Summary, SummaryQuery, Trait, User,
};

use super::explorer::{Explorer, Subject, paging};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    session::Session,
    words::{Counted, Moment},
};

const SEARCH_RESULTS: usize = 15;
const TRANSCRIPTS: usize = 20;
/// A part of a score that is smaller than this is not worth showing.
const LEAST_PART: f32 = 0.005;

#[derive(Template)]
#[template(path = "memory/users.html")]
struct UsersPage {
    frame: Frame,
    users: Vec<User>,
    more: Option<Link>,
}

pub(super) async fn list(Session { caller, frame, query }: Session) -> Page {
    let List { items: users, next_cursor } = caller.users(&paging(&query)).await?;
    render(&UsersPage { frame, users, more: Link::new("/dashboard/memory").next(next_cursor) })
}

#[derive(Template)]
#[template(path = "memory/search.html")]
struct SearchPage {
    frame: Frame,
    subject: Subject,
    query: String,
    accurate: bool,
    found: Vec<Item>,
}

impl SearchPage {
    /// The largest first.
    fn parts(&self, item: &Item) -> Vec<(&'static str, f32)> {
        let parts = item.score_parts.named().into_iter().filter(|(_, part)| part.abs() >= LEAST_PART);
        parts.sorted_by(|(_, a), (_, b)| b.total_cmp(a)).collect()
    }
}

pub(super) async fn search(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let (accurate, query, mut found) = (query.get("mode") == "accurate", query.get("q").to_owned(), Vec::new());
    if !query.trim().is_empty() {
        let mode = if accurate { Mode::Accurate } else { Mode::Fast };
        let request = SearchRequest { query: query.clone(), limit: SEARCH_RESULTS, mode, ..SearchRequest::default() };
        found = user.search(request).await?.items;
    }
    render(&SearchPage { frame, subject, query, accurate, found })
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

pub(super) async fn summaries(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let period = query.optional("period")?.unwrap_or(Period::Day);
    let wanted = SummaryQuery { period: Some(period), ..SummaryQuery::default() };
    let List { items: summaries, next_cursor } = user.summaries(wanted, &paging(&query)).await?;
    let more = subject.page("summaries").with("period", period).next(next_cursor);
    render(&SummariesPage { frame, subject, period: period.to_string(), summaries, more })
}

#[derive(Template)]
#[template(path = "memory/profile.html")]
struct ProfilePage<'a> {
    frame: Frame,
    subject: Subject,
    fields: Vec<(&'static str, &'a [Trait])>,
    procedures: Vec<Procedure>,
}

pub(super) async fn profile(Explorer { user, frame, subject, .. }: Explorer) -> Page {
    let (model, procedures) = (user.profile().await?.model, user.procedures(&Paging::default()).await?.items);
    let fields = model.fields().map(|(facet, traits)| (heading(facet), traits)).collect();
    render(&ProfilePage { frame, subject, fields, procedures })
}

fn heading(facet: Facet) -> &'static str {
    match facet {
        Facet::Name => "Name",
        Facet::Timezone => "Time zone",
        Facet::ActiveHours => "Active hours",
        Facet::Languages => "Languages",
        Facet::ReplyLanguage => "Wants replies in",
        Facet::CommentLanguage => "Code comments in",
        Facet::Length => "Length of answers",
        Facet::Formality => "Formality",
        Facet::Expertise => "Expertise",
        Facet::Interests => "Interests",
        Facet::Projects => "Projects",
        Facet::TechStack => "Tech stack",
        Facet::Procedures => "Procedures",
    }
}

#[derive(Template)]
#[template(path = "memory/data.html")]
struct DataPage {
    frame: Frame,
    subject: Subject,
    transcripts: Vec<PostedTranscript>,
    more: Option<Link>,
}

pub(super) async fn data(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let paging = Paging { limit: Some(TRANSCRIPTS), ..paging(&query) };
    let List { items: transcripts, next_cursor } = user.transcripts(&paging).await?;
    render(&DataPage { frame, more: subject.page("data").next(next_cursor), subject, transcripts })
}

//! Memories, with their quotes, their history and their conflicts.

use askama::Template;
use axum::extract::Path;
use nightjar_core::{DateSpan, Timestamp};
use serde::Deserialize;

use super::explorer::{Explorer, Subject};
use crate::{
    api::List,
    link::{Link, encoded},
    page::{Frame, Page, Query, render},
    words::Moment,
};

#[derive(Deserialize)]
struct Memory {
    id: String,
    content: String,
    subject: String,
    layer: String,
    kind: String,
    status: String,
    importance: f64,
    confidence: f64,
    said_at: Timestamp,
    occurred: Option<DateSpan>,
    valid_from: Timestamp,
    valid_to: Option<Timestamp>,
    sources: Vec<Source>,
    engine: String,
}

#[derive(Deserialize)]
pub(super) struct Source {
    pub quote: String,
}

#[derive(Deserialize)]
struct Decision {
    id: String,
    outcome: String,
    memory: Party,
    other: Party,
    explanation: String,
    decided_at: Timestamp,
    closed_at: Option<Timestamp>,
}

impl Decision {
    fn sides(&self) -> [&Party; 2] {
        [&self.memory, &self.other]
    }
}

#[derive(Deserialize)]
struct Party {
    id: String,
    content: String,
    said_at: Timestamp,
}

#[derive(Deserialize)]
pub(super) struct Shown {
    status: Option<String>,
}

#[derive(Template)]
#[template(path = "memory/memories.html")]
struct MemoriesPage {
    frame: Frame,
    subject: Subject,
    status: String,
    memories: Vec<Memory>,
    more: Option<Link>,
}

pub(super) async fn list(Explorer { api, frame, subject }: Explorer, Query(shown): Query<Shown>) -> Page {
    let status = shown.status.unwrap_or_else(|| "all".to_owned());
    let List { items: memories, next_cursor } = api.get(subject.list("/memories").with("status", &status)).await?;
    let more = next_cursor.map(|cursor| subject.page("memories").with("status", &status).with("cursor", cursor));
    render(&MemoriesPage { frame, subject, status, memories, more })
}

#[derive(Deserialize)]
struct History {
    memory: Memory,
    decisions: Vec<Decision>,
}

#[derive(Template)]
#[template(path = "memory/memory.html")]
struct MemoryPage {
    frame: Frame,
    subject: Subject,
    memory: Memory,
    decisions: Vec<Decision>,
}

pub(super) async fn show(Explorer { api, frame, subject }: Explorer, Path(id): Path<String>) -> Page {
    let History { memory, decisions } = api.get(subject.route(&format!("/memories/{}/history", encoded(&id)))).await?;
    render(&MemoryPage { frame, subject, memory, decisions })
}

#[derive(Template)]
#[template(path = "memory/conflicts.html")]
struct ConflictsPage {
    frame: Frame,
    subject: Subject,
    conflicts: Vec<Decision>,
    more: Option<Link>,
}

pub(super) async fn conflicts(Explorer { api, frame, subject }: Explorer) -> Page {
    let List { items: conflicts, next_cursor } = api.get(subject.list("/conflicts")).await?;
    let more = next_cursor.map(|cursor| subject.page("conflicts").with("cursor", cursor));
    render(&ConflictsPage { frame, subject, conflicts, more })
}

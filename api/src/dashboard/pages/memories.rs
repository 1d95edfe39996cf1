//! Memories, with their quotes, their history and their conflicts.

use askama::Template;
use nightjar_core::{MemoryId, Status};
use nightjar_protocol::{Decision, History, List, Memory, MemoryQuery, Outcome, Party, StatusChoice};

use super::explorer::{Explorer, Subject, paging};
use crate::{
    dashboard::{
        link::Link,
        page::{Frame, Page, render},
        words::Moment,
    },
    extract::Id,
};

#[derive(Template)]
#[template(path = "memory/memories.html")]
struct MemoriesPage {
    frame: Frame,
    subject: Subject,
    status: String,
    memories: Vec<Memory>,
    more: Option<Link>,
}

pub(super) async fn list(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let status = query.optional("status")?.unwrap_or(StatusChoice::All);
    let wanted = MemoryQuery { status, ..MemoryQuery::default() };
    let List { items: memories, next_cursor } = user.memories(wanted, &paging(&query)).await?;
    let more = subject.page("memories").with("status", status).next(next_cursor);
    render(&MemoriesPage { frame, subject, status: status.to_string(), memories, more })
}

#[derive(Template)]
#[template(path = "memory/memory.html")]
struct MemoryPage {
    frame: Frame,
    subject: Subject,
    memory: Memory,
    decisions: Vec<Decision>,
}

pub(super) async fn show(Explorer { user, frame, subject, .. }: Explorer, Id(id): Id<MemoryId>) -> Page {
    let History { memory, decisions, .. } = user.history(id).await?;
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

fn sides(conflict: &Decision) -> [&Party; 2] {
    [&conflict.memory, &conflict.other]
}

pub(super) async fn conflicts(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let List { items: conflicts, next_cursor } = user.conflicts(&paging(&query)).await?;
    render(&ConflictsPage { frame, more: subject.page("conflicts").next(next_cursor), subject, conflicts })
}

//! Memories, with their quotes and their history.

use askama::Template;
use itertools::Itertools;
use nightjar_core::{Kind, MemoryId, Status, Timestamp, clock};
use nightjar_protocol::{
    Decision, DecisionState, History, List, Memory, MemoryQuery, Reason, Revised, Revision, StatusChoice,
};

use super::{
    Id,
    conflicts::Told,
    explorer::{Choice, Explorer, Subject},
};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    words::{Day, Moment},
};

#[derive(Template)]
#[template(path = "memory/memories.html")]
struct MemoriesPage {
    frame: Frame,
    choices: Vec<Choice>,
    subject: Subject,
    memories: Vec<Memory>,
    more: Option<Link>,
}

pub(super) async fn list(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let (status, kind) = (query.optional("status")?.unwrap_or_default(), query.optional("kind")?);
    let wanted = MemoryQuery { status, kind, newest_first: true, ..MemoryQuery::default() };
    let List { items: memories, next_cursor } = user.memories(wanted, &query.paging()).await?;

    let link = |(status, kind): (StatusChoice, Option<Kind>)| {
        subject.page("memories").with("status", status).with("kind", kind.map_or("", Into::into))
    };
    let (lengths, shown) = (subject.lengths, (status, kind));
    let choice = |name, count, which| Choice::counted(name, count, link(which), which == shown);
    let mut choices = vec![
        choice("Current", lengths.current, (StatusChoice::Current, None)),
        choice("Superseded", lengths.superseded, (StatusChoice::Superseded, None)),
        choice("Archived", lengths.archived, (StatusChoice::Archived, None)),
    ];
    if lengths.passages > 0 {
        choices.push(choice("Passages", lengths.passages, (StatusChoice::Current, Some(Kind::Passage))));
    }
    let more = link(shown).next(next_cursor);
    render(&MemoriesPage { frame, choices, subject, memories, more })
}

#[derive(Template)]
#[template(path = "memory/memory.html")]
struct MemoryPage {
    frame: Frame,
    subject: Subject,
    memory: Memory,
    /// Newest first.
    history: Vec<Event>,
}

enum Event {
    Decision(Box<Decision>),
    Revision(Revision),
}

impl Event {
    fn time(&self) -> Timestamp {
        match self {
            Self::Decision(decision) => decision.decided_at,
            Self::Revision(revision) => revision.changed_at,
        }
    }
}

impl MemoryPage {
    fn holds_from(&self) -> String {
        let Memory { valid_from, said_at, date, .. } = &self.memory;
        if valid_from == said_at { date.day() } else { self.subject.day(valid_from) }
    }

    fn has_expired(&self) -> bool {
        self.memory.expires_at.is_some_and(|expiry| expiry <= clock::now())
    }
}

fn change(revision: &Revision) -> &'static str {
    match revision.change {
        Revised::Corrected => "Corrected by hand",
        Revised::Archived if revision.pruning.is_some() => "Archived by a pruning",
        Revised::Archived => "Archived by hand",
        Revised::Restored => "Restored",
        Revised::Deleted => "Deleted",
    }
}

pub(super) async fn show(Explorer { user, frame, subject, .. }: Explorer, Id(id): Id<MemoryId>) -> Page {
    let History { memory, mut decisions, revisions } = user.history(id).await?;
    // The conflict that such a supersession settled tells of it.
    decisions.retain(|it| !(it.reason == Reason::Settled && it.state == DecisionState::Standing));
    let events =
        decisions.into_iter().map(Box::new).map(Event::Decision).chain(revisions.into_iter().map(Event::Revision));
    render(&MemoryPage { frame, subject, memory, history: events.sorted_by_key(Event::time).rev().collect() })
}

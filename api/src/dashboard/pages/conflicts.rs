//! Conflicts between memories, and the words for any decision about two of them.

use askama::Template;
use nightjar_protocol::{ConflictQuery, Decision, DecisionState, List, Outcome, Party};
use nightjar_store::BY_HAND;

use super::explorer::{Choice, Explorer, Subject};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    words::{Day, Moment},
};

#[derive(Template)]
#[template(path = "memory/conflicts.html")]
struct ConflictsPage {
    frame: Frame,
    choices: [Choice; 2],
    subject: Subject,
    settled: bool,
    conflicts: Vec<Decision>,
    more: Option<Link>,
}

pub(super) async fn list(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let settled = query.optional("settled")?.unwrap_or_default();
    let wanted = ConflictQuery { settled, newest_first: true };
    let List { items: conflicts, next_cursor } = user.conflicts(wanted, &query.paging()).await?;
    let link = |settled: bool| subject.page("conflicts").with("settled", if settled { "true" } else { "" });
    let choices = [
        Choice::counted("To settle", subject.lengths.conflicts, link(false), !settled),
        Choice::counted("Settled", subject.lengths.settled_conflicts, link(true), settled),
    ];
    let more = link(settled).next(next_cursor);
    render(&ConflictsPage { frame, choices, subject, settled, conflicts, more })
}

/// What the templates ask of a decision.
pub(super) trait Told {
    fn sides(&self) -> [&Party; 2];
    /// The words that stand between its two memories.
    fn link(&self) -> &'static str;
    /// Why it was made, when and by whom.
    fn origin(&self) -> String;
    /// How it came to an end, if it has.
    fn ending(&self) -> Option<String>;
    fn is_open_conflict(&self) -> bool;
}

impl Told for Decision {
    fn sides(&self) -> [&Party; 2] {
        [&self.memory, &self.other]
    }

    fn link(&self) -> &'static str {
        match self.outcome {
            Outcome::Merged => "merged into",
            Outcome::Superseded => "superseded by",
            Outcome::Conflict => "in conflict with",
        }
    }

    fn origin(&self) -> String {
        let made = match (self.engine == BY_HAND, self.outcome) {
            (true, Outcome::Conflict) => format!("Brought back by {}", who(self.decided_by.as_deref())),
            (true, _) => format!("Decided by {}", who(self.decided_by.as_deref())),
            (false, _) => "Noticed by Nightjar".to_owned(),
        };
        format!("{} {made} {}.", self.explanation, self.decided_at.ago())
    }

    fn ending(&self) -> Option<String> {
        let (when, by) = (self.closed_at?.ago(), who(self.closed_by.as_deref()));
        let kept = match self.kept.as_slice() {
            [only] if *only == self.memory.id => "only the earlier is true",
            [_] => "only the later is true",
            _ => "both are true",
        };
        Some(match self.state {
            DecisionState::Settled if self.can_undo => format!("Settled by {by} {when}: {kept}."),
            DecisionState::Settled => format!("Settled by {by} {when}: {kept}. That no longer holds."),
            DecisionState::Undone => format!("Undone by {by} {when}."),
            DecisionState::Lapsed | DecisionState::Standing => {
                format!("It lapsed {when}, when a memory was changed, deleted or judged again.")
            }
        })
    }

    fn is_open_conflict(&self) -> bool {
        self.outcome == Outcome::Conflict && self.state == DecisionState::Standing
    }
}

fn who(key: Option<&str>) -> String {
    key.map_or_else(|| "a person".to_owned(), |name| format!("the key “{name}”"))
}

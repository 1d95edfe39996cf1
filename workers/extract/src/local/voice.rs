//! Who is speaking, to whom, and on what day.

use nightjar_core::{EntityKind, Mention, Role, Turn, Window};
use nightjar_language::dates::Today;

/// Someone who takes part in the chat.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Party {
    /// What a memory calls them in mid-sentence.
    pub(super) wording: String,
    pub(super) mention: Mention,
}

impl Party {
    pub(super) fn owner(name: Option<&str>) -> Self {
        let mut owner = name.map_or_else(|| Self::nameless("the user", "User"), Self::named);
        owner.mention.is_owner = true;
        owner
    }

    pub(super) fn assistant() -> Self {
        Self::nameless("the assistant", "Assistant")
    }

    fn named(name: &str) -> Self {
        let mut party = Self::nameless(name, name);
        party.mention.proper = true;
        party
    }

    fn nameless(wording: &str, name: &str) -> Self {
        let mention = Mention { name: name.to_owned(), kind: EntityKind::Person, ..Mention::default() };
        Self { wording: wording.to_owned(), mention }
    }

    pub(super) fn of(turn: &Turn, window: &Window) -> Self {
        match (turn.role, turn.name.as_deref()) {
            (Role::User, name) if turn.by_owner => Self::owner(window.owner.as_deref().or(name)),
            (Role::User, Some(name)) => Self::named(name),
            (Role::User, None) => Self::nameless("another participant", "Participant"),
            _ => Self::assistant(),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Voice {
    pub(super) speaker: Party,
    pub(super) listener: Party,
    pub(super) today: Today,
}

impl Voice {
    /// The voice of `turns[at]`. The listener is whoever else spoke last, or else speaks next.
    pub(super) fn of(turns: &[&Turn], at: usize, window: &Window) -> Self {
        let turn = turns[at];
        let speaker = Party::of(turn, window);
        let mut others = turns[..at].iter().rev().chain(&turns[at..]).map(|turn| Party::of(turn, window));
        let alone = || if turn.role == Role::User { Party::assistant() } else { Party::owner(window.owner.as_deref()) };
        let listener = others.find(|other| *other != speaker).unwrap_or_else(alone);
        Self { speaker, listener, today: Today::at(turn.said_at, turn.zone) }
    }

    pub(super) fn addresses_assistant(&self) -> bool {
        self.listener == Party::assistant()
    }
}

//! Who is speaking, to whom, and on what day.

use chrono::NaiveDate;
use nightjar_core::{EntityKind, Mention, Role, Turn, Window};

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

    fn of(turn: &Turn, window: &Window) -> Self {
        match (turn.role, turn.name.as_deref()) {
            (Role::User, name) if turn.by_owner => Self::owner(window.owner.as_deref().or(name)),
            (Role::User, Some(name)) => Self::named(name),
            (Role::User, None) => Self::nameless("another participant", "Participant"),
            _ => Self::assistant(),
        }
    }

    /// Whether a word is their name, or the start of it: "Mel" for Melanie.
    pub(super) fn answers_to(&self, word: &str) -> bool {
        self.mention.proper && word.len() > 2 && self.wording.to_lowercase().starts_with(word)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Voice {
    pub(super) speaker: Party,
    pub(super) listener: Party,
    pub(super) today: NaiveDate,
}

impl Voice {
    /// The voice of `turns[at]`. The listener is whoever else spoke last, or else speaks next.
    pub(super) fn of(turns: &[&Turn], at: usize, window: &Window) -> Self {
        let turn = turns[at];
        let speaker = Party::of(turn, window);
        let others = turns[..at]
            .iter()
            .rev()
            .chain(&turns[at..])
            .filter(|turn| matches!(turn.role, Role::User | Role::Assistant));
        let alone = || if turn.role == Role::User { Party::assistant() } else { Party::owner(window.owner.as_deref()) };
        let listener = others.map(|turn| Party::of(turn, window)).find(|other| *other != speaker).unwrap_or_else(alone);
        Self { speaker, listener, today: turn.zone.day_of(turn.said_at) }
    }

    pub(super) fn is_assistant(&self) -> bool {
        self.speaker == Party::assistant()
    }

    pub(super) fn addresses_assistant(&self) -> bool {
        self.listener == Party::assistant()
    }
}

//! Who is speaking, to whom, and on what day.

use std::sync::Arc;

use chrono::NaiveDate;
use nightjar_core::{EntityKind, Mention, Role, Turn, Window, Zone};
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
    pub(super) zone: Zone,
    /// The last thing that someone else said.
    pub(super) heard: Option<Arc<str>>,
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
        let is_others =
            |turn: &&&Turn| matches!(turn.role, Role::User | Role::Assistant) && Party::of(turn, window) != speaker;
        let heard = turns[..at].iter().rfind(is_others).map(|turn| turn.content.as_str().into());
        Self { speaker, listener, today: turn.zone.day_of(turn.said_at), zone: turn.zone, heard }
    }

    pub(super) fn here_today(&self) -> Today {
        Today { day: self.today, zone: self.zone }
    }

    /// False for what someone tells an assistant unprompted, which has nothing to lean on or to be polite about.
    pub(super) fn is_in_conversation(&self) -> bool {
        self.heard.is_some() || !self.addresses_assistant()
    }

    pub(super) fn has_just_heard(&self, word: &str) -> bool {
        let mut heard = self.heard.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
        heard.any(|said| said.eq_ignore_ascii_case(word))
    }

    pub(super) fn is_assistant(&self) -> bool {
        self.speaker == Party::assistant()
    }

    pub(super) fn addresses_assistant(&self) -> bool {
        self.listener == Party::assistant()
    }
}

//! Tells a view's speakers apart, and learns what they are called.

use std::{collections::HashMap, sync::LazyLock};

use itertools::Itertools;
use nightjar_core::Role;
use nightjar_language::terms;
use regex::Regex;

use super::Slot;

/// How often someone must be greeted by a name, and three times as often as anyone else, for it to be theirs.
const LEAST_GREETINGS: usize = 2;

static GREETING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)\b(?i:hi|hey|hello|thanks|thank you|morning|night|bye|dear),? ([A-Z][a-z]{1,20})\b")
        .expect("the pattern is valid")
});

#[derive(Debug, Clone)]
pub(crate) struct Voice {
    /// Empty for a nameless speaker.
    pub(crate) name: String,
    pub(crate) is_human: bool,
    /// Whether the user has spoken under this name.
    pub(crate) is_owner: bool,
    /// The words that a query may name a human by: their first name, and any that others greet them by. A messenger
    /// export labels people by a handle or as "Mum", and nobody asks about them by that.
    pub(crate) called: Vec<String>,
}

impl Voice {
    pub(crate) fn new(name: &str, is_human: bool) -> Self {
        let called = terms::words(name).into_iter().take(is_human.into()).collect();
        Self { name: name.to_owned(), is_human, is_owner: false, called }
    }
}

/// The name that a text greets someone by, in lower case.
pub(super) fn greeted(text: &str) -> Option<Box<str>> {
    let name = GREETING.captures(text)?.get(1)?.as_str();
    (!terms::terms(name).is_empty()).then(|| name.to_lowercase().into())
}

pub(super) fn assign(messages: &mut [Slot]) -> Vec<Voice> {
    let (mut voices, mut known) = (Vec::new(), HashMap::new());
    for Slot { entry, links, .. } in &mut *messages {
        let Some(message) = entry.record.message() else { continue };
        let (name, is_human) = (message.name.as_deref().unwrap_or_default(), message.role == Role::User);
        let voice = *known.entry((name, is_human)).or_insert_with(|| {
            voices.push(Voice::new(name, is_human));
            voices.len() - 1
        });
        voices[voice].is_owner |= entry.record.by_owner;
        links.voice = Some(voice);
    }
    learn_nicknames(messages, &mut voices);
    voices
}

/// Only a chat between two humans shows for certain who is being greeted.
fn learn_nicknames(messages: &[Slot], voices: &mut [Voice]) {
    let mut greetings: HashMap<&str, Vec<usize>> = HashMap::new();
    for chat in messages.chunk_by(|a, b| a.record().conversation == b.record().conversation) {
        let present = chat.iter().filter_map(|turn| turn.links.voice).unique().collect_tuple();
        let Some((one, other)) = present.filter(|&(one, other)| voices[one].is_human && voices[other].is_human) else {
            continue;
        };
        for turn in chat {
            if let Some(name) = &turn.entry.greets {
                greetings.entry(name).or_default().push(if turn.links.voice == Some(one) { other } else { one });
            }
        }
    }
    for (name, greeted) in greetings {
        let is_taken = voices.iter().any(|voice| voice.called.iter().any(|called| called == name));
        let is_clear = |count: &usize| *count >= LEAST_GREETINGS && *count >= 3 * (greeted.len() - count);
        if let Some((&voice, _)) = greeted.iter().counts().iter().find(|(_, count)| !is_taken && is_clear(count)) {
            voices[*voice].called.push(name.to_owned());
        }
    }
}

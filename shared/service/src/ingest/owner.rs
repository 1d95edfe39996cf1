//! Decides which of a conversation's speakers owns the memories.

use itertools::Itertools;
use nightjar_core::Role;
use nightjar_store::User;
use nightjar_transcript::Transcript;

use crate::error::{Error, Result};

/// Stands for a human with no name in a conversation's list of speakers.
pub(super) const NAMELESS: &str = "";

const SPEAKERS_LISTED: usize = 20;

/// The owner as one conversation knows them.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Owner {
    /// Their name, from this conversation or an earlier one.
    pub name: Option<String>,
    /// Whether they speak under that name here. Among several humans they do only if the caller says so.
    named_here: bool,
}

impl Owner {
    /// `given` is the caller's word for it, and `known` the name from the user's earlier conversations.
    pub(super) fn of(speakers: &[String], given: Option<&str>, known: Option<&str>) -> Self {
        let mut named = speakers.iter().map(String::as_str).filter(|name| *name != NAMELESS);
        let only = named.next().filter(|_| named.next().is_none());
        // Someone else's monologue does not rename the owner.
        let here = given.or(only.filter(|only| known.is_none_or(|known| same_name(known, only))));
        Self { name: here.or(known).map(str::to_owned), named_here: here.is_some() }
    }

    pub(super) fn said(&self, role: Role, name: Option<&str>) -> bool {
        let is_theirs = |name| self.named_here && self.name.as_deref().is_some_and(|owner| same_name(owner, name));
        role == Role::User && name.is_none_or(is_theirs)
    }
}

/// The name to look for among these speakers. An owner whom a person has renamed may still write under the old name.
pub(super) fn known_name<'a>(user: &'a User, speakers: &[String]) -> Option<&'a str> {
    let name = user.owner_name.as_deref();
    let fits = speakers.iter().all(|speaker| speaker == NAMELESS)
        || speakers.iter().any(|speaker| name.is_some_and(|name| same_name(speaker, name)));
    if user.named_by_hand && !fits { user.speaker_name.as_deref() } else { name }
}

/// Fails if people speak under their names, and nobody under this one. The refusal lists those who say the most.
pub(crate) fn require_speaker(transcript: &Transcript, speaker: &str) -> Result<()> {
    let messages = transcript.conversations.iter().flat_map(|conversation| &conversation.messages);
    let counts = messages.filter(|it| it.role == Role::User).filter_map(|it| it.name.as_deref()).counts();
    if counts.is_empty() || counts.keys().any(|name| same_name(name, speaker)) {
        return Ok(());
    }
    let names = counts.iter().sorted_by_key(|&(name, &count)| (std::cmp::Reverse(count), name)).map(|(name, _)| name);
    let more = counts.len().checked_sub(SPEAKERS_LISTED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    let listed = names.take(SPEAKERS_LISTED).map(|name| format!("`{name}`")).chain(more).join(", ");
    Err(Error::invalid(format_args!("`{speaker}` does not speak in this chat; its speakers are {listed}")))
}

fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owner(speakers: &[&str], given: Option<&str>, known: Option<&str>) -> Owner {
        Owner::of(&speakers.iter().map(|&name| name.to_owned()).collect::<Vec<_>>(), given, known)
    }

    #[test]
    fn the_only_human_is_the_owner() {
        let owner = owner(&["Maya"], None, None);
        assert!(owner.said(Role::User, Some("Maya")));
        assert!(!owner.said(Role::Assistant, None));
    }

    #[test]
    fn among_several_humans_only_the_caller_names_the_owner() {
        assert!(!owner(&["Maya", "Tom"], None, None).said(Role::User, Some("Maya")));
        let owner = owner(&["Maya", "Tom"], Some("maya"), None);
        assert!(owner.said(Role::User, Some("Maya")) && !owner.said(Role::User, Some("Tom")));
    }

    #[test]
    fn a_nameless_human_is_the_owner_and_takes_the_known_name() {
        let owner = owner(&[NAMELESS], None, Some("Maya"));
        assert!(owner.said(Role::User, None));
        assert_eq!(owner.name.as_deref(), Some("Maya"));
    }

    #[test]
    fn another_persons_monologue_is_not_the_owners() {
        let owner = owner(&["Tom"], None, Some("Maya"));
        assert!(!owner.said(Role::User, Some("Tom")));
        assert_eq!(owner.name.as_deref(), Some("Maya"));
    }
}

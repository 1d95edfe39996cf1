//! Recognises a file that is stored already, although it now reads differently.
//!
//! A later release can give a stored message its right speaker or its whole text, or skip a placeholder that was stored
//! as speech. The two lists then no longer line up message by message. Here they are compared whatever their order, and
//! a posted message also stands for the ways in which release 0.4 and earlier misread it.

use std::collections::{HashMap, HashSet, VecDeque};

use nightjar_core::{Role, Timestamp};

use super::entry::{CONVINCING_RUN, Entry, Matches};
use crate::{Fingerprint, Message};

/// How many lines may have been cut off a message, and how many messages run into it.
const MAX_PARTS: usize = 4;

/// The stored position of each posted message, if the post is a reading of the same file. `messages` is the whole post.
pub(super) fn reread(stored: &[Entry], posted: &[Entry], messages: &[Message]) -> Option<Reread> {
    let shorter = stored.len().min(posted.len());
    if shorter < 2 || posted.iter().chain(stored).any(|entry| entry.id.is_some()) {
        return None;
    }
    let mut free: HashMap<(Fingerprint, Option<Timestamp>), VecDeque<usize>> = HashMap::new();
    for (at, entry) in stored.iter().enumerate() {
        free.entry((entry.fingerprint, entry.time)).or_default().push_back(at);
    }
    let mut matches: Matches =
        posted.iter().map(|entry| free.get_mut(&(entry.fingerprint, entry.time))?.pop_front()).collect();
    let free_times: HashSet<_> =
        free.iter().filter(|(_, places)| !places.is_empty()).map(|((_, time), _)| *time).collect();
    let mut has_corrections = false;
    for (entry, place) in
        posted.iter().zip(&mut matches).filter(|(entry, place)| place.is_none() && free_times.contains(&entry.time))
    {
        let earlier = misreadings(&messages[entry.index], &messages[entry.index + 1..]);
        *place = earlier.iter().find_map(|earlier| free.get_mut(&(earlier.fingerprint(), entry.time))?.pop_front());
        has_corrections |= place.is_some();
    }

    let matched = matches.iter().flatten().count();
    let is_most = matched >= shorter.min(CONVINCING_RUN) && matched * 2 > shorter;
    // With no times, the same words in another order prove little. They count only in a chat of named people that is
    // being corrected, or that was corrected before and is posted once more.
    let is_posted_again = matched == posted.len() && matched * 2 > stored.len();
    let is_dated = posted.iter().all(|entry| entry.time.is_some());
    let is_named = posted.iter().all(|entry| messages[entry.index].name.is_some());
    (is_most && (is_dated || (is_named && (has_corrections || is_posted_again))))
        .then_some(Reread { matches, has_corrections })
}

pub(super) struct Reread {
    pub(super) matches: Matches,
    /// Whether some stored message is a misreading of the posted one.
    pub(super) has_corrections: bool,
}

/// What an earlier release may have stored for this message, given the messages that follow it.
fn misreadings(message: &Message, following: &[Message]) -> Vec<Message> {
    let Some(name) = message.name.as_deref().filter(|_| message.role == Role::User) else { return Vec::new() };
    let text = message.content.as_str();
    let said =
        |name: Option<&str>, text: &str| Message { name: name.map(String::from), ..Message::new(Role::User, text) };
    let garbled = |text: &str| text.bytes().map(char::from).collect::<String>();
    let mut readings = vec![
        // The speaker was lost, or left in the text.
        said(None, text),
        said(None, &format!("{name}: {text}")),
        said(None, &format!("{name} {text}")),
        // Meta's bytes were taken for characters.
        said(Some(garbled(name).replace(char::is_whitespace, " ").trim()), &garbled(text)),
    ];
    // Two people had one name.
    readings.extend(name.rsplit_once(" (").map(|(shared, _)| said(Some(shared), text)));
    // A dated line cut the message short.
    let dated_lines =
        text.match_indices('\n').filter(|(at, _)| text[at + 1..].starts_with(|c: char| c.is_numeric() || c == '['));
    readings.extend(dated_lines.take(MAX_PARTS).map(|(at, _)| said(Some(name), text[..at].trim_end())));
    // The turns of a speaker whose name looked like a heading were run into the message.
    let mut joined = text.to_owned();
    for (speaker, next) in following.iter().take(MAX_PARTS).map_while(|next| Some((next.name.as_ref()?, next))) {
        joined.extend(["\n", speaker, ": ", &next.content]);
        readings.push(said(Some(name), &joined));
    }
    readings
}

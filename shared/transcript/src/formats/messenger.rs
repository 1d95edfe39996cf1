//! The JSON that Meta exports of a Messenger or Instagram chat, and Messenger's own export of an encrypted chat.

use std::{cmp::Reverse, sync::LazyLock};

use itertools::Itertools;
use nightjar_core::Role;
use regex::Regex;

use super::{chat, row};
use crate::{
    MADE_UP_PREFIX, Message, SkipReason,
    bundle::file_name,
    collector::{Collector, DraftId},
    error::Result,
    json::{Node, Object},
    patterns::{entries, pattern},
    people::UNKNOWN_SPEAKER,
};

const TIME_KEYS: [&str; 2] = ["timestampms", "timestamp"];
const MAX_PLACEHOLDER_WORDS: usize = 8;

static NOTICE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("^(?:{})$", entries(include_str!("messenger_notices.txt")).join("|"))));

/// Meta's messages have no id and no role, unlike those of a log that happens to use the same keys.
pub(crate) fn is_message(message: &Object) -> bool {
    let has_time = message.has("timestampms") || (message.has("timestamp") && message.has("isunsent"));
    has_time && message.has("sendername") && message.first(["role", "id", "messageid"]).is_none()
}

/// The name has the prefix of made-up ones, so that it also finds the nameless conversation in which release 0.4 and
/// earlier stored such a file. Only the end of the path is used, as archiving a chat changes its folder.
pub(crate) fn name(chat: &Object) -> Option<String> {
    let thread =
        chat.text("threadpath").map(|path| file_name(&path).to_owned()).or_else(|| chat.string(["threadname"]))?;
    Some(format!("{MADE_UP_PREFIX}messenger:{}", repair(thread)))
}

/// The positions of the messages in the order in which they were sent. Meta lists the newest first.
pub(crate) fn oldest_first(messages: &[Node]) -> Vec<usize> {
    let time = |node: &Node| node.object()?.string(TIME_KEYS)?.parse::<u64>().ok();
    let times: Vec<_> = messages.iter().map(time).collect();
    let mut order: Vec<_> = (0..messages.len()).collect();
    if times.first() < times.last() {
        order.sort_by_key(|&at| times[at]);
    } else {
        order.sort_by_key(|&at| (times[at], Reverse(at)));
    }
    order
}

pub(crate) fn read(message: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    // A deleted account has no name.
    let name = message.string(["sendername"]).map_or_else(|| UNKNOWN_SPEAKER.to_owned(), repair);
    let mut content = message.string(["content", "text"]).map(repair).unwrap_or_default();
    let lists = ["photos", "videos", "audiofiles", "gifs", "files", "media"];
    let has_media = lists.iter().any(|key| message.has_items(key)) || message.first(["sticker", "share"]).is_some();
    let events = ["call", "subscribe", "unsubscribe", "placeholder"];
    let is_event = message.keyword("type").is_some_and(|kind| events.contains(&&*kind)) || message.has("callduration");
    let sentence = without_sender(content.trim(), &name);
    if has_media && is_placeholder(&sentence) {
        content.clear();
    } else if is_event || message.is_true("isunsent") || NOTICE.is_match(&sentence) {
        collector.skip(SkipReason::Notice);
        return Ok(());
    }
    let timestamp = chat::time_at(message, TIME_KEYS, collector)?;
    let said = Message { name: Some(name), timestamp, ..Message::new(Role::User, content) };
    row::push_or_skip(said, has_media, draft_id, collector)
}

/// Puts `@` in place of the sender's name or first name at the start of a text.
fn without_sender(text: &str, sender: &str) -> String {
    let names = [sender, sender.split(' ').next().unwrap_or(sender)];
    let rest = names.into_iter().find_map(|name| text.strip_prefix(name)?.strip_prefix(' '));
    rest.map_or_else(|| text.to_owned(), |rest| format!("@ {rest}"))
}

/// Whether this is a sentence such as "Maya sent a photo.", which starts with the sender's name in most languages.
fn is_placeholder(sentence: &str) -> bool {
    let is_about_sender = (sentence.starts_with("@ ") || sentence.starts_with("You sent ")) && sentence.ends_with('.');
    is_about_sender && sentence.split(' ').count() <= MAX_PLACEHOLDER_WORDS
}

/// Meta writes each byte of UTF-8 as a character of its own, so `é` arrives as `Ã©`. Text that was written correctly
/// stays as it is, since its characters are no valid UTF-8 when taken as bytes.
fn repair(text: String) -> String {
    let bytes: Option<Vec<u8>> = text.chars().map(|c| u8::try_from(c).ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(text)
}

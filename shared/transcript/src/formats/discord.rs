//! The JSON and text files of DiscordChatExporter. Its CSV is read as a table.

use std::{collections::HashMap, sync::LazyLock};

use nightjar_core::Role;
use regex::{Captures, Regex};

use super::{
    chat,
    row::{self, MAX_DISPLAY_CHARS, start_of},
    turn::Turn,
};
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    decode::{Line, Text},
    error::Result,
    json::Object,
    patterns::{entries, pattern},
    people::{People, qualified},
    time::WrittenTime,
};

static MENTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"<@!?([0-9]+)>|<a?(:[0-9A-Za-z_]+:)[0-9]+>"));
const RULE: &str = "==========";
const SECTIONS: [&str; 4] = ["{Attachments}", "{Embed}", "{Stickers}", "{Reactions}"];

/// One name for each person, however their nickname changes, and one person for each name.
#[derive(Default)]
pub(crate) struct Authors {
    names: HashMap<String, String>,
    people: People,
}

impl Authors {
    fn name(&mut self, author: &Object) -> Option<String> {
        let first = |keys: &[&str]| Some(start_of(&author.string(keys.iter().copied())?, MAX_DISPLAY_CHARS).to_owned());
        let shown = first(&["nickname", "name", "globalname", "username"])?;
        let Some(id) = first(&["id"]) else { return Some(shown) };
        let name = self.names.entry(id.clone()).or_insert_with(|| {
            let is_taken = self.people.is_taken(&shown, &id);
            let handle = first(&["name", "username"]).filter(|handle| *handle != shown).unwrap_or(id);
            if is_taken { qualified(&shown, &handle) } else { shown }
        });
        Some(name.clone())
    }
}

pub(crate) fn name(export: &Object) -> Option<String> {
    export.child("channel").text("id").filter(|_| export.has("guild")).map(|id| format!("discord:{id}"))
}

pub(crate) fn is_message(message: &Object) -> bool {
    message.has("type") && message.child("author").first(["isbot", "discriminator"]).is_some()
}

pub(crate) fn read(
    message: &Object,
    authors: &mut Authors,
    draft_id: DraftId,
    collector: &mut Collector,
) -> Result<()> {
    // The exporter writes stand-in text for events, and a number for a type that it has no name for.
    let spoken = ["default", "reply", "0", "19", "20", "chatinputcommand"];
    if message.keyword("type").is_some_and(|kind| !spoken.contains(&&*kind)) {
        collector.skip(SkipReason::Notice);
        return Ok(());
    }
    let (author, forward) = (message.child("author"), message.child("forwardedmessage"));
    let name = authors.name(&author);
    message.children("mentions").for_each(|person| drop(authors.name(&person)));
    let shown = |found: &Captures| match (found.get(1).and_then(|id| authors.names.get(id.as_str())), found.get(2)) {
        (Some(name), _) => format!("@{name}"),
        (_, emoji) => emoji.map_or(&found[0], |emoji| emoji.as_str()).to_owned(),
    };
    let text = message.text("content").unwrap_or_default();
    collector.check_length(&text)?;
    let mut said = Message {
        external_id: message.string(["id"]),
        role: if author.is_true("isbot") || author.is_true("bot") { Role::Assistant } else { Role::User },
        name,
        content: MENTION.replace_all(&text, shown).into_owned(),
        timestamp: chat::time_at(message, ["timestamp"], collector)?,
    };
    if let Some(content) = forward.string(["content"]).filter(|_| said.content.is_empty()) {
        said = row::forwarded(Message { content, ..said }, None);
    }
    let has_media = ["attachments", "embeds", "stickers"].iter().any(|key| message.has_items(key));
    row::push_or_skip(said, has_media, draft_id, collector)
}

/// Whether this is the exporter's stand-in for an event. Only its JSON marks them.
pub(super) fn is_notice(content: &str) -> bool {
    let content = content.trim();
    entries(include_str!("discord_notices.txt"))
        .any(|notice| notice.strip_suffix('*').map_or(content == notice, |start| content.starts_with(start)))
}

pub(crate) fn is_text_export(head: &str) -> bool {
    let mut lines = head.trim_start().lines();
    lines.next().is_some_and(|line| line.starts_with(RULE))
        && lines.next().is_some_and(|line| line.starts_with("Guild:"))
}

pub(crate) fn read_text(text: &mut Text, collector: &mut Collector) -> Result<()> {
    let draft_id = collector.begin();
    let mut turn: Option<Turn> = None;
    // Attachments and reactions follow the text, and the file has a banner at each end.
    let mut in_text = false;
    let finish = |turn: Option<Turn>, collector: &mut Collector| match turn {
        Some(turn) if is_notice(&turn.message.content) => {
            collector.skip(SkipReason::Notice);
            Ok(())
        }
        turn => turn.map_or(Ok(()), |turn| turn.push(draft_id, collector)),
    };
    while let Some((number, line)) = text.line()? {
        let header = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));
        if let Some((stamp, written, author)) =
            header.and_then(|(stamp, author)| Some((stamp, WrittenTime::dated(stamp)?, author)))
        {
            finish(turn.take(), collector)?;
            text.end_record();
            let timestamp = collector.times.place(&written, stamp).map_err(|error| error.within(Line(number)))?;
            let name = Some(author.trim_end().trim_end_matches(" (pinned)").to_owned());
            turn = Some(Turn::new(number, Message { name, timestamp, ..Message::new(Role::User, "") }));
            in_text = true;
        } else if let Some(turn) = &mut turn {
            turn.has_media |= SECTIONS[..3].contains(&line.trim_end());
            in_text &=
                !(SECTIONS.contains(&line.trim_end()) || (line.starts_with(RULE) && line.len() > 6 * RULE.len()));
            if in_text {
                turn.add_line(&line);
            }
        }
    }
    finish(turn, collector)
}

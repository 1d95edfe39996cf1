//! Slack's workspace export: a file of users, files of channels, and a folder of days for each channel.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::Role;
use regex::{Captures, Regex};

use super::{
    chat, markup,
    row::{self, MAX_DISPLAY_CHARS, start_of},
};
use crate::{
    Format, Message, SkipReason,
    budget::Budget,
    bundle::{Bundle, File, file_name},
    collector::{Collector, DraftId, Metadata},
    decode::Text,
    error::Result,
    json::{Node, Object, Scanner},
    patterns::pattern,
    people::qualified,
};

static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"<([^<>|\s]+)(?:\|([^<>]*))?>"));
const SPOKEN_SUBTYPES: [&str; 5] = ["thread_broadcast", "reply_broadcast", "me_message", "file_share", "bot_message"];

#[derive(Default)]
pub(crate) struct Directory {
    /// The names of users and channels, by id.
    names: HashMap<String, String>,
    /// A channel's id outlives its name, so the conversation is named after the id.
    channel_ids: HashMap<String, String>,
}

impl Directory {
    /// Those of these users who share their name with another of them.
    fn namesakes<'i>(&self, ids: impl Iterator<Item = &'i String>) -> Vec<&'i String> {
        let by_name = ids.into_group_map_by(|id| self.names[*id].to_lowercase());
        by_name.into_values().filter(|ids| ids.len() > 1).flatten().collect()
    }
}

/// Whether these are the files of a Slack export.
pub fn is_export<'a>(paths: impl IntoIterator<Item = &'a str>) -> bool {
    let (mut has_days, mut has_index) = (false, false);
    for path in paths {
        has_days |= channel_of(path).is_some();
        has_index |= is_user_list(path) || is_channel_list(path);
    }
    has_days && has_index
}

fn is_user_list(path: &str) -> bool {
    ["users.json", "org_users.json"].contains(&file_name(path))
}

fn is_channel_list(path: &str) -> bool {
    ["channels.json", "groups.json", "mpims.json"].contains(&file_name(path))
}

/// The folder of a day file.
fn channel_of(path: &str) -> Option<&str> {
    let (folder, file) = path.rsplit_once('/')?;
    file.strip_suffix(".json")?.parse::<NaiveDate>().ok().map(|_| file_name(folder))
}

/// Reads files that are sorted by path, so that each channel's days come together and in order.
pub(crate) fn read_export(bundle: &mut dyn Bundle, files: &[File], collector: &mut Collector) -> Result<()> {
    collector.note_format(Format::Slack);
    let (encoding, budget) = (collector.options.encoding, collector.budget);
    let mut load =
        |index, budget: &Budget| Scanner::new(&mut Text::open(bundle.open(index)?, encoding, budget)?).value();
    let (mut directory, mut handles) = (Directory::default(), HashMap::new());
    for File { path, index } in files.iter().filter(|File { path, .. }| is_user_list(path) || is_channel_list(path)) {
        let list = load(*index, budget).map_err(|error| error.within(path))?;
        for entry in Node(&list).items().into_iter().filter_map(Node::object) {
            let (Some(id), Some(name)) = (entry.string(["id"]), name_of(&entry.child("profile"), &entry)) else {
                continue;
            };
            if is_channel_list(path) {
                directory.channel_ids.insert(name.clone(), id.clone());
            } else {
                handles.insert(id.clone(), entry.string(["name"]).filter(|handle| *handle != name));
            }
            directory.names.insert(id, start_of(&name, MAX_DISPLAY_CHARS).to_owned());
        }
    }
    let days = files.iter().filter_map(|File { path, index }| Some((channel_of(path)?, path, *index)));
    if !directory.namesakes(handles.keys()).is_empty() {
        // Only people who both speak need telling apart. A fault in a day is reported when the day is read again.
        let (first_budget, mut speakers) = (budget.clone(), HashSet::new());
        for day in days.clone().filter_map(|(.., index)| load(index, &first_budget).ok()) {
            speakers.extend(Node(&day).items().into_iter().filter_map(|message| message.object()?.string(["user"])));
        }
        // None of them keeps the plain name, so that `speaker` cannot pick the wrong one.
        for id in directory.namesakes(speakers.iter().filter(|id| handles.contains_key(*id))) {
            let name = qualified(&directory.names[id], handles[id].as_deref().unwrap_or(id));
            directory.names.insert(id.clone(), name);
        }
    }
    for (channel, days) in &days.chunk_by(|(channel, ..)| *channel) {
        let draft_id = collector.begin();
        let id = directory.channel_ids.get(channel).map_or(channel, String::as_str);
        collector.describe(draft_id, Metadata { name: Some(format!("slack:{id}")), ..Metadata::default() })?;
        for (_, path, index) in days {
            let outcome = load(index, budget).and_then(|day| read_day(Node(&day), &directory, draft_id, collector));
            collector.skip_on_error(draft_id, outcome.map_err(|error| error.within(path)))?;
        }
        collector.end(draft_id);
    }
    Ok(())
}

/// Puts each thread's replies after its first message, so that a message's neighbours are about the same thing.
fn read_day(day: Node, directory: &Directory, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let rows = day.array().ok_or_else(|| day.mismatch("an array of messages"))?;
    collector.budget.count_rows(rows.len())?;
    let mut messages: Vec<_> = rows.into_iter().map(|row| row.object().unwrap_or_default()).enumerate().collect();
    // A `ts` has a fixed number of decimals, so its length and then its text give its order.
    let order = |ts: Option<String>| ts.map(|ts| (ts.len(), ts));
    messages
        .sort_by_cached_key(|(_, message)| (order(message.string(["threadts", "ts"])), order(message.string(["ts"]))));
    messages.iter().try_for_each(|(index, message)| {
        read(message, directory, draft_id, collector).map_err(|error| error.under(format_args!("[{index}]")))
    })
}

pub(crate) fn is_message(message: &Object) -> bool {
    message.text("type").is_some_and(|kind| kind == "message")
        && message.text("ts").is_some_and(|ts| ts.parse::<f64>().is_ok())
}

pub(crate) fn read(
    message: &Object,
    directory: &Directory,
    draft_id: DraftId,
    collector: &mut Collector,
) -> Result<()> {
    let subtype = message.text("subtype");
    let text = message.string(["text"]).unwrap_or_else(|| block_text(message, 0));
    let is_upload_notice =
        subtype.as_deref() == Some("file_share") && text.starts_with("<@") && text.contains(" a file");
    if is_upload_notice || subtype.as_deref().is_some_and(|subtype| !SPOKEN_SUBTYPES.contains(&subtype)) {
        collector.skip(if is_upload_notice { SkipReason::Media } else { SkipReason::Notice });
        return Ok(());
    }
    collector.check_length(&text)?;
    let role = match subtype.as_deref() {
        // An integration's feed, such as build results.
        Some("bot_message") => Role::Tool,
        _ if message.has("botid") => Role::Assistant,
        _ => Role::User,
    };
    // People from a shared workspace are missing from the directory.
    let name = message.text("user").and_then(|id| directory.names.get(&*id).cloned());
    let name = name.or_else(|| name_of(&message.child("userprofile"), &message.child("botprofile")));
    let mut said = Message {
        external_id: message.string(["ts"]),
        role,
        name: name.or_else(|| message.string(["username", "user", "botid"])),
        content: markup::unescape(&LINK.replace_all(&text, |link: &Captures| shown_link(link, directory))).into_owned(),
        timestamp: chat::time_at(message, ["ts"], collector)?,
    };
    collector.name_uniquely(&mut said, message.text("user").as_deref(), None);
    let has_media = message.has_items("files") || message.has("file") || message.has_items("attachments");
    row::push_or_skip(said, has_media, draft_id, collector)
}

fn name_of(profile: &Object, account: &Object) -> Option<String> {
    profile.string(["displayname", "realname", "name"]).or_else(|| account.string(["realname", "name"]))
}

fn shown_link(link: &Captures, directory: &Directory) -> String {
    let (target, label) = (&link[1], link.get(2).map(|label| label.as_str()).filter(|label| !label.is_empty()));
    match (target.split_at_checked(1), label) {
        (Some((sign @ ("@" | "#"), id)), _) => {
            format!("{sign}{}", directory.names.get(id).map(String::as_str).or(label).unwrap_or(id))
        }
        (Some(("!", group)), None) => format!("@{group}"),
        (Some(("!", _)), Some(label)) => label.to_owned(),
        // Slack links an address as it is typed.
        (_, Some(label)) if target.contains(label) => label.to_owned(),
        (_, Some(label)) => format!("{label} ({target})"),
        (_, None) => target.to_owned(),
    }
}

/// The words in a message's blocks, for when its `text` is empty.
fn block_text(block: &Object, depth: usize) -> String {
    const MAX_DEPTH: usize = 5;
    let link = || Some(format!("<{}>", block.string(["url"]).or_else(|| Some(format!("@{}", block.text("userid")?)))?));
    let own =
        block.string(["text"]).or_else(|| block.child("text").string(["text"])).or_else(link).filter(|_| depth > 0);
    let is_inline = block.text("type").is_some_and(|kind| kind.starts_with("rich_text_") && kind != "rich_text_list");
    let children =
        ["blocks", "elements", "fields"].into_iter().filter(|_| depth < MAX_DEPTH).flat_map(|key| block.children(key));
    let texts = own.into_iter().chain(children.map(|child| block_text(&child, depth + 1)));
    texts.filter(|text| !text.is_empty()).join(if is_inline { "" } else { "\n" })
}

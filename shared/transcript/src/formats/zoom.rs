//! The text files that Zoom saves of a meeting: its chat, the chat of a cloud recording, and its captions.

use std::sync::LazyLock;

use chrono::TimeDelta;
use nightjar_core::Timestamp;
use regex::Regex;

use super::{names, turn::Turn};
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    decode::{Line, Text},
    error::Result,
    fields,
    patterns::pattern,
};

/// The word before the sender in Zoom's languages, and those before the recipient.
const FROM_AND_TO: [(&str, &[&str]); 7] = [
    ("From", &[" to ", " To "]),
    ("Von", &[" an ", " An "]),
    ("De", &[" à ", " À ", " para ", " Para ", " a ", " A "]),
    ("Da", &[" a ", " A "]),
    ("Van", &[" aan ", " naar "]),
    ("Od", &[" do ", " Do "]),
    ("От", &[" кому ", " Кому ", " для "]),
];

static CHAT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^((?:[0-9]{4}-[0-9]{2}-[0-9]{2} )?[0-9]{1,2}:[0-9]{2}:[0-9]{2}(?: [AP]M)?)\s+(\pL+)\s+(.+)")
});
static RECORDED_CHAT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]{2}:[0-9]{2}:[0-9]{2})\t([^\t]+):\t(.*)"));
/// `[Name] 09:00:05`, with the text below or after it, and `Name 09:00:05` alone on its line.
static CAPTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\[(.{1,100}?)\] ([0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: [AP]M)?)(\s.*|)$"));
static BARE_CAPTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([^:]*[^:\s]) ([0-9]{2}:[0-9]{2}:[0-9]{2})(\s*)$"));
/// Zoom quotes the start of the other person's message in a reply and in a reaction.
static REPLY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?s)^Replying to ["“].{0,60}?["”]:?[ \t]*(?:\n|$)"#));
static REACTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?s)^(?:Reacted to ["“].{0,60}["”] with \S+|Removed an? \S+ reaction from ["“].{0,60}["”])\s*$"#)
});

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Chat,
    /// Its times count from the start of the recording. Those of the others are times of day.
    RecordedChat,
    Captions,
}

struct Header<'a> {
    kind: Kind,
    stamp: &'a str,
    name: &'a str,
    text: &'a str,
}

impl<'a> Header<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let bare = || BARE_CAPTION.captures(line).filter(|found| names::is_name(&found[1]));
        if let Some((_, [name, stamp, text])) = CAPTION.captures(line).or_else(bare).map(|found| found.extract()) {
            // In `[Maya] 9:30 works for me`, the time is part of the text.
            let is_stamp = text.trim().is_empty() || stamp.matches(':').count() == 2;
            return is_stamp.then_some(Self { kind: Kind::Captions, stamp, name, text });
        }
        if let Some((_, [stamp, name, text])) = RECORDED_CHAT.captures(line).map(|found| found.extract()) {
            return Some(Self { kind: Kind::RecordedChat, stamp, name, text });
        }
        let (_, [stamp, from, rest]) = CHAT.captures(line)?.extract();
        let (_, tos) = FROM_AND_TO.iter().find(|(word, _)| *word == from)?;
        let sender = |people: &'a str| tos.iter().find_map(|to| people.rsplit_once(to)).map(|(sender, _)| sender);
        // Older versions put the text after ` : `, and name no recipient if it is everyone.
        let older = rest.split_once(" : ").filter(|(people, _)| !people.contains(": "));
        let (name, text) = match older {
            // De and Van also start surnames, so without a recipient they need Zoom's tab.
            Some((people, text)) => {
                (sender(people).or((from == "From" || line.contains('\t')).then_some(people))?, text)
            }
            None => {
                let mut colons = rest.match_indices(':').take(3);
                let addressed = colons.find_map(|(at, _)| Some((sender(&rest[..at])?, &rest[at + 1..])));
                addressed.or_else(|| rest.split_once(':').filter(|_| from == "From"))?
            }
        };
        Some(Self { kind: Kind::Chat, stamp, name: name.trim(), text })
    }
}

pub(crate) fn is_header(line: &str) -> bool {
    Header::parse(line).is_some()
}

pub(crate) fn read(text: &mut Text, collector: &mut Collector) -> Result<()> {
    let draft_id = collector.begin();
    let (mut turn, mut kind, mut last_time) = (None::<Turn>, None, None);
    while let Some((number, line)) = text.line()? {
        let Some(header) = Header::parse(&line).filter(|header| *kind.get_or_insert(header.kind) == header.kind) else {
            match &mut turn {
                Some(turn) => {
                    turn.add_line(line.strip_prefix('\t').or_else(|| line.strip_prefix("    ")).unwrap_or(&line))
                }
                None if line.trim().is_empty() => {}
                None => collector.skip(SkipReason::Unrecognized),
            }
            continue;
        };
        finish(turn.take(), draft_id, collector)?;
        text.end_record();
        let time = match header.kind {
            Kind::RecordedChat => collector.times.offset(header.stamp),
            _ if header.stamp.contains('-') => collector.times.read(header.stamp),
            _ => collector.times.read(header.stamp).map(|time| past_midnight(time?, last_time)),
        };
        last_time = time.map_err(|error| error.within(Line(number)))?;
        let (role, name) = fields::speaker(header.name);
        turn =
            Some(Turn::new(number, Message { name, timestamp: last_time, ..Message::new(role, header.text.trim()) }));
    }
    finish(turn, draft_id, collector)
}

/// A time of day that is long before the last one is on the next day.
fn past_midnight(time: Timestamp, last: Option<Timestamp>) -> Option<Timestamp> {
    let days = last.map_or(0, |last| (last - time + TimeDelta::hours(12)).num_days().max(0));
    time.checked_add_signed(TimeDelta::days(days))
}

fn finish(turn: Option<Turn>, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let Some(mut turn) = turn else { return Ok(()) };
    let content = turn.message.content.trim_start();
    if REACTION.is_match(content) {
        collector.skip(SkipReason::Notice);
        return Ok(());
    }
    turn.message.content = REPLY.replace(content, "").into_owned();
    turn.push(draft_id, collector)
}

//! WhatsApp's text export, from Android and iOS in any locale, and other logs that put a date before `Name: text`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{pattern, turn::Turn};
use crate::{
    Message, SkipReason,
    decode::{Line, Text},
    error::{ParseError, Result, quoted},
    fields::{self, entries},
    inbox::{Inbox, Slot},
    time::{Written, is_invisible},
};

/// A date and a time, in brackets or before a dash, a colon or the name.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"\d{1,4}(?:\p{Cf}?[-/.] ?\d{1,2}\p{Cf}?[-/.] ?|[- ]\pL{3,9}\.?[- ])\d{1,4}";
    let time = r"[^\d\n]{1,12}?\d{1,2}[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?";
    let half = r"(?:\s?(?i:[ap]\.?\s?m\b\.?|vorm\.|nachm\.|[صم]|Z\b|UTC\b)|[-+]\d\d:?\d\d)?";
    pattern(&format!(r"^(?:\[([^\[\]]{{8,60}})\]\s*(?:- )?|({date}{time}{half})(?:\s[-–]\s|:?\s+))"))
});
/// What stands for a picture or a file, in the languages of `whatsapp_media.txt`.
static MEDIA: LazyLock<Regex> = LazyLock::new(|| any_line(include_str!("whatsapp_media.txt")));
static NOTICE: LazyLock<Regex> = LazyLock::new(|| any_line(include_str!("whatsapp_notices.txt")));
static EDITED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\s*<[^<>\n]{0,30}(?:edited|bearbeitet|edit[óa]|modifi|bewerkt)[^<>\n]{0,20}>\s*$"));

/// iOS puts this in front of all that the app wrote itself, in every language.
const APP_MARK: char = '\u{200e}';
const MAX_NAME_WORDS: usize = 8;

fn any_line(patterns: &'static str) -> Regex {
    pattern(&format!("(?i)^(?:{})$", entries(patterns).join("|")))
}

struct Header<'a> {
    stamp: &'a str,
    /// `None` if it has the shape of a date and time, and is none.
    written: Option<Written>,
    rest: &'a str,
}

impl<'a> Header<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(is_invisible);
        let found = line.starts_with(|c: char| c == '[' || c.is_numeric()).then(|| HEADER.captures(line))??;
        let (stamp, rest) = (found.get(1).or(found.get(2))?, &line[found.get(0)?.end()..]);
        let header = Self { stamp: stamp.as_str(), written: Written::dated(stamp.as_str()), rest };
        // With nothing between the time and the rest, only a speaker tells a header from a line about a date.
        let is_marked = line[stamp.end()..].trim_start().starts_with([']', '-', '–', ':']);
        (!rest.trim().is_empty() && (is_marked || header.speaker().is_some())).then_some(header)
    }

    /// The name and the text. A notice has no name, though the title of a group in it may hold a colon.
    fn speaker(&self) -> Option<(&'a str, &'a str)> {
        let mut splits = self.rest.match_indices(':').map(|(at, _)| (&self.rest[..at], &self.rest[at + 1..]));
        let (name, text) =
            splits.find(|(_, text)| text.starts_with(char::is_whitespace) || matches!(*text, "" | "."))?;
        let is_name = name.matches(['"', '“', '”', '„', '«', '»']).count() % 2 == 0
            && name.split_whitespace().count() <= MAX_NAME_WORDS;
        (is_name && !NOTICE.is_match(name)).then_some((name, if text == "." { "" } else { text }))
    }
}

pub(crate) fn is_header(line: &str) -> bool {
    Header::parse(line)
        .is_some_and(|header| header.written.is_some() || header.speaker().is_some() && !line.starts_with('['))
}

/// What the lines that follow a header belong to.
enum Open {
    Title,
    Notice,
    Turn(Turn),
}

pub(crate) fn read(text: &mut Text, inbox: &mut Inbox) -> Result<()> {
    let slot = inbox.begin();
    let (mut open, mut style) = (Open::Title, None);
    while let Some((number, line)) = text.line()? {
        // Messages that someone pasted into a message have headers too, in the other style.
        let is_bracketed = line.trim_start_matches(is_invisible).starts_with('[');
        let header = Header::parse(&line)
            .filter(|header| header.written.is_some() || (header.speaker().is_some() && !is_bracketed));
        let Some(header) = header.filter(|_| *style.get_or_insert(is_bracketed) == is_bracketed) else {
            match &mut open {
                Open::Turn(turn) => turn.add_line(&line),
                Open::Title if !line.trim().is_empty() => inbox.skip(SkipReason::Unrecognized),
                _ => {}
            }
            continue;
        };
        finish(std::mem::replace(&mut open, Open::Notice), slot, inbox)?;
        text.end_record();
        let unreadable = || ParseError::invalid(format_args!("{} is not a date and time", quoted(header.stamp)));
        let timestamp =
            header.written.as_ref().ok_or_else(unreadable).and_then(|written| inbox.clock.place(written, header.stamp));
        let timestamp = timestamp.map_err(|error| error.within(Line(number)))?;
        if let Some((name, said)) = header.speaker() {
            // A tilde marks someone who is not among the contacts.
            let (role, name) = fields::speaker(name.replace(is_invisible, "").trim_start_matches('~'));
            open = Open::Turn(Turn::new(number, Message { name, timestamp, ..Message::new(role, said) }));
        }
    }
    finish(open, slot, inbox)
}

fn finish(open: Open, slot: Slot, inbox: &mut Inbox) -> Result<()> {
    let mut turn = match open {
        Open::Title => return Ok(()),
        Open::Notice => {
            inbox.skip(SkipReason::Notice);
            return Ok(());
        }
        Open::Turn(turn) => turn,
    };
    let content = turn.message.content.trim_start();
    let is_from_app = content.starts_with(APP_MARK);
    let visible: String = content.chars().filter(|&c| !is_invisible(c)).collect();
    let visible = EDITED.replace(&visible, "");
    let (first, caption) = visible.split_once('\n').unwrap_or((&visible, ""));
    // iOS puts a caption before its placeholder, and Android on the next line.
    let trailing = content.rsplit_once(APP_MARK).filter(|(_, last)| MEDIA.is_match(last.trim()));
    (turn.has_media, turn.message.content) = match trailing {
        Some((caption, _)) if !caption.contains(" • ") => (true, caption.replace(is_invisible, "")),
        _ if trailing.is_some() || MEDIA.is_match(first.trim()) => (true, caption.to_owned()),
        _ if is_from_app || NOTICE.is_match(visible.trim()) => return finish(Open::Notice, slot, inbox),
        _ => (false, visible.into_owned()),
    };
    turn.push(slot, inbox)
}

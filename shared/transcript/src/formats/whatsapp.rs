//! WhatsApp's text export, from Android and iOS in any locale, and other logs that put a date before `Name: text`.
//!
//! The export does not escape what people type, so a line inside a message can look like the start of another. A line
//! starts a message only if its stamp has the file's own shape. Unless a regular speaker has written it, its time must
//! also be possible, and must fit between the messages around it.

mod content;
mod header;
mod layout;

use std::collections::{HashSet, VecDeque};

use chrono::{NaiveDateTime, TimeDelta};
use content::{APP_MARK, Content, visible};
use header::{Delimiter, Header};
pub(crate) use layout::Layout;
use layout::is_possible;
use nightjar_core::{Timestamp, clock};

use super::turn::Turn;
use crate::{
    DateOrder, Message, SkipReason,
    collector::{Collector, DraftId},
    decode::{Line, Text},
    error::{ParseError, Result, quoted},
    fields,
    people::UNKNOWN_SPEAKER,
    time::WrittenTime,
};

/// How far out of order a late delivery or a clock change may put a message, before it is taken for a line of text.
const MAX_DISORDER: TimeDelta = TimeDelta::hours(1);
/// How many entries are held back, in case a later message shows that they are lines of an earlier one.
const LOOKAHEAD: usize = 32;

pub(crate) fn is_header(line: &str) -> bool {
    Header::parse(line).is_some()
}

/// Which of these files the chat says were sent in it.
pub(crate) fn attachments(text: &mut Text, is_file: impl Fn(&str) -> bool) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    while let Some((_, line)) = text.line()? {
        text.end_record();
        if line.trim_end().ends_with([')', '>']) {
            let said =
                Header::parse(&line).and_then(|header| header.speaker(|_| false)).map_or(&*line, |(_, said)| said);
            names.extend(content::attached_file(&visible(said)).filter(|name| is_file(name)).map(String::from));
        }
    }
    Ok(names)
}

/// A line with a stamp of the file's own shape, and the lines below it.
struct Entry {
    line: usize,
    text: String,
    stamp: String,
    time: Time,
    /// `None` for a notice.
    name: Option<String>,
    /// Where in `text` the speaker's words start.
    body_start: usize,
    is_regular: bool,
    is_ios: bool,
}

#[derive(Clone, Copy)]
enum Time {
    Written(WrittenTime),
    /// The file is refused for it.
    Unreadable,
    /// The stamp is impossible, so the message takes the time of the one before.
    Previous,
}

impl Entry {
    fn local(&self) -> Option<NaiveDateTime> {
        let Time::Written(written) = self.time else { return None };
        let [day_first, month_first] = [DateOrder::Dmy, DateOrder::Mdy].map(|order| written.in_order(order)?.local());
        if day_first == month_first { day_first } else { day_first.xor(month_first) }
    }

    /// Whether the next dated line is likely an item of a list in this message.
    fn ends_in_list(&self) -> bool {
        let body = self.text[self.body_start..].trim_end();
        let is_item = |(_, last)| Header::parse(last).is_some_and(|header| header.speaker(|_| false).is_none());
        self.name.is_some() && (body.ends_with([':', '：']) || body.rsplit_once('\n').is_some_and(is_item))
    }
}

struct Chat<'a> {
    layout: &'a Layout,
    draft_id: DraftId,
    held: VecDeque<Entry>,
    has_messages: bool,
    last_time: Option<Timestamp>,
}

pub(crate) fn read(text: &mut Text, layout: &Layout, collector: &mut Collector) -> Result<()> {
    let mut chat =
        Chat { layout, draft_id: collector.begin(), held: VecDeque::new(), has_messages: false, last_time: None };
    while let Some((number, line)) = text.line()? {
        let Some(entry) = chat.entry(number, &line, collector) else {
            chat.add_text(&line, collector);
            continue;
        };
        text.end_record();
        if let Some(until) = entry.local().filter(|_| entry.name.is_some()) {
            chat.merge_misplaced(until, entry.is_regular, collector);
        }
        chat.has_messages |= entry.name.is_some();
        chat.held.push_back(entry);
        chat.push_all_but(LOOKAHEAD, collector)?;
    }
    chat.merge_misplaced((clock::now() + TimeDelta::days(1)).naive_utc(), false, collector);
    chat.push_all_but(0, collector)
}

impl Chat<'_> {
    /// The entry that a line starts, or `None` if it is text.
    fn entry(&self, number: usize, line: &str, collector: &mut Collector) -> Option<Entry> {
        let header = Header::parse(line)?;
        let (found, given) = (*self.layout.shapes.get(&header.shape())?, collector.options.date_order);
        let speaker = header.speaker(|name| self.layout.knows(name));
        let is_regular = speaker.is_some_and(|(name, _)| self.layout.is_regular(name));
        // The app starts its notices with a capital or a name.
        let is_typed = self.held.back().is_some_and(|entry| entry.name.is_some())
            && header.rest.starts_with(char::is_lowercase)
            && !self.layout.knows_start_of(header.rest);
        if speaker.is_none() && (is_typed || self.held.back().is_some_and(Entry::ends_in_list)) {
            return None;
        }
        let order = given.or(found);
        // A bad first stamp, or an option that the file contradicts, is a fault of the whole file and not of one line.
        let is_strict = !self.has_messages || given.zip(found).is_some_and(|(given, found)| given != found);
        let time = match header.written {
            Some(written) if is_strict || is_possible(written, order) => {
                Time::Written(order.and_then(|order| written.in_order(order)).unwrap_or(written))
            }
            None if is_strict => Time::Unreadable,
            _ => {
                let outcome = if is_regular { "took the time of the message before" } else { "was read as text" };
                collector
                    .warn(&format!("line {number} {outcome}, as no message can be dated {}", quoted(header.stamp)));
                is_regular.then_some(Time::Previous)?
            }
        };
        Some(Entry {
            line: number,
            text: line.to_owned(),
            stamp: header.stamp.to_owned(),
            time,
            name: speaker.map(|(name, _)| name.to_owned()),
            body_start: line.len() - speaker.map_or(0, |(_, said)| said.len()),
            is_regular,
            is_ios: matches!(header.delimiter, Delimiter::Brackets | Delimiter::Colon),
        })
    }

    fn add_text(&mut self, line: &str, collector: &mut Collector) {
        let is_blank = line.trim().is_empty();
        // A notice has one line. With text below them, the last notices were dated lines of a message.
        if let Some(message) = self.held.iter().rposition(|entry| entry.name.is_some()).filter(|_| !is_blank) {
            self.merge(message, self.held.len() - message - 1);
        }
        match self.held.back_mut() {
            Some(entry) => entry.text.extend(["\n", line]),
            None if is_blank => {}
            None => collector.skip(SkipReason::Unrecognized),
        }
    }

    /// Finds the entries whose times lie outside the gap between the message before them and the next, sent at `until`.
    fn merge_misplaced(&mut self, until: NaiveDateTime, next_is_regular: bool, collector: &mut Collector) {
        let first = self.held.iter().rposition(|entry| entry.is_regular).unwrap_or(0);
        for message in (first..self.held.len().saturating_sub(1)).rev() {
            let before = Some(&self.held[message]).filter(|entry| entry.name.is_some());
            let Some(from) = before.and_then(Entry::local).filter(|&from| from - until <= MAX_DISORDER) else {
                continue;
            };
            let is_misplaced = |entry: &&Entry| {
                let distance = entry.local().map_or(TimeDelta::zero(), |time| (from - time).max(time - until));
                // Between two strangers either could be the line of text, so the one that is further off is.
                distance > MAX_DISORDER && (entry.name.is_none() || next_is_regular || distance > until - from)
            };
            let misplaced: Vec<_> = self.held.range(message + 1..).take_while(is_misplaced).collect();
            for entry in misplaced.iter().filter(|entry| entry.name.is_some()) {
                collector.warn(&format!("line {} was read as text, as its date is out of order", entry.line));
            }
            let count = misplaced.len();
            self.merge(message, count);
        }
    }

    /// Makes the next `count` entries lines of this message.
    fn merge(&mut self, message: usize, count: usize) {
        let lines: Vec<_> = self.held.drain(message + 1..message + 1 + count).map(|entry| entry.text).collect();
        self.held[message].text.extend(lines.iter().flat_map(|line| ["\n", line.as_str()]));
    }

    fn push_all_but(&mut self, kept: usize, collector: &mut Collector) -> Result<()> {
        while self.held.len() > kept
            && let Some(entry) = self.held.pop_front()
        {
            self.push(&entry, collector)?;
        }
        Ok(())
    }

    fn push(&mut self, entry: &Entry, collector: &mut Collector) -> Result<()> {
        let Some(name) = &entry.name else {
            collector.skip(SkipReason::Notice);
            return Ok(());
        };
        let timestamp = match entry.time {
            Time::Written(written) => collector.times.place(&written, &entry.stamp),
            Time::Unreadable => {
                Err(ParseError::invalid(format_args!("{} is not a date and time", quoted(&entry.stamp))))
            }
            Time::Previous => Ok(self.last_time),
        };
        self.last_time = timestamp.map_err(|error| error.within(Line(entry.line)))?;
        let (said, has_media) =
            match Content::read(&entry.text[entry.body_start..], entry.is_ios, entry.text.starts_with(APP_MARK)) {
                Content::Speech(said) => (said, false),
                Content::Media(caption) => (caption, true),
                Content::Notice => {
                    collector.skip(SkipReason::Notice);
                    return Ok(());
                }
            };
        // A tilde marks someone who is not among the contacts.
        let name = visible(name);
        let name = name.trim_start_matches('~');
        let (role, name) = fields::speaker(if name.trim().is_empty() { UNKNOWN_SPEAKER } else { name });
        let mut turn = Turn::new(entry.line, Message { name, timestamp: self.last_time, ..Message::new(role, said) });
        turn.has_media = has_media;
        turn.push(self.draft_id, collector)
    }
}

//! Meeting captions in WebVTT, as Zoom and Teams write them, and SubRip. Cues are joined into whole sentences.

use std::{collections::VecDeque, sync::LazyLock};

use chrono::TimeDelta;
use nightjar_core::Role;
use regex::Regex;

use super::{labelled, markup, pattern, turn::Turn};
use crate::{
    Message, SkipReason,
    decode::{Line, Text},
    error::Result,
    inbox::{Inbox, Slot},
    time::duration,
};

static TIMING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*([0-9]+:[0-9:.,]+)\s*-->\s*([0-9]+:[0-9:.,]+)"));
static VOICE: LazyLock<Regex> = LazyLock::new(|| pattern(r"<v(?:\.[^\s<>]*)?\s+([^<>]*)>"));
/// Such as `[music]`.
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\[[^\[\]]*\]|♪[^♪]*♪?)$"));

/// After a longer pause an unfinished sentence stays unfinished.
const MAX_PAUSE: TimeDelta = TimeDelta::seconds(5);
/// Automatic captions have no full stops, and would otherwise join into one message.
const MAX_JOINED_BYTES: usize = 1000;
/// How many messages may come between the parts of a sentence.
const MAX_INTERRUPTIONS: usize = 2;

pub(crate) fn is_captions(head: &str) -> bool {
    head.trim_start().starts_with("WEBVTT")
        || head.lines().filter(|line| !line.trim().is_empty()).take(3).any(|line| TIMING.is_match(line))
}

struct Cue {
    line: usize,
    id: Option<String>,
    start: String,
    end: String,
    lines: Vec<String>,
}

/// Messages that a later cue may still add to, each with the time that it ends.
struct Speech {
    slot: Slot,
    open: VecDeque<(Turn, Option<TimeDelta>)>,
}

pub(crate) fn read(text: &mut Text, inbox: &mut Inbox) -> Result<()> {
    let mut speech = Speech { slot: inbox.begin(), open: VecDeque::new() };
    let mut cue: Option<Cue> = None;
    // The last line outside a cue. It is an id if a timing follows, and else the header, a note or a style.
    let mut id = None;
    while let Some((number, line)) = text.line()? {
        let timing = TIMING.captures(&line);
        if line.trim().is_empty() || timing.is_some() {
            cue.take().map_or(Ok(()), |cue| speech.add(&cue, inbox))?;
            text.end_record();
        }
        match (timing, &mut cue) {
            (Some(timing), _) => {
                let (start, end) = (timing[1].to_owned(), timing[2].to_owned());
                cue = Some(Cue { line: number, id: id.take(), start, end, lines: Vec::new() });
            }
            (None, Some(cue)) => cue.lines.push(line),
            (None, None) => id = (!line.trim().is_empty() && !line.starts_with("WEBVTT")).then_some(line),
        }
    }
    cue.map_or(Ok(()), |cue| speech.add(&cue, inbox))?;
    speech.open.into_iter().try_for_each(|(turn, _)| turn.push(speech.slot, inbox))
}

impl Speech {
    fn add(&mut self, cue: &Cue, inbox: &mut Inbox) -> Result<()> {
        let (start, end) = (duration(&cue.start), duration(&cue.end));
        let timestamp = inbox.clock.offset(&cue.start).map_err(|error| error.within(Line(cue.line)))?;
        for (name, words) in voices(cue) {
            if words.is_empty() || SOUND.is_match(&words) {
                inbox.skip(if words.is_empty() { SkipReason::Empty } else { SkipReason::Notice });
                continue;
            }
            // Zoom names the speaker on every cue, and other services only when the speaker changes.
            let last = self.open.iter_mut().rev().find(|(turn, _)| name.is_none() || turn.message.name == name);
            let goes_on = |(turn, until): &&mut (Turn, Option<TimeDelta>)| {
                let so_far = turn.message.content.trim_end_matches(['"', '”', ')']);
                let is_soon = start.zip(*until).is_some_and(|(start, until)| start - until <= MAX_PAUSE);
                is_soon
                    && so_far.len() < MAX_JOINED_BYTES
                    && !so_far.ends_with(['.', '!', '?', '。', '！', '？', '؟', '।'])
            };
            if let Some((turn, until)) = last.filter(goes_on) {
                turn.message.content.extend([" ", &words]);
                *until = end;
                continue;
            }
            self.open
                .push_back((Turn::new(cue.line, Message { name, timestamp, ..Message::new(Role::User, words) }), end));
            if self.open.len() > MAX_INTERRUPTIONS + 1 {
                self.open.pop_front().map_or(Ok(()), |(turn, _)| turn.push(self.slot, inbox))?;
            }
        }
        Ok(())
    }
}

/// Who says what in a cue: by voice tags, by a label on a line, or by the cue's id.
fn voices(cue: &Cue) -> Vec<(Option<String>, String)> {
    let mut voices: Vec<(Option<String>, String)> = vec![(cue.id.as_deref().and_then(name_in_id), String::new())];
    let is_tagged = cue.lines.iter().any(|line| VOICE.is_match(line));
    for (index, line) in cue.lines.iter().enumerate() {
        let names = VOICE.captures_iter(line).map(|voice| Some(markup::unescape(&voice[1]).into_owned()));
        for (name, words) in std::iter::once(None).chain(names).zip(VOICE.split(line).map(markup::plain)) {
            let dashless = words.trim_start_matches(['-', '>', ' ']);
            let label = labelled::caption_label(dashless, index == 0).filter(|_| !is_tagged);
            let (name, words) = label.map_or((name, words.as_str()), |(name, words)| (Some(name.to_owned()), words));
            match voices.last_mut() {
                Some((_, so_far)) if name.is_none() => so_far.extend([" ", words.trim()]),
                _ => voices.push((name, words.trim().to_owned())),
            }
        }
    }
    if voices.len() > 1 && voices[0].1.trim().is_empty() {
        voices.remove(0);
    }
    voices.into_iter().map(|(name, words)| (name, words.trim().to_owned())).collect()
}

/// Webex writes `3 "Maya Reyes" (1234)`, and some services the bare name.
fn name_in_id(id: &str) -> Option<String> {
    let in_quotes = id.split('"').nth(1).filter(|name| !name.is_empty());
    let is_bare_name =
        labelled::is_name(id) && (id.starts_with("Speaker") || !id.contains(|c: char| c.is_ascii_digit()));
    in_quotes.or(is_bare_name.then_some(id)).map(String::from)
}

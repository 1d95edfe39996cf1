//! Captions in WebVTT and SubRip, and Teams' transcripts. Cues are joined into whole sentences.

mod cues;
mod rolling;
mod style;

use std::{collections::VecDeque, sync::LazyLock};

use chrono::TimeDelta;
use cues::Cue;
pub(crate) use cues::is_timing;
use nightjar_core::Role;
use regex::Regex;
use rolling::Screen;
use style::Speaker;
pub(crate) use style::Style;

use super::turn::Turn;
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    decode::{Line, Text},
    error::Result,
    patterns::pattern,
    people::UNKNOWN_SPEAKER,
    time::duration,
};

/// Such as `[music]`.
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\[[^\[\]]*\]|♪[^♪]*♪?)$"));

/// After a longer pause an unfinished sentence stays unfinished.
const MAX_PAUSE: TimeDelta = TimeDelta::seconds(5);
/// Automatic captions have no full stops, and would otherwise join into one message.
const MAX_JOINED_BYTES: usize = 1000;
/// How many messages may come between the parts of a sentence.
const MAX_INTERRUPTIONS: usize = 2;

struct Sentences<'a> {
    style: &'a Style,
    draft_id: DraftId,
    /// Messages that a later cue may still add to, each with the time that it ends.
    open: VecDeque<(Turn, Option<TimeDelta>)>,
    last_name: Option<String>,
}

pub(crate) fn read(text: &mut Text, style: &Style, collector: &mut Collector) -> Result<()> {
    let mut sentences = Sentences { style, draft_id: collector.begin(), open: VecDeque::new(), last_name: None };
    let mut screen = Screen::default();
    cues::for_each(text, |mut cue| {
        if style.is_rolling {
            cue.lines = screen.new_lines(&cue);
            if cue.lines.iter().all(String::is_empty) {
                collector.skip(SkipReason::Repeated);
                return Ok(());
            }
        }
        sentences.add(&cue, collector)
    })?;
    sentences.open.into_iter().try_for_each(|(turn, _)| turn.push(sentences.draft_id, collector))
}

impl Sentences<'_> {
    fn add(&mut self, cue: &Cue, collector: &mut Collector) -> Result<()> {
        let (start, end) = (duration(&cue.start), duration(&cue.end));
        let timestamp = collector.times.offset(&cue.start).map_err(|error| error.within(Line(cue.line)))?;
        for (speaker, words) in self.style.voices(cue) {
            let name = self.name_of(speaker);
            if words.is_empty() || SOUND.is_match(&words) {
                collector.skip(if words.is_empty() { SkipReason::Empty } else { SkipReason::Notice });
                continue;
            }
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
                self.open.pop_front().map_or(Ok(()), |(turn, _)| turn.push(self.draft_id, collector))?;
            }
        }
        Ok(())
    }

    /// Many services name a speaker only at a change. Where others have names, no one is left without, as a nameless
    /// human is taken for the user.
    fn name_of(&mut self, speaker: Speaker) -> Option<String> {
        match speaker {
            Speaker::Named(name) => self.last_name = Some(name),
            _ if !self.style.has_names => return None,
            Speaker::Changed => self.last_name = None,
            Speaker::Unstated => {}
        }
        Some(self.last_name.as_deref().unwrap_or(UNKNOWN_SPEAKER).to_owned())
    }
}

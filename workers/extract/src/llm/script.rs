//! A window as the model sees it: what people and the assistant said, in excerpts of a bounded size.

use std::ops::Range;

use nightjar_core::{EntityKind, Mention, Role, Turn, Window};
use nightjar_llm::{clip, runs};
use serde::Serialize;

use super::quote;

/// Models miss more as an excerpt grows, and its reply must fit the limit on tokens.
const EXCERPT_BYTES: usize = 5_000;
/// A longer message is sent in parts.
const PART_BYTES: usize = 2_500;
/// A message with more parts is taken for a pasted document, and only its first and last are sent.
const MAX_PARTS: usize = 6;
/// How much is sent from each end of an assistant's message: what it did comes first, and what it asks comes last.
const ASSISTANT_BYTES: usize = 500;
const EARLIER_LINES: usize = 3;
const MAX_NAME_BYTES: usize = 120;

pub(super) struct Script<'w> {
    lines: Vec<Line<'w>>,
    /// Where the lines to be read begin.
    first_new: usize,
    owner: Speaker,
}

/// A message, or one part of a long one.
#[derive(Serialize)]
pub(super) struct Line<'w> {
    pub id: usize,
    pub speaker: Speaker,
    date: String,
    pub text: &'w str,
    #[serde(skip)]
    pub turn: &'w Turn,
}

/// It serialises as what a memory calls them.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub(super) struct Speaker {
    label: String,
    #[serde(skip)]
    pub mention: Mention,
}

/// The data of one prompt.
#[derive(Serialize)]
pub(super) struct Excerpt<'s> {
    earlier: &'s [Line<'s>],
    messages: &'s [Line<'s>],
}

/// A stretch of one line.
pub(super) struct Quoted<'s> {
    pub line: &'s Line<'s>,
    pub range: Range<usize>,
}

impl<'w> Script<'w> {
    pub(super) fn of(window: &'w Window) -> Self {
        let mut script = Self { lines: Vec::new(), first_new: 0, owner: Speaker::owner(window.owner.as_deref()) };
        script.add(&window.earlier, window);
        script.first_new = script.lines.len();
        script.add(&window.turns, window);
        script
    }

    fn add(&mut self, turns: &'w [Turn], window: &Window) {
        for turn in turns {
            let (speaker, parts) = match (turn.role, turn.name.as_deref()) {
                (Role::System | Role::Tool, _) => continue,
                (Role::Assistant, _) => (Speaker::nameless("the assistant", "Assistant"), ends(&turn.content)),
                (Role::User, name) if turn.by_owner => {
                    (Speaker::owner(window.owner.as_deref().or(name)), parts(&turn.content))
                }
                (Role::User, Some(name)) => (Speaker::named(name), parts(&turn.content)),
                (Role::User, None) => (Speaker::nameless("another participant", "Participant"), parts(&turn.content)),
            };
            let date = turn.zone.day_of(turn.said_at).format("%A %-d %B %Y").to_string();
            for text in parts {
                self.lines.push(Line {
                    id: self.lines.len(),
                    speaker: speaker.clone(),
                    date: date.clone(),
                    text,
                    turn,
                });
            }
        }
    }

    pub(super) fn excerpts(&self) -> Vec<Excerpt<'_>> {
        let excerpts = runs(&self.lines[self.first_new..], EXCERPT_BYTES).into_iter().map(|messages| {
            let start = messages[0].id;
            Excerpt { earlier: &self.lines[start.saturating_sub(EARLIER_LINES)..start], messages }
        });
        excerpts.collect()
    }

    pub(super) fn line(&self, id: usize) -> Option<&Line<'w>> {
        self.lines.get(id)
    }

    /// Whom a name stands for, if it is someone in the chat.
    pub(super) fn party<'s>(&'s self, name: &str, speaker: &'s Speaker) -> Option<&'s Mention> {
        let name = name.trim().to_lowercase();
        if matches!(name.as_str(), "i" | "me" | "my") {
            return Some(&speaker.mention);
        }
        let mut parties = [speaker].into_iter().chain(self.lines.iter().map(|line| &line.speaker)).chain([&self.owner]);
        let answers =
            |party: &&Speaker| [&party.label, &party.mention.name].iter().any(|own| own.to_lowercase() == name);
        parties.find(answers).map(|party| &party.mention)
    }
}

impl<'s> Excerpt<'s> {
    /// Where a quote stands. Models miscount, so it is looked for in the other messages too, a person's first: an
    /// assistant often repeats what it was told.
    pub(super) fn locate(&self, id: usize, text: &str) -> Option<Quoted<'s>> {
        let mut lines: Vec<_> = self.messages.iter().collect();
        lines.sort_by_key(|line| (line.id != id, line.turn.role != Role::User));
        lines.into_iter().find_map(|line| Some(Quoted { line, range: quote::find(line.text, text)? }))
    }
}

impl Quoted<'_> {
    pub(super) fn text(&self) -> &str {
        &self.line.text[self.range.clone()]
    }
}

impl Speaker {
    fn owner(name: Option<&str>) -> Self {
        let mut owner = name.map_or_else(|| Self::nameless("the user", "User"), Self::named);
        owner.mention.is_owner = true;
        owner
    }

    fn named(name: &str) -> Self {
        let mut speaker = Self::nameless(clip(name, MAX_NAME_BYTES), name);
        speaker.mention.proper = true;
        speaker
    }

    fn nameless(label: &str, name: &str) -> Self {
        Self {
            label: label.into(),
            mention: Mention { name: name.into(), kind: EntityKind::Person, ..Mention::default() },
        }
    }
}

fn parts(text: &str) -> Vec<&str> {
    let mut parts: Vec<_> = cut(text, PART_BYTES).collect();
    if parts.len() > MAX_PARTS {
        parts.drain(1..parts.len() - 1);
    }
    parts
}

fn ends(text: &str) -> Vec<&str> {
    let mut parts = cut(text, ASSISTANT_BYTES);
    parts.next().into_iter().chain(parts.last()).collect()
}

/// Cuts a text at the ends of lines or sentences where it can.
fn cut(mut text: &str, bytes: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let head = clip(text, bytes);
        let after = |seam: &&str| head.rfind(seam).map(|at| at + seam.len()).filter(|&end| end > head.len() / 2);
        let seam = ["\n", ". ", "。", " "].iter().find_map(after).filter(|_| head.len() < text.len());
        let (part, rest) = text.split_at(seam.unwrap_or(head.len()));
        text = rest.trim_start();
        Some(part).filter(|part| !part.is_empty())
    })
}

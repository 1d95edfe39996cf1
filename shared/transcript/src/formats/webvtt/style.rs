//! How a file of captions names its speakers, and whether it rolls. A first pass over all its cues settles that.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use regex::Regex;

use super::{
    cues::{self, Cue},
    rolling::Screen,
};
use crate::{
    decode::Text,
    error::Result,
    formats::{labelled, markup, names},
    patterns::pattern,
};

/// Bounds the memory of the first pass.
const MAX_NAMES: usize = 10_000;

static VOICE: LazyLock<Regex> = LazyLock::new(|| pattern(r"<v(?:\.[^\s<>]*)?\s+([^<>]*)>"));
/// Anything before a colon that a person could have typed as their display name.
static PREFIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"^((?:[^:：(]|\([^()]*\)?){1,100}?) ?(?::(?:\s+|$)|：)"));
/// `[Maya Reyes]`, `(Maya Reyes)` or `[Maya]:`. One word with no colon is a sound, such as `[Music]`.
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\[(]([^\[\]()]{1,48})[\])](:?)\s*"));
/// The timing of a Teams transcript, which has no leading zeros.
static TEAMS_TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r":[0-9](?:[:.]|$)"));
static WORD_TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"<[0-9]+:[0-9:.]+>"));

#[derive(Default)]
pub(crate) struct Style {
    /// The first line of a cue is the speaker's name, as in Teams.
    has_name_lines: bool,
    /// Nearly every cue starts with `Name:`, as in Zoom, so any text before the colon is a name.
    labels_every_cue: bool,
    /// Texts that stand before a colon in several cues.
    recurring_labels: HashSet<String>,
    pub(super) has_names: bool,
    pub(super) is_rolling: bool,
}

#[derive(PartialEq, Eq)]
pub(super) enum Speaker {
    Named(String),
    /// The cue marks a change of speaker, and gives no name.
    Changed,
    Unstated,
}

#[derive(Default)]
struct Counts {
    cues: usize,
    rolling: usize,
    /// Cues with a name that needs no further evidence, and whether the first cue is one.
    named: usize,
    opens_with_name: bool,
    prefixes: HashMap<String, usize>,
    /// The short first lines of cues that have more lines.
    first_lines: HashMap<String, usize>,
    has_teams_times: bool,
}

impl Counts {
    fn add(&mut self, cue: &Cue, new_lines: &[String]) {
        let Some(first) = cue.lines.first() else { return };
        self.cues += 1;
        self.has_teams_times |= TEAMS_TIME.is_match(&cue.start);
        // A cue that only repeats the last may be a person saying the same thing again.
        let repeats = new_lines != cue.lines;
        let goes_on = new_lines.iter().any(|line| !line.is_empty());
        self.rolling += usize::from((repeats && goes_on) || cue.lines.iter().any(|line| WORD_TIME.is_match(line)));
        let is_named = Style::default().voices(cue).iter().any(|(speaker, _)| matches!(speaker, Speaker::Named(_)));
        self.named += usize::from(is_named && !repeats);
        self.opens_with_name |= is_named && self.cues == 1;

        let plain = markup::plain(first);
        if let Some(prefix) = PREFIX.captures(&plain).filter(|_| !repeats) {
            count(&mut self.prefixes, prefix[1].trim());
        } else if cue.lines.len() > 1 && !VOICE.is_match(first) && names::could_be_display_name(&plain) {
            count(&mut self.first_lines, plain.trim());
        }
    }

    fn style(self) -> Style {
        let is_most = |count: usize| count * 4 >= self.cues * 3;
        let is_name_line =
            |&(line, &count): &(&String, &usize)| self.has_teams_times || count > 1 || names::is_capitalised_name(line);
        let name_lines: usize = self.first_lines.iter().filter(is_name_line).map(|(_, count)| count).sum();
        let has_short_first_lines = is_most(self.first_lines.values().sum());
        let has_name_lines =
            has_short_first_lines && name_lines * 3 >= self.cues * 2 && (self.cues > 1 || self.has_teams_times);
        let prefixes: usize = self.prefixes.values().sum();
        let labels_every_cue = self.cues > 1 && is_most(prefixes);
        let has_labels = self.named > 0 || prefixes * 4 >= self.cues;
        let recurs = |(label, count): &(String, usize)| has_labels && *count > 1 && !names::is_heading(label);
        let recurring_labels: HashSet<_> = self.prefixes.into_iter().filter(recurs).map(|(label, _)| label).collect();
        // One label in the middle of a monologue, such as `Look:`, must not rename all the rest of it.
        let has_names = has_name_lines
            || labels_every_cue
            || !recurring_labels.is_empty()
            || self.opens_with_name
            || self.named > 1;
        let is_rolling = !has_name_lines && self.rolling > 0 && self.rolling * 4 >= self.cues;
        Style { has_name_lines, labels_every_cue, recurring_labels, has_names, is_rolling }
    }
}

fn count(counts: &mut HashMap<String, usize>, text: &str) {
    if counts.len() < MAX_NAMES || counts.contains_key(text) {
        *counts.entry(text.to_owned()).or_default() += 1;
    }
}

impl Style {
    pub(crate) fn of(text: &mut Text) -> Result<Self> {
        let (mut counts, mut screen) = (Counts::default(), Screen::default());
        cues::for_each(text, |cue| {
            counts.add(&cue, &screen.new_lines(&cue));
            Ok(())
        })?;
        Ok(counts.style())
    }

    /// Who says what in a cue: by its first line, by voice tags, by a label on a line, or by the cue's id.
    pub(super) fn voices(&self, cue: &Cue) -> Vec<(Speaker, String)> {
        if let [name, words @ ..] = cue.lines.as_slice()
            && self.has_name_lines
        {
            let (name, words) = (markup::plain(name).trim().to_owned(), markup::plain(&words.join(" ")));
            // Teams leaves the name out where it does not know who spoke.
            return vec![if words.is_empty() {
                (Speaker::Changed, name)
            } else {
                (Speaker::Named(name), words.trim().to_owned())
            }];
        }
        let mut voices =
            vec![(cue.id.as_deref().and_then(name_in_id).map_or(Speaker::Unstated, Speaker::Named), String::new())];
        let is_tagged = cue.lines.iter().any(|line| VOICE.is_match(line));
        for (index, line) in cue.lines.iter().enumerate() {
            let tags = VOICE.captures_iter(line).map(|voice| match markup::unescape(&voice[1]).trim() {
                "" => Speaker::Changed,
                name => Speaker::Named(name.to_owned()),
            });
            for (speaker, words) in
                std::iter::once(Speaker::Unstated).chain(tags).zip(VOICE.split(line).map(markup::plain))
            {
                let label = if is_tagged { None } else { self.label(&words, index == 0, index + 1 < cue.lines.len()) };
                let (speaker, words) = label.unwrap_or((speaker, words.as_str()));
                match voices.last_mut() {
                    Some((_, so_far)) if speaker == Speaker::Unstated => so_far.extend([" ", words.trim()]),
                    _ => voices.push((speaker, words.trim().to_owned())),
                }
            }
        }
        if voices.len() > 1 && voices[0].1.trim().is_empty() {
            voices.remove(0);
        }
        voices.into_iter().map(|(speaker, words)| (speaker, words.trim().to_owned())).collect()
    }

    /// The speaker at the start of a line, and the words after it.
    fn label<'a>(&self, line: &'a str, opens_cue: bool, has_more_lines: bool) -> Option<(Speaker, &'a str)> {
        let text = line.trim_start_matches(['-', '>', ' ']);
        let display_name = || {
            let found = PREFIX.captures(text).filter(|_| opens_cue)?;
            let name = found.get(1)?.as_str().trim();
            let is_likely = self.labels_every_cue && !names::is_clause(name);
            let is_name = is_likely || self.recurring_labels.contains(name) || names::is_display_name(name);
            is_name.then(|| (name, &text[found.get_match().end()..]))
        };
        let bracketed = || {
            let found = BRACKETED.captures(text)?;
            let (name, words) = (found.get(1)?.as_str(), &text[found.get_match().end()..]);
            let is_label = !found[2].is_empty() || (name.contains(' ') && names::is_capitalised_name(name));
            (is_label && (has_more_lines || !words.is_empty())).then_some((name, words))
        };
        match labelled::caption_label(text, opens_cue).or_else(bracketed).or_else(display_name) {
            Some((name, words)) => Some((Speaker::Named(name.to_owned()), words)),
            None => (self.has_names && [">>", "- "].iter().any(|mark| line.trim_start().starts_with(mark)))
                .then_some((Speaker::Changed, text)),
        }
    }
}

/// Webex writes `3 "Maya Reyes" (1234)`, and some services the bare name.
fn name_in_id(id: &str) -> Option<String> {
    let in_quotes = id.split('"').nth(1).filter(|name| !name.is_empty());
    let is_bare_name = names::is_name(id) && (id.starts_with("Speaker") || !id.contains(|c: char| c.is_ascii_digit()));
    in_quotes.or(is_bare_name.then_some(id)).map(String::from)
}

//! The start of a message's first line: a stamp, and usually a name.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    decode::is_invisible,
    formats::row::start_of,
    patterns::pattern,
    time::{MAX_TIME_BYTES, WrittenTime},
};

const DATE_AND_TIME: &str = concat!(
    r"\d{1,4}(?:\p{Cf}?[-/.] ?\d{1,2}\p{Cf}?[-/.] ?|[- ]\pL{3,9}\.?[- ])\d{1,4}",
    r"[^\d\n]{1,12}?\d{1,2}[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?",
);
const MAX_STAMP_CHARS: usize = 70;
/// More than any contact's name has.
const MAX_NAME_CHARS: usize = 200;
/// A longer text with a full stop in it is a notice.
pub(super) const MAX_NAME_WORDS: usize = 12;
const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];

/// Rules out most lines of text at little cost.
static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d(?:[:.]|\s?[h時时시]\s?)\d\d"));
static BRACKETS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\[([^\[\]]{8,})\]\s*(?:- )?"));
static DASH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s[-–]\s"));
/// A stamp that cannot be read, for an impossible date or for unknown words after the time.
static UNREADABLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^{DATE_AND_TIME}(?:\s?(?:[AP]M|[\p{{Ll}}\p{{Lo}}][\pL\pM\s.]{{0,24}}))?$")));
/// With only a colon or a space after the stamp, any other word after the time could be the name.
static UNDELIMITED: LazyLock<Regex> = LazyLock::new(|| {
    let suffix = r"(?:\s?(?i:[ap]\.?\s?m\b\.?|vorm\.|nachm\.|[صم]|Z\b|UTC\b)|[-+]\d\d:?\d\d)?";
    pattern(&format!(r"^({DATE_AND_TIME}{suffix})(:?)\s+"))
});
/// A fraction of a second and a zone, which a log may leave out on some lines.
static OPTIONAL_END: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(:[0-9]{2})(?:[.,][0-9]+)?(?:Z|\s?[-+][0-9]{2}:?[0-9]{2})?$"));
/// A colon with no space after it, unless it is in a time, an address or a smiley.
static TIGHT_COLON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:\+[0-9\s\p{Cf}()‑-]+|[^:：]*[^:：\s0-9])[:：][^/)]|[^:：]*[0-9][:：][^0-9/)])"));

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Delimiter {
    /// iOS.
    Brackets,
    /// Android.
    Dash,
    /// Older iOS.
    Colon,
    /// Other logs.
    Space,
}

/// How a stamp is written, apart from its values. All the stamps that one phone wrote have the same shape.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) delimiter: Delimiter,
    /// Such as `0/0/Y,0:0a` for `3/15/2024, 9:05 p. m.`.
    outline: String,
}

pub(super) struct Header<'a> {
    pub(super) stamp: &'a str,
    /// `None` if the stamp looks like a date and time, and is none.
    pub(super) written: Option<WrittenTime>,
    pub(super) delimiter: Delimiter,
    pub(super) rest: &'a str,
}

impl<'a> Header<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(is_invisible);
        let start = CLOCK.is_match(start_of(line, MAX_STAMP_CHARS)).then(|| start_of(line, MAX_STAMP_CHARS + 5))?;
        let at = |stamp: &'a str, delimiter, end: usize| Self {
            stamp,
            written: WrittenTime::dated(stamp),
            delimiter,
            rest: &line[end..],
        };
        let bracketed = || {
            let found = BRACKETS.captures(start)?;
            Some(at(found.get(1)?.as_str(), Delimiter::Brackets, found.get_match().end()))
        };
        // The first dash may be the one between the time and the date.
        let dashed = || {
            let mut headers =
                DASH.find_iter(start).take(2).map(|dash| at(&line[..dash.start()], Delimiter::Dash, dash.end()));
            headers.find(|header| header.written.is_some() || UNREADABLE.is_match(header.stamp))
        };
        let undelimited = || {
            let found = UNDELIMITED.captures(start)?;
            let delimiter = if found[2].is_empty() { Delimiter::Space } else { Delimiter::Colon };
            Some(at(found.get(1)?.as_str(), delimiter, found.get_match().end()))
        };
        let header = match line.chars().next()? {
            '[' => bracketed().filter(|header| header.written.is_some()),
            first if first.is_alphanumeric() => dashed().or_else(undelimited),
            _ => None,
        }?;
        // Here only a speaker tells a header from a line about a date.
        let needs_speaker = header.delimiter == Delimiter::Space || header.written.is_none();
        let is_header = header.stamp.len() <= MAX_TIME_BYTES && !header.rest.trim().is_empty();
        (is_header && (!needs_speaker || header.speaker(|_| false).is_some())).then_some(header)
    }

    pub(super) fn shape(&self) -> Shape {
        let (mut outline, mut digits) = (String::new(), 0);
        let stamp = OPTIONAL_END.replace(self.stamp, "$1");
        for c in stamp.chars().filter(|&c| !is_invisible(c)) {
            digits = if c.is_numeric() { digits + 1 } else { 0 };
            match c {
                _ if digits == 1 => outline.push('0'),
                _ if digits == 4 => outline.replace_range(outline.len() - 1.., "Y"),
                _ if digits > 1 || c.is_whitespace() => {}
                '/' | ':' | ',' | '،' => outline.push(c),
                // Months and parts of the day differ from stamp to stamp, in their dots and spaces too.
                _ if outline.ends_with('a') => {}
                _ => outline.push(if c.is_alphabetic() { 'a' } else { c }),
            }
        }
        Shape { delimiter: self.delimiter, outline }
    }

    /// The name as it is written, and the text. A notice has no name. `is_known` says who speaks elsewhere in the file.
    pub(super) fn speaker(&self, is_known: impl Fn(&str) -> bool) -> Option<(&'a str, &'a str)> {
        let start = start_of(self.rest, MAX_NAME_CHARS);
        let mut splits =
            start.match_indices([':', '：']).map(|(at, colon)| (&self.rest[..at], &self.rest[at + colon.len()..]));
        let first = splits.clone().next()?;
        let (name, text) = if is_known(first.0) {
            first
        } else {
            let tight = TIGHT_COLON.is_match(start).then_some(first);
            let spaced = splits.find(|(_, text)| text.starts_with(char::is_whitespace) || matches!(*text, "" | "."));
            // `Work:Ana: hi` has a colon in the name, and `Ana:Look at this: hi` has none.
            let spaced = spaced.filter(|(name, _)| tight.is_none() || name[first.0.len()..].split(' ').count() <= 2);
            spaced.or(tight).filter(|(name, text)| !is_notice(name, text))?
        };
        Some((name, if text == "." { "" } else { text }))
    }
}

/// Whether the colon between these two is inside a notice, as in `Tom changed the subject to "Trip: Lisbon"`.
fn is_notice(before: &str, after: &str) -> bool {
    let has_odd_quotes = |text: &str| text.matches(QUOTES).count() % 2 == 1;
    // A quote after a digit stands for inches, and one after a space opens a quotation unless it is French.
    let opens = before.rsplit_once(QUOTES).is_some_and(|(lead, _)| !lead.ends_with(|c: char| c.is_ascii_digit()));
    let closes =
        after.split_once(QUOTES).is_some_and(|(lead, _)| !lead.ends_with(' ') || after[lead.len()..].starts_with('»'));
    let is_prose = before.contains(". ") && before.split(' ').count() > MAX_NAME_WORDS;
    (has_odd_quotes(before) && opens && closes) || is_prose
}

//! Tells what a person typed from what the app wrote under their name: placeholders, attachments and notices.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::{
    decode::is_invisible,
    patterns::{entries, pattern},
};

/// iOS puts this in front of all that the app wrote itself, and in front of the stamp of a message with a file.
pub(super) const APP_MARK: char = '\u{200e}';
const MAX_PLACEHOLDER_WORDS: usize = 4;

static MEDIA: LazyLock<Regex> = LazyLock::new(|| any_line(include_str!("media.txt")));
static NOTICE: LazyLock<Regex> = LazyLock::new(|| any_line(include_str!("notices.txt")));
/// iOS marks the note in every language. On Android only its words tell it from what a person put in angle brackets.
static EDITED: LazyLock<Regex> = LazyLock::new(|| {
    let words = entries(include_str!("edited.txt")).flat_map(str::split_whitespace).join("|");
    pattern(&format!(
        r"(?i)[\s\p{{Cf}}]*<[^<>:\n]{{0,30}}(?:{words})[^<>:\n]{{0,20}}>[\s\p{{Cf}}]*$|\s+\x{{200e}}<[^<>:\n]{{1,50}}>\s*$"
    ))
});
/// `photo.jpg (file attached)` on Android and `<attached: photo.jpg>` on iOS, with any words.
static ATTACHMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+\.[0-9A-Za-z]{1,5}) \([^()]{2,40}\)$|<[^<>:：]{1,30}[:：] ?([^<>]+?) ?>$"));
/// What iOS writes before the placeholder of a document, such as `lease.pdf • 3 pages`.
static DOCUMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^[^\n]+\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|json|zip|epub|pages|numbers|key)$|^[^\n]+\.[a-z0-9]{2,5} • [^•\n]{0,12}\d[^•\n]{0,12}$",
    )
});

fn any_line(patterns: &'static str) -> Regex {
    pattern(&format!("(?i)^(?:{})$", entries(patterns).join("|")))
}

pub(super) enum Content {
    Speech(String),
    /// With its caption, which may be empty.
    Media(String),
    Notice,
}

impl Content {
    /// `is_ios` says whether [`APP_MARK`] has a meaning. Keyboards put it into what people type on Android.
    pub(super) fn read(body: &str, is_ios: bool, has_marked_stamp: bool) -> Self {
        let body = EDITED.replace(body.trim(), "");
        let text = visible(&body);
        let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
        let (first, attached) = (first.trim(), attached_file(first));
        let is_placeholder = |last: &str| {
            let is_short = last.split(' ').count() <= MAX_PLACEHOLDER_WORDS && !last.contains(['\n', '@']);
            MEDIA.is_match(last) || (is_ios && has_marked_stamp && is_short)
        };
        // iOS puts a caption before its placeholder, and Android on the next line.
        match body.rsplit_once([APP_MARK, '\u{200f}']).filter(|(_, last)| is_placeholder(visible(last).trim())) {
            Some((caption, placeholder)) => Self::Media(without_document(visible(caption).trim(), placeholder)),
            None if MEDIA.is_match(first) || (attached.is_some() && body.starts_with(APP_MARK)) => {
                // Android repeats the name of a document where a caption would be.
                let (second, others) = rest.split_once('\n').unwrap_or((rest, ""));
                let stem = attached.and_then(|name| name.rsplit_once('.')).map(|(stem, _)| stem);
                Self::Media(if [attached, stem].contains(&Some(second.trim())) { others } else { rest }.to_owned())
            }
            None if is_ios && body.starts_with(APP_MARK) && !text.starts_with('@') => Self::Notice,
            None if NOTICE.is_match(text.trim().trim_end_matches(['.', '。', '।', '۔'])) => Self::Notice,
            None => Self::Speech(text.clone()),
        }
    }
}

/// The file that a line names, if the line has the form of an attachment.
pub(super) fn attached_file(line: &str) -> Option<&str> {
    let found = ATTACHMENT.captures(line.trim())?;
    Some(found.get(1).or(found.get(2))?.as_str())
}

/// Takes the name and the size of a document off the end of its caption.
fn without_document(caption: &str, placeholder: &str) -> String {
    // The file in the zip has a number before its name.
    let name = attached_file(placeholder).and_then(|file| file.split_once('-')).map(|(_, name)| name);
    match name.and_then(|name| caption.rsplit_once(name)) {
        Some((caption, size)) if size.is_empty() || size.starts_with(" • ") => caption.to_owned(),
        _ if DOCUMENT.is_match(caption) => String::new(),
        _ => caption.to_owned(),
    }
}

pub(super) fn visible(text: &str) -> String {
    text.replace(is_invisible, "")
}

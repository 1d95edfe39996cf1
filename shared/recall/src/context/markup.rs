//! The two ways to write a context. In both, a text takes exactly one line, so that it cannot pose as the markup.

use std::borrow::Cow;

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{RecordType, Role};
use nightjar_protocol::{Format, Item};

use super::tokens::cost;

/// What goes before and after some lines.
pub(super) type Frame = (String, String);

pub(super) trait Markup {
    fn whole(self) -> Frame;
    fn section(self, name: &str) -> Frame;
    fn labelled(self, name: &str, attributes: &[(&str, String)]) -> Frame;
    fn day(self, day: NaiveDate) -> Frame;
    /// A line of a standing section.
    fn note(self, text: &str) -> String;
    /// `number` is the item's citation: its place in the reply's `items`, from 1.
    fn item(self, number: usize, item: &Item) -> String;
}

impl Markup for Format {
    fn whole(self) -> Frame {
        match self {
            Self::Xml => ("<memory>\n".into(), "</memory>\n".into()),
            Self::Text => Frame::default(),
        }
    }

    fn section(self, name: &str) -> Frame {
        self.labelled(name, &[])
    }

    fn labelled(self, name: &str, attributes: &[(&str, String)]) -> Frame {
        match self {
            Self::Xml => {
                let written = attributes.iter().map(|(key, value)| attribute(key, value)).join("");
                (format!("<{name}{written}>\n"), format!("</{name}>\n"))
            }
            Self::Text => {
                let written = attributes.iter().map(|(_, value)| format!(" | {}", one_line(value))).join("");
                (format!("# {}{written}\n", name.replace('_', " ")), String::new())
            }
        }
    }

    fn day(self, day: NaiveDate) -> Frame {
        let day = day.format("%a %-d %b %Y");
        match self {
            Self::Xml => (format!("<day date=\"{day}\">\n"), "</day>\n".into()),
            Self::Text => (format!("## {day}\n"), String::new()),
        }
    }

    fn note(self, text: &str) -> String {
        match self {
            Self::Xml => format!("<note>{}</note>\n", escaped(text)),
            Self::Text => format!("- {}\n", one_line(text)),
        }
    }

    fn item(self, number: usize, item: &Item) -> String {
        let text = if item.excerpt.is_some() { format!("… {} …", item.shown()) } else { item.content.clone() };
        match self {
            Self::Xml => {
                let tag = if item.record_type == RecordType::Memory { "fact" } else { item.record_type.into() };
                let by = speaker(item).map(|name| attribute("by", &name));
                let outdated = standing(item, " outdated=\"true\"", " outdated=\"maybe\"");
                format!("<{tag} n=\"{number}\"{}{outdated}>{}</{tag}>\n", by.unwrap_or_default(), escaped(&text))
            }
            Self::Text => {
                let label = match item.record_type {
                    RecordType::Summary => "(summary) ".to_owned(),
                    _ => speaker(item).map(|name| format!("{}: ", one_line(&name))).unwrap_or_default(),
                };
                let outdated = standing(item, "(outdated) ", "(maybe outdated) ");
                format!("[{number}] {outdated}{label}{}\n", one_line(&text))
            }
        }
    }
}

fn standing(item: &Item, outdated: &'static str, maybe_outdated: &'static str) -> &'static str {
    match (item.outdated, item.maybe_replaced_by) {
        (true, _) => outdated,
        (false, Some(_)) => maybe_outdated,
        (false, None) => "",
    }
}

/// An assistant or a tool is always marked as one, whatever name it goes by.
fn speaker(item: &Item) -> Option<String> {
    Some(match (item.role?, &item.name) {
        (Role::User, Some(name)) => name.clone(),
        (role, Some(name)) => format!("{name} ({role})"),
        (role, None) => role.to_string(),
    })
}

/// Each run of white space becomes a space. So do control characters and the two others that XML forbids.
fn one_line(text: &str) -> Cow<'_, str> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain && !text.contains("  ") {
        return text.trim_ascii().into();
    }
    let is_gap = |mark: char| mark.is_whitespace() || mark.is_control() || matches!(mark, '\u{FFFE}' | '\u{FFFF}');
    text.split(is_gap).filter(|word| !word.is_empty()).join(" ").into()
}

fn attribute(key: &str, value: &str) -> String {
    format!(" {key}=\"{}\"", escaped(value).replace('"', "&quot;"))
}

fn escaped(text: &str) -> Cow<'_, str> {
    let line = one_line(text);
    if line.bytes().any(|byte| matches!(byte, b'&' | b'<' | b'>')) {
        return line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").into();
    }
    line
}

pub(super) fn frame_cost((open, close): &Frame) -> usize {
    cost(open) + cost(close)
}

/// Empty if there are no lines.
pub(super) fn framed((open, close): &Frame, lines: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("{open}{lines}{close}") }
}

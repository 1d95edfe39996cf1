//! Turns replies into text that is the same on every run.

use std::{collections::BTreeMap, fs, sync::LazyLock};

use itertools::Itertools;
use regex::{Captures, Regex};
use serde::Deserialize;
use serde_json::Value;

use super::FOLDER;
use crate::data::UUID;

const WIDTH: usize = 120;
/// The command line shows this many of an id's last characters.
const SHORT_ID: usize = 8;

/// Names such as `<memories.1>`, and the values that they stand for.
pub(super) type Names = BTreeMap<String, String>;

pub(super) struct Step {
    pub line: String,
    /// Such as an HTTP status or an exit status.
    pub outcome: String,
    /// Plain text is one string.
    pub body: Value,
}

/// Patterns, each with what replaces it, in the order that they are applied.
#[derive(Deserialize)]
struct Replacements {
    masks: Vec<(String, String)>,
    html: Vec<(String, String)>,
}

static REPLACEMENTS: LazyLock<Replacements> =
    LazyLock::new(|| toml::from_str(&fs::read_to_string(format!("{FOLDER}/replacements.toml")).unwrap()).unwrap());

fn replacer(replacements: &[(String, String)]) -> impl Fn(&str) -> String {
    let rules = replacements.iter().map(|(pattern, with)| (Regex::new(pattern).unwrap(), with)).collect_vec();
    move |text| rules.iter().fold(text.to_owned(), |text, (pattern, with)| pattern.replace_all(&text, *with).into())
}

/// What a reader sees of a page, and where its links lead.
pub(super) fn page_text(html: &str) -> String {
    let text = replacer(&REPLACEMENTS.html)(html);
    text.lines().map(|line| line.split_whitespace().join(" ")).filter(|line| !line.is_empty()).join("\n")
}

/// An id with no name is numbered where it first appears, so that what refers to what is kept.
pub(super) fn render(steps: &[Step], names: &Names) -> String {
    let (mask, mut unnamed) = (replacer(&REPLACEMENTS.masks), BTreeMap::new());
    let mut stable = |text: &str| {
        let text = names.iter().fold(text.to_owned(), |text, (name, value)| text.replace(value, name));
        let ids = names.iter().filter(|(_, value)| UUID.is_match(value));
        let text = ids.fold(text, |text, (name, id)| text.replace(&id[id.len() - SHORT_ID..], &format!("…{name}")));
        let numbered = |id: &Captures| {
            let next = unnamed.len() + 1;
            format!("<id.{}>", unnamed.entry(id[0].to_owned()).or_insert(next))
        };
        mask(&UUID.replace_all(&text, numbered))
    };
    let mut show = |Step { line, outcome, body }: &Step| {
        let (outcome, mut body) = (stable(outcome), body.clone());
        body.sort_all_objects();
        let body = match body {
            Value::String(text) => stable(&text),
            json => layout(&stable(&json.to_string()).parse().unwrap(), ""),
        };
        [&format!(">>> {line}"), &outcome, body.trim_end()].into_iter().filter(|part| !part.is_empty()).join("\n")
    };
    steps.iter().map(&mut show).join("\n\n")
}

/// JSON with as many short fields on a line as fit. A field a line would make the files five times as long.
fn layout(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let (open, parts, close) = match value {
        Value::Array(items) => ('[', items.iter().map(|item| layout(item, &inner)).collect_vec(), ']'),
        Value::Object(fields) => {
            ('{', fields.iter().map(|(name, value)| format!("{name}: {}", layout(value, &inner))).collect(), '}')
        }
        scalar => return scalar.to_string(),
    };
    let fits = |line: &str| inner.len() + line.len() <= WIDTH && !line.contains('\n');
    let one_line = format!("{open}{}{close}", parts.join(", "));
    if fits(&one_line) {
        return one_line;
    }
    let mut lines = parts.into_iter().coalesce(|line, part| {
        let joined = format!("{line}, {part}");
        if fits(&joined) { Ok(joined) } else { Err((line, part)) }
    });
    format!("{open}\n{inner}{}\n{indent}{close}", lines.join(&format!(",\n{inner}")))
}

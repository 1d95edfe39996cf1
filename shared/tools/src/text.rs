//! A tool's output as text.

use itertools::Itertools;

/// Joins all lines into one, so that no text can pass for a further item of a list.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

pub(crate) fn lines_or(mut lines: impl Iterator<Item = String>, if_none: &str) -> String {
    Some(lines.join("\n")).filter(|text| !text.is_empty()).unwrap_or_else(|| if_none.to_owned())
}

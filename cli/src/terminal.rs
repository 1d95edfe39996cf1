//! Showing users' text at a terminal, which would obey its control characters, and asking before an erasure.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use anyhow::{Result, ensure};
use comfy_table::{ColumnConstraint, ContentArrangement, Table, Width, presets};
use indicatif::HumanCount;
use itertools::Itertools;
use nightjar_core::Timestamp;

/// A text in a list is cut to this many characters. `--json` gives it whole.
const SHOWN_CHARS: usize = 200;
/// A table's last column wraps to fit the terminal, but to no less than this.
const NARROWEST_COLUMN: u16 = 30;

/// The text with each control character but line ends and tabs spelled out as JSON would. JSON keeps its value.
pub(crate) fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let turns_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_direction || (character.is_control() && !matches!(character, '\n' | '\t')) {
            shown.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// All of the text, with one space for each run of spaces, line ends and control characters.
pub(crate) fn unbroken(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).join(" ")
}

/// The start of the text, as one line.
pub(crate) fn one_line(text: &str) -> String {
    let line = unbroken(text);
    match line.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// Rows under a header. In a pipe each row is one line.
pub(crate) fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    columns([header.map(str::to_owned)].into_iter().chain(rows))
}

/// Rows with no header.
pub(crate) fn columns<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let width = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
    lay_out(rows, width)
}

fn lay_out<const N: usize>(rows: impl IntoIterator<Item = [String; N]>, width: Option<u16>) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| harmless(&unbroken(&cell)))));
    for column in table.column_iter_mut() {
        if column.index + 1 < N {
            column.set_padding((0, 2)).set_constraint(ColumnConstraint::ContentWidth);
        } else {
            column.set_padding((0, 0)).set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(NARROWEST_COLUMN)));
        }
    }
    if let Some(width) = width {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
    }
    table.trim_fmt()
}

pub(crate) fn time(time: Timestamp) -> String {
    time.format("%F %TZ").to_string()
}

/// Such as `1 file` or `1,200 memories`.
pub(crate) fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = HumanCount(number.try_into().unwrap_or_default());
    match noun.strip_suffix('y') {
        _ if number.0 == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e']) => format!("{number} {stem}ies"),
        _ => format!("{number} {noun}s"),
    }
}

/// Like `eprintln!`, but harmless, and with no panic if the reader has gone.
pub(crate) fn note(line: impl Display) {
    writeln!(io::stderr(), "{}", harmless(&line.to_string())).ok();
}

// For a command that destroys something.
#[derive(clap::Args)]
pub(crate) struct Consent {
    /// Go ahead without asking
    #[arg(short, long)]
    yes: bool,
}

impl Consent {
    /// Fails unless `--yes` was given, or a person at a terminal agrees to the question.
    pub(crate) fn confirm(&self, question: impl Display) -> Result<()> {
        if self.yes {
            return Ok(());
        }
        ensure!(
            io::stdin().is_terminal() && io::stderr().is_terminal(),
            "nothing was changed: there is no terminal to ask at, so give --yes to go ahead"
        );
        write!(io::stderr(), "{} [y/N] ", harmless(&question.to_string()))?;
        let mut reply = String::new();
        io::stdin().read_line(&mut reply)?;
        ensure!(matches!(reply.trim().to_lowercase().as_str(), "y" | "yes"), "nothing was changed");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const STEERING: &str = "one\r\n\u{1b}[2Jtwo\u{7}\u{9b}31m\u{7f}\u{202e}\\";

    #[test]
    fn chat_text_cannot_steer_the_terminal() {
        assert_eq!(one_line("one\n\u{1b}[2Jtwo\u{7}"), "one [2Jtwo");
        assert_eq!(harmless(STEERING), "one\\u000d\n\\u001b[2Jtwo\\u0007\\u009b31m\\u007f\\u202e\\");
    }

    #[test]
    fn harmless_json_keeps_its_value() {
        let value = json!({STEERING: [STEERING]});
        assert_eq!(serde_json::from_str::<Value>(&harmless(&format!("{value:#}"))).unwrap(), value);
    }

    #[test]
    fn only_the_last_column_wraps_and_only_at_a_terminal() {
        let rows = || [["a long first cell".to_owned(), "word ".repeat(12)]];
        assert_eq!(lay_out(rows(), None).lines().count(), 1);
        let wrapped = lay_out(rows(), Some(50));
        assert!(wrapped.starts_with("a long first cell  word") && wrapped.lines().count() == 2, "{wrapped}");
        assert!(wrapped.lines().all(|line| line.len() <= 50), "{wrapped}");
    }

    #[test]
    fn nouns_agree_with_their_numbers() {
        let counted = [(1, "memory"), (1200, "memory"), (0, "day"), (2, "key")].map(|(n, noun)| count(n, noun));
        assert_eq!(counted, ["1 memory", "1,200 memories", "0 days", "2 keys"]);
    }
}

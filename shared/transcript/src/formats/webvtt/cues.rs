//! Cuts a file of captions into its cues.

use std::{mem, sync::LazyLock};

use regex::Regex;

use crate::{decode::Text, error::Result, patterns::pattern};

static TIMING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*([0-9]+:[0-9:.,]+)\s*-->\s*([0-9]+:[0-9:.,]+)"));

pub(super) struct Cue {
    pub(super) line: usize,
    pub(super) id: Option<String>,
    pub(super) start: String,
    pub(super) end: String,
    /// None of them is blank.
    pub(super) lines: Vec<String>,
}

pub(crate) fn is_timing(line: &str) -> bool {
    TIMING.is_match(line)
}

/// A blank line should end a cue, but YouTube and word processors put some inside. So text after one is still the cue's.
pub(super) fn for_each(text: &mut Text, mut visit: impl FnMut(Cue) -> Result<()>) -> Result<()> {
    let (mut cue, mut block, mut follows_timing) = (None::<Cue>, Vec::<String>::new(), false);
    loop {
        let next = text.line()?;
        let (number, line) = next.as_ref().map_or((0, ""), |(number, line)| (*number, line.as_str()));
        let timing = TIMING.captures(line);
        if timing.is_none() && !line.trim().is_empty() {
            block.push(line.to_owned());
            continue;
        }
        let id = if timing.is_some() && !follows_timing { block.pop() } else { None };
        let block = mem::take(&mut block);
        match &mut cue {
            Some(cue) if follows_timing || !is_markup(&block, cue) => cue.lines.extend(block),
            _ => text.end_record(),
        }
        follows_timing = timing.is_some();
        if follows_timing || next.is_none() {
            cue.take().map_or(Ok(()), &mut visit)?;
            text.end_record();
        }
        if let Some(timing) = timing {
            let (start, end) = (timing[1].to_owned(), timing[2].to_owned());
            cue = Some(Cue {
                line: number,
                id: id.filter(|id| !id.starts_with("WEBVTT")),
                start,
                end,
                lines: Vec::new(),
            });
        }
        if next.is_none() {
            return Ok(());
        }
    }
}

/// Whether a block after a cue is a comment, a style, or the number of the next cue.
fn is_markup(block: &[String], cue: &Cue) -> bool {
    let first_word = block.first().and_then(|line| line.split_whitespace().next());
    let is_number = matches!(block, [line] if line.trim().parse::<u64>().is_ok()) && !cue.lines.is_empty();
    is_number || matches!(first_word, Some("NOTE" | "STYLE" | "REGION" | "WEBVTT"))
}

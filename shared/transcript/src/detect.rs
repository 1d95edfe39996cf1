//! Picks the reader for each file, from its first bytes.

use crate::{
    Format,
    bundle::{self, Bundle},
    decode::Text,
    error::{ParseError, Result},
    formats::{discord, labelled, slack, table, webvtt, whatsapp},
    inbox::Inbox,
    json,
};

/// How many lines of title may stand above the first message or the header of a table.
pub(crate) const TITLE_LINES: usize = 30;

/// The files of a zip or a folder that may hold chats, each with its index, sorted by path.
pub(crate) fn chat_files(bundle: &dyn Bundle) -> Result<Vec<(String, usize)>> {
    let mut files: Vec<_> = bundle.paths().into_iter().zip(0..).collect();
    if files.iter().any(|(path, _)| path == "[Content_Types].xml") {
        return Err(ParseError::invalid("this is not a transcript: it is an Office document; save it as CSV or text"));
    }
    files.retain(|(path, _)| bundle::is_transcript_path(path));
    files.sort();
    if files.iter().any(|(path, _)| bundle::is_main_file(path)) {
        files.retain(|(path, _)| bundle::is_main_file(path));
    }
    if files.is_empty() {
        return Err(ParseError::invalid("the zip holds no transcript: it has no JSON, text, CSV or WebVTT file"));
    }
    Ok(files)
}

/// Reads the chats among the files of a zip or a folder. One bad file does not fail the others.
pub(crate) fn read_bundle(bundle: &mut dyn Bundle, inbox: &mut Inbox) -> Result<()> {
    let files = chat_files(bundle)?;
    bundle::checked_size(bundle, &files, &inbox.options.limits)?;
    if slack::is_export(files.iter().map(|(path, _)| path.as_str())) {
        return slack::read_export(bundle, &files, inbox);
    }
    for (path, index) in files {
        inbox.begin_file(&path);
        let outcome = read_file(bundle, index, inbox);
        inbox.end_file(outcome)?;
    }
    Ok(())
}

pub(crate) fn read_file(bundle: &mut dyn Bundle, index: usize, inbox: &mut Inbox) -> Result<()> {
    let encoding = inbox.options.encoding;
    let mut text = Text::open(bundle.open(index)?, encoding, inbox.meter)?;
    let format = inbox.options.format.unwrap_or_else(|| detect(text.head(), inbox));
    if text.is_blank() {
        return Err(ParseError::invalid("the transcript is empty"));
    }
    inbox.saw(format);
    match format {
        Format::Webvtt => webvtt::read(&mut text, inbox),
        Format::Whatsapp => whatsapp::read(&mut text, inbox),
        Format::Csv | Format::Tsv => table::read(&mut text, inbox),
        Format::Discord if table::header(text.head(), inbox).is_some() => table::read(&mut text, inbox),
        Format::Discord if !is_json(text.head()) => discord::read_text(&mut text, inbox),
        Format::Text => {
            // Its lines are read twice, and count once.
            let meter = inbox.meter.clone();
            let speakers = labelled::speakers(&mut text, inbox.options.speaker.as_deref())?;
            drop(text);
            labelled::read(&mut Text::open(bundle.open(index)?, encoding, &meter)?, &speakers, inbox)
        }
        _ => json::read(&mut text, inbox),
    }
}

fn detect(head: &str, inbox: &Inbox) -> Format {
    if is_json(head) {
        return Format::Json;
    }
    if webvtt::is_captions(head) {
        return Format::Webvtt;
    }
    if discord::is_text_export(head) {
        return Format::Discord;
    }
    // A chat may quote a table, and a table a chat, so the one that starts first wins.
    let chat_start = head.lines().take(TITLE_LINES).position(whatsapp::is_header);
    match table::header(head, inbox) {
        Some(header) if chat_start.is_none_or(|start| header.line < start) => header.format(),
        _ if chat_start.is_some_and(|start| !labelled::is_dialogue(head.lines().take(start))) => Format::Whatsapp,
        _ => Format::Text,
    }
}

/// `[Maya] hello` and `[3/15/24, 2:05 PM]` open with a bracket too, so what follows it decides.
fn is_json(head: &str) -> bool {
    let remarks = head.split_inclusive('\n').take_while(|line| line.trim().is_empty() || json::is_remark(line));
    let head = head[remarks.map(str::len).sum()..].trim_start();
    let inside = head.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    match inside.strip_prefix('{') {
        Some(object) => {
            let object = object.trim_start();
            let key = object.trim_start_matches(char::is_alphanumeric);
            object.is_empty() || object.starts_with(['"', '\'', '}']) || key.starts_with(':')
        }
        None => {
            head.starts_with('[') && (inside.is_empty() || inside.starts_with(['"', ']']) || inside.starts_with("null"))
        }
    }
}

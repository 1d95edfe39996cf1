//! Picks the reader for each file, from its first bytes.

use std::io;

use tempfile::SpooledTempFile;

use crate::{
    Format, Limits,
    bundle::{Bundle, File, Zip, is_zip_path, unpacked_size},
    collector::Collector,
    decode::Text,
    error::{ParseError, Result},
    formats::{TITLE_LINES, discord, labelled, slack, table, webvtt, whatsapp, zoom},
    side_files, walker,
};

/// How deep zips may lie within zips. OpenAI's privacy portal needs one level, and someone may zip that again.
const MAX_ZIP_DEPTH: usize = 2;

/// Reads the chats among the files of a zip or a folder. One bad file does not fail the others.
pub(crate) fn read_bundle(bundle: &mut dyn Bundle, collector: &mut Collector) -> Result<()> {
    read_nested(bundle, "", 0, collector)
}

/// `folder` goes in front of each path in errors and warnings.
fn read_nested(bundle: &mut dyn Bundle, folder: &str, depth: usize, collector: &mut Collector) -> Result<()> {
    let mut files = side_files::candidates(bundle)?;
    // A zip bomb is refused here, before any of it is unpacked. Inner zips count later, if they are no attachments.
    collector.budget.count_unpacked(unpacked_size(bundle, files.iter().filter(|file| !is_zip_path(&file.path))))?;
    if slack::is_export(files.iter().map(|file| file.path.as_str())) {
        return slack::read_export(bundle, &files, collector);
    }
    side_files::drop_attachments(bundle, &mut files, collector.options.encoding, &collector.budget.clone())?;
    for file in &files {
        let path = format!("{folder}{}", file.path);
        collector.begin_file(&path);
        let outcome = if is_zip_path(&path) && depth < MAX_ZIP_DEPTH {
            read_inner_zip(bundle, file, &path, depth + 1, collector)
        } else {
            read_file(bundle, file.index, collector)
        };
        match outcome {
            // A file of the inner zip has put its whole path into the error already.
            Err(error) if collector.file != path => return Err(error),
            outcome => collector.end_file(outcome)?,
        }
    }
    Ok(())
}

/// A zip is read from its end, so an inner one has to be copied out. One that a post may hold stays in memory.
fn read_inner_zip(
    bundle: &mut dyn Bundle,
    file: &File,
    path: &str,
    depth: usize,
    collector: &mut Collector,
) -> Result<()> {
    collector.budget.count_unpacked(bundle.unpacked_size(file.index))?;
    collector.budget.check_wanted()?;
    let mut copy = SpooledTempFile::new(Limits::default().max_unpacked_bytes as usize);
    io::copy(&mut bundle.open(file.index)?, &mut copy)?;
    read_nested(&mut Zip::new(copy)?, &format!("{path}/"), depth, collector)
}

pub(crate) fn read_file(bundle: &mut dyn Bundle, index: usize, collector: &mut Collector) -> Result<()> {
    let encoding = collector.options.encoding;
    // Some formats are read twice. Their lines count once, so the second pass has a copy of the budget.
    let second_budget = collector.budget.clone();
    let mut text = Text::open(bundle.open(index)?, encoding, collector.budget)?;
    let format = collector.options.format.unwrap_or_else(|| detect(text.head(), collector));
    if text.is_blank() {
        return Err(ParseError::invalid("the transcript is empty"));
    }
    collector.note_format(format);
    let first_pass = match format {
        Format::Webvtt => FirstPass::Captions(webvtt::Style::of(&mut text)?),
        Format::Whatsapp => FirstPass::Whatsapp(whatsapp::Layout::of(&mut text)?),
        Format::Text => FirstPass::Labelled(labelled::speakers(&mut text, collector.options.speaker.as_deref())?),
        Format::Zoom => return zoom::read(&mut text, collector),
        Format::Csv | Format::Tsv => return table::read(&mut text, collector),
        Format::Discord if table::header(text.head(), collector).is_some() => return table::read(&mut text, collector),
        Format::Discord if !is_json(text.head()) => return discord::read_text(&mut text, collector),
        _ => return walker::read(&mut text, collector),
    };
    drop(text);
    let mut text = Text::open(bundle.open(index)?, encoding, &second_budget)?;
    match first_pass {
        FirstPass::Captions(style) => webvtt::read(&mut text, &style, collector),
        FirstPass::Whatsapp(layout) => whatsapp::read(&mut text, &layout, collector),
        FirstPass::Labelled(speakers) => labelled::read(&mut text, &speakers, collector),
    }
}

/// What a format had to learn from the whole file before it can read a line of it.
enum FirstPass {
    Captions(webvtt::Style),
    Whatsapp(whatsapp::Layout),
    Labelled(labelled::Speakers),
}

fn detect(head: &str, collector: &Collector) -> Format {
    if is_json(head) {
        return Format::Json;
    }
    if head.trim_start().starts_with("WEBVTT") {
        return Format::Webvtt;
    }
    if discord::is_text_export(head) {
        return Format::Discord;
    }
    let format_of = |line| match line {
        _ if webvtt::is_timing(line) => Some(Format::Webvtt),
        _ if zoom::is_header(line) => Some(Format::Zoom),
        _ => whatsapp::is_header(line).then_some(Format::Whatsapp),
    };
    // A chat may quote a table, and a table a chat, so the one that starts first wins.
    let chat = head.lines().take(TITLE_LINES).enumerate().find_map(|(start, line)| Some((start, format_of(line)?)));
    match (table::header(head, collector), chat) {
        (Some(header), _) if chat.is_none_or(|(start, _)| header.line < start) => header.format(),
        (_, Some((start, format))) if !labelled::is_dialogue(head.lines().take(start)) => format,
        _ => Format::Text,
    }
}

/// `[Maya] hello` and `[3/15/24, 2:05 PM]` open with a bracket too, so what follows it decides.
fn is_json(head: &str) -> bool {
    let comments = head.split_inclusive('\n').take_while(|line| line.trim().is_empty() || walker::is_comment(line));
    let head = head[comments.map(str::len).sum()..].trim_start();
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

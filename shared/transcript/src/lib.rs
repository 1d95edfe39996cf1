//! Reads chat transcripts from bytes, and decides which of their messages are already stored.
//!
//! [`parse`] and [`stream`] share every step. `decode` turns bytes into clean text, `detect` picks one of the
//! `formats`, and that reader gives what it finds to the `collector`, which cleans, limits and groups the messages. A
//! reader holds a few records at a time, or one conversation where an export does not list it in order. What needs the
//! whole file, such as the order of day and month, takes a pass of its own.

mod budget;
mod bundle;
mod collector;
mod decode;
mod detect;
mod error;
mod fields;
mod formats;
mod json;
mod label;
mod message;
mod options;
mod patterns;
mod people;
mod privacy;
mod redact;
pub mod repost;
mod scope;
mod side_files;
#[cfg(test)]
mod tests;
mod time;
mod walker;

use std::{
    collections::HashMap,
    io::{Cursor, Read, Seek},
    ops::ControlFlow,
};

use budget::Budget;
pub use bundle::{Bundle, is_transcript_path};
use bundle::{File, Single, Zip};
use collector::{Collector, Overflow, Sink};
pub use error::ParseError;
use error::{Kind, Result};
pub use formats::slack::is_export as is_slack_export;
pub use message::{Conversation, Fingerprint, MADE_UP_PREFIX, Message, Report, SkipReason, Transcript};
use nightjar_core::{ByteSize, clock};
pub use options::{Columns, DateOrder, Encoding, Format, Limits, Options};
use privacy::LatePrivacy;
pub use redact::{redact, redact_json};
use time::{Order, OrderEvidence};

const ALWAYS: &dyn Fn() -> bool = &|| true;

/// Reads a whole transcript, within all of [`Options::limits`].
///
/// The text is ready to store: lines end in `\n`, NUL is gone, and secrets are redacted.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Transcript> {
    parse_while(bytes, options, ALWAYS)
}

/// Like [`parse`], but asks before each block of 64 KiB whether the result is still wanted, and fails once it is not.
pub fn parse_while(bytes: &[u8], options: &Options, is_wanted: &dyn Fn() -> bool) -> Result<Transcript> {
    let limit = options.limits.max_body_bytes;
    if bytes.len() > limit {
        return Err(ParseError::too_large(format_args!(
            "the transcript has {}, and the limit is {}; `nightjar ingest` sends larger files in pieces",
            ByteSize::of(bytes.len()),
            ByteSize::of(limit)
        )));
    }
    let mut conversations = Vec::new();
    let mut keep = |conversation| {
        conversations.push(conversation);
        ControlFlow::Continue(())
    };
    let Report { format, skipped, warnings, .. } =
        read(Cursor::new(bytes), Settings { options, overflow: Overflow::Refuse, is_wanted }, &mut keep)?;
    Ok(Transcript { format, conversations, skipped, warnings })
}

/// How many bytes [`parse`] goes through: those given, and what the chats of a zip unpack to. Nothing is unpacked to tell.
pub fn weight(bytes: &[u8], limits: &Limits) -> u64 {
    let unpacked = || {
        let mut reader = Cursor::new(bytes);
        let mut zip = bundle::is_zip(&mut reader).ok()?.then(|| Zip::new(reader).ok())??;
        let files = side_files::candidates(&zip).ok()?;
        // What an inner zip unpacks to is not known until it is opened.
        if files.iter().any(|file| bundle::is_zip_path(&file.path)) {
            return Some(limits.max_unpacked_bytes);
        }
        Some(bundle::unpacked_size(&mut zip, files.iter())).filter(|&size| size <= limits.max_unpacked_bytes)
    };
    // A zip that fails here is refused unread.
    bytes.len() as u64 + unpacked().unwrap_or_default()
}

/// Reads a file of any size in bounded memory, and hands over conversations that each fit in one post.
///
/// A conversation that is too long for that comes in pieces. They share a name, which is made from its first messages
/// if it has none, and where ids are missing each piece opens with the end of the one before. So posting the pieces in
/// order stores each message once, however often it is done. The sink can stop the reading early.
pub fn stream(
    reader: impl Read + Seek,
    options: &Options,
    mut sink: impl FnMut(Conversation) -> ControlFlow<()>,
) -> Result<Report> {
    read(reader, Settings::streaming(&unbounded(options)), &mut sink)
}

/// Like [`stream`], for an export that was unpacked and whose files only make sense together.
pub fn stream_bundle(
    bundle: &mut dyn Bundle,
    options: &Options,
    mut sink: impl FnMut(Conversation) -> ControlFlow<()>,
) -> Result<Report> {
    run(Settings::streaming(&unbounded(options)), &mut sink, &mut |collector| detect::read_bundle(bundle, collector))
}

/// The positions of the files in a folder that are to be read, without the account data and attachments of exports.
pub fn chat_files(folder: &mut dyn Bundle) -> Result<Vec<usize>> {
    let mut files = File::all_of(folder);
    side_files::drop_export_data(&mut files);
    let budget = Budget::new(unbounded(&Options::default()).limits, ALWAYS);
    side_files::drop_attachments(folder, &mut files, None, &budget)?;
    Ok(files.into_iter().map(|file| file.index).collect())
}

/// A whole file as text, decoded as a transcript is.
pub fn read_text(file: impl Read, encoding: Option<Encoding>) -> Result<String> {
    let budget = Budget::new(Limits::default(), ALWAYS);
    let (mut reader, mut text) = (decode::Text::open(Box::new(file), encoding, &budget)?, String::new());
    reader.max_record_bytes = usize::MAX;
    reader.read_to_string(&mut text)?;
    Ok(text)
}

fn unbounded(options: &Options) -> Options {
    let limits = Limits { max_unpacked_bytes: u64::MAX, max_rows: usize::MAX, ..options.limits };
    Options { limits, ..options.clone() }
}

/// How a file is to be read.
#[derive(Clone, Copy)]
struct Settings<'a> {
    options: &'a Options,
    overflow: Overflow,
    is_wanted: &'a dyn Fn() -> bool,
}

impl<'a> Settings<'a> {
    fn streaming(options: &'a Options) -> Self {
        Self { options, overflow: Overflow::Split, is_wanted: ALWAYS }
    }
}

fn read(mut reader: impl Read + Seek, settings: Settings, sink: Sink) -> Result<Report> {
    if bundle::is_zip(&mut reader)? {
        let mut zip = Zip::new(reader)?;
        return run(settings, sink, &mut |collector| detect::read_bundle(&mut zip, collector));
    }
    let mut file = Single(reader);
    run(settings, sink, &mut |collector| detect::read_file(&mut file, 0, collector))
}

/// Makes one pass. If that meets a date such as 03/04/2024, or an `agent` that follows its messages, it prescans the whole
/// file to settle that, and starts again.
fn run(settings: Settings, sink: Sink, pass: &mut dyn FnMut(&mut Collector) -> Result<()>) -> Result<Report> {
    let Settings { options, overflow, is_wanted } = settings;
    let started = options.started_at.map_or(Ok(()), clock::check_said);
    started.map_err(|error| ParseError::invalid(error).within("`started_at`"))?;
    let given_or = |order| options.date_order.map_or(order, Order::Known);
    let (mut order, mut late_privacy) = (given_or(Order::Unknown), LatePrivacy::Unknown);
    loop {
        let budget = Budget::new(options.limits, is_wanted);
        let mut collector = Collector::new(options, &budget, (order, late_privacy), overflow, sink);
        let outcome = pass(&mut collector);
        if let LatePrivacy::Prescanning(found) = collector.late_privacy {
            outcome?;
            (order, late_privacy) = (collector.times.order.concluded(), LatePrivacy::Known(found));
            continue;
        }
        match outcome.and_then(|()| collector.finish()) {
            Err(error) if error.kind == Kind::NeedsPrescan => {
                order = given_or(Order::Prescanning(OrderEvidence::default()));
                late_privacy = LatePrivacy::Prescanning(HashMap::new());
            }
            Err(error) if error.kind != Kind::Stopped => return Err(error),
            _ => return Ok(collector.report()),
        }
    }
}

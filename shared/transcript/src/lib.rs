//! Reads chat transcripts from bytes, and decides which of their messages are already stored.
//!
//! [`parse`] and [`stream`] share every step. `decode` turns bytes into clean text, `detect` picks one of the
//! `formats`, and that reader puts what it finds into the `inbox`, which cleans, limits and groups the messages. No
//! reader holds more than one record at a time. What needs the whole file, such as the order of day and month, takes a
//! pass of its own.

mod bundle;
mod decode;
mod detect;
mod error;
mod fields;
mod formats;
mod inbox;
mod json;
mod message;
mod meter;
mod options;
mod privacy;
mod redact;
pub mod repost;
#[cfg(test)]
mod tests;
mod time;

use std::{
    collections::HashMap,
    io::{Cursor, Read, Seek},
    ops::ControlFlow,
};

pub use bundle::{Bundle, is_transcript_path};
use bundle::{Single, Zip};
pub use error::ParseError;
use error::{Kind, Result};
pub use formats::slack::is_export as is_slack_export;
use inbox::{Inbox, Overflow, Sink};
pub use message::{Conversation, Fingerprint, Message, Report, SkipReason, Transcript};
use meter::Meter;
use nightjar_core::clock;
pub use options::{Columns, DateOrder, Encoding, Format, Limits, Options};
use privacy::Postscripts;
pub use redact::{redact, redact_json};
use time::{Order, Survey};

/// Starts the name that [`stream`] gives to a nameless conversation, so that its pieces stay together.
pub const MADE_UP_PREFIX: &str = "import:";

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
            "the transcript has {} bytes, and the limit is {limit}; `nightjar ingest` sends larger files in pieces",
            bytes.len()
        )));
    }
    let mut conversations = Vec::new();
    let mut keep = |conversation| {
        conversations.push(conversation);
        ControlFlow::Continue(())
    };
    let Report { format, skipped, warnings, .. } =
        read(Cursor::new(bytes), Errand { options, overflow: Overflow::Refuse, is_wanted }, &mut keep)?;
    Ok(Transcript { format, conversations, skipped, warnings })
}

/// How many bytes [`parse`] goes through: those given, and what the chats of a zip unpack to. Nothing is unpacked to tell.
pub fn weight(bytes: &[u8], limits: &Limits) -> u64 {
    let unpacked = || {
        let mut reader = Cursor::new(bytes);
        let mut zip = bundle::is_zip(&mut reader).ok()?.then(|| Zip::new(reader).ok())??;
        let files = detect::chat_files(&zip).ok()?;
        bundle::checked_size(&mut zip, &files, limits).ok()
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
    read(reader, Errand::streaming(&unbounded(options)), &mut sink)
}

/// Like [`stream`], for an export that was unpacked and whose files only make sense together.
pub fn stream_bundle(
    bundle: &mut dyn Bundle,
    options: &Options,
    mut sink: impl FnMut(Conversation) -> ControlFlow<()>,
) -> Result<Report> {
    run(Errand::streaming(&unbounded(options)), &mut sink, &mut |inbox| detect::read_bundle(bundle, inbox))
}

/// A whole file as text, decoded as a transcript is.
pub fn read_text(file: impl Read, encoding: Option<Encoding>) -> Result<String> {
    let meter = Meter::new(Limits::default(), ALWAYS);
    let (mut reader, mut text) = (decode::Text::open(Box::new(file), encoding, &meter)?, String::new());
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
struct Errand<'a> {
    options: &'a Options,
    overflow: Overflow,
    is_wanted: &'a dyn Fn() -> bool,
}

impl<'a> Errand<'a> {
    fn streaming(options: &'a Options) -> Self {
        Self { options, overflow: Overflow::Split, is_wanted: ALWAYS }
    }
}

fn read(mut reader: impl Read + Seek, errand: Errand, sink: Sink) -> Result<Report> {
    if bundle::is_zip(&mut reader)? {
        let mut zip = Zip::new(reader)?;
        return run(errand, sink, &mut |inbox| detect::read_bundle(&mut zip, inbox));
    }
    let mut file = Single(reader);
    run(errand, sink, &mut |inbox| detect::read_file(&mut file, 0, inbox))
}

/// Makes one pass. If that meets a date such as 03/04/2024, or an `agent` that follows its messages, it surveys the whole
/// file and starts again.
fn run(errand: Errand, sink: Sink, pass: &mut dyn FnMut(&mut Inbox) -> Result<()>) -> Result<Report> {
    let Errand { options, overflow, is_wanted } = errand;
    let started = options.started_at.map_or(Ok(()), clock::check_said);
    started.map_err(|error| ParseError::invalid(error).within("`started_at`"))?;
    let given_or = |order| options.date_order.map_or(order, Order::Known);
    let (mut order, mut postscripts) = (given_or(Order::Unknown), Postscripts::Unknown);
    loop {
        let meter = Meter::new(options.limits, is_wanted);
        let mut inbox = Inbox::new(options, &meter, (order, postscripts), overflow, sink);
        let outcome = pass(&mut inbox);
        if let Postscripts::Surveying(found) = inbox.postscripts {
            outcome?;
            (order, postscripts) = (inbox.clock.order.concluded(), Postscripts::Known(found));
            continue;
        }
        match outcome.and_then(|()| inbox.finish()) {
            Err(error) if error.kind == Kind::NeedsSurvey => {
                order = given_or(Order::Surveying(Survey::default()));
                postscripts = Postscripts::Surveying(HashMap::new());
            }
            Err(error) if error.kind != Kind::Stopped => return Err(error),
            _ => return Ok(inbox.report()),
        }
    }
}

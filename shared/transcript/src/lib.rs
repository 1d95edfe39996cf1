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
mod options;
mod redact;
pub mod repost;
#[cfg(test)]
mod tests;
mod time;

use std::{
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
pub use options::{Columns, DateOrder, Format, Limits, Options};
pub use redact::redact;
use time::{Order, Survey};

/// Reads a whole transcript, within all of [`Options::limits`].
///
/// The text is ready to store: lines end in `\n`, NUL is gone, and secrets are redacted.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Transcript> {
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
    let Report { format, skipped, warnings, .. } = read(Cursor::new(bytes), options, Overflow::Refuse, &mut keep)?;
    Ok(Transcript { format, conversations, skipped, warnings })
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
    read(reader, &unbounded(options), Overflow::Split, &mut sink)
}

/// Like [`stream`], for an export that was unpacked and whose files only make sense together.
pub fn stream_bundle(
    bundle: &mut dyn Bundle,
    options: &Options,
    mut sink: impl FnMut(Conversation) -> ControlFlow<()>,
) -> Result<Report> {
    run(&unbounded(options), Overflow::Split, &mut sink, &mut |inbox| detect::read_bundle(bundle, inbox))
}

/// A whole file as text, in whichever encoding a transcript may have.
pub fn read_text(file: impl Read) -> Result<String> {
    let mut text = String::new();
    decode::Text::open(Box::new(file), usize::MAX)?.read_to_string(&mut text)?;
    Ok(text)
}

fn unbounded(options: &Options) -> Options {
    Options { limits: Limits { max_unpacked_bytes: u64::MAX, ..options.limits }, ..options.clone() }
}

fn read(mut reader: impl Read + Seek, options: &Options, overflow: Overflow, sink: Sink) -> Result<Report> {
    if bundle::is_zip(&mut reader)? {
        let mut zip = Zip::new(reader)?;
        return run(options, overflow, sink, &mut |inbox| detect::read_bundle(&mut zip, inbox));
    }
    let mut file = Single(reader);
    run(options, overflow, sink, &mut |inbox| detect::read_file(&mut file, 0, inbox))
}

/// Makes one pass. If that meets a date such as 03/04/2024, it surveys all the dates and starts again.
fn run(
    options: &Options,
    overflow: Overflow,
    sink: Sink,
    pass: &mut dyn FnMut(&mut Inbox) -> Result<()>,
) -> Result<Report> {
    let mut order = options.date_order.map_or(Order::Unknown, Order::Known);
    let mut guess: Option<String> = None;
    loop {
        let mut inbox = Inbox::new(options, order, overflow, sink);
        guess.iter().for_each(|guess| inbox.warn(guess));
        let outcome = pass(&mut inbox);
        if let Order::Surveying(survey) = inbox.clock.order {
            // Whatever stopped the survey will stop the next pass too, and is reported then.
            let found;
            (found, guess) = survey.conclude();
            order = Order::Known(found);
            continue;
        }
        match outcome.and_then(|()| inbox.finish()) {
            Err(error) if error.kind == Kind::NeedsDateOrder => order = Order::Surveying(Survey::default()),
            Err(error) if error.kind != Kind::Stopped => return Err(error),
            _ => return Ok(inbox.report()),
        }
    }
}

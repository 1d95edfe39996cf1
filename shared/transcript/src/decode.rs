//! Turns the bytes of a file into clean UTF-8, a block at a time: no byte-order mark, no NUL, and `\n` for a line end.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use nightjar_core::ByteSize;

use crate::{
    Encoding,
    budget::Budget,
    error::{ParseError, Result},
};

const BLOCK_BYTES: u64 = 64 << 10;
/// Text with more than one control character in so many is taken for a binary file.
const BINARY_SHARE: usize = 20;
/// Files that people mistake for a transcript, by their first bytes.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"%PDF", "a PDF; save it as text"),
    (b"\x1f\x8b", "compressed with gzip; unpack it, or send a zip"),
    (b"PK\x03\x04", "a zip too deep within other zips, or not named .zip; send it alone"),
    (b"\xd0\xcf\x11\xe0", "an Office document; save it as CSV or text"),
];

pub(crate) struct Text<'a> {
    input: Box<dyn Read + 'a>,
    decoder: Decoder,
    pub(crate) budget: &'a Budget<'a>,
    block: String,
    consumed: usize,
    after_return: bool,
    finished: bool,
    /// The bytes read since the last record ended, and the most that there may be.
    record_bytes: usize,
    pub(crate) max_record_bytes: usize,
    lines_decoded: usize,
    lines_read: usize,
    /// Whether the file is wrapped in a Markdown fence, as when it was copied from a chat.
    is_fenced: bool,
}

impl<'a> Text<'a> {
    /// The encoding is that of the file's byte-order mark, else the given one, else UTF-8.
    pub(crate) fn open(input: Box<dyn Read + 'a>, encoding: Option<Encoding>, budget: &'a Budget<'a>) -> Result<Self> {
        let mut text = Self {
            input,
            decoder: encoding.map_or(UTF_8, |encoding| encoding.0).new_decoder(),
            budget,
            block: String::new(),
            consumed: 0,
            after_return: false,
            finished: false,
            record_bytes: 0,
            max_record_bytes: budget.limits.max_row_bytes(),
            lines_decoded: 0,
            lines_read: 0,
            is_fenced: false,
        };
        let bytes = text.next_block()?;
        if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(ParseError::invalid(format_args!("this is not a transcript: it is {what}")));
        }
        let head = text.decode(&bytes)?;
        if is_binary(&head) {
            return Err(ParseError::invalid(
                "this is not a transcript: it is a binary file, or text that needs an `encoding` such as utf-16le",
            ));
        }
        text.set_block(head);
        // A file can start with two byte-order marks, if a program took the first for text and added its own.
        text.consumed = text.block.len() - text.block.trim_start_matches('\u{feff}').len();
        Ok(text)
    }

    /// The start of the file, until something is read.
    pub(crate) fn head(&self) -> &str {
        self.block.get(self.consumed..).unwrap_or_default()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.finished && self.head().trim().is_empty()
    }

    /// Says that what was read so far is no longer held in memory.
    pub(crate) fn end_record(&mut self) {
        self.record_bytes = 0;
    }

    /// The next line without its end, and its number.
    pub(crate) fn line(&mut self) -> Result<Option<(usize, String)>> {
        let mut line = String::new();
        self.lines_read += 1;
        let length = self.read_line(&mut line).map_err(|error| ParseError::from(error).or_at(Line(self.lines_read)))?;
        self.budget.count_rows(usize::from(length > 0))?;
        line.truncate(line.trim_end_matches('\n').len());
        self.is_fenced |= self.lines_read == 1 && line.starts_with("```");
        if self.is_fenced && (self.lines_read == 1 || (line == "```" && self.fill_buf()?.trim_ascii().is_empty())) {
            line.clear();
        }
        Ok((length > 0).then_some((self.lines_read, line)))
    }

    fn next_block(&mut self) -> Result<Vec<u8>> {
        self.budget.check_wanted()?;
        let mut bytes = Vec::new();
        self.finished = (self.input.by_ref().take(BLOCK_BYTES).read_to_end(&mut bytes)? as u64) < BLOCK_BYTES;
        Ok(bytes)
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<String> {
        let room = self.decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut decoded = String::with_capacity(room.unwrap_or_default());
        match self.decoder.decode_to_string_without_replacement(bytes, &mut decoded, self.finished) {
            (DecoderResult::InputEmpty, _) => Ok(decoded),
            _ => {
                self.set_block(decoded);
                let cause = format!(
                    "the text is not valid {}; set `encoding` to the one that the file was saved in, \
                     such as windows-1252, windows-1251 or gbk",
                    self.decoder.encoding().name()
                );
                Err(ParseError::invalid(cause).within(Line(self.lines_decoded + 1)))
            }
        }
    }

    /// Makes this the block that is read next.
    fn set_block(&mut self, mut decoded: String) {
        if std::mem::replace(&mut self.after_return, decoded.ends_with('\r')) && decoded.starts_with('\n') {
            decoded.remove(0);
        }
        (self.block, self.consumed) = (normalize_text(decoded), 0);
        self.lines_decoded += self.block.matches('\n').count();
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.block.len() && !self.finished {
            if self.record_bytes > self.max_record_bytes {
                let cause = format!("one record is longer than the limit of {}", ByteSize::of(self.max_record_bytes));
                return Err(io::Error::other(ParseError::too_large(cause)));
            }
            let bytes = self.next_block().map_err(io::Error::other)?;
            let decoded = self.decode(&bytes).map_err(io::Error::other)?;
            self.set_block(decoded);
        }
        Ok(&self.block.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
        self.record_bytes += amount;
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// A line number, as the place of an error.
#[derive(Clone, Copy)]
pub(crate) struct Line(pub(crate) usize);

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {}", self.0)
    }
}

/// NUL counts as a control character, or UTF-16 with no byte-order mark would pass for UTF-8. NULs that pad the end of
/// a file do not count.
fn is_binary(head: &str) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = head.trim_end_matches('\0').bytes().filter(is_control).count();
    controls > 2 && controls * BINARY_SHARE > head.len()
}

/// Makes every line end `\n`, and removes NUL, which Postgres cannot store.
pub(crate) fn normalize_text(mut text: String) -> String {
    if text.contains('\0') {
        text = text.replace('\0', "");
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

/// The marks that phones put around text to set its direction.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{61c}' | '\u{feff}')
}

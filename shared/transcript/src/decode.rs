//! Turns the bytes of a file into clean UTF-8, a block at a time: no byte-order mark, no NUL, and `\n` for a line end.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{ParseError, Result};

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
    (b"PK\x03\x04", "a zip within a zip; send the inner one"),
    (b"\xd0\xcf\x11\xe0", "an Office document; save it as CSV or text"),
];

pub(crate) struct Text<'a> {
    input: Box<dyn Read + 'a>,
    utf16: Option<Decoder>,
    /// Bytes that were read and not decoded: at most the start of one character.
    raw: Vec<u8>,
    block: String,
    consumed: usize,
    after_return: bool,
    finished: bool,
    /// The bytes read since the last record ended, and the most that there may be.
    record_bytes: usize,
    max_record_bytes: usize,
    lines_read: usize,
    /// Whether the file is wrapped in a Markdown fence, as when it was copied from a chat.
    is_fenced: bool,
    /// Whether some bytes were not UTF-8, and were read as Windows-1252.
    pub(crate) guessed_encoding: bool,
}

impl<'a> Text<'a> {
    pub(crate) fn open(mut input: Box<dyn Read + 'a>, max_record_bytes: usize) -> Result<Self> {
        let mut raw = Vec::new();
        let finished = (input.by_ref().take(BLOCK_BYTES).read_to_end(&mut raw)? as u64) < BLOCK_BYTES;
        if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| raw.starts_with(start)) {
            return Err(ParseError::invalid(format_args!("this is not a transcript: it is {what}")));
        }
        let mut text = Self {
            input,
            utf16: utf16_of(&raw).map(Encoding::new_decoder_with_bom_removal),
            raw,
            block: String::new(),
            consumed: 0,
            after_return: false,
            finished,
            record_bytes: 0,
            max_record_bytes,
            lines_read: 0,
            is_fenced: false,
            guessed_encoding: false,
        };
        text.decode();
        text.consumed = text.block.len() - text.block.trim_start_matches('\u{feff}').len();
        let controls = text.block.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
        if controls > 2 && controls * BINARY_SHARE > text.block.len() {
            return Err(ParseError::invalid("this is not a transcript: it is a binary file, not text or a zip"));
        }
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
        let length =
            self.read_line(&mut line).map_err(|error| ParseError::from(error).within(Line(self.lines_read)))?;
        line.truncate(line.trim_end_matches('\n').len());
        self.is_fenced |= self.lines_read == 1 && line.starts_with("```");
        if self.is_fenced && (self.lines_read == 1 || (line == "```" && self.fill_buf()?.trim_ascii().is_empty())) {
            line.clear();
        }
        Ok((length > 0).then_some((self.lines_read, line)))
    }

    fn decode(&mut self) {
        let mut decoded = String::with_capacity(self.raw.len());
        match &mut self.utf16 {
            Some(decoder) => {
                decoded.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or_default());
                let (_, read, _) = decoder.decode_to_string(&self.raw, &mut decoded, self.finished);
                self.raw.drain(..read);
            }
            None => self.decode_bytes(&mut decoded),
        }
        if std::mem::replace(&mut self.after_return, decoded.ends_with('\r')) && decoded.starts_with('\n') {
            decoded.remove(0);
        }
        (self.block, self.consumed) = (tidy(decoded), 0);
    }

    /// Windows-1252 text is almost never valid UTF-8, so each byte can be judged where it stands.
    fn decode_bytes(&mut self, decoded: &mut String) {
        let mut chunks = self.raw.utf8_chunks().peekable();
        let mut unfinished = Vec::new();
        while let Some(chunk) = chunks.next() {
            decoded.push_str(chunk.valid());
            if chunks.peek().is_none() && !self.finished {
                unfinished = chunk.invalid().to_vec();
            } else if !chunk.invalid().is_empty() {
                decoded.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
                self.guessed_encoding = true;
            }
        }
        self.raw = unfinished;
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.block.len() && !self.finished {
            if self.record_bytes > self.max_record_bytes {
                let cause = format!("one record is longer than the limit of {} bytes", self.max_record_bytes);
                return Err(io::Error::other(ParseError::too_large(cause)));
            }
            self.finished = (self.input.by_ref().take(BLOCK_BYTES).read_to_end(&mut self.raw)? as u64) < BLOCK_BYTES;
            self.decode();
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

/// With no byte-order mark, UTF-16 shows in the zero halves of its digits, spaces and Latin letters.
fn utf16_of(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return [UTF_16LE, UTF_16BE].contains(&encoding).then_some(encoding);
    }
    let zeros = |half: usize| head.iter().take(1024).skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let is_high_half = |half: usize| zeros(half) * 8 > head.len().min(1024) && zeros(half) > 8 * zeros(1 - half);
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find_map(|(half, encoding)| is_high_half(half).then_some(encoding))
}

/// Makes every line end `\n`, and removes NUL, which Postgres cannot store.
pub(crate) fn tidy(mut text: String) -> String {
    if text.contains('\0') {
        text = text.replace('\0', "");
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

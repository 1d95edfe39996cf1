//! Drops the spaces after each separator, which would hide a cell's opening quote from the CSV reader.

use std::io::{self, Read};

pub(super) struct Unpadded<R> {
    pub(super) input: R,
    /// `None` leaves the text as it is.
    separator: Option<u8>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Before a cell, or just after a quote that may be the first of two.
    Between,
    Bare,
    Quoted,
}

impl<R> Unpadded<R> {
    pub(super) fn new(input: R, separator: Option<u8>) -> Self {
        Self { input, separator, state: State::Between }
    }
}

impl<R: Read> Read for Unpadded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.input.read(buffer)?;
            let Some(separator) = self.separator.filter(|_| length > 0) else { return Ok(length) };
            let mut kept = 0;
            for at in 0..length {
                self.state = match (self.state, buffer[at]) {
                    (State::Between, b' ') => continue,
                    (State::Quoted, b'"') => State::Between,
                    (State::Between, b'"') | (State::Quoted, _) => State::Quoted,
                    (_, byte) if byte == separator || byte == b'\n' => State::Between,
                    _ => State::Bare,
                };
                buffer[kept] = buffer[at];
                kept += 1;
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}

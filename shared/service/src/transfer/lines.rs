//! Reads a body a line of JSON at a time.

use std::fmt::Display;

use bytes::{Bytes, BytesMut};
use futures::{TryStreamExt, stream::BoxStream};
use nightjar_core::ByteSize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::format::STALL;
use crate::{
    error::{Error, Result},
    upload::Upload,
};

/// Room for the longest message with every character escaped.
const MAX_LINE_BYTES: usize = 8 << 20;

pub(super) struct Lines {
    chunks: BoxStream<'static, Result<Bytes>>,
    unread: BytesMut,
    /// Of the line last given, from 1.
    pub number: usize,
}

impl Lines {
    pub(super) fn of(file: Upload) -> Self {
        Self { chunks: file.chunks, unread: BytesMut::new(), number: 0 }
    }

    /// The next line that is not blank, and its size.
    pub(super) async fn next<T: DeserializeOwned>(&mut self) -> Result<Option<(T, usize)>> {
        while let Some(line) = self.next_bytes().await? {
            let line = str::from_utf8(&line).map_err(|_| self.fault("it is not UTF-8"))?;
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                let unfit = |error| self.fault(format_args!("this is not from a Nightjar export: {error}"));
                return Ok(Some((serde_json::from_str(line).map_err(unfit)?, line.len())));
            }
        }
        Ok(None)
    }

    pub(super) fn fault(&self, cause: impl Display) -> Error {
        fault(self.number, cause)
    }

    /// A client that is still sending would see a broken connection in place of the refusal.
    pub(super) async fn discard_rest(mut self) {
        let discard = async { while let Ok(Some(_)) = self.chunks.try_next().await {} };
        timeout(STALL, discard).await.ok();
    }

    async fn next_bytes(&mut self) -> Result<Option<BytesMut>> {
        self.number += 1;
        let mut searched = 0;
        loop {
            let end = self.unread[searched..].iter().position(|byte| *byte == b'\n').map(|at| searched + at + 1);
            if end.unwrap_or(self.unread.len()) > MAX_LINE_BYTES {
                return Err(Error::TooLarge(format!("line {} is over {}", self.number, ByteSize::of(MAX_LINE_BYTES))));
            }
            if let Some(end) = end {
                return Ok(Some(self.unread.split_to(end)));
            }
            searched = self.unread.len();
            let stalled = |_| Error::TooSlow("the body stopped coming".into());
            match timeout(STALL, self.chunks.try_next()).await.map_err(stalled)?? {
                Some(chunk) => self.unread.extend_from_slice(&chunk),
                None => return Ok(Some(self.unread.split()).filter(|last| !last.is_empty())),
            }
        }
    }
}

pub(super) fn fault(line: usize, cause: impl Display) -> Error {
    Error::invalid(format_args!("line {line}: {cause}"))
}

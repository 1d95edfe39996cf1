//! Bytes that are still arriving, and reading them into memory within the budget.

use std::{io, time::Duration};

use bytes::Bytes;
use futures::{Stream, StreamExt, TryStreamExt, stream::BoxStream};
use nightjar_core::ByteSize;
use tokio::time::{Instant, timeout_at};

use crate::{
    access::Caller,
    budget::FREE_BYTES,
    error::{Error, Result},
};

/// An upload that holds a reservation must keep up this pace, and may fall behind it by so long.
const SLOWEST_BYTES_PER_SECOND: u32 = 32 << 10;
const SLACK: Duration = Duration::from_secs(15);

pub struct Upload {
    pub(crate) chunks: BoxStream<'static, Result<Bytes>>,
    announced: Option<usize>,
}

impl Upload {
    /// `announced` is the size that the sender gave. A stream tells of a stall by an [`io::ErrorKind::TimedOut`].
    pub fn new<E: Into<anyhow::Error>>(
        chunks: impl Stream<Item = Result<Bytes, E>> + Send + 'static,
        announced: Option<usize>,
    ) -> Self {
        Self { chunks: chunks.map_err(|error| cut_short(&error.into())).boxed(), announced }
    }
}

fn cut_short(error: &anyhow::Error) -> Error {
    let has_stalled = error.root_cause().downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::TimedOut);
    let detail = format!("the body was cut short: {error}");
    if has_stalled { Error::TooSlow(detail) } else { Error::Malformed(detail) }
}

impl Caller {
    /// Reads at most `limit` bytes, which count against the budget for as long as the caller lives. An upload that
    /// announces more is refused unread.
    pub async fn receive(&self, Upload { chunks, announced }: Upload, limit: usize) -> Result<Bytes> {
        if announced.is_some_and(|length| length > limit) {
            return Err(too_large(limit));
        }
        let (mut upload, mut bytes) = (Metered { chunks, limit, received: 0, due: None }, Vec::new());
        while bytes.len() <= FREE_BYTES {
            let Some(chunk) = upload.next().await? else { return Ok(bytes.into()) };
            bytes.extend_from_slice(&chunk);
        }

        let reserved = self.service.admission.budget.reserve_body(self.grant.tenant, announced.unwrap_or(limit)).await;
        upload.due = Some(Instant::now() + SLACK);
        let mut reservation = match reserved {
            Ok(reservation) => reservation,
            Err(refusal) => {
                // A client that is still sending would see a broken connection in place of the refusal.
                while upload.next().await?.is_some() {}
                return Err(refusal);
            }
        };
        bytes.reserve_exact(announced.unwrap_or_default().saturating_sub(bytes.len()));
        while let Some(chunk) = upload.next().await? {
            bytes.extend_from_slice(&chunk);
        }
        reservation.shrink_to(bytes.len());
        self.reservations.add(reservation);
        Ok(bytes.into())
    }
}

/// Chunks that must keep to a size and a pace.
struct Metered {
    chunks: BoxStream<'static, Result<Bytes>>,
    limit: usize,
    received: usize,
    /// When the next chunk must have come, once there is a pace to keep.
    due: Option<Instant>,
}

impl Metered {
    async fn next(&mut self) -> Result<Option<Bytes>> {
        let too_slow =
            |_| Error::TooSlow(format!("the body came slower than {SLOWEST_BYTES_PER_SECOND} bytes a second"));
        let chunk = match self.due {
            Some(due) => timeout_at(due, self.chunks.try_next()).await.map_err(too_slow)?,
            None => self.chunks.try_next().await,
        };
        let Some(chunk) = chunk? else { return Ok(None) };
        self.received += chunk.len();
        if self.received > self.limit {
            return Err(too_large(self.limit));
        }
        // The credit is capped, so that a fast start cannot pay for a long stall later.
        let earned = Duration::from_secs(chunk.len() as u64) / SLOWEST_BYTES_PER_SECOND;
        self.due = self.due.map(|due| (due + earned).min(Instant::now() + SLACK));
        Ok(Some(chunk))
    }
}

fn too_large(limit: usize) -> Error {
    Error::TooLarge(format!("the body is over {}", ByteSize::of(limit)))
}

//! Reads a request's body into memory, within the budget.

use std::time::Duration;

use anyhow::anyhow;
use axum::{
    body::{Body, BodyDataStream, HttpBody},
    http::{StatusCode, header, request::Parts},
};
use bytes::Bytes;
use futures::TryStreamExt;
use tokio::time::{Instant, timeout_at};

use super::{FREE_BYTES, claim};
use crate::{
    access::Caller,
    problem::{Problem, Result},
    server::cut_short,
};

/// A body that holds a claim must keep up this pace, and may fall behind it by so long.
const SLOWEST_BYTES_PER_SECOND: u32 = 32 << 10;
const SLACK: Duration = Duration::from_secs(15);

/// Reads a body of at most `limit` bytes, once its [`Caller`] is known. One that announces more is refused unread.
pub(crate) async fn read_body(parts: &Parts, body: Body, limit: usize) -> Result<Bytes> {
    let announced = parts.headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let announced = announced.or_else(|| usize::try_from(body.size_hint().exact()?).ok());
    if announced.is_some_and(|length| length > limit) {
        return Err(too_large(limit));
    }
    let (mut upload, mut bytes) =
        (Upload { chunks: body.into_data_stream(), limit, received: 0, due: None }, Vec::new());
    while bytes.len() <= FREE_BYTES {
        let Some(chunk) = upload.next().await? else { return Ok(bytes.into()) };
        bytes.extend_from_slice(&chunk);
    }

    let caller = parts.extensions.get::<Caller>();
    let caller = caller.ok_or_else(|| Problem::internal(anyhow!("a body was read before its key was checked")))?;
    let claimed = claim(&caller.app.admission.budget.bodies, caller, announced.unwrap_or(limit)).await;
    upload.due = Some(Instant::now() + SLACK);
    let mut claimed = match claimed {
        Ok(claimed) => claimed,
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
    claimed.shrink_to(bytes.len());
    caller.tab.add(claimed);
    Ok(bytes.into())
}

struct Upload {
    chunks: BodyDataStream,
    limit: usize,
    received: usize,
    /// When the next chunk must have come, once there is a pace to keep.
    due: Option<Instant>,
}

impl Upload {
    async fn next(&mut self) -> Result<Option<Bytes>> {
        let too_slow = |_| {
            let detail = format!("the body came slower than {SLOWEST_BYTES_PER_SECOND} bytes a second");
            Problem::new(StatusCode::REQUEST_TIMEOUT, detail)
        };
        let chunk = match self.due {
            Some(due) => timeout_at(due, self.chunks.try_next()).await.map_err(too_slow)?,
            None => self.chunks.try_next().await,
        };
        let Some(chunk) = chunk.map_err(cut_short)? else { return Ok(None) };
        self.received += chunk.len();
        if self.received > self.limit {
            return Err(too_large(self.limit));
        }
        // A fast start earns no time for a slow end.
        let earned = Duration::from_secs(chunk.len() as u64) / SLOWEST_BYTES_PER_SECOND;
        self.due = self.due.map(|due| (due + earned).min(Instant::now() + SLACK));
        Ok(Some(chunk))
    }
}

fn too_large(limit: usize) -> Problem {
    Problem::new(StatusCode::PAYLOAD_TOO_LARGE, format_args!("the body is over {limit} bytes"))
}

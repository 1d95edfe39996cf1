//! Streams a user out.

use anyhow::{Context, Result};
use axum::body::Body;
use chrono::Utc;
use futures::{StreamExt, stream};
use nightjar_store::{Snapshot, UserScope, UserTable};
use serde_json::json;
use tokio::sync::mpsc;
use tracing::{Instrument, warn};

use super::{FORMAT, Header, JOBS, STALL, VERSION, slots::Slot};

/// If it fails part way, the body breaks off before its last line.
pub(crate) async fn export(user: &UserScope, slot: Slot) -> nightjar_store::Result<Body> {
    let header = Header {
        format: FORMAT.to_owned(),
        version: VERSION,
        schema: nightjar_store::latest_migration().to_owned(),
        user: user.user().name.clone(),
        exported_at: Some(Utc::now()),
    };
    let (pieces, mut taken) = mpsc::channel(1);
    let writer = Writer { snapshot: user.snapshot().await?, pieces, rows: 0, _slot: slot };
    // A task of its own, so that the snapshot ends even if the client neither reads nor hangs up.
    let writing = tokio::spawn(writer.write(header).in_current_span());
    let last_line = async { writing.await?.inspect_err(|error| warn!(%error, "an export broke off")) };
    Ok(Body::from_stream(stream::poll_fn(move |cx| taken.poll_recv(cx)).map(Ok).chain(stream::once(last_line))))
}

struct Writer {
    snapshot: Snapshot,
    pieces: mpsc::Sender<String>,
    rows: usize,
    _slot: Slot,
}

impl Writer {
    /// Gives the last line.
    async fn write(mut self, header: Header) -> Result<String> {
        self.send(serde_json::to_string(&header)? + "\n").await?;
        for &table in UserTable::ALL {
            self.snapshot.open(table).await?;
            self.send_rows(table.name).await?;
        }
        self.snapshot.open_jobs().await?;
        self.send_rows(JOBS).await?;
        Ok(format!("{}\n", json!({"end": self.rows})))
    }

    async fn send_rows(&mut self, table: &str) -> Result<()> {
        loop {
            let rows = self.snapshot.next_rows().await?;
            if rows.is_empty() {
                return Ok(());
            }
            self.rows += rows.len();
            self.send(rows.iter().map(|row| format!("{{\"table\": \"{table}\", \"row\": {row}}}\n")).collect()).await?;
        }
    }

    async fn send(&self, piece: String) -> Result<()> {
        self.pieces.send_timeout(piece, STALL).await.ok().context("the client stopped reading")
    }
}

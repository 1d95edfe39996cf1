//! Streams a user out.

use anyhow::{Context, Result};
use chrono::Utc;
use futures::{Stream, StreamExt, stream};
use nightjar_store::{Snapshot, UserTable};
use serde_json::json;
use tokio::sync::mpsc;
use tracing::{Instrument, warn};

use super::{
    format::{FORMAT, Header, JOBS, STALL, VERSION},
    slots::Slot,
};
use crate::{access::Reader, error::Error};

impl Reader {
    /// The user's file, a piece at a time. If it fails part way, it breaks off before its last line.
    pub async fn export(&self) -> Result<impl Stream<Item = Result<String>> + use<>, Error> {
        let user = self.find().await?.ok_or_else(|| Error::not_found("such user"))?;
        let slot = self.caller.service.admission.transfer_slot(self.caller.grant.tenant).await?;
        let header = Header {
            format: FORMAT.to_owned(),
            version: VERSION,
            schema: nightjar_store::latest_migration().to_owned(),
            user: user.user().name.clone(),
            exported_at: Some(Utc::now()),
        };
        let (pieces, mut taken) = mpsc::channel(1);
        let export = Export { snapshot: user.snapshot().await?, pieces, rows: 0, _slot: slot };
        // A task of its own, so that the snapshot ends even if the client neither reads nor hangs up.
        let writing = tokio::spawn(export.write(header).in_current_span());
        let last_line = async { writing.await?.inspect_err(|error| warn!(%error, "an export broke off")) };
        Ok(stream::poll_fn(move |cx| taken.poll_recv(cx)).map(Ok).chain(stream::once(last_line)))
    }
}

struct Export {
    snapshot: Snapshot,
    pieces: mpsc::Sender<String>,
    rows: usize,
    _slot: Slot,
}

impl Export {
    /// Gives the last line.
    async fn write(mut self, header: Header) -> Result<String> {
        self.send(serde_json::to_string(&header)? + "\n").await?;
        for &table in UserTable::ALL {
            self.snapshot.open(table).await?;
            self.send_rows(table.name).await?;
        }
        nightjar_queue::progress::export_jobs(&self.snapshot).await?;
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

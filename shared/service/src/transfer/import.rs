//! Streams a user in, in one write.

use std::{collections::BTreeMap, mem};

use nightjar_protocol::Imported;
use nightjar_queue::{Tx, tasks::Embed};
use nightjar_store::{JsonRow, Shape, Unfit, UserTable};
use serde::Deserialize;
use tokio::time::Instant;

use super::{
    format::{FORMAT, Header, JOBS, STALL, VERSION},
    lines::{Lines, fault},
    rows::{RowMapper, unknown},
};
use crate::{
    access::Writer,
    admission::Backlog,
    error::{Error, Result},
    upload::Upload,
};

/// Rows are stored when they come to this many bytes.
const BYTES_AT_ONCE: usize = 512 << 10;
/// Jobs are held in memory until the commit.
const MAX_JOBS: usize = 200_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    table: Option<String>,
    row: Option<JsonRow>,
    end: Option<usize>,
}

impl Writer {
    /// Makes the user from an exported file, whole or not at all.
    pub async fn import(&self, file: Upload) -> Result<Imported> {
        self.caller.require_owner()?;
        let mut lines = Lines::of(file);
        let imported = read(self, &mut lines).await;
        if imported.is_err() {
            lines.discard_rest().await;
        }
        imported
    }
}

async fn read(writer: &Writer, lines: &mut Lines) -> Result<Imported> {
    writer.caller.admit(Backlog::Bulk).await?;
    // A line may be megabytes, so only the holder of a slot reads any.
    let _slot = writer.caller.service.admission.transfer_slot(writer.caller.tenant.id()).await?;
    check_header(lines).await?;
    let tx = writer.begin_with(true).await?;
    if !tx.is_first() {
        return Err(Error::conflict("this user exists; import under another id, or erase them first"));
    }
    let mut import =
        Import { tx, mapper: RowMapper::new(), waiting: None, rows: BTreeMap::new(), last_sent: Instant::now() };
    let counted = loop {
        let cut_short = || Error::invalid("the file is cut short: its last line must be {\"end\": ROWS}");
        match lines.next().await?.ok_or_else(cut_short)? {
            (Line { table: Some(table), row: Some(row), end: None }, bytes) => {
                import.add(lines.number, &table, row, bytes).await?;
            }
            (Line { table: None, row: None, end: Some(counted) }, _) => break counted,
            _ => return Err(lines.fault("it must have either `table` and `row`, or `end`")),
        }
    };
    import.flush().await?;
    let Import { mut tx, rows, .. } = import;
    let found: usize = rows.values().sum();
    if found != counted || found == 0 {
        return Err(lines.fault(format_args!("it counts {counted} rows, and the file has {found}")));
    }
    if lines.next::<serde::de::IgnoredAny>().await?.is_some() {
        return Err(lines.fault("the file goes on after its end; import one user at a time"));
    }
    tx.list_for_embedding().await?;
    let job = tx.enqueue(Embed::Reindex { after: None });
    tx.commit().await?;
    let rows = rows.into_iter().map(|(table, count)| (table.to_owned(), count)).collect();
    Ok(Imported { user: writer.name.clone(), rows, job })
}

async fn check_header(lines: &mut Lines) -> Result<()> {
    let (header, _) = lines.next::<Header>().await?.ok_or_else(|| Error::invalid("the file is empty"))?;
    if header.format != FORMAT {
        return Err(lines.fault(format_args!("`format` must be `{FORMAT}`")));
    }
    if header.version != VERSION {
        let version = header.version;
        return Err(lines.fault(format_args!("this Nightjar reads version {VERSION}, not {version}; upgrade it")));
    }
    Ok(())
}

struct Import {
    tx: Tx,
    mapper: RowMapper,
    waiting: Option<Waiting>,
    rows: BTreeMap<&'static str, usize>,
    /// When Postgres was last sent anything.
    last_sent: Instant,
}

/// Rows of one table that have the same columns, and are not yet stored.
struct Waiting {
    shape: Shape,
    rows: Vec<JsonRow>,
    bytes: usize,
    lines: (usize, usize),
}

impl Import {
    async fn add(&mut self, line: usize, table: &str, row: JsonRow, bytes: usize) -> Result<()> {
        if (table == UserTable::USERS.name) != self.rows.is_empty() {
            return Err(fault(line, "the first row, and no other, must be of `users`"));
        }
        if table == JOBS {
            if self.count(JOBS) > MAX_JOBS {
                return Err(fault(line, format_args!("the file has over {MAX_JOBS} unfinished jobs")));
            }
            return self.mapper.job(&mut self.tx, row).map_err(|cause| fault(line, cause));
        }
        if let Some(dropped) = UserTable::DROPPED.iter().find(|&&dropped| dropped == table) {
            self.count(dropped);
            return Ok(());
        }
        let table = UserTable::named(table).ok_or_else(|| fault(line, unknown(table)))?;
        self.count(table.name);

        let mut waiting = match self.waiting.take() {
            Some(waiting) if waiting.shape.table.name == table.name => waiting,
            other => {
                self.waiting = other;
                self.flush().await?;
                Waiting { shape: self.tx.shape(table).await?, rows: Vec::new(), bytes: 0, lines: (0, 0) }
            }
        };
        let row = self.mapper.row(&self.tx, &waiting.shape, row).map_err(|cause| fault(line, cause))?;
        let is_alike = waiting.rows.first().is_none_or(|first| first.keys().eq(row.keys()));
        if !is_alike || waiting.bytes >= BYTES_AT_ONCE || self.last_sent.elapsed() > STALL / 2 {
            self.store(&mut waiting).await?;
        }
        let first = if waiting.rows.is_empty() { line } else { waiting.lines.0 };
        (waiting.lines, waiting.bytes) = ((first, line), waiting.bytes + bytes);
        waiting.rows.push(row);
        self.waiting = Some(waiting);
        Ok(())
    }

    fn count(&mut self, table: &'static str) -> usize {
        *self.rows.entry(table).and_modify(|rows| *rows += 1).or_insert(1)
    }

    async fn flush(&mut self) -> Result<()> {
        match self.waiting.take() {
            Some(mut waiting) => self.store(&mut waiting).await,
            None => Ok(()),
        }
    }

    async fn store(&mut self, waiting: &mut Waiting) -> Result<()> {
        let (rows, (first, last), table) = (mem::take(&mut waiting.rows), waiting.lines, waiting.shape.table.name);
        (waiting.bytes, self.last_sent) = (0, Instant::now());
        if rows.is_empty() {
            return Ok(());
        }
        let unfit = |Unfit(cause)| Error::invalid(format_args!("lines {first} to {last}, of `{table}`: {cause}"));
        self.tx.put_rows(&waiting.shape, rows).await?.map_err(unfit)
    }
}

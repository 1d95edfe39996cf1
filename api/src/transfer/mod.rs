//! A user as a file: JSON Lines that hold a header, every row of theirs, and a last line that counts the rows.

mod export;
mod ids;
mod import;
mod lines;
mod rows;
pub(crate) mod slots;

use std::time::Duration;

pub(crate) use export::export;
pub(crate) use import::{Imported, import};
use nightjar_core::Timestamp;
use serde::{Deserialize, Serialize};

pub(crate) const MEDIA_TYPE: &str = "application/x-ndjson";
const FORMAT: &str = "nightjar-user";
/// A new table or column keeps the version. It rises only if a line comes to mean something else.
const VERSION: u32 = 1;
/// Stands for a table in the lines that hold unfinished jobs.
const JOBS: &str = "jobs";
/// A transfer holds a transaction, so it gives up on a client that stalls, before Postgres gives up on it.
const STALL: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    /// The last migration of the release that wrote the file.
    #[serde(default)]
    schema: String,
    /// The caller's id for the user where they came from.
    user: Option<String>,
    exported_at: Option<Timestamp>,
}

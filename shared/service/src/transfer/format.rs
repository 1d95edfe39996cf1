//! A user as a file: JSON Lines that hold a header, every row of theirs, and a last line that counts the rows.

use std::time::Duration;

use nightjar_core::Timestamp;
use serde::{Deserialize, Serialize};

pub(super) const FORMAT: &str = "nightjar-user";
/// A new table or column keeps the version. It rises only if a line comes to mean something else.
pub(super) const VERSION: u32 = 1;
/// Stands for a table in the lines that hold unfinished jobs.
pub(super) const JOBS: &str = "jobs";
/// A transfer holds a transaction, so it gives up on a client that stalls, before Postgres gives up on it.
pub(super) const STALL: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Header {
    pub format: String,
    pub version: u32,
    /// The last migration of the release that wrote the file.
    #[serde(default)]
    pub schema: String,
    /// The caller's id for the user where they came from.
    pub user: Option<String>,
    pub exported_at: Option<Timestamp>,
}

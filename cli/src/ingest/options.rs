//! The options of `nightjar ingest` that the server needs too.

use nightjar_core::{Timestamp, Zone};
use nightjar_transcript::DateOrder;
use serde::Serialize;

use crate::arguments::one_of;

#[derive(Clone, clap::Args, Serialize)]
pub(super) struct SharedOptions {
    /// Name under which the user speaks, in a chat of several people
    #[arg(long, value_name = "NAME")]
    pub speaker: Option<String>,
    /// Zone of times that have no offset [default: the user's, else UTC]
    #[arg(long, value_name = "ZONE")]
    pub timezone: Option<Zone>,
    /// Time of messages that have none, and the start of a recording, such as 2024-05-08T09:00:00Z [default: now]
    #[arg(long, value_name = "TIME", value_parser = nightjar_core::parse_instant)]
    pub started_at: Option<Timestamp>,
    /// Order of dates such as 03/04/2024: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER", value_parser = one_of::<DateOrder>)]
    pub date_order: Option<DateOrder>,
    /// Agent that the user spoke with
    #[arg(long, value_name = "NAME")]
    pub agent: Option<String>,
}

//! What an admin sees of the ledger, and what they can do to it. These records are also the API's JSON.

mod control;
mod history;
mod jobs;
mod overview;
mod warnings;

pub use control::Action;
pub(crate) use history::{AttemptEnd, AttemptStats};
pub use history::{DURATION_BUCKETS, JobTotal, Throughput};
pub use jobs::{Attempt, Cause, JobFilter, Leg};
pub use overview::{QueueStatus, RunningJob, ScheduleStatus, WorkerStatus};
pub use warnings::{Concern, Overview, Warning};

//! The job ledger and the worker runtime.
//!
//! Postgres holds the ledger, and Redis delivers ids:
//!
//! 1. A job is written by the [`Tx`] that causes it, and its id goes to Redis after the commit.
//! 2. apalis hands each id to a worker. An id only tells it to lease one job, and the ledger picks which: tenants take
//!    turns, and live chat overtakes imports. So a stale or repeated id is harmless.
//! 3. A lease is a short [`Lease`], renewed while the job runs. The job's effects, its follow-up jobs and its
//!    completion commit together, and only if the lease still holds.
//! 4. A sweeper takes back leases that ran out, and tops Redis up when it holds fewer ids than there are jobs due.
//! 5. A worker that gets no ids from Redis leases jobs without an id.
//!
//! ```text
//! blocked ─▶ waiting ─▶ running ─▶ done
//!                        │ ▲  └──▶ dead
//!                        ▼ │
//!                 retrying, snoozed
//! ```

pub mod admin;
mod attempt;
mod delivery;
mod error;
mod events;
mod imports;
mod lease;
mod leased;
mod ledger;
mod origin;
pub mod progress;
mod reprocess;
mod round_robin;
mod runtime;
mod schedule;
mod slots;
mod span;
mod status;
mod sweeper;
pub mod tasks;
mod turns;
mod tx;
mod wakeups;
mod worker;

pub use error::JobError;
pub use lease::{Done, Lease, blocking};
pub use ledger::{Ledger, QueueSettings};
pub use origin::{Origin, TraceId};
pub use reprocess::{Remainder, Reprocessing};
pub use runtime::serve;
pub use schedule::{Schedule, Scheduler};
pub use span::SpanId;
pub use status::{Job, JobState, OpenJobs};
pub use tasks::{Lane, Queue, Task};
pub use tokio_util::sync::CancellationToken as Shutdown;
pub use turns::{MAX_OPEN_TURNS, NewTurn};
pub use tx::Tx;
pub use worker::Worker;

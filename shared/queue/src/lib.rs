//! The job ledger and the worker runtime.
//!
//! Postgres holds the ledger, and Redis delivers ids:
//!
//! 1. A job is written by the [`Tx`] that causes it, and its id goes to Redis after the commit.
//! 2. apalis hands each id to a worker. An id is good for one claim, of whichever job's turn it is: tenants take turns,
//!    and live chat overtakes imports. So a stale or repeated id is harmless.
//! 3. A claim is a short [`Lease`], renewed while the job runs. The job's effects, its follow-up jobs and its
//!    completion commit together, and only if the lease still holds.
//! 4. A sweeper takes back leases that ran out, and tops Redis up when it holds fewer ids than there are jobs due.
//! 5. A worker that hears nothing from Redis claims jobs without an id.
//!
//! ```text
//! blocked ─▶ waiting ─▶ running ─▶ done
//!                        │ ▲  └──▶ dead
//!                        ▼ │
//!                 retrying, snoozed
//! ```

pub mod admin;
mod attempt;
mod claims;
mod delivery;
mod error;
mod events;
mod imports;
mod lease;
mod ledger;
mod reprocess;
mod rota;
mod runtime;
mod schedule;
mod seats;
mod status;
mod sweeper;
pub mod tasks;
mod tx;
mod wakeups;

pub use error::JobError;
pub use lease::{Done, Lease, blocking};
pub use ledger::{Ledger, Origin, QueueSettings, TraceId};
pub use reprocess::{Remainder, Reprocessing};
pub use runtime::{Worker, serve};
pub use schedule::Schedule;
pub use status::{Job, JobState, OpenJobs};
pub use tasks::{Lane, Queue, Task};
pub use tokio_util::sync::CancellationToken as Shutdown;
pub use tx::Tx;

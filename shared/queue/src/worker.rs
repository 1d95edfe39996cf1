//! What a worker crate implements.

use crate::{Done, JobError, Lease, Task};

/// The work of one queue, with no leases, retries or tracing in sight.
pub trait Worker: Send + Sync + 'static {
    type Task: Task;

    /// Whether a tenant must leave slots free for the others. It is for jobs that a tenant can make slow.
    const SHARES_SLOTS: bool = false;

    fn run(&self, task: Self::Task, job: &Lease) -> impl Future<Output = Result<Done, JobError>> + Send;
}

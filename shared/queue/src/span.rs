//! Links each job to the request or the job that enqueued it, so that an exported trace is a tree.

use std::{fmt, num::NonZeroU64};

tokio::task_local!(static CURRENT: SpanId);

/// Names one request, or one attempt at a job, within its trace. It is shown as a W3C span id.
#[derive(Debug, Clone, Copy)]
pub struct SpanId(NonZeroU64);

impl SpanId {
    pub fn generate() -> Self {
        Self(rand::random())
    }

    /// Runs `work` so that the jobs which it enqueues have this span as their parent.
    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub(crate) fn current() -> Option<Self> {
        CURRENT.try_with(|&span| span).ok()
    }
}

impl fmt::Display for SpanId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

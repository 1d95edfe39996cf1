//! The bytes that all requests together may hold, so that memory is bounded however many come at once.
//!
//! Half are for bodies, and half for what zips unpack to. A request claims from each once and in that order, so no two
//! can wait for each other. Its claims go on a [`Tab`], which lasts until its reply.

mod body;
mod pool;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{extract::Request, middleware::Next, response::Response};
pub(crate) use body::read_body;
use pool::{Claim, Pool};
use tokio::time::timeout;

use crate::{access::Caller, admission::too_many, problem::Result};

/// No more than this costs nothing, so live chat never waits for an upload. A connection's own buffers take as much.
pub(crate) const FREE_BYTES: usize = 64 << 10;
/// How long a request waits for its bytes. An upload that has stalled loses its own sooner.
const PATIENCE: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) struct Budget {
    bodies: Arc<Pool>,
    unpacked: Arc<Pool>,
}

impl Budget {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { bodies: Pool::new(bytes / 2), unpacked: Pool::new(bytes / 2) }
    }
}

/// One request's claims. They go back when it is settled, or when its last clone is dropped.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tab(Arc<Mutex<Vec<Claim>>>);

impl Tab {
    /// For a request that is done with its body long before its reply.
    pub(crate) fn settle(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    fn add(&self, claim: Claim) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(claim);
    }
}

/// Keeps a tab open for as long as the request's handler runs.
pub(crate) async fn keep_tab(mut request: Request, next: Next) -> Response {
    let tab = Tab::default();
    request.extensions_mut().insert(tab.clone());
    next.run(request).await
}

/// Claims the bytes that a request's zip unpacks to.
pub(crate) async fn claim_unpacked(caller: &Caller, bytes: usize) -> Result<()> {
    if bytes > FREE_BYTES {
        caller.tab.add(claim(&caller.app.admission.budget.unpacked, caller, bytes).await?);
    }
    Ok(())
}

async fn claim(pool: &Arc<Pool>, caller: &Caller, bytes: usize) -> Result<Claim> {
    let busy = |_| too_many("the large posts that are under way leave no room for this one".to_owned(), RETRY_AFTER);
    timeout(PATIENCE, pool.claim(caller.tenant.id(), bytes)).await.map_err(busy)
}

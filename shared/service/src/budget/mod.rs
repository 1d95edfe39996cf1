//! The bytes that all requests together may hold, so that memory is bounded however many come at once.
//!
//! Half are for bodies, and half for what zips unpack to. A request reserves from each once and in that order, so no two
//! can deadlock.

mod pool;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use nightjar_core::TenantId;
use pool::{Pool, Reservation};
use tokio::time::timeout;

use crate::error::{Error, Result};

/// Up to this many bytes need no reservation, so live chat never waits for an upload. A connection's own buffers take
/// as much.
pub(crate) const FREE_BYTES: usize = 64 << 10;
/// How long a request waits for its bytes. An upload that has stalled loses its own sooner.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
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

    pub(crate) async fn reserve_body(&self, tenant: TenantId, bytes: usize) -> Result<Reservation> {
        reserve(&self.bodies, tenant, bytes).await
    }

    pub(crate) async fn reserve_unpacked(&self, tenant: TenantId, bytes: usize) -> Result<Reservation> {
        reserve(&self.unpacked, tenant, bytes).await
    }
}

async fn reserve(pool: &Arc<Pool>, tenant: TenantId, bytes: usize) -> Result<Reservation> {
    let busy = |_| Error::busy("the large posts that are under way leave no room for this one".into(), RETRY_AFTER);
    timeout(LONGEST_WAIT, pool.reserve(tenant, bytes)).await.map_err(busy)
}

/// What one caller has reserved. It goes back when the last clone is dropped.
#[derive(Debug, Clone, Default)]
pub(crate) struct Reservations(Arc<Mutex<Vec<Reservation>>>);

impl Reservations {
    pub(crate) fn add(&self, reservation: Reservation) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(reservation);
    }

    /// For a request that is done with its body long before its reply.
    pub(crate) fn release(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

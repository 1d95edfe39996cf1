//! What every handler can reach.

use std::sync::Arc;

use nightjar_service::Service;

use crate::metrics::Metrics;

#[derive(Clone)]
pub(crate) struct App {
    pub service: Arc<Service>,
    pub metrics: Metrics,
}

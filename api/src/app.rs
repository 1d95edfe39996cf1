//! What every handler can reach.

use std::sync::Arc;

use nightjar_queue::{Ledger, Shutdown};
use nightjar_recall::Recall;
use nightjar_transcript::Limits;
use nightjar_webhook::Reach;

use crate::{Admission, Metrics};

pub type App = Arc<Services>;

pub struct Services {
    pub ledger: Ledger,
    pub recall: Arc<Recall>,
    pub limits: Limits,
    pub admission: Admission,
    pub metrics: Metrics,
    pub webhook_reach: Reach,
    pub shutdown: Shutdown,
}

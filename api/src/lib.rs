//! Nightjar's HTTP API. It validates, stores, enqueues and reads; all other work is the workers'.
//!
//! A handler states who may call it by the extractor that it takes from [`access`]. The OpenAPI document is made from
//! the handlers in [`routes`].

mod access;
mod admission;
mod app;
mod budget;
mod changes;
mod extract;
mod ingest;
mod layers;
mod mem0;
mod metrics;
mod outage;
mod paging;
mod problem;
mod routes;
mod server;
mod trace;
mod transfer;
mod waiting;

use std::time::Duration;

pub use admission::{Admission, AdmissionSettings};
pub use app::{App, Services};
pub use metrics::Metrics;
pub use server::{ServerSettings, serve_connections};
use tokio::{net::TcpListener, time::sleep};

/// How long requests in flight get to finish after a stop is asked for.
const STOP_GRACE: Duration = Duration::from_secs(10);
/// How long an erased user's text may stay in this process's caches.
const FORGET_EVERY: Duration = Duration::from_secs(2);

/// Serves requests until the app's shutdown.
pub async fn serve(listener: TcpListener, app: App, settings: ServerSettings) {
    let shutdown = app.shutdown.clone();
    let server = serve_connections(listener, routes::router(app.clone()), settings, shutdown.clone());
    let out_of_time = async {
        shutdown.cancelled().await;
        sleep(STOP_GRACE).await;
    };
    tokio::select! {
        () = server => {}
        () = out_of_time => {}
        () = forget_erased(&app) => {}
    }
}

async fn forget_erased(app: &App) {
    loop {
        sleep(FORGET_EVERY).await;
        if let Err(error) = app.recall.forget_erased(app.ledger.store()).await {
            tracing::debug!(%error, "cannot tell who has been erased; still trying");
        }
    }
}

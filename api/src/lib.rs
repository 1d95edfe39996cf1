//! Nightjar over HTTP: the JSON routes, mem0's routes, MCP's endpoints and the dashboard.
//!
//! Each reads a request, calls [`nightjar_service`], and writes the reply. The service decides who may do what. The
//! OpenAPI document is made from the endpoints in `routes`.

// A handler holds the service, and proving that it is `Sync` goes deep into the types of LanceDB.
#![recursion_limit = "256"]

mod app;
mod auth;
mod dashboard;
mod error;
mod extract;
mod metrics;
mod outage;
mod routes;
mod server;
mod trace;

use std::{sync::Arc, time::Duration};

use app::App;
use nightjar_queue::Shutdown;
use nightjar_service::Service;
pub use routes::document;
pub use server::{ServerSettings, serve_connections};
use tokio::{net::TcpListener, time::sleep};

/// How long requests in flight get to finish after a stop is asked for.
const STOP_GRACE: Duration = Duration::from_secs(10);

/// Serves requests until `shutdown`.
pub async fn serve(listener: TcpListener, service: Arc<Service>, settings: ServerSettings, shutdown: Shutdown) {
    let router = routes::router(App { service: service.clone(), metrics: Default::default() });
    let serving = async {
        serve_connections(listener, router, settings, shutdown.clone()).await;
        service.finish_storing().await;
    };
    let out_of_time = async {
        shutdown.cancelled().await;
        sleep(STOP_GRACE).await;
    };
    tokio::select! {
        () = serving => {}
        () = out_of_time => {}
    }
}

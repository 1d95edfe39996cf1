//! A worker's health check.

use std::net::SocketAddr;

use anyhow::Result;
use axum::{Router, extract::State, http::StatusCode, routing::get};
use nightjar_api::{ServerSettings, serve_connections};
use nightjar_queue::{Ledger, Shutdown};

use super::listen;

/// Serves `/healthz` (the process responds) and `/readyz` (it can also reach Postgres and Redis) in the background.
pub(super) async fn serve(address: SocketAddr, settings: ServerSettings, ledger: Ledger) -> Result<()> {
    let probes = Router::new().route("/healthz", get("ok\n")).route("/readyz", get(ready)).with_state(ledger);
    // It is never shut down, so that it answers while the worker finishes its jobs.
    tokio::spawn(serve_connections(listen(address).await?, probes, settings, Shutdown::new()));
    Ok(())
}

async fn ready(State(ledger): State<Ledger>) -> (StatusCode, &'static str) {
    match tokio::join!(ledger.store().ping(), ledger.redis_is_up()) {
        (Ok(()), true) => (StatusCode::OK, "ok\n"),
        (Err(_), _) => (StatusCode::SERVICE_UNAVAILABLE, "Postgres is unavailable\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "Redis is unavailable\n"),
    }
}

//! Probes, which need no key, and metrics.

use axum::{extract::State, http::header, response::IntoResponse};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::Observer,
    extract::Json,
    metrics::{self, LedgerFigures},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(alive)).routes(routes!(ready)).routes(routes!(get_metrics))
}

#[derive(Serialize, ToSchema)]
struct Health {
    version: &'static str,
}

const HEALTH: Health = Health { version: env!("CARGO_PKG_VERSION") };

/// Check that the process is alive
#[utoipa::path(get, path = "/healthz", tag = "Health", security(()), responses((status = OK, description = "It is.", body = Health)))]
async fn alive() -> Json<Health> {
    Json(HEALTH)
}

/// Check that requests can be served
///
/// That takes Postgres alone. While Redis is down transcripts are accepted, and their jobs wait.
#[utoipa::path(get, path = "/readyz", tag = "Health", security(()), responses((status = OK, description = "They can.", body = Health)))]
async fn ready(State(app): State<App>) -> Result<Json<Health>> {
    app.ledger.store().ping().await?;
    Ok(Json(HEALTH))
}

/// Get Prometheus metrics
///
/// They cover every tenant, so this needs a key of the default one. A viewer's will do.
#[utoipa::path(
    get, path = "/metrics", tag = "Health",
    responses((status = OK, description = "OpenMetrics text.", body = String, content_type = "application/openmetrics-text")),
)]
async fn get_metrics(State(app): State<App>, Observer(caller): Observer) -> Result<impl IntoResponse> {
    caller.require_operator()?;
    let ledger = &app.ledger;
    let (queues, totals, staging) =
        tokio::try_join!(ledger.queues(None), ledger.job_totals(), ledger.store().staging_backlog(1))?;
    let figures = LedgerFigures { queues, totals, index_lag_seconds: staging.oldest_unwritten_seconds };
    Ok(([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], app.metrics.render(figures).map_err(Problem::internal)?))
}

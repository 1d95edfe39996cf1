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
/// That takes Postgres alone. While Redis is down transcripts are still accepted and processed.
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
    app.metrics.cached_users.set(app.recall.cached_users() as i64);
    let ledger = &app.ledger;
    let stored = async {
        tokio::try_join!(
            ledger.queues(None),
            ledger.job_totals(),
            ledger.schedules(),
            ledger.store().staging_backlog(1)
        )
    };
    let (stored, redis_is_up) = tokio::join!(stored, ledger.redis_is_up());
    let (queues, totals, schedules, staging) = stored?;
    let index_lag_seconds = staging.oldest_unwritten_seconds;
    let figures = LedgerFigures { queues, totals, schedules, index_lag_seconds, redis_is_up };
    Ok(([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], app.metrics.render(figures).map_err(Problem::internal)?))
}

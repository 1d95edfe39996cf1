//! Probes, which need no key, and metrics.

use axum::{Json, extract::State, http::header, response::IntoResponse};
use nightjar_protocol::Health;
use nightjar_service::{Error, TenantReader};
use utoipa_axum::routes;

use super::endpoint::Routes;
use crate::{app::App, auth::Authorized, error::Result, metrics};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(alive)).routes(routes!(ready)).routes(routes!(get_metrics))
}

/// Check that the process is alive
#[utoipa::path(get, path = "/healthz", tag = "Health", security(()), responses((status = OK, description = "It is.", body = Health)))]
async fn alive() -> Json<Health> {
    Json(Health { version: env!("CARGO_PKG_VERSION").to_owned() })
}

/// Check that requests can be served
///
/// That takes Postgres alone. While Redis is down transcripts are still accepted and processed.
#[utoipa::path(get, path = "/readyz", tag = "Health", security(()), responses((status = OK, description = "They can.", body = Health)))]
async fn ready(State(app): State<App>) -> Result<Json<Health>> {
    app.service.ping().await?;
    Ok(alive().await)
}

/// Get Prometheus metrics
///
/// They cover every tenant, so this needs a key of the default one. A viewer's will do.
#[utoipa::path(
    get, path = "/metrics", tag = "Health",
    responses((status = OK, description = "OpenMetrics text.", body = String, content_type = "application/openmetrics-text")),
)]
async fn get_metrics(
    State(app): State<App>,
    Authorized(tenant): Authorized<TenantReader>,
) -> Result<impl IntoResponse> {
    let text = app.metrics.render(tenant.figures().await?).map_err(Error::internal)?;
    Ok(([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], text))
}

//! Probes. They need no key.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{App, extract::Json, problem::Result};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(alive)).routes(routes!(ready))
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

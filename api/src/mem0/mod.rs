//! The routes that mem0's hosted clients call, over Nightjar's own records.
//!
//! [`scope`] says where mem0's four ids are kept, [`filter`] turns its filters into conditions for the store, and
//! [`memory`] shows a memory in its shape. The other files are handlers. The third version of mem0's API and the two
//! before it differ only in their paths and in how a list is wrapped.

mod add;
mod clearing;
mod edits;
mod entities;
mod events;
mod filter;
mod history;
mod import;
mod list;
mod memory;
mod options;
mod scope;
mod search;
mod time;
mod wanted;

use nightjar_core::TenantId;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use crate::{access::Caller, extract::Json, routes::Routes};

pub(crate) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(mem0_ping))
        .merge(add::routes())
        .merge(events::routes())
        .merge(search::routes())
        .merge(list::routes())
        .merge(edits::routes())
        .merge(clearing::routes())
        .merge(history::routes())
        .merge(entities::routes())
        .merge(import::routes())
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Ping)]
struct Ping {
    status: &'static str,
    /// The key's tenant.
    org_id: TenantId,
    project_id: TenantId,
    /// The key's id. The clients send this on with their telemetry, so it is nothing that names a person.
    user_email: String,
}

/// Check a key
#[utoipa::path(
    get, path = "/v1/ping/", tag = "mem0",
    responses((status = OK, description = "The key is good.", body = Ping)),
)]
async fn mem0_ping(Caller { key, .. }: Caller) -> Json<Ping> {
    Json(Ping { status: "ok", org_id: key.tenant_id, project_id: key.tenant_id, user_email: key.id.to_string() })
}

//! Checking the stored data against its invariants.

use axum::extract::State;
use nightjar_core::UserId;
use nightjar_doctor::{Doctor, Finding, Report};
use nightjar_store::DEFAULT_TENANT;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::Admin,
    extract::{Json, Query},
    paging::Paging,
    problem::Result,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(examine, repair))
}

/// Check the stored data
///
/// Each page examines `limit` users, and is safe under load. A key of the default tenant covers every tenant.
#[utoipa::path(
    get, path = "/v1/doctor", tag = "Health", params(Paging),
    responses((status = OK, description = "No findings means that these users' data is sound.", body = Report)),
)]
async fn examine(State(app): State<App>, admin: Admin, Query(paging): Query<Paging>) -> Result<Json<Report>> {
    Ok(Json(visit(&app, admin, &paging).await?))
}

/// Check the stored data, and mend what is derived
///
/// Missing vectors are embedded again, and stuck jobs are let through. No message or memory is changed.
#[utoipa::path(
    post, path = "/v1/doctor", tag = "Health", params(Paging),
    responses((status = OK, description = "What was found, and which of it is being mended.", body = Report)),
)]
async fn repair(State(app): State<App>, admin: Admin, Query(paging): Query<Paging>) -> Result<Json<Report>> {
    let mut report = visit(&app, admin, &paging).await?;
    for finding in &mut report.items {
        finding.repairing = Doctor(&app.ledger).repair(finding).await?;
    }
    Ok(Json(report))
}

async fn visit(app: &App, Admin(caller): Admin, paging: &Paging) -> Result<Report> {
    let (store, doctor, request) = (app.ledger.store(), Doctor(&app.ledger), paging.request::<UserId>()?);
    let only = Some(caller.tenant.id()).filter(|&tenant| tenant != DEFAULT_TENANT);
    let page = if only.is_some() { caller.tenant.users(request).await? } else { store.all_users(request).await? };

    let mut items = if request.after.is_none() { doctor.examine_erasures(only).await? } else { Vec::new() };
    for user in &page.items {
        let Some(scope) = store.user(user.id).await? else { continue };
        // An operator sees other tenants' ids, but not their users' names.
        let name = user.name.clone().filter(|_| user.tenant_id == caller.tenant.id());
        let findings = doctor.examine(user.id, app.recall.embedded_records(&scope)).await?;
        items.extend(findings.into_iter().map(|finding| Finding { user: name.clone(), ..finding }));
    }
    Ok(Report { items, users: page.items.len(), next_cursor: page.next.map(|next| next.to_string()) })
}

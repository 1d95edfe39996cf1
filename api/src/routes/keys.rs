//! Making, listing, rotating and revoking keys.

use std::time::Duration;

use axum::{extract::State, http::StatusCode};
use nightjar_core::{KeyId, Timestamp};
use nightjar_store::{KeyRole, NewKey, TenantScope};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::Admin,
    extract::{Json, Path, Query, check_name},
    paging::{List, Paging},
    problem::{Problem, Result},
};

/// Thirty days.
const MAX_OVERLAP_SECONDS: u32 = 2_592_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_keys, create_key)).routes(routes!(revoke_key)).routes(routes!(rotate_key))
}

#[derive(Debug, Serialize, ToSchema)]
struct Key {
    id: KeyId,
    name: String,
    role: KeyRole,
    /// The one user whom it may reach, if it is limited.
    user: Option<String>,
    /// The one agent that it acts as, if it is limited.
    agent: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    revoked_at: Option<Timestamp>,
}

impl From<nightjar_store::Key> for Key {
    fn from(
        nightjar_store::Key { id, name, role, user_name, agent, created_at, revoked_at, .. }: nightjar_store::Key,
    ) -> Self {
        Self { id, name, role, user: user_name, agent, created_at, revoked_at }
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TenantChoice {
    /// Another tenant than the key's own. Only an admin of the default tenant may name one.
    tenant: Option<String>,
}

/// The other tenant that the operator has named, if any.
fn other_tenant<'a>(Admin(caller): &Admin, name: Option<&'a str>) -> Result<Option<&'a str>> {
    if let Some(name) = name {
        caller.require_operator()?;
        check_name("tenant", name)?;
    }
    Ok(name)
}

impl TenantChoice {
    async fn resolve(&self, app: &App, admin: Admin) -> Result<TenantScope> {
        let Some(name) = other_tenant(&admin, self.tenant.as_deref())? else { return Ok(admin.0.tenant) };
        app.ledger.store().find_tenant(name).await?.ok_or_else(|| Problem::not_found(format_args!("tenant `{name}`")))
    }
}

/// List keys
#[utoipa::path(
    get, path = "/v1/keys", tag = "Keys", params(TenantChoice, Paging),
    responses((status = OK, description = "Oldest first. Their text is not stored.", body = List<Key>)),
)]
async fn list_keys(
    State(app): State<App>,
    admin: Admin,
    Query(tenant): Query<TenantChoice>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Key>>> {
    let keys = tenant.resolve(&app, admin).await?.keys(paging.request()?).await?;
    Ok(Json(List::of(keys, Key::from)))
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct KeyRequest {
    /// What it is for.
    name: String,
    role: KeyRole,
    /// Limits it to one user, and ends it when they are erased. An admin key cannot be limited.
    user: Option<String>,
    /// Limits it to one agent: every request with it is that agent's.
    agent: Option<String>,
    /// Another tenant than your own, which is made if it is new. Only an admin of the default tenant may name one.
    tenant: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
struct CreatedKey {
    #[serde(flatten)]
    details: Key,
    /// The key's text. It is shown only this once.
    key: String,
}

/// Make a key
#[utoipa::path(
    post, path = "/v1/keys", tag = "Keys", request_body = KeyRequest,
    responses((status = CREATED, description = "The new key.", body = CreatedKey)),
)]
async fn create_key(
    State(app): State<App>,
    admin: Admin,
    Json(KeyRequest { name, role, user, agent, tenant }): Json<KeyRequest>,
) -> Result<(StatusCode, Json<CreatedKey>)> {
    check_name("name", &name)?;
    for (field, limit) in [("user", &user), ("agent", &agent)] {
        let Some(limit) = limit else { continue };
        check_name(field, limit)?;
        if role == KeyRole::Admin {
            return Err(Problem::invalid(format_args!(
                "an admin key cannot be limited to one `{field}`, as it could make itself another"
            )));
        }
    }
    let tenant = match other_tenant(&admin, tenant.as_deref())? {
        Some(name) => app.ledger.store().tenant_named(name).await?,
        None => admin.0.tenant,
    };
    let (key, secret) = tenant.create_key(NewKey { name, role, user_name: user, agent }).await?;
    Ok((StatusCode::CREATED, Json(CreatedKey { details: key.into(), key: secret.reveal().to_owned() })))
}

/// Revoke a key
#[utoipa::path(
    delete, path = "/v1/keys/{id}", tag = "Keys", params(("id" = KeyId, Path), TenantChoice),
    responses((status = OK, description = "The key, which no longer works.", body = Key)),
)]
async fn revoke_key(
    State(app): State<App>,
    admin: Admin,
    Path(id): Path<KeyId>,
    Query(tenant): Query<TenantChoice>,
) -> Result<Json<Key>> {
    let revoked = tenant.resolve(&app, admin).await?.revoke_key(id).await?;
    revoked.map(|key| Json(key.into())).ok_or_else(|| Problem::not_found(format_args!("key {id}")))
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Overlap {
    /// How long the old text goes on working, so that you can hand out the new one first.
    #[serde(default)]
    #[param(maximum = 2_592_000)]
    overlap_seconds: u32,
}

#[derive(Debug, Serialize, ToSchema)]
struct RotatedKey {
    #[serde(flatten)]
    new: CreatedKey,
    /// When the old text stops working.
    #[schema(value_type = String, format = DateTime)]
    old_key_ends_at: Timestamp,
}

/// Rotate a key
///
/// It keeps its id, role and limits, and gets new text. Its dashboard sessions end, and so does any overlap that an
/// earlier rotation left.
#[utoipa::path(
    post, path = "/v1/keys/{id}/rotate", tag = "Keys", params(("id" = KeyId, Path), Overlap, TenantChoice),
    responses((status = OK, description = "The key, with its new text.", body = RotatedKey)),
)]
async fn rotate_key(
    State(app): State<App>,
    admin: Admin,
    Path(id): Path<KeyId>,
    Query(Overlap { overlap_seconds }): Query<Overlap>,
    Query(tenant): Query<TenantChoice>,
) -> Result<Json<RotatedKey>> {
    if overlap_seconds > MAX_OVERLAP_SECONDS {
        return Err(Problem::invalid(format_args!("`overlap_seconds` must be at most {MAX_OVERLAP_SECONDS}")));
    }
    let tenant = tenant.resolve(&app, admin).await?;
    let key = tenant.key(id).await?.ok_or_else(|| Problem::not_found(format_args!("key {id}")))?;
    if key.from_settings {
        return Err(Problem::conflict(
            "this key comes from the settings: change NIGHTJAR_ADMIN_KEY, or delete admin.key from the data folder, \
             and restart",
        ));
    }
    let rotated = tenant.rotate_key(id, Duration::from_secs(overlap_seconds.into())).await?;
    let (secret, old_key_ends_at) = rotated.ok_or_else(|| Problem::conflict("the key has been revoked"))?;
    Ok(Json(RotatedKey { new: CreatedKey { details: key.into(), key: secret.reveal().to_owned() }, old_key_ends_at }))
}

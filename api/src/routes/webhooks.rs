//! A tenant's webhooks.

use std::collections::BTreeSet;

use axum::{extract::State, http::StatusCode};
use nightjar_core::{Timestamp, WebhookId};
use nightjar_store::{DEFAULT_TENANT, EventType, EventTypes, MAX_WEBHOOKS};
use nightjar_webhook::secret_text;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    access::Admin,
    extract::{Json, Path, Query},
    paging::{FewPaging, List},
    problem::{Problem, Result},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_webhooks, add_webhook))
        .routes(routes!(change_webhook, remove_webhook))
        .routes(routes!(rotate_webhook_secret))
        .routes(routes!(resume_webhooks))
}

#[derive(Debug, Serialize, ToSchema)]
struct Webhook {
    id: WebhookId,
    url: String,
    events: Vec<EventType>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// When its secret was last rotated.
    #[schema(value_type = Option<String>, format = DateTime)]
    rotated_at: Option<Timestamp>,
}

impl From<nightjar_store::Webhook> for Webhook {
    fn from(nightjar_store::Webhook { id, url, events, created_at, rotated_at, .. }: nightjar_store::Webhook) -> Self {
        Self { id, url, events: events.0.into_iter().collect(), created_at, rotated_at }
    }
}

#[derive(Serialize, ToSchema)]
struct WebhookWithSecret {
    #[serde(flatten)]
    details: Webhook,
    /// For a Standard Webhooks verifier. It is shown only this once.
    secret: String,
}

impl From<nightjar_store::Webhook> for WebhookWithSecret {
    fn from(webhook: nightjar_store::Webhook) -> Self {
        Self { secret: secret_text(&webhook.secret), details: webhook.into() }
    }
}

fn checked_url(app: &App, url: &str) -> Result<String> {
    app.webhook_reach.check(url).map(Into::into).map_err(|refusal| Problem::invalid(format_args!("`url` {refusal}")))
}

fn checked_events(events: Vec<EventType>) -> Result<EventTypes> {
    if events.is_empty() {
        return Err(Problem::invalid("`events` is empty; name at least one, or leave it out"));
    }
    Ok(EventTypes(BTreeSet::from_iter(events)))
}

fn found<T>(id: WebhookId, webhook: Option<impl Into<T>>) -> Result<Json<T>> {
    webhook.map(|webhook| Json(webhook.into())).ok_or_else(|| Problem::not_found(format_args!("webhook {id}")))
}

/// List webhooks
#[utoipa::path(
    get, path = "/v1/webhooks", tag = "Webhooks", params(FewPaging),
    responses((status = OK, description = "Oldest first, without their secrets.", body = List<Webhook>)),
)]
async fn list_webhooks(Admin(caller): Admin, Query(paging): Query<FewPaging>) -> Result<Json<List<Webhook>>> {
    paging.cut(caller.tenant.webhooks().await?.into_iter().map(Webhook::from).collect()).map(Json)
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewWebhook {
    /// Where to post. It must be a public address, or one that the operator has allowed.
    url: String,
    /// Without it, all of them.
    #[schema(min_items = 1)]
    events: Option<Vec<EventType>>,
}

/// Add a webhook
///
/// It hears of every user of the tenant. Deliveries are signed as in Standard Webhooks, and retried for a day as jobs
/// of the `webhook` queue. Bulk imports send none.
#[utoipa::path(
    post, path = "/v1/webhooks", tag = "Webhooks", request_body = NewWebhook,
    responses((status = CREATED, description = "The webhook and its secret.", body = WebhookWithSecret)),
)]
async fn add_webhook(
    State(app): State<App>,
    Admin(caller): Admin,
    Json(NewWebhook { url, events }): Json<NewWebhook>,
) -> Result<(StatusCode, Json<WebhookWithSecret>)> {
    let events = checked_events(events.unwrap_or_else(|| EventType::VARIANTS.into()))?;
    let added = caller.tenant.add_webhook(checked_url(&app, &url)?, events).await?;
    let full = || Problem::conflict(format_args!("the tenant has {MAX_WEBHOOKS} webhooks, which is the most"));
    Ok((StatusCode::CREATED, Json(added.ok_or_else(full)?.into())))
}

/// A field that is left out stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct WebhookPatch {
    /// Deliveries that are still being tried go there too.
    url: Option<String>,
    #[schema(min_items = 1)]
    events: Option<Vec<EventType>>,
}

/// Change a webhook's address or events
#[utoipa::path(
    patch, path = "/v1/webhooks/{id}", tag = "Webhooks", params(("id" = WebhookId, Path)), request_body = WebhookPatch,
    responses((status = OK, description = "The webhook as it now stands.", body = Webhook)),
)]
async fn change_webhook(
    State(app): State<App>,
    Admin(caller): Admin,
    Path(id): Path<WebhookId>,
    Json(WebhookPatch { url, events }): Json<WebhookPatch>,
) -> Result<Json<Webhook>> {
    let (url, events) = (url.map(|url| checked_url(&app, &url)).transpose()?, events.map(checked_events).transpose()?);
    found(id, caller.tenant.change_webhook(id, url, events).await?)
}

/// Rotate a webhook's secret
///
/// For the next 24 hours deliveries are signed with both the old secret and the new.
#[utoipa::path(
    post, path = "/v1/webhooks/{id}/rotate", tag = "Webhooks", params(("id" = WebhookId, Path)),
    responses((status = OK, description = "The webhook and its new secret.", body = WebhookWithSecret)),
)]
async fn rotate_webhook_secret(Admin(caller): Admin, Path(id): Path<WebhookId>) -> Result<Json<WebhookWithSecret>> {
    found(id, caller.tenant.rotate_webhook(id).await?)
}

#[derive(Serialize, ToSchema)]
struct ResumedWebhooks {
    /// How many tenants' webhooks a restore had paused.
    tenants: u64,
}

/// Resume webhooks after a restore
///
/// A restored or copied stack starts with its webhooks paused. A key of the default tenant resumes every tenant's. A pause
/// that an admin asked for stays.
#[utoipa::path(
    post, path = "/v1/webhooks/resume", tag = "Webhooks",
    responses((status = OK, description = "What was held back is now delivered.", body = ResumedWebhooks)),
)]
async fn resume_webhooks(State(app): State<App>, Admin(caller): Admin) -> Result<Json<ResumedWebhooks>> {
    let only = Some(caller.tenant.id()).filter(|&tenant| tenant != DEFAULT_TENANT);
    Ok(Json(ResumedWebhooks { tenants: app.ledger.resume_after_restore(only).await? }))
}

/// Remove a webhook
#[utoipa::path(
    delete, path = "/v1/webhooks/{id}", tag = "Webhooks", params(("id" = WebhookId, Path)),
    responses((status = OK, description = "The webhook as it was. What had not reached it is cancelled.", body = Webhook)),
)]
async fn remove_webhook(
    State(app): State<App>,
    Admin(caller): Admin,
    Path(id): Path<WebhookId>,
) -> Result<Json<Webhook>> {
    app.ledger.cancel_deliveries(caller.tenant.id(), id).await?;
    found(id, caller.tenant.remove_webhook(id).await?)
}

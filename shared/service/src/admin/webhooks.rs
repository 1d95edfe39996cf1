//! A tenant's webhooks.

use nightjar_core::WebhookId;
use nightjar_protocol::{EventType, NewWebhook, ResumedWebhooks, Webhook, WebhookPatch, WebhookWithSecret};
use nightjar_store::{self as store, EventTypes, MAX_WEBHOOKS};
use nightjar_webhook::secret_text;
use strum::VariantArray;

use crate::{
    access::Admin,
    error::{Error, Result},
};

impl Admin {
    /// Oldest first.
    pub async fn webhooks(&self) -> Result<Vec<Webhook>> {
        Ok(self.tenant.webhooks().await?.into_iter().map(show).collect())
    }

    pub async fn add_webhook(&self, NewWebhook { url, events }: NewWebhook) -> Result<WebhookWithSecret> {
        let events = checked_events(events.unwrap_or_else(|| EventType::VARIANTS.into()))?;
        let added = self.tenant.add_webhook(self.checked_url(&url)?, events).await?;
        let full = || Error::conflict(format_args!("the tenant has {MAX_WEBHOOKS} webhooks, which is the most"));
        added.map(with_secret).ok_or_else(full)
    }

    pub async fn change_webhook(&self, id: WebhookId, WebhookPatch { url, events }: WebhookPatch) -> Result<Webhook> {
        let url = url.map(|url| self.checked_url(&url)).transpose()?;
        found(id, self.tenant.change_webhook(id, url, events.map(checked_events).transpose()?).await?).map(show)
    }

    pub async fn rotate_webhook_secret(&self, id: WebhookId) -> Result<WebhookWithSecret> {
        found(id, self.tenant.rotate_webhook(id).await?).map(with_secret)
    }

    pub async fn remove_webhook(&self, id: WebhookId) -> Result<Webhook> {
        self.ledger().cancel_deliveries(self.grant.tenant, id).await?;
        found(id, self.tenant.remove_webhook(id).await?).map(show)
    }

    /// Ends the pause that a restore began. An operator ends every tenant's.
    pub async fn resume_webhooks(&self) -> Result<ResumedWebhooks> {
        let only = (!self.is_operator()).then_some(self.grant.tenant);
        Ok(ResumedWebhooks { tenants: self.ledger().resume_after_restore(only).await? })
    }

    fn checked_url(&self, url: &str) -> Result<String> {
        let checked = self.service.webhook_addresses.check(url);
        checked.map(Into::into).map_err(|refusal| Error::invalid(format_args!("`url` {refusal}")))
    }
}

fn checked_events(events: Vec<EventType>) -> Result<EventTypes> {
    if events.is_empty() {
        return Err(Error::invalid("`events` is empty; name at least one, or leave it out"));
    }
    Ok(EventTypes(events.into_iter().collect()))
}

fn found(id: WebhookId, webhook: Option<store::Webhook>) -> Result<store::Webhook> {
    webhook.ok_or_else(|| Error::not_found(format_args!("webhook {id}")))
}

fn show(store::Webhook { id, url, events, created_at, rotated_at, disabled_at, .. }: store::Webhook) -> Webhook {
    Webhook { id, url, events: events.0.into_iter().collect(), created_at, rotated_at, disabled_at }
}

fn with_secret(webhook: store::Webhook) -> WebhookWithSecret {
    WebhookWithSecret { secret: secret_text(&webhook.secret), details: show(webhook) }
}

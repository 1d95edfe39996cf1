//! Keys, webhooks, the LLM's records, and health.

use chrono::{DateTime, Utc};
use nightjar_core::{KeyId, WebhookId};
pub use nightjar_doctor::{Finding, Report};
pub use nightjar_store::{EventType, KeptLlmCall, KeyRole, LlmUsage};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Key {
    pub id: KeyId,
    pub name: String,
    pub role: KeyRole,
    /// The one user whom it may reach, if it is limited.
    pub user: Option<String>,
    /// The one agent that it acts as, if it is limited.
    pub agent: Option<String>,
    pub created_at: DateTime<Utc>,
    pub revoked_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TenantChoice {
    /// Another tenant than the key's own. Only an admin of the default tenant may name one.
    pub tenant: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyRequest {
    /// What it is for.
    pub name: String,
    pub role: KeyRole,
    /// Limits it to one user, and ends it when they are erased. An admin key cannot be limited.
    pub user: Option<String>,
    /// Limits it to one agent: every request with it is that agent's.
    pub agent: Option<String>,
    /// Another tenant than your own, which is made if it is new. Only an admin of the default tenant may name one.
    pub tenant: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct CreatedKey {
    #[serde(flatten)]
    pub details: Key,
    /// The key's text. It is shown only this once.
    pub key: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Overlap {
    /// How long the old text goes on working, so that you can hand out the new one first.
    #[serde(default)]
    #[param(maximum = 2_592_000)]
    pub overlap_seconds: u32,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct RotatedKey {
    #[serde(flatten)]
    pub new: CreatedKey,
    /// When the old text stops working.
    pub old_key_ends_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Webhook {
    pub id: WebhookId,
    pub url: String,
    pub events: Vec<EventType>,
    pub created_at: DateTime<Utc>,
    /// When its secret was last rotated.
    pub rotated_at: Option<DateTime<Utc>>,
    /// When its address answered 410 Gone. It gets no events until it is given a `url` again.
    pub disabled_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookWithSecret {
    #[serde(flatten)]
    pub details: Webhook,
    /// For a Standard Webhooks verifier. It is shown only this once.
    pub secret: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// Where to post. It must be a public address, or one that the operator has allowed.
    pub url: String,
    /// Without it, all of them.
    #[schema(min_items = 1)]
    pub events: Option<Vec<EventType>>,
}

/// A field that is left out stays as it is.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookPatch {
    /// Deliveries that are still being tried go there too. Giving it also enables a disabled webhook.
    pub url: Option<String>,
    #[schema(min_items = 1)]
    pub events: Option<Vec<EventType>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct ResumedWebhooks {
    /// How many tenants' webhooks a restore had paused.
    pub tenants: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LlmUsageQuery {
    /// How many days to cover, today in UTC included.
    #[param(minimum = 1, maximum = 366, default = 30)]
    pub days: Option<u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LlmCallQuery {
    /// Only the calls about this user.
    pub user: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Health {
    pub version: String,
}

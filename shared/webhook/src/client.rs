//! Posting one event to one receiver.

use std::time::Duration;

use chrono::Utc;
use nightjar_core::retry_after;
use nightjar_store::Webhook;
use reqwest::{Client, StatusCode, header::CONTENT_TYPE, redirect};
use tracing::warn;

use crate::{AddressFilter, Unreachable, WebhookSettings, signature};

const TIMEOUT: Duration = Duration::from_secs(15);

pub struct WebhookClient {
    http: Client,
    filter: AddressFilter,
}

/// Why a receiver did not take an event. Viewers see the cause, so it holds nothing of the address or the reply.
pub enum DeliveryFailure {
    /// It answered 410, which in Standard Webhooks asks for no more deliveries.
    Gone,
    Failed {
        cause: String,
        /// Its `Retry-After`.
        asked_pause: Option<Duration>,
    },
}

impl WebhookClient {
    pub fn new(settings: &WebhookSettings) -> reqwest::Result<Self> {
        let filter = settings.webhook_allow.clone();
        let client = || {
            // A proxy or a redirect would lead to an address that was never checked.
            let client = Client::builder().no_proxy().redirect(redirect::Policy::none()).dns_resolver(filter.clone());
            client.timeout(TIMEOUT).user_agent(concat!("Nightjar/", env!("CARGO_PKG_VERSION")))
        };
        // A machine with no certificates must still run the program's other work.
        let http = client().build().or_else(|_| {
            warn!("the system has no CA certificates, so webhooks to https addresses will fail");
            client().tls_certs_only([]).build()
        })?;
        Ok(Self { http, filter })
    }

    /// Posts an event under the id that its receiver tells repeats by.
    pub async fn post(&self, webhook: &Webhook, id: &str, body: String) -> Result<(), DeliveryFailure> {
        let (url, now) =
            (self.filter.check(&webhook.url).map_err(|refusal| DeliveryFailure::because(&refusal))?, Utc::now());
        let request = (self.http.post(url))
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", now.timestamp())
            .header("webhook-signature", signature::sign(webhook, id, now, &body));
        let reply = request.body(body).send().await.map_err(|error| DeliveryFailure::because(&failure(error)))?;
        match reply.status() {
            status if status.is_success() => Ok(()),
            StatusCode::GONE => Err(DeliveryFailure::Gone),
            status => Err(DeliveryFailure::Failed {
                cause: format!("answered {status}"),
                asked_pause: retry_after(reply.headers()),
            }),
        }
    }
}

impl DeliveryFailure {
    fn because(cause: &impl ToString) -> Self {
        Self::Failed { cause: cause.to_string(), asked_pause: None }
    }
}

fn failure(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return format!("did not answer within {} s", TIMEOUT.as_secs());
    }
    let error = anyhow::Error::new(error.without_url());
    match error.root_cause() {
        cause if cause.is::<Unreachable>() => cause.to_string(),
        cause => format!("could not be reached: {cause}"),
    }
}

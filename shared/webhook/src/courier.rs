//! The worker that posts events.

use std::time::Duration;

use chrono::{SecondsFormat, Utc};
use nightjar_queue::{Done, JobError, Lease, Ledger, QueueSettings, Shutdown, Worker, tasks::Notify};
use nightjar_store::Webhook;
use reqwest::{
    Client,
    header::{CONTENT_TYPE, RETRY_AFTER},
    redirect,
};
use serde_json::json;
use tokio::time::sleep;
use tracing::warn;

use crate::{Reach, Unreachable, WebhookSettings, retries, signature};

const TIMEOUT: Duration = Duration::from_secs(15);
/// A delivery only waits, so many run at once. One tenant gets at most half of these.
const AT_ONCE: u16 = 128;
const UNVOUCHED_PAUSE: Duration = Duration::from_secs(1);
const LOOK_FOR_OVERLOOKED_EVERY: Duration = Duration::from_secs(30);

pub struct Courier {
    http: Client,
    reach: Reach,
}

/// Why a receiver did not take an event. Viewers see the cause, so it holds nothing of the address or the reply.
struct Miss {
    cause: String,
    asked_pause: Option<Duration>,
}

impl Courier {
    pub fn new(settings: &WebhookSettings) -> reqwest::Result<Self> {
        let reach = settings.webhook_allow.clone();
        let client = || {
            // A proxy or a redirect would lead to an address that was never checked.
            let client = Client::builder().no_proxy().redirect(redirect::Policy::none()).dns_resolver(reach.clone());
            client.timeout(TIMEOUT).user_agent(concat!("Nightjar/", env!("CARGO_PKG_VERSION")))
        };
        // A machine with no certificates must still run the program's other work.
        let http = client().build().or_else(|_| {
            warn!("the system has no CA certificates, so webhooks to https addresses will fail");
            client().tls_certs_only([]).build()
        })?;
        Ok(Self { http, reach })
    }

    /// Delivers until `shutdown`.
    pub async fn serve(self, ledger: &Ledger, settings: &QueueSettings, shutdown: &Shutdown) {
        let settings = QueueSettings { concurrency: AT_ONCE, max_attempts: retries::ATTEMPTS, ..settings.clone() };
        let catch_up = shutdown.run_until_cancelled(async {
            loop {
                // An outage is the sweeper's to report.
                ledger.announce_overlooked().await.ok();
                sleep(LOOK_FOR_OVERLOOKED_EVERY).await;
            }
        });
        tokio::join!(nightjar_queue::serve(self, ledger, &settings, shutdown), catch_up);
    }

    async fn post(&self, webhook: &Webhook, id: &str, body: String) -> Result<(), Miss> {
        let (url, now) = (self.reach.check(&webhook.url).map_err(|refusal| Miss::because(&refusal))?, Utc::now());
        let request = (self.http.post(url))
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", now.timestamp())
            .header("webhook-signature", signature::sign(webhook, id, now, &body));
        let reply = request.body(body).send().await.map_err(|error| Miss::because(&failure(error)))?;
        if reply.status().is_success() {
            return Ok(());
        }
        let seconds = reply.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        Err(Miss { cause: format!("answered {}", reply.status()), asked_pause: seconds.map(Duration::from_secs) })
    }
}

impl Miss {
    fn because(cause: &impl ToString) -> Self {
        Self { cause: cause.to_string(), asked_pause: None }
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

impl Worker for Courier {
    type Task = Notify;

    const SHARES_SEATS: bool = true;

    async fn run(&self, Notify { webhook: id, at, event }: Notify, job: &Lease) -> Result<Done, JobError> {
        let Some(webhook) = job.tenant().webhook(id).await? else { return job.finish_for_tenant(0).await };
        if !job.tenant().may_call_webhooks().await? {
            let reason = "an embed worker has yet to check, against the index, that this database is no restored copy";
            return Err(JobError::snooze(UNVOUCHED_PAUSE, reason));
        }
        let mut data = json!(event);
        if let Some(fields) = data.as_object_mut() {
            fields.remove("kind");
            fields.insert("user".to_owned(), json!(job.user()?.user().name));
        }
        let timestamp = at.to_rfc3339_opts(SecondsFormat::Millis, true);
        let body = json!({"type": event.event_type(), "timestamp": timestamp, "data": data});
        match self.post(&webhook, &job.id().to_string(), body.to_string()).await {
            Ok(()) => job.finish_for_tenant(1).await,
            Err(Miss { cause, asked_pause }) => Err(JobError::Retry {
                delay: retries::pause(job.attempt(), asked_pause),
                reason: format!("the webhook {id} {cause}"),
            }),
        }
    }
}

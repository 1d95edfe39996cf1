//! The jobs that deliver events. They have their own queue and lock no user, so no receiver holds up other work.

use std::time::Duration;

use chrono::SecondsFormat;
use nightjar_queue::{
    Done, JobError, Lease, Ledger, QueueSettings, Shutdown, Worker, progress::may_call_webhooks, tasks::Notify,
};
use nightjar_webhook::{DeliveryFailure, WebhookClient, retries};
use serde_json::json;

/// A delivery only waits, so many run at once. One tenant gets at most half of these.
const AT_ONCE: u16 = 128;

const UNCHECKED_PAUSE: Duration = Duration::from_secs(1);

struct WebhookWorker(WebhookClient);

/// Runs the webhook queue until `shutdown`.
pub async fn send_webhooks(client: WebhookClient, ledger: &Ledger, settings: &QueueSettings, shutdown: &Shutdown) {
    let settings = QueueSettings { concurrency: AT_ONCE, max_attempts: retries::ATTEMPTS, ..settings.clone() };
    nightjar_queue::serve(WebhookWorker(client), ledger, &settings, shutdown).await;
}

impl Worker for WebhookWorker {
    type Task = Notify;

    const SHARES_SLOTS: bool = true;

    async fn run(&self, Notify { webhook: id, at, event }: Notify, job: &Lease) -> Result<Done, JobError> {
        let Some(webhook) = job.tenant().webhook(id).await? else { return job.finish_for_tenant(0).await };
        let gone = || JobError::Permanent(format!("the webhook {id} is disabled, as it answered 410 Gone"));
        if webhook.disabled_at.is_some() {
            return Err(gone());
        }
        if !may_call_webhooks(&job.tenant()).await? {
            let reason = "an embed worker has yet to check, against the index, that this database is no restored copy";
            return Err(JobError::snooze(UNCHECKED_PAUSE, reason));
        }
        let mut data = json!(event);
        if let Some(fields) = data.as_object_mut() {
            fields.remove("kind");
            fields.insert("user".to_owned(), json!(job.user()?.user().name));
        }
        let timestamp = at.to_rfc3339_opts(SecondsFormat::Millis, true);
        let body = json!({"type": event.event_type(), "timestamp": timestamp, "data": data});
        match self.0.post(&webhook, &job.id().to_string(), body.to_string()).await {
            Ok(()) => job.finish_for_tenant(1).await,
            Err(DeliveryFailure::Gone) => {
                job.tenant().disable_webhook(id, webhook.url).await?;
                Err(gone())
            }
            Err(DeliveryFailure::Failed { cause, asked_pause }) => Err(JobError::Retry {
                delay: retries::pause(job.attempt(), asked_pause),
                reason: format!("the webhook {id} {cause}"),
            }),
        }
    }
}

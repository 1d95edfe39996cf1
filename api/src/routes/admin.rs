//! Running a tenant: its jobs, queues, keys and webhooks.

use nightjar_core::{JobId, KeyId, WebhookId};
use nightjar_protocol::*;
use nightjar_service::{Admin, Caller, TenantReader};
use serde::Deserialize;
use utoipa::IntoParams;

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Path, Query};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ActionPath {
    action: Action,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct QueuePath {
    queue: Queue,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct SchedulePath {
    name: String,
}

endpoints! {
    ["Jobs"]

    /// List jobs
    get "/v1/jobs" => OK "Newest first."
    fn list_jobs(tenant: TenantReader, filter: Query<JobFilter>, paging: Query<Paging>) -> List<Job> {
        tenant.jobs(&filter, &paging).await?
    }

    /// Group the dead jobs by cause
    get "/v1/jobs/causes" => OK "The 50 commonest causes."
    fn list_causes(tenant: TenantReader, paging: Query<FewPaging>) -> List<Cause> {
        paging.cut(tenant.causes().await?)?
    }

    /// Get a job
    get "/v1/jobs/{id}" => OK "The job, with its attempts."
    fn get_job(caller: Caller, id: Id<JobId>, wait: Query<Wait>) -> JobDetails { caller.job(id, wait).await? }

    /// Retry or cancel a job
    post "/v1/jobs/{id}/{action}" => OK "The job as it now stands."
    fn change_job(admin: Admin, id: Id<JobId>, path: Path<ActionPath>) -> JobDetails {
        admin.change_job(id, path.action).await?
    }

    /// Retry or cancel many jobs
    post "/v1/jobs" => OK "How many were changed."
    fn change_jobs(admin: Admin; change: Json<JobsChange>) -> JobsChanged { admin.change_jobs(change).await? }

    ["Queues"]

    /// List the queues, and what needs attention
    get "/v1/queues" => OK "The jobs counted are your tenant's."
    fn list_queues(tenant: TenantReader) -> Overview { tenant.queues().await? }

    /// Get throughput, latency and failures over time
    get "/v1/throughput" => OK "Oldest first. Idle steps are left out."
    fn get_throughput(
        tenant: TenantReader, span: Query<ThroughputQuery>, paging: Query<FewPaging>
    ) -> List<Throughput> {
        paging.cut(tenant.throughput(span).await?)?
    }

    /// Pause a queue
    ///
    /// It starts none of your tenant's jobs until it is resumed. Those that are running finish.
    post "/v1/queues/{queue}/pause" => OK "The queues as they now stand."
    fn pause_queue(admin: Admin, path: Path<QueuePath>) -> Overview { admin.set_paused(path.queue, true).await? }

    /// Resume a queue
    post "/v1/queues/{queue}/resume" => OK "The queues as they now stand."
    fn resume_queue(admin: Admin, path: Path<QueuePath>) -> Overview { admin.set_paused(path.queue, false).await? }

    /// List the workers
    get "/v1/workers" => OK "Those seen in the last hour."
    fn list_workers(tenant: TenantReader, paging: Query<FewPaging>) -> List<WorkerStatus> {
        paging.cut(tenant.workers().await?)?
    }

    /// List the schedules
    get "/v1/schedules" => OK "With their last and next runs."
    fn list_schedules(tenant: TenantReader, paging: Query<FewPaging>) -> List<ScheduleStatus> {
        paging.cut(tenant.schedules().await?)?
    }

    /// Run a schedule now
    ///
    /// A schedule serves every tenant, so this needs an admin of the default one.
    post "/v1/schedules/{name}/run" => OK "It runs within a few seconds."
    fn run_schedule(admin: Admin, schedule: Path<SchedulePath>) -> List<ScheduleStatus> {
        List { items: admin.run_schedule(&schedule.name).await?, next_cursor: None }
    }

    ["Keys"]

    /// List keys
    get "/v1/keys" => OK "Oldest first. Their text is not stored."
    fn list_keys(admin: Admin, tenant: Query<TenantChoice>, paging: Query<Paging>) -> List<Key> {
        admin.keys(tenant, &paging).await?
    }

    /// Make a key
    post "/v1/keys" => CREATED "The new key."
    fn create_key(admin: Admin; request: Json<KeyRequest>) -> CreatedKey { admin.create_key(request).await? }

    /// Revoke a key
    delete "/v1/keys/{id}" => OK "The key, which no longer works."
    fn revoke_key(admin: Admin, id: Id<KeyId>, tenant: Query<TenantChoice>) -> Key {
        admin.revoke_key(id, tenant).await?
    }

    /// Rotate a key
    ///
    /// It keeps its id, role and limits, and gets new text. Its dashboard sessions end, and so does any overlap that an
    /// earlier rotation left.
    post "/v1/keys/{id}/rotate" => OK "The key, with its new text."
    fn rotate_key(admin: Admin, id: Id<KeyId>, overlap: Query<Overlap>, tenant: Query<TenantChoice>) -> RotatedKey {
        admin.rotate_key(id, overlap, tenant).await?
    }

    ["Webhooks"]

    /// List webhooks
    get "/v1/webhooks" => OK "Oldest first, without their secrets."
    fn list_webhooks(admin: Admin, paging: Query<FewPaging>) -> List<Webhook> { paging.cut(admin.webhooks().await?)? }

    /// Add a webhook
    ///
    /// It hears of every user of the tenant. Deliveries are signed as in Standard Webhooks, and retried for a day as jobs
    /// of the `webhook` queue. Bulk imports send none.
    post "/v1/webhooks" => CREATED "The webhook and its secret."
    fn add_webhook(admin: Admin; new: Json<NewWebhook>) -> WebhookWithSecret { admin.add_webhook(new).await? }

    /// Change a webhook's address or events
    patch "/v1/webhooks/{id}" => OK "The webhook as it now stands."
    fn change_webhook(admin: Admin, id: Id<WebhookId>; patch: Json<WebhookPatch>) -> Webhook {
        admin.change_webhook(id, patch).await?
    }

    /// Rotate a webhook's secret
    ///
    /// For the next 24 hours deliveries are signed with both the old secret and the new.
    post "/v1/webhooks/{id}/rotate" => OK "The webhook and its new secret."
    fn rotate_webhook_secret(admin: Admin, id: Id<WebhookId>) -> WebhookWithSecret {
        admin.rotate_webhook_secret(id).await?
    }

    /// Resume webhooks after a restore
    ///
    /// A restored or copied stack starts with its webhooks paused. A key of the default tenant resumes every tenant's. A pause
    /// that an admin asked for stays.
    post "/v1/webhooks/resume" => OK "What was held back is now delivered."
    fn resume_webhooks(admin: Admin) -> ResumedWebhooks { admin.resume_webhooks().await? }

    /// Remove a webhook
    delete "/v1/webhooks/{id}" => OK "The webhook as it was. What had not reached it is cancelled."
    fn remove_webhook(admin: Admin, id: Id<WebhookId>) -> Webhook { admin.remove_webhook(id).await? }

    ["LLM"]

    /// Get token counts
    get "/v1/llm/usage" => OK "A row for each day, stage and model, newest first."
    fn get_llm_usage(admin: Admin, span: Query<LlmUsageQuery>, paging: Query<FewPaging>) -> List<LlmUsage> {
        paging.cut(admin.llm_usage(span).await?)?
    }

    /// List prompts and replies
    ///
    /// The list is empty unless the operator set `NIGHTJAR_LLM_KEEP_PROMPTS`. A call is kept for a day, and goes sooner if
    /// its user is erased or deletes a message or a memory.
    get "/v1/llm/calls" => OK "Newest first."
    fn list_llm_calls(admin: Admin, query: Query<LlmCallQuery>, paging: Query<Paging>) -> List<KeptLlmCall> {
        admin.llm_calls(query, &paging).await?
    }

    ["Health"]

    /// Check the stored data
    ///
    /// Each page examines `limit` users, and is safe under load. A key of the default tenant covers every tenant.
    get "/v1/doctor" => OK "No findings means that these users' data is sound."
    fn examine(admin: Admin, paging: Query<Paging>) -> Report { admin.examine(&paging).await? }

    /// Check the stored data, and mend what is derived
    ///
    /// Missing vectors are embedded again, and stuck jobs are let through. No message or memory is changed.
    post "/v1/doctor" => OK "What was found, and which of it is being mended."
    fn repair(admin: Admin, paging: Query<Paging>) -> Report { admin.repair(&paging).await? }
}

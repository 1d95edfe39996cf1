//! Running a tenant: its jobs, queues, keys and webhooks.

mod doctor;
mod extraction;
mod jobs;
mod keys;
mod llm;
pub(crate) mod queues;
mod reprocess;
mod webhooks;

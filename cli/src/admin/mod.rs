//! `nightjar queues`, `jobs` and `keys`: the dashboard's work, from a terminal.

mod doctor;
mod jobs;
mod keys;
mod queues;
mod webhooks;

pub(crate) use doctor::Doctor;
pub(crate) use jobs::Jobs;
pub(crate) use keys::Keys;
pub(crate) use queues::Queues;
pub(crate) use webhooks::Webhooks;

//! The work that is no stage of the pipeline: webhooks, schedules and erasure.
//!
//! It has no program of its own. `nightjar-summarize` runs the webhooks and the schedules, and `nightjar-embed` runs
//! erasure, whose jobs are on its queue.

mod erasure;
mod reminders;
mod schedules;
mod webhooks;

pub use erasure::erase;
pub use schedules::Schedules;
pub use webhooks::send_webhooks;

//! Keys, dashboard sessions and webhooks.

mod keys;
mod sessions;
mod webhooks;

pub use keys::{NewKey, Secret};
pub use webhooks::{EventType, EventTypes, MAX_WEBHOOKS, Webhook};

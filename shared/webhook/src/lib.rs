//! Delivering webhooks, as Standard Webhooks describes.
//!
//! The ledger enqueues a job for each event and webhook. The [`Courier`] signs and posts it, to an address that is
//! within [`Reach`]. It has a queue to itself and locks no user, so no receiver can hold up other work.

mod courier;
mod reach;
mod retries;
mod signature;

pub use courier::Courier;
pub use reach::{Reach, Unreachable};
pub use signature::secret_text;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Webhooks")]
pub struct WebhookSettings {
    /// Private addresses that webhooks may reach, such as 127.0.0.1,10.4.0.0/16. Public ones are always allowed
    #[arg(long, env = "NIGHTJAR_WEBHOOK_ALLOW", value_name = "RANGES", default_value = "", hide_default_value = true)]
    pub webhook_allow: Reach,
}

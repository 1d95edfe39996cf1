//! Delivering webhooks, as Standard Webhooks describes.
//!
//! A [`WebhookClient`] signs and posts an event, to an address that the [`AddressFilter`] allows.

mod client;
mod filter;
pub mod retries;
mod signature;

pub use client::{DeliveryFailure, WebhookClient};
pub use filter::{AddressFilter, Unreachable, WebhookSettings};
pub use signature::secret_text;

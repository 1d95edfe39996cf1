//! Nightjar's use cases. They validate, store, enqueue and read; all other work is the workers'. Nothing here knows HTTP.
//!
//! A [`Caller`] is the [`Service`] as one [`Grant`] may use it. Most use cases are methods of a narrower handle, which a
//! caller gives out only if its grant allows: a [`Reader`] or a [`Writer`] of one user, a [`TenantReader`], or an
//! [`Admin`]. No handle exposes the store, so its holder cannot go around these checks.
//!
//! ```text
//! let maya = Caller::new(service, grant, trace).acting_as(Some("coach"))?.writer("maya")?;
//! maya.add_memory(new, Wait::default()).await?;
//! let found = maya.search(request).await?;
//! ```

mod access;
mod admin;
mod admission;
mod agents;
mod blocks;
mod budget;
mod context;
mod decisions;
mod episodes;
mod error;
mod forgetting;
mod graph;
mod ingest;
pub mod mem0;
mod memories;
mod messages;
mod procedures;
mod profile;
mod proxy;
mod pruning;
mod reminders;
mod search;
mod service;
mod shares;
mod summaries;
mod transcripts;
mod transfer;
mod upload;
mod users;
mod waiting;
mod working_memory;

pub use access::{Admin, Caller, Grant, Reader, TenantReader, Writer};
pub use admin::queues::{Figures, HISTORY_STEPS};
pub use admission::AdmissionSettings;
pub use agents::{ChatModel, REMINDER, check_instructions, checked_message, say};
pub use error::{Error, Result};
pub use ingest::post::{IdempotencyKey, Post};
pub use nightjar_llm::Relayed;
pub use proxy::{ChatKey, state::ProxySettings};
pub use service::{Service, ServiceSettings};
pub use upload::Upload;

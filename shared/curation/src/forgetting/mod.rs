//! Taking words out of what can be recalled.
//!
//! There are two strengths. A *hidden* sentence is left out of everything but the list of messages, and an *erased* one
//! is gone. A guess, such as which sentence echoes a memory or what a request in a chat means, only ever hides.

mod erasing;
mod hiding;
mod leftovers;
mod reminders;
mod requests;
mod words;

pub use erasing::{Erasure, Excerpt, ForgetQuery};
pub(crate) use hiding::Hiding;
pub use hiding::align_quotes;
pub use leftovers::hide_leftovers;
pub use requests::{Request, Restored, Subject, apply_requests, undo_request};
pub use words::Topic;

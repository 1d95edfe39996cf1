//! Taking words out of what can be recalled.
//!
//! There are two strengths. A *hidden* sentence is left out of everything but the list of messages, and an *erased* one
//! is gone. A guess, such as which sentence echoes a memory or what a request in a chat means, only ever hides.

mod erasing;
mod hiding;
mod leftovers;
mod requests;
mod words;

pub use erasing::{Erasure, Excerpt, ForgetQuery};
pub(crate) use hiding::Hiding;
pub use leftovers::hide_leftovers;
pub use requests::{Request, Restored, Subject, honour, undo_request};
pub use words::Topic;

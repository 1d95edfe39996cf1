//! The rules of an agent's turn, for the worker that takes one and for a [`trial`] that only tries one.
//!
//! A turn is a list of steps, and [`next`] reads from them what is to be done: ask the model, call a tool, or end. A
//! [`Prompt`] asks the model for the next step. Tools are called through the JSON of its reply, never through the
//! provider's own tool calling, so any model that can write JSON will do.

mod progress;
mod prompt;
mod reply;
mod toolbox;
mod trial;

pub use progress::{Next, next};
pub use prompt::{History, Input, Prompt};
pub use toolbox::{Shell, Tool, Toolbox, WebSearch, check_tools, tool_result};
pub use trial::trial;

//! Agents and their turns. The turn itself is taken by a worker, which calls back here to read, write and speak.

mod acting;
mod definitions;
mod events;
mod ratings;
mod turns;

pub use acting::{ChatModel, REMINDER, say};
pub use definitions::check_instructions;
pub use turns::checked_message;

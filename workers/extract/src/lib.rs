//! The worker that turns messages into memories.

pub mod local;

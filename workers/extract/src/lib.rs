//! The worker that turns messages into memories.

//! The `nightjar` command.

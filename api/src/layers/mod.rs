//! The layers of memory beside the facts, as every face of the API reads and changes them.

pub(crate) mod blocks;
pub(crate) mod context;
pub(crate) mod procedures;
pub(crate) mod profile;

//! Exporting a user to a file, and importing one.

mod export;
mod format;
mod ids;
mod import;
mod lines;
mod rows;
pub(crate) mod slots;

//! What search reads, and the vectors on their way to the index.

mod filter;
mod searchable;
mod vectors;

pub use searchable::{Posting, Searchable, SearchableSize};
pub use vectors::{IndexState, NewVectors, StagedVectors, StagingBacklog};

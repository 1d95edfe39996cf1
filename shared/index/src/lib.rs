//! Vectors in LanceDB.
//!
//! An embed job commits its vectors to a staging table in Postgres. One elected [`Writer`] copies them into LanceDB in
//! batches, and clears the staged rows a little later. [`Vectors`] reads both, so a search sees a vector as soon as its
//! job commits, and a crash at any point loses nothing.
//!
//! The index holds ids and vectors, never text. It is derived: one that is missing, behind, ahead, damaged or made by
//! another model is replaced by an empty one, and every record is embedded again. One that is another stack's is
//! left alone: see [`Ownership`].

mod audit;
mod error;
mod mark;
mod ownership;
mod reader;
mod rows;
mod table;
mod upkeep;
mod vector_index;
mod writer;

pub use error::{IndexError, Result};
pub use ownership::Ownership;
pub use reader::Vectors;
pub use rows::{BYTES_PER_VALUE, Space, Vector};
pub use writer::{Reembed, Writer};

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Vector index")]
pub struct IndexSettings {
    /// Folder or s3:// address of the LanceDB index [default: `index` in the data folder]
    #[arg(long, env = "NIGHTJAR_INDEX_URL")]
    pub index_url: Option<String>,
    /// Take the index from the stack of this id, which this one replaces for good. The refusal of the index gives the id
    #[arg(long, env = "NIGHTJAR_TAKE_OVER_INDEX", value_name = "ID")]
    pub take_over_index: Option<String>,
}

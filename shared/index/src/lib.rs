//! Vectors in LanceDB.
//!
//! An embed job commits its vectors to a staging table in Postgres. One elected [`Writer`] copies them into LanceDB in
//! batches, and clears the staged rows a little later. [`Vectors`] reads both, so a search sees a vector as soon as its
//! job commits, and a crash at any point loses nothing.
//!
//! The index holds ids and vectors, never text. It is derived: one that is missing, behind, ahead, damaged or made by
//! another model is replaced by an empty one, and every record is embedded again. One that is another stack's is
//! left alone: see [`Tenure`].

mod audit;
mod mark;
mod reader;
mod rows;
mod table;
mod tenure;
mod upkeep;
mod vector_index;
mod writer;

pub use reader::Vectors;
pub use rows::{Space, Vector};
pub use tenure::Tenure;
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

pub type Result<T, E = IndexError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum IndexError {
    #[error("cannot use the index's records in Postgres")]
    Store(#[from] nightjar_store::StoreError),
    #[error("LanceDB failed: {0}")]
    Lance(Box<lancedb::Error>),
    #[error("the index is damaged: {0}")]
    Damaged(String),
    #[error("the index holds the vectors of {index}, and this program's embedder is {own}")]
    OtherModel { index: String, own: String },
    #[error("cannot look at the index's folder: {0}")]
    Folder(#[from] std::io::Error),
    #[error(
        "the index at {url} is another stack's, so this one leaves it alone. Give this stack an index of its own: set \
         NIGHTJAR_INDEX_URL to an empty folder or s3:// prefix. Or, if it replaces the other stack for good, stop that one \
         and set NIGHTJAR_TAKE_OVER_INDEX={owner}"
    )]
    Foreign { url: String, owner: String },
    #[error("the index is another stack's, so it is not read")]
    Refused,
    #[error("the index no longer bears this stack's mark")]
    Unmarked,
    #[error("another writer has replaced the index")]
    Replaced,
    #[error("a reader has failed to read the index, so it is to be checked")]
    Doubted,
    #[error("the index's storage is not answering")]
    Silent,
}

impl From<lancedb::Error> for IndexError {
    fn from(error: lancedb::Error) -> Self {
        Self::Lance(Box::new(error))
    }
}

//! What can go wrong with the index.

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
    CheckRequested,
    #[error("the index's storage is not answering")]
    TimedOut,
}

impl From<lancedb::Error> for IndexError {
    fn from(error: lancedb::Error) -> Self {
        Self::Lance(Box::new(error))
    }
}

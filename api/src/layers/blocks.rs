//! Changing a core block.

use axum::http::StatusCode;
use chrono::SubsecRound;
use nightjar_core::{Block, clock};
use nightjar_profile::blocks::{BlockChange, BlockError};
use nightjar_store::BlockTx;

use crate::problem::{Problem, Result};

/// Gives the block as it then stands, or `None` if the change deletes it.
pub(crate) async fn change(tx: BlockTx, label: &str, change: BlockChange) -> Result<Option<Block>> {
    let blocks = tx.blocks().await?;
    // Postgres keeps microseconds, and the reply should match a later read.
    let block = change.apply(label, &blocks, clock::now().trunc_subsecs(6))?;
    Ok(tx.commit(blocks.iter().find(|before| before.label == label), block).await?)
}

impl From<BlockError> for Problem {
    fn from(error: BlockError) -> Self {
        match error {
            BlockError::Missing(_) => Self::not_found(error),
            BlockError::Stale { .. } | BlockError::TooMany => Self::conflict(error),
            BlockError::ReadOnly => Self::new(StatusCode::LOCKED, error),
            BlockError::Invalid(_) | BlockError::Overflow { .. } => Self::invalid(error),
        }
    }
}

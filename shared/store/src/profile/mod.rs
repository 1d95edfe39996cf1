//! The user model, procedures and core blocks.

mod blocks;
mod observations;
mod settings;

pub use blocks::BlockTx;
pub use settings::{Appearance, Interactions};

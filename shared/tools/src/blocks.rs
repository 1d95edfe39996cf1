//! The user's core blocks.

use nightjar_protocol::{Block, BlockChange, BlockEdit, BlockFields};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    text::{lines_or, one_line},
    tool::{Arguments, Effect},
};

/// Read your blocks: labelled notes on the person that `get_context` always gives, whatever the subject.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ReadBlocks {}

impl Arguments for ReadBlocks {
    const NAME: &str = "read_blocks";
    const TITLE: &str = "Read blocks";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        Ok(lines_or(user.blocks().await?.into_iter().map(show), "There are no blocks."))
    }
}

/// Create, change or delete a block: a short labelled note that `get_context` always gives. Keep blocks for the little
/// that every conversation needs, and use `remember` for the rest. Gives the block as it then stands.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EditBlock {
    /// The block's name: letters, digits, _ and -.
    label: String,
    /// `set` creates the block or overwrites all of it, `append` adds a line, `replace` puts `text` in place of `old`,
    /// and `delete` removes the block.
    op: Operation,
    /// The text to write. Every op but `delete` needs it.
    text: Option<String>,
    /// For `replace`: text that occurs exactly once in the block.
    old: Option<String>,
    /// For `set`: what the block is for.
    description: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Operation {
    Set,
    Append,
    Replace,
    Delete,
}

impl Arguments for EditBlock {
    const NAME: &str = "edit_block";
    const TITLE: &str = "Edit a block";
    const EFFECT: Effect = Effect::Overwrites { idempotent: false };

    async fn run(self, user: &Reader) -> Result<String> {
        let Self { label, op, text, old, description } = self;
        let needed = |name: &str, given: Option<String>| {
            given.ok_or_else(|| Error::invalid(format_args!("this op needs `{name}`")))
        };
        let label = needed("label", Some(label).filter(|label| !label.is_empty()))?;
        let change = match op {
            Operation::Set => BlockChange::Put(BlockFields {
                value: Some(needed("text", text)?),
                description,
                ..BlockFields::default()
            }),
            Operation::Append => BlockChange::Edit(BlockEdit::Append { text: needed("text", text)?, version: None }),
            Operation::Replace => {
                let (old, new) = (needed("old", old)?, needed("text", text)?);
                BlockChange::Edit(BlockEdit::Replace { old, new, version: None })
            }
            Operation::Delete => BlockChange::Delete { version: None },
        };
        match user.writer()?.change_block(&label, change).await {
            Ok(_) if matches!(op, Operation::Delete) => Ok("Deleted the block.".to_owned()),
            Err(Error::ReadOnly(_)) => {
                Err(Error::ReadOnly("the block is read-only, and no tool can change it; use another `label`".into()))
            }
            Err(Error::NotFound(detail)) => {
                Err(Error::NotFound(format!("{detail}; `read_blocks` lists them, and `set` creates one")))
            }
            changed => changed.map(show),
        }
    }
}

/// The value stays exactly as it is, as `replace` has to quote it.
fn show(Block { label, description, value, limit, read_only, .. }: Block) -> String {
    let (length, lock) = (value.chars().count(), if read_only { ", read-only" } else { "" });
    format!("{}\n{value}", one_line(&format!("## {label} ({length} of {limit} characters{lock}) {description}")))
}

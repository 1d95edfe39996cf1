//! The user's core blocks.

use axum::http::{Method, StatusCode};
use nightjar_core::Block;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Effect, Tool, lines_or, one_line};
use crate::api::{List, Refusal, Result, UserApi};

/// Read your blocks: labelled notes on the person that `get_context` always gives, whatever the subject.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ReadBlocks {}

impl Tool for ReadBlocks {
    const NAME: &str = "read_blocks";
    const TITLE: &str = "Read blocks";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, api: &UserApi) -> Result<String> {
        let List { items } = api.get(&["blocks"], Value::Null).await?;
        Ok(lines_or(items.into_iter().map(show), "There are no blocks."))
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

impl Tool for EditBlock {
    const NAME: &str = "edit_block";
    const TITLE: &str = "Edit a block";
    const EFFECT: Effect = Effect::Overwrites { idempotent: false };

    async fn run(self, api: &UserApi) -> Result<String> {
        let Self { label, op, text, old, description } = self;
        let needed = |name: &str, given: Option<String>| {
            given.ok_or_else(|| Refusal::invalid(format_args!("this op needs `{name}`")))
        };
        let label = needed("label", Some(label).filter(|label| !label.is_empty()))?;
        let (method, change) = match op {
            Operation::Set => (Method::PUT, json!({"value": needed("text", text)?, "description": description})),
            Operation::Append => (Method::PATCH, json!({"op": "append", "text": needed("text", text)?})),
            Operation::Replace => {
                (Method::PATCH, json!({"op": "replace", "old": needed("old", old)?, "new": needed("text", text)?}))
            }
            Operation::Delete => (Method::DELETE, Value::Null),
        };
        match api.send::<Option<Block>>(method, &["blocks", &label], Value::Null, change).await {
            Ok(block) => Ok(block.map_or_else(|| "Deleted the block.".to_owned(), show)),
            Err(Refusal { status: StatusCode::LOCKED, .. }) => {
                Err(Refusal::invalid("the block is read-only, and no tool can change it; use another `label`"))
            }
            Err(refusal) => {
                Err(refusal.advise(StatusCode::NOT_FOUND, "`read_blocks` lists them, and `set` creates one"))
            }
        }
    }
}

/// The value stays exactly as it is, as `replace` has to quote it.
fn show(Block { label, description, value, limit, read_only, .. }: Block) -> String {
    let (length, lock) = (value.chars().count(), if read_only { ", read-only" } else { "" });
    format!("{}\n{value}", one_line(&format!("## {label} ({length} of {limit} characters{lock}) {description}")))
}

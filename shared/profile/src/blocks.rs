//! The rules for changing a core block.

use nightjar_core::{Block, Timestamp};
use nightjar_transcript::redact;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Invalid;

/// The most blocks that one user or agent can have.
const MAX_BLOCKS: usize = 32;
const DEFAULT_LIMIT: i32 = 2_000;
const MAX_LIMIT: i32 = 20_000;
const MAX_LABEL_CHARS: usize = 64;
const MAX_DESCRIPTION_CHARS: usize = 500;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BlockError {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("there is no block `{0}`")]
    Missing(String),
    #[error("`version` is {given}, and the block is at version {current}: read it again")]
    Stale { given: i64, current: i64 },
    #[error("the block is read-only; to change it, give `read_only` in a PUT")]
    ReadOnly,
    #[error("the value would have {length} characters, and the block's limit is {limit}")]
    Overflow { length: usize, limit: i32 },
    #[error("there are {MAX_BLOCKS} blocks already, which is the most allowed")]
    TooMany,
}

/// A field that is left out stays as it is.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BlockFields {
    pub value: Option<String>,
    pub description: Option<String>,
    /// The most characters that `value` may have: 2,000 at first, and at most 20,000.
    pub limit: Option<i32>,
    /// A read-only block changes only by a PUT that gives this field.
    pub read_only: Option<bool>,
    /// Refuse the change unless the block is at this version. 0 means that it must not exist yet.
    pub version: Option<i64>,
}

/// A change to a block's value. With `version`, it is refused unless the block is at that version.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub enum BlockEdit {
    /// `old` must occur exactly once.
    Replace { old: String, new: String, version: Option<i64> },
    /// Adds a line at the end.
    Append { text: String, version: Option<i64> },
    /// Adds a line after this many: 0 is the top.
    Insert { line: usize, text: String, version: Option<i64> },
}

#[derive(Debug)]
pub enum BlockChange {
    Put(BlockFields),
    Edit(BlockEdit),
    Delete { version: Option<i64> },
}

impl BlockChange {
    /// The block of this label afterwards, with its secrets redacted, or `None` if it is gone. `blocks` are all that its
    /// holder has.
    pub fn apply(self, label: &str, blocks: &[Block], now: Timestamp) -> Result<Option<Block>, BlockError> {
        let before = blocks.iter().find(|block| block.label == label);
        let current = before.map_or(0, |block| block.version);
        if before.is_none() && !matches!(self, Self::Put(_)) {
            return Err(BlockError::Missing(label.to_owned()));
        }
        if let Some(given) = self.version().filter(|&given| given != current) {
            return Err(BlockError::Stale { given, current });
        }
        let unlocks = matches!(self, Self::Put(BlockFields { read_only: Some(_), .. }));
        if before.is_some_and(|block| block.read_only) && !unlocks {
            return Err(BlockError::ReadOnly);
        }
        let block = before.cloned().map_or_else(|| new_block(label, blocks.len(), now), Ok)?;
        let after = match self {
            Self::Delete { .. } => return Ok(None),
            Self::Edit(edit) => Block { value: edit.apply(&block.value)?, ..block },
            Self::Put(fields) => fields.apply(block)?,
        };
        let (value, description) = (redact(&after.value).into_owned(), redact(&after.description).into_owned());
        let after = Block { value, description, ..after };
        let length = after.value.chars().count();
        if length > after.limit as usize {
            return Err(BlockError::Overflow { length, limit: after.limit });
        }
        Ok(Some(if before == Some(&after) { after } else { Block { version: current + 1, updated_at: now, ..after } }))
    }

    fn version(&self) -> Option<i64> {
        use BlockEdit::{Append, Insert, Replace};
        match self {
            Self::Put(BlockFields { version, .. })
            | Self::Edit(Replace { version, .. } | Append { version, .. } | Insert { version, .. })
            | Self::Delete { version } => *version,
        }
    }
}

fn new_block(label: &str, siblings: usize, now: Timestamp) -> Result<Block, BlockError> {
    let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
    let rule = format!("must be 1 to {MAX_LABEL_CHARS} ASCII letters, digits, `_` or `-`");
    Invalid::unless(is_plain && (1..=MAX_LABEL_CHARS).contains(&label.len()), "label", rule)?;
    if siblings >= MAX_BLOCKS {
        return Err(BlockError::TooMany);
    }
    let (label, description, value) = (label.to_owned(), String::new(), String::new());
    Ok(Block {
        label,
        description,
        value,
        limit: DEFAULT_LIMIT,
        read_only: false,
        agent: None,
        version: 0,
        updated_at: now,
    })
}

impl BlockFields {
    fn apply(self, block: Block) -> Result<Block, Invalid> {
        let (limit, description) = (self.limit.unwrap_or(block.limit), self.description.unwrap_or(block.description));
        Invalid::unless((1..=MAX_LIMIT).contains(&limit), "limit", format!("must be from 1 to {MAX_LIMIT}"))?;
        let rule = format!("must have at most {MAX_DESCRIPTION_CHARS} characters");
        Invalid::unless(description.chars().count() <= MAX_DESCRIPTION_CHARS, "description", rule)?;
        let (value, read_only) = (self.value.unwrap_or(block.value), self.read_only.unwrap_or(block.read_only));
        Ok(Block { value, description, limit, read_only, ..block })
    }
}

impl BlockEdit {
    fn apply(self, value: &str) -> Result<String, Invalid> {
        let mut lines: Vec<_> = value.split_terminator('\n').collect();
        let (line, text) = match &self {
            Self::Replace { old, new, .. } => {
                Invalid::unless(!old.is_empty(), "old", "must not be empty")?;
                let count = value.matches(old).count();
                Invalid::unless(count == 1, "old", format!("occurs {count} times in the block, and must occur once"))?;
                return Ok(value.replacen(old, new, 1));
            }
            Self::Append { text, .. } => (lines.len(), text),
            Self::Insert { line, text, .. } => (*line, text),
        };
        Invalid::unless(!text.is_empty(), "text", "must not be empty")?;
        Invalid::unless(line <= lines.len(), "line", format!("is {line}, and the block has {} lines", lines.len()))?;
        lines.insert(line, text);
        Ok(lines.join("\n"))
    }
}

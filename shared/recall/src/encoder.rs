//! Embeds queries, and remembers the recent ones.

use std::{collections::HashSet, sync::Arc};

use moka::sync::Cache;
use nightjar_core::UserId;
use nightjar_models::{Embedder, ModelError, Needs};
use sha2::{Digest, Sha256};

use crate::{
    rank::{Decoys, Embedded},
    view::Compact,
};

/// About 8 MB of vectors.
const CACHED_QUERIES: u64 = 2_048;
/// A longer query is embedded by its two ends, where the question usually is. The cost grows with length.
const EMBEDDED_BYTES: usize = 1_000;

pub(crate) struct Encoder {
    embedder: Embedder,
    needs: Option<Needs>,
    decoys: Decoys,
    /// Keyed by the user and a hash of the text, so that it keeps no text and tells one user nothing about another.
    cache: Cache<(UserId, [u8; 32]), Arc<Embedded>>,
}

impl Encoder {
    /// Blocks while it embeds the decoys.
    pub(crate) fn new(embedder: Embedder, needs: Option<Needs>) -> Result<Self, ModelError> {
        let embed = |lines: &str| -> Result<_, ModelError> {
            let vectors = embedder.passages(&lines.lines().collect::<Vec<_>>())?;
            Ok(vectors.iter().map(|vector| Compact::new(vector)).collect())
        };
        let messages = embed(include_str!("decoys/messages.txt"))?;
        let decoys = Decoys { messages, memories: embed(include_str!("decoys/memories.txt"))? };
        Ok(Self { embedder, needs, decoys, cache: Cache::new(CACHED_QUERIES) })
    }

    /// Blocks on a miss. Each query is embedded alone, so that its vector never depends on what else was asked.
    pub(crate) fn query(&self, user: UserId, text: &str) -> Result<Arc<Embedded>, ModelError> {
        let key = (user, Sha256::digest(text).into());
        if let Some(known) = self.cache.get(&key) {
            return Ok(known);
        }
        let vector = self.embedder.queries(&[&ends(text)])?.concat();
        let need = self.needs.as_ref().map(|needs| needs.of(&vector)).transpose()?;
        let embedded = Arc::new(Embedded::new(vector, need, &self.decoys));
        self.cache.insert(key, embedded.clone());
        Ok(embedded)
    }

    /// Whose queries are remembered.
    pub(crate) fn users(&self) -> HashSet<UserId> {
        self.cache.iter().map(|(key, _)| key.0).collect()
    }

    pub(crate) fn forget(&self, user: UserId) {
        self.cache.iter().filter(|(key, _)| key.0 == user).for_each(|(key, _)| self.cache.invalidate(&*key));
        self.cache.run_pending_tasks();
    }
}

fn ends(text: &str) -> String {
    if text.len() <= EMBEDDED_BYTES {
        return text.to_owned();
    }
    let half = EMBEDDED_BYTES / 2;
    format!("{} {}", &text[..text.floor_char_boundary(half)], &text[text.ceil_char_boundary(text.len() - half)..])
}

//! Choosing the memories that a pruning archives.

use chrono::TimeDelta;
use nightjar_core::{MemoryId, clock};
use nightjar_store::UserScope;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{Result, error::require, strength, strength::half_life_days};

const MAX_LIMIT: usize = 10_000;
/// A memory that was learned or used this recently is never pruned, however unimportant it is.
const GRACE: TimeDelta = TimeDelta::days(1);

#[derive(Debug, Clone, Copy, Deserialize, serde::Serialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PruneRequest {
    /// Archive the memories whose strength is lower.
    #[schema(minimum = 0, maximum = 1, default = 0.1)]
    pub below: f32,
    /// The most to archive. The weakest go first.
    #[schema(minimum = 1, maximum = 10000, default = 1000)]
    pub limit: usize,
    /// Only say what would be archived.
    pub dry_run: bool,
}

impl Default for PruneRequest {
    fn default() -> Self {
        Self { below: 0.1, limit: 1_000, dry_run: false }
    }
}

impl PruneRequest {
    pub fn check(&self) -> Result<()> {
        require((0.0..=1.0).contains(&self.below), "below", "must be from 0 to 1")?;
        require((1..=MAX_LIMIT).contains(&self.limit), "limit", format!("must be from 1 to {MAX_LIMIT}"))
    }
}

#[derive(Debug, Default)]
pub struct Weakest {
    /// Weakest first.
    pub memories: Vec<MemoryId>,
    /// How many more are as weak, beyond the limit.
    pub remaining: usize,
}

/// What a pruning would archive now. To carry it out, call this in a write and give the memories to its `prune`.
pub async fn weakest(user: &UserScope, request: PruneRequest) -> Result<Weakest> {
    request.check()?;
    let (now, current) = (clock::now(), user.decay_factors(None).await?);
    let fading = current.iter().filter(|memory| half_life_days(memory).is_some() && now - memory.last_used >= GRACE);
    let mut weak: Vec<_> = fading.map(|memory| (strength(memory, now), memory.id)).collect();
    weak.retain(|&(strength, _)| strength < request.below);
    weak.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    let remaining = weak.len().saturating_sub(request.limit);
    Ok(Weakest { memories: weak.into_iter().take(request.limit).map(|(_, id)| id).collect(), remaining })
}

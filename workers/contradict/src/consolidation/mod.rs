//! Merging near-duplicates.
//!
//! Judging compares a new memory only with its few nearest, and merges only the new into the known.
//! Consolidation comes later, compares by words across the whole history, and may merge the earlier into the later. It
//! leaves a memory alone for its first day, and checks each once.

pub(crate) mod llm;
mod pairs;

use std::collections::{HashMap, HashSet};

use nightjar_core::{MemoryId, Timestamp, clock};
use nightjar_queue::{Done, JobError, Lease, blocking, tasks::Contradict};
use nightjar_store::{DecisionState, NewDecision, Outcome, Reason, UserScope, UserTx};

use crate::{Case, Pair, candidates::CaseLoader, engine::Engine};

/// How many unchecked memories one job takes, and how many of the latest checked ones it compares them with.
const UNCHECKED_A_JOB: usize = 2_000;
const CHECKED_A_JOB: i64 = 20_000;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Forgetting")]
pub struct ConsolidationSettings {
    /// When to merge the near-duplicates among memories a day old: a cron expression with seconds, in UTC
    #[arg(long, env = "NIGHTJAR_CONSOLIDATION_CRON", default_value = "0 23 */6 * * *")]
    pub consolidation_cron: cron::Schedule,
}

pub(crate) async fn run(
    engine: &Engine<'_>,
    mut loader: CaseLoader<'_>,
    include_new: bool,
    job: &Lease,
) -> Result<Done, JobError> {
    let user = job.user()?;
    let settled: Timestamp = if include_new { clock::now() } else { clock::now() - Contradict::CONSOLIDATE_AFTER };
    let memories = user.memories_to_consolidate(settled, UNCHECKED_A_JOB as i64, CHECKED_A_JOB).await?;
    let unchecked: Vec<_> = memories.iter().filter(|memory| !memory.consolidated).map(|memory| memory.id).collect();
    let (involved, pairs) = blocking(move || {
        let pairs = pairs::candidate_pairs(&memories);
        let involved: HashSet<_> = pairs.iter().flat_map(|pair| [pair.repeat, pair.survivor]).collect();
        (memories.into_iter().filter(|memory| involved.contains(&memory.id)).collect(), pairs)
    })
    .await?;
    let survivors = confirm(engine, user, loader.cases(involved).await?, pairs).await?;

    let mut tx = job
        .begin_unless_changed(survivors.iter().flat_map(|(&repeat, &survivor)| [repeat, survivor]).collect())
        .await?;
    if unchecked.len() == UNCHECKED_A_JOB {
        tx.enqueue_once(Contradict::Consolidate { include_new }).await?;
    }
    tx.mark_consolidated(unchecked, user.seq()).await?;
    merge_duplicates(&tx, &format!("consolidation {}", engine.name()), &survivors).await?;
    job.finish(tx, survivors.len()).await
}

/// The survivor of each memory that the engine finds to be a repeat.
async fn confirm(
    engine: &Engine<'_>,
    user: &UserScope,
    cases: Vec<Case>,
    pairs: Vec<pairs::CandidatePair>,
) -> Result<HashMap<MemoryId, MemoryId>, JobError> {
    let cases: HashMap<_, _> = cases.into_iter().map(|case| (case.memory.id, case)).collect();
    // A pair that has a decision was found to conflict or was unmerged by a person, so it is skipped.
    let decisions = user.decisions_about(cases.keys().copied().collect()).await?;
    let decided: HashSet<_> =
        decisions.iter().flat_map(|it| [(it.memory_id, it.other_id), (it.other_id, it.memory_id)]).collect();

    let mut survivors = HashMap::new();
    for pairs::CandidatePair { repeat, survivor } in pairs {
        let is_open = !survivors.contains_key(&repeat)
            && !survivors.contains_key(&survivor)
            && !decided.contains(&(repeat, survivor));
        if is_open && engine.adds_nothing(Pair { known: &cases[&survivor], new: &cases[&repeat] }).await? {
            survivors.values_mut().filter(|earlier| **earlier == repeat).for_each(|earlier| *earlier = survivor);
            survivors.insert(repeat, survivor);
        }
    }
    Ok(survivors)
}

/// Merges each memory into its survivor. Its own repeats go with it, so that the survivor cites them all.
async fn merge_duplicates(
    tx: &UserTx,
    engine: &str,
    survivors: &HashMap<MemoryId, MemoryId>,
) -> nightjar_store::Result<()> {
    let leaving: Vec<_> = survivors.keys().copied().collect();
    let mut repeats = tx.decisions_about(leaving.clone()).await?;
    repeats.retain(|decision| {
        (decision.outcome, decision.state) == (Outcome::Merged, DecisionState::Standing)
            && survivors.contains_key(&decision.other_id)
    });
    tx.close_decisions(repeats.iter().map(|decision| decision.id).collect(), DecisionState::Lapsed).await?;

    let merge = |memory_id, other_id| NewDecision {
        memory_id,
        other_id,
        outcome: Outcome::Merged,
        reason: Reason::SaidAgain,
        effective_at: clock::now(),
    };
    let own = leaving.iter().map(|memory| merge(*memory, survivors[memory]));
    let moved = repeats.iter().map(|repeat| merge(repeat.memory_id, survivors[&repeat.other_id]));
    tx.decide(engine, own.chain(moved).collect()).await
}

//! Merging near-duplicates.
//!
//! Judging compares a new memory only with its few nearest, and merges only the new into the known.
//! Consolidation comes later, compares by words across the whole history, and may merge the earlier into the later. It
//! leaves a memory alone for its first day, and checks each once.

mod llm;
mod pairs;

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
pub(crate) use llm::is_duplicate;
use nightjar_core::{MemoryId, Timestamp, clock};
use nightjar_queue::{Done, JobError, Lease, Ledger, blocking, tasks::Contradict};
use nightjar_store::UserScope;

use crate::{Case, Engine, Pair, rivals::Clerk};

const FIRST_DAY: TimeDelta = TimeDelta::days(1);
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

/// Enqueues a job for each user with a memory that is old enough and unchecked, however long that has been so.
pub async fn enqueue_consolidations(ledger: &Ledger) -> anyhow::Result<()> {
    for user in ledger.store().users_to_consolidate(clock::now() - FIRST_DAY).await? {
        let Some(mut tx) = ledger.begin_chore(user).await? else { continue };
        tx.enqueue_once(Contradict::Consolidate { include_new: false }).await?;
        tx.commit().await?;
    }
    Ok(())
}

pub(crate) async fn run(
    engine: &Engine<'_>,
    mut clerk: Clerk<'_>,
    include_new: bool,
    job: &Lease,
) -> Result<Done, JobError> {
    let user = job.user()?;
    let settled: Timestamp = if include_new { clock::now() } else { clock::now() - FIRST_DAY };
    let memories = user.memories_to_consolidate(settled, UNCHECKED_A_JOB as i64, CHECKED_A_JOB).await?;
    let unchecked: Vec<_> = memories.iter().filter(|memory| !memory.consolidated).map(|memory| memory.id).collect();
    let (suspects, pairs) = blocking(move || {
        let pairs = pairs::suspects(&memories);
        let involved: HashSet<_> = pairs.iter().flat_map(|pair| [pair.repeat, pair.survivor]).collect();
        (memories.into_iter().filter(|memory| involved.contains(&memory.id)).collect(), pairs)
    })
    .await?;
    let survivors = confirm(engine, user, clerk.cases(suspects).await?, pairs).await?;

    let mut tx = job
        .begin_unless_changed(survivors.iter().flat_map(|(&repeat, &survivor)| [repeat, survivor]).collect())
        .await?;
    if unchecked.len() == UNCHECKED_A_JOB {
        tx.enqueue_once(Contradict::Consolidate { include_new }).await?;
    }
    tx.mark_consolidated(unchecked, user.seq()).await?;
    tx.merge_duplicates(&format!("consolidation {}", engine.name()), &survivors).await?;
    job.finish(tx, survivors.len()).await
}

/// The survivor of each memory that the engine finds to be a repeat.
async fn confirm(
    engine: &Engine<'_>,
    user: &UserScope,
    cases: Vec<Case>,
    pairs: Vec<pairs::Suspect>,
) -> Result<HashMap<MemoryId, MemoryId>, JobError> {
    let cases: HashMap<_, _> = cases.into_iter().map(|case| (case.memory.id, case)).collect();
    // A pair with a past was found to conflict, or was parted by a person.
    let decisions = user.decisions_about(cases.keys().copied().collect()).await?;
    let decided: HashSet<_> =
        decisions.iter().flat_map(|it| [(it.memory_id, it.other_id), (it.other_id, it.memory_id)]).collect();

    let mut survivors = HashMap::new();
    for pairs::Suspect { repeat, survivor } in pairs {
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

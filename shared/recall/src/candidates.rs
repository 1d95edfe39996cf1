//! Builds a view for one query, for a user too large to keep in memory.
//!
//! It holds the best records by keyword and by vector, the newest records, and the turns around them all. The same
//! ranking then runs on it, with the statistics of the whole history.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use chrono::{NaiveDate, TimeDelta};
use itertools::Itertools;
use nightjar_core::{RecordId, RecordType, Timestamp, clock};
use nightjar_index::Vectors;
use nightjar_language::terms::Term;
use nightjar_store::{Posting, UserScope};

use crate::{
    Filter, RecallError,
    backlog::Backlog,
    load,
    rank::{CorpusStats, Probe, rarity},
    view::{Changes, View},
};

/// The least that each of the two indexes contributes.
const CANDIDATES: usize = 60;
/// The newest records of each type. They give the speakers and the typical cosines, and need no index to be found.
const SAMPLE: u64 = 60;
/// How many of the best candidates bring the other memories of their entities along.
const GRAPH_SEEDS: usize = 10;
const REACH: i32 = 2;
/// A keyword's older holders than these are found only through rarer keywords, or by meaning.
const POSTING_LENGTH: i32 = 5_000;
/// When no more records than this pass a filter, all are ranked.
const FEW: usize = 400;
/// Where more pass, this many of each index's best are tried against the filter.
const HOLDERS_TO_FILTER: usize = 4_000;
const NEAREST_TO_FILTER: usize = 1_000;
/// About how many records a message gives: itself and its memories.
const RECORDS_PER_MESSAGE: usize = 2;

pub(crate) struct Candidates {
    pub(crate) view: View,
    pub(crate) corpus: CorpusStats,
    /// Whether a better result may have been left out, because an index could not be read or was read only in part.
    pub(crate) may_miss: bool,
}

/// Where one user's candidates come from.
#[derive(Clone, Copy)]
pub(crate) struct Indexes<'a> {
    pub(crate) user: &'a UserScope,
    pub(crate) vectors: &'a Vectors,
    pub(crate) backlog: &'a Backlog,
}

/// The first step: a view of the newest records, by which the query can be read. With `standing`, which is today, it
/// also has the memories that are shown for what they are.
pub(crate) async fn sample(
    user: &UserScope,
    conversation: Option<String>,
    standing: Option<NaiveDate>,
) -> Result<View, RecallError> {
    let newest = Filter::default();
    let mut ids = user.records_within(&newest, SAMPLE).await?;
    if conversation.is_some() {
        let turns = Filter { types: vec![RecordType::Message], conversation, ..newest };
        ids.extend(user.records_within(&turns, SAMPLE).await?);
    }
    let mut conflicts = Vec::new();
    if let Some(today) = standing {
        let standing = user.standing_memories(today, SAMPLE as i64).await?;
        conflicts = user.memories_in_conflict(Some(standing.clone())).await?;
        ids.extend(standing.into_iter().chain(conflicts.iter().flat_map(|&(earlier, later)| [earlier, later])));
    }
    let records = load::records(user, user.searchable_around(ids, 0).await?).await?;
    Ok(View::default().with(Changes { conflicts, ..records }))
}

/// Adds the candidates for a query to the sample. `wanted` is how many results the caller can use.
pub(crate) async fn gather(
    indexes: Indexes<'_>,
    sample: Arc<View>,
    probes: &[Probe],
    filter: &Filter,
    wanted: usize,
) -> Result<Candidates, RecallError> {
    let Indexes { user, vectors, backlog } = indexes;
    let records = user.user().next_ordinal as usize * RECORDS_PER_MESSAGE;
    let count = wanted.max(CANDIDATES) + filter.exclude.len();
    let terms: HashMap<i32, Term> = probes
        .iter()
        .flat_map(|probe| probe.query.terms.iter().copied())
        .map(|term| (term.key(user.id()), term))
        .collect();

    let mut gates = Vec::new();
    for conditions in narrowings(filter, probes) {
        gates.push(Gate::new(user, conditions, count).await?);
    }
    let nearest_count = gates.iter().map(|gate| gate.nearest_wanted(count)).max().unwrap_or(count);
    let (postings, nearest) =
        tokio::join!(postings(indexes, terms.keys().copied().collect()), nearest(user, vectors, probes, nearest_count));
    let postings = postings?;
    let by_vector: Vec<_> = nearest.iter().flatten().copied().unique().collect();
    let rankings = [&*by_keywords(&postings, records), &by_vector];
    let reach = gates.first().and_then(|filtered| filtered.reach(count));
    let (mut seeds, mut best) = (Vec::new(), Vec::new());
    for gate in gates {
        let picked = gate.pick(user, rankings, count).await?;
        best.extend(picked.iter().take(GRAPH_SEEDS));
        seeds.extend(picked);
    }
    let entities = load::entities(user, Some(best)).await?;
    let doubted = sample.conflicts.iter().map(|&(earlier, _)| sample.slots[earlier].record().id);
    let conflicts = user.memories_in_conflict(Some(seeds.iter().copied().chain(doubted).collect())).await?;
    seeds.extend(entities.iter().flatten());
    seeds.extend(conflicts.iter().flat_map(|&(earlier, later)| [earlier, later]));

    let mut changes = load::records(user, user.searchable_around(seeds, REACH).await?).await?;
    let sampled: HashSet<RecordId> = sample.slots.iter().map(|slot| slot.record().id).collect();
    let ids: Vec<_> = changes.records.keys().chain(&sampled).copied().unique().collect();
    let chunks = load::tolerate(user, vectors.of_records(user, &ids).await);
    let is_unread = chunks.is_none() || nearest.is_none() || backlog.has_gaps;
    let view = tokio::task::spawn_blocking(move || {
        changes.vectors = load::vectors(chunks.unwrap_or_default());
        (changes.entities, changes.conflicts) = (entities, conflicts);
        sample.with(changes)
    });
    let holders = postings.iter().filter_map(|posting| Some((*terms.get(&posting.term)?, posting.holders as usize)));
    let corpus = CorpusStats { records, holders: holders.collect(), sample: sampled };
    let view = view.await?;
    let is_cut = |reach: usize| {
        let [by_keyword, by_vector] = rankings;
        let is_starved = |ranking| is_starved(ranking, &view, filter, wanted);
        postings.iter().any(|posting| posting.holders as usize > posting.records.len())
            || (by_keyword.len() > reach && is_starved(by_keyword))
            || (nearest.iter().flatten().count() >= nearest_count && is_starved(by_vector))
    };
    Ok(Candidates { may_miss: is_unread || reach.is_some_and(is_cut), view, corpus })
}

/// The holders of each keyword, in the index or on their way to it.
async fn postings(indexes: Indexes<'_>, terms: Vec<i32>) -> Result<Vec<Posting>, RecallError> {
    let indexed = indexes.user.postings(terms.clone(), POSTING_LENGTH).await?.into_iter();
    let mut indexed: HashMap<_, _> =
        indexed.map(|posting| (posting.term, (posting.holders, posting.records))).collect();
    let posting = |term| {
        let (holders, mut records) = indexed.remove(&term).unwrap_or_default();
        // A batch may have reached the index since the backlog was read.
        let listed: HashSet<_> = records.iter().copied().collect();
        records.extend(indexes.backlog.holders(term).filter(|record| !listed.contains(record)));
        Posting { term, holders: holders + (records.len() - listed.len()) as i64, records }
    };
    Ok(terms.into_iter().map(posting).filter(|posting| posting.holders > 0).collect())
}

/// Whether the filter left so little of an index's best that its next ones would have been results.
fn is_starved(ranking: &[RecordId], view: &View, filter: &Filter, wanted: usize) -> bool {
    let (now, records) = (clock::now(), view.slots.iter().map(|slot| slot.record()));
    let admitted: HashSet<_> =
        records.filter(|record| view.admits(filter, record, now)).map(|record| record.id).collect();
    ranking.iter().filter(|id| admitted.contains(id)).count() < wanted.min(CANDIDATES / 2)
}

/// The filter's conditions, and the same within the days that the query names. They may let too much through, as the
/// ranking applies the filter again.
fn narrowings(filter: &Filter, probes: &[Probe]) -> Vec<Filter> {
    let just_after = |then: Timestamp| then.checked_add_signed(TimeDelta::seconds(1));
    let until = filter.until.into_iter().chain(filter.as_of.and_then(just_after)).min();
    let base = Filter { until, ..filter.clone() };
    let dated = probes.first().and_then(|probe| probe.query.dates.first()).and_then(|days| {
        let midnight = |day: NaiveDate| day.and_time(chrono::NaiveTime::MIN).and_utc();
        let since = midnight(days.start).checked_sub_signed(TimeDelta::days(1))?;
        let until = midnight(days.end).checked_add_signed(TimeDelta::weeks(1))?;
        let until = base.until.map_or(until, |limit| limit.min(until));
        Some(Filter { since: base.since.max(Some(since)), until: Some(until), ..base.clone() })
    });
    std::iter::once(base).chain(dated).collect()
}

/// How a set of conditions picks candidates.
enum Gate {
    /// It has none, or one that about half of all records meet. `spare` times as many are taken, to be filtered later.
    Open { spare: usize },
    /// So few records meet them that all are taken.
    Few(Vec<RecordId>),
    /// Postgres is asked which of the indexes' best meet them. The newest that do fill in, should none.
    Many { conditions: Box<Filter>, newest: Vec<RecordId> },
}

impl Gate {
    async fn new(user: &UserScope, conditions: Filter, count: usize) -> Result<Self, RecallError> {
        let Filter { conversation, since, until, .. } = &conditions;
        let by_place = conversation.is_some() || user.viewer().agent().is_some() || since.is_some() || until.is_some();
        let common_types =
            [RecordType::Memory, RecordType::Message].into_iter().filter(|&it| conditions.wants(it)).count();
        if !conditions.is_about_memories() && !by_place && conditions.only.is_none() && common_types > 0 {
            return Ok(Self::Open { spare: if common_types == 2 { 1 } else { 2 } });
        }
        let mut newest = user.records_within(&conditions, FEW as u64 + 1).await?;
        if newest.len() <= FEW {
            return Ok(Self::Few(newest));
        }
        newest.truncate(count);
        Ok(Self::Many { conditions: Box::new(conditions), newest })
    }

    /// How many of the keywords' best holders are looked at. `None` if no record that passes is left out.
    fn reach(&self, count: usize) -> Option<usize> {
        match self {
            Self::Open { spare } => Some(count * spare),
            Self::Few(_) => None,
            Self::Many { .. } => Some(HOLDERS_TO_FILTER),
        }
    }

    /// How many to ask the vector index for.
    fn nearest_wanted(&self, count: usize) -> usize {
        match self {
            Self::Open { spare } => count * spare,
            Self::Few(_) => count,
            Self::Many { .. } => count.max(NEAREST_TO_FILTER),
        }
    }

    async fn pick(
        self,
        user: &UserScope,
        rankings: [&[RecordId]; 2],
        count: usize,
    ) -> Result<Vec<RecordId>, RecallError> {
        let [by_keyword, by_vector] = rankings;
        let best = by_keyword.iter().take(HOLDERS_TO_FILTER).interleave(by_vector).copied();
        match self {
            Self::Open { spare } => Ok(best.take(2 * count * spare).collect()),
            Self::Few(all) => Ok(all),
            Self::Many { mut conditions, newest } => {
                let only = conditions.only.take();
                let allowed = |id: &RecordId| only.as_ref().is_none_or(|only| only.contains(id));
                conditions.only = Some(Arc::new(best.clone().filter(allowed).collect()));
                let passing: HashSet<_> =
                    user.records_within(&conditions, u32::MAX.into()).await?.into_iter().collect();
                Ok(best.filter(|id| passing.contains(id)).chain(newest).unique().take(2 * count).collect())
            }
        }
    }
}

/// The holders of the query's keywords, those with the most and the rarest first.
fn by_keywords(postings: &[Posting], records: usize) -> Vec<RecordId> {
    let mut weights: HashMap<RecordId, f32> = HashMap::new();
    for posting in postings {
        let weight = rarity(posting.holders as usize, records);
        posting.records.iter().for_each(|&record| *weights.entry(record).or_default() += weight);
    }
    weights.into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0))).map(|(record, _)| record).collect()
}

/// The records of the nearest vectors to each probe and to what it needs, taken in turn. `None` if the index cannot be read.
async fn nearest(user: &UserScope, vectors: &Vectors, probes: &[Probe], count: usize) -> Option<Vec<RecordId>> {
    let embedded = probes.iter().filter_map(|probe| probe.embedded.as_ref());
    let needed = probes.first().and_then(Probe::need).map(|need| &need.unit);
    let sought = embedded.map(|query| &query.exact).chain(needed);
    let each = futures::future::try_join_all(sought.map(|vector| vectors.nearest(user, vector, count))).await;
    let ranked = load::tolerate(user, each)?.into_iter().flat_map(|records| records.into_iter().enumerate());
    Some(ranked.sorted_by_key(|(place, _)| *place).map(|(_, vector)| vector.record).collect())
}

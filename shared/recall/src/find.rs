//! One search, from the query to the ranked items. Each step that waits can be cut short by the deadline.

use std::sync::Arc;

use nightjar_core::{Timestamp, clock};
use nightjar_language::dates::Today;
use nightjar_models::{ModelError, Reranker};
use nightjar_store::UserScope;

use crate::{
    Intent, Mode, QueryReading, Recall, RecallError, ScoreParts,
    candidates::{self, Candidates, Indexes},
    item::Found,
    picks::{self, Recent},
    query::{self, Query},
    rank::{self, CorpusStats, Embedded, Probe, Scope, Scored, baseline},
    search::{Findings, Search},
    view::View,
    views::Held,
};

/// How many of the best results are shown with the latest memory on their topic.
const FOLLOWED_UP: usize = 5;
/// The evidence of a record that is just what the query asks for, though it has none of its words.
const ASKED_FOR: f32 = 2.0;

/// All that the ranking needs, with no more waiting to do.
struct Prepared {
    view: Arc<View>,
    corpus: Option<CorpusStats>,
    probes: Vec<Probe>,
    partial: bool,
}

impl Recall {
    pub(crate) async fn find(&self, user: &UserScope, mut search: Search) -> Result<Findings, RecallError> {
        // A warm view holds every agent's records, so here it is the filter that keeps to the scope's viewer.
        search.filter.agent = user.viewer().acting_as(search.filter.agent.as_deref())?.agent().map(str::to_owned);
        let now = clock::now();
        let Some(prepared) = self.prepare(user, &search, now).await? else {
            return Ok(Findings { partial: true, ..Findings::default() });
        };
        let reranker = match search.mode {
            Mode::Accurate => search.deadline.race(self.reranker()).await?,
            Mode::Fast | Mode::Keyword | Mode::Vector => None,
        };
        Ok(tokio::task::spawn_blocking(move || prepared.rank(&search, reranker.as_deref(), now)).await??)
    }

    /// `None` if time ran out before there was anything to rank.
    async fn prepare(
        &self,
        user: &UserScope,
        search: &Search,
        now: Timestamp,
    ) -> Result<Option<Prepared>, RecallError> {
        let deadline = search.deadline;
        let asked_at = search.filter.asked_at.or(search.filter.as_of).unwrap_or(now);
        let today = Today::at(asked_at, user.user().zone.unwrap_or_default());
        let Some(held) = deadline.race(self.views.current(user)).await? else { return Ok(None) };
        let (view, backlog, has_all_vectors) = match held {
            Held::Whole(warm) => (warm.view.clone(), None, warm.has_all_vectors()),
            Held::TooLarge { backlog, .. } => {
                let is_upcoming = || Query::read(&search.query, &[], today, None).intent == Intent::Upcoming;
                let standing = (search.essentials || is_upcoming()).then_some(today.day);
                let sample = candidates::sample(user, search.recent.conversation.clone(), standing);
                let Some(sample) = deadline.race(sample).await? else { return Ok(None) };
                (Arc::new(sample), Some(backlog), true)
            }
        };

        let whole = Some(search.query.clone()).filter(|query| !query.trim().is_empty());
        // One signal alone has no way to favour a speaker but by their name in the query.
        let voices = if search.mode.is_fused() { view.voices.as_slice() } else { &[] };
        let parts = if search.expansions.is_empty() { query::parts(&search.query) } else { search.expansions.clone() };
        let texts = whole.into_iter().chain(parts);
        let queries: Vec<_> = texts.map(|text| Query::read(&text, voices, today, view.last_day())).collect();
        let embedded = deadline.race(self.embed(user, &queries)).await?;
        let partial = embedded.is_none() || !has_all_vectors;
        let mut embedded = embedded.into_iter().flatten();
        let probes: Vec<_> = queries
            .into_iter()
            .map(|query| Probe { query, is_for_reply: search.is_for_reply, embedded: embedded.next() })
            .collect();
        let Some(backlog) = backlog.filter(|_| !probes.is_empty()) else {
            return Ok(Some(Prepared { view, corpus: None, probes, partial }));
        };

        let indexes = Indexes { user, vectors: &self.vectors, backlog: &backlog };
        let gather = candidates::gather(indexes, view.clone(), &probes, &search.filter, search.limit);
        Ok(Some(match deadline.race(gather).await? {
            Some(Candidates { view, corpus, may_miss }) => {
                Prepared { view: Arc::new(view), corpus: Some(corpus), probes, partial: partial || may_miss }
            }
            None => Prepared { view, corpus: None, probes, partial: true },
        }))
    }

    async fn embed(&self, user: &UserScope, queries: &[Query]) -> Result<Vec<Arc<Embedded>>, RecallError> {
        let (encoder, user) = (self.encoder.clone(), user.id());
        let texts: Vec<_> = queries.iter().map(|query| query.meaning.clone()).collect();
        let embed = move || texts.iter().map(|text| encoder.query(user, text)).collect::<Result<_, _>>();
        Ok(tokio::task::spawn_blocking(embed).await??)
    }
}

impl Prepared {
    fn rank(self, search: &Search, reranker: Option<&Reranker>, now: Timestamp) -> Result<Findings, ModelError> {
        let scope = Scope { view: &self.view, corpus: self.corpus.as_ref(), filter: &search.filter, now };
        let (whole, mut partial) = (self.probes.first(), self.partial);
        let mut scored = match (search.mode, whole) {
            (Mode::Keyword, Some(probe)) => baseline::by_keyword(&scope, probe),
            (Mode::Vector, Some(probe)) => baseline::by_vector(&scope, probe),
            _ => rank::rank(&scope, &self.probes),
        };
        partial |= search.mode == Mode::Accurate && reranker.is_none();
        if let Some((reranker, probe)) = reranker.zip(whole) {
            let query = rank::rerank_query(&search.query);
            rank::rerank(&scope, probe, &mut scored, |passages| {
                let logits = search.deadline.read(reranker, query, passages)?;
                partial |= logits.len() < passages.len();
                Ok::<_, ModelError>(logits)
            })?;
        }
        scored.retain(|result| result.relevance() >= search.filter.min_relevance);
        if search.mode.is_fused() {
            rank::diversify(&self.view, &mut scored);
            let of_time = whole.and_then(|probe| of_time(&scope, &probe.query, &search.recent));
            scored = rank::pair_up(&scope, of_time.unwrap_or(scored));
        }

        let reading = whole.map(|probe| QueryReading {
            intent: probe.query.intent,
            dates: probe.query.dates.clone(),
            parts: self.probes[1..].iter().map(|part| part.query.text.clone()).collect(),
        });
        let unranked = |at| Scored::new(at, ScoreParts::default(), f32::NEG_INFINITY);
        if search.overview {
            scored = picks::most_important(&scope).into_iter().map(unranked).collect();
        }
        let relevant = scored.iter().take(search.limit).enumerate();
        let essentials = if search.essentials { picks::essentials(&scope) } else { Vec::new() };
        let picked = |all: Vec<usize>, last_words| {
            all.into_iter().map(|at| Found::with_later(&scope, None, &unranked(at), last_words)).collect()
        };
        Ok(Findings {
            relevant: relevant.map(|(n, result)| Found::with_later(&scope, whole, result, n < FOLLOWED_UP)).collect(),
            essentials: picked(essentials, true),
            recent: picked(picks::latest_turns(&scope, &search.recent), false),
            reading: reading.unwrap_or_default(),
            partial,
        })
    }
}

/// The results of a query that asks for a time. `None` if it does not, or if that time has none.
fn of_time(scope: &Scope<'_>, query: &Query, recent: &Recent) -> Option<Vec<Scored>> {
    let picked = match query.intent {
        Intent::LastChat => picks::last_chat(scope, recent.conversation.as_deref()),
        Intent::Upcoming => picks::upcoming(scope, query.today, query.dates.first().copied()),
        _ => return None,
    };
    let scored = |(place, at)| {
        let parts = ScoreParts { date: 1.0 / (1.0 + place as f32), ..ScoreParts::default() };
        Scored::new(at, parts, ASKED_FOR)
    };
    Some(picked.into_iter().enumerate().map(scored).collect()).filter(|all: &Vec<_>| !all.is_empty())
}

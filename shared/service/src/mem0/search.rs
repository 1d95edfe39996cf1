//! `search`. Postgres applies the filters, and each user's memories that pass are ranked as in any search.

use std::sync::Arc;

use itertools::Itertools;
use nightjar_core::{MemoryId, RecordType};
use nightjar_protocol::{Filter, Mode, SearchRequest};
use nightjar_store::Condition;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    criteria::{Criteria, Selection},
    memory::{self, Fields, Memory},
    output::{OutputFormat, Results},
    time::When,
};
use crate::{
    access::Caller,
    error::{Error, Result},
};

const DEFAULT_TOP_K: usize = 10;
const MAX_TOP_K: usize = 200;
/// The most users that one search may cover, as each is searched separately.
const MAX_USERS: usize = 100;

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Search)]
pub struct Search {
    #[schema(min_length = 1)]
    query: String,
    #[serde(flatten)]
    criteria: Criteria,
    #[schema(minimum = 1, maximum = 200, default = 10)]
    top_k: Option<usize>,
    /// An older name for `top_k`.
    #[schema(minimum = 1, maximum = 200)]
    limit: Option<usize>,
    /// The least `score`.
    #[schema(minimum = 0, maximum = 1, default = 0)]
    threshold: Option<f32>,
    /// Adds the cross-encoder.
    rerank: Option<bool>,
    /// False ranks by meaning alone, unless `rerank` is true.
    keyword_search: Option<bool>,
    /// What "yesterday" in the query counts from.
    reference_date: Option<When>,
    #[serde(default)]
    fields: Fields,
    #[serde(default)]
    output_format: OutputFormat,
}

impl Caller {
    pub async fn mem0_search(&self, search: Search) -> Result<Results<Memory>> {
        self.mem0_search_v2(Search { output_format: OutputFormat::Wrapped, ..search }).await
    }

    /// Older clients say how the results are wrapped.
    pub async fn mem0_search_v2(&self, search: Search) -> Result<Results<Memory>> {
        let request = search.request()?;
        let Selection { condition, whole_user } = search.criteria.shown(self)?;
        let mut ranked = Vec::new();
        match whole_user {
            Some(user) => ranked = rank(self, &user, None, request.clone()).await?,
            None => {
                let users = self.tenant.holders(condition.clone()).await?;
                if users.len() > MAX_USERS {
                    let count = users.len();
                    let fault =
                        format!("`filters` lets through the memories of {count} users, and the limit is {MAX_USERS}");
                    return Err(Error::invalid(fault));
                }
                for user in users.iter().sorted() {
                    ranked.extend(rank(self, user, Some(condition.clone()), request.clone()).await?);
                }
            }
        }
        ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        ranked.truncate(request.limit);

        let mut found = memory::standing(self, ranked.iter().map(|(id, _)| *id).collect()).await?;
        let show = |(id, score)| Some(search.fields.of(Memory::from(found.remove(&id)?).with_score(score)));
        Ok(search.output_format.of(ranked.into_iter().filter_map(show).collect()))
    }
}

/// One user's best memories, with their scores.
async fn rank(
    caller: &Caller,
    user: &str,
    only: Option<Condition>,
    mut request: SearchRequest,
) -> Result<Vec<(MemoryId, f32)>> {
    let Some(user) = caller.tenant.find_user(user).await? else { return Ok(Vec::new()) };
    if let Some(condition) = only {
        let passing = user.select_ids(condition).await?.into_iter().map(Into::into).collect();
        let only = Some(Arc::new(passing));
        request.filter = Filter { only, include_superseded: true, include_archived: true, ..request.filter };
    }
    // Callers sort by `score`, so none is higher than that of a better result.
    let items = caller.service.recall.search(&user, request).await?.items;
    let scored = items.into_iter().scan(1.0_f32, |score, item| {
        *score = score.min(item.relevance);
        Some((MemoryId(item.id.0), *score))
    });
    Ok(scored.collect())
}

impl Search {
    fn request(&self) -> Result<SearchRequest> {
        let (limit, min_relevance) =
            (self.top_k.or(self.limit).unwrap_or(DEFAULT_TOP_K), self.threshold.unwrap_or(0.0));
        if !(1..=MAX_TOP_K).contains(&limit) || self.limit.is_some_and(|older| older != limit) {
            return Err(Error::invalid(format_args!("`top_k`, or else `limit`, must be from 1 to {MAX_TOP_K}")));
        }
        if !(0.0..=1.0).contains(&min_relevance) {
            return Err(Error::invalid("`threshold` must be from 0 to 1"));
        }
        let mode = match (self.rerank, self.keyword_search) {
            (Some(true), _) => Mode::Accurate,
            (_, Some(false)) => Mode::Vector,
            _ => Mode::Fast,
        };
        let asked_at = self.reference_date.map(|date| date.middle());
        let filter = Filter { types: vec![RecordType::Memory], min_relevance, asked_at, ..Filter::default() };
        let request = SearchRequest { query: self.query.clone(), limit, mode, filter, ..SearchRequest::default() };
        request.check()?;
        Ok(request)
    }
}

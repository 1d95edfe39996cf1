//! Episodes, and the conversations that owe one.

use std::ops::Range;

use chrono::NaiveDate;
use nightjar_core::{ConversationId, EpisodeId, Timestamp, text_enum};
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Page, PageRequest, Remark, Result, Sql, UserScope, UserTx, sql};

/// A query is ranked against this many of the latest episodes that share a keyword with it.
const MAX_RANKED: i64 = 500;

text_enum! {
    /// How the people in a chat felt.
    pub enum Sentiment { Positive, Neutral, Negative, Mixed }
}

/// What happened in an episode.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema, FromJsonQueryResult)]
#[schema(as = Account)]
pub struct EpisodeDetails {
    /// In the third person.
    pub summary: String,
    /// The people who spoke.
    pub participants: Vec<String>,
    pub topics: Vec<String>,
    pub decisions: Vec<Remark>,
    pub action_items: Vec<Remark>,
    pub sentiment: Sentiment,
    /// With the assistant, from 0 to 1. Null if no one showed any.
    pub satisfaction: Option<f32>,
}

/// A run of a conversation between two silences.
#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Episode {
    pub id: EpisodeId,
    pub conversation_id: ConversationId,
    pub agent: Option<String>,
    /// In messages.
    pub length: i32,
    /// The user's calendar day when it started.
    pub day: NaiveDate,
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
    /// When its last message arrived.
    pub learned_at: Timestamp,
    pub account: EpisodeDetails,
    pub engine: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct NewEpisode {
    pub first_position: i32,
    pub end_position: i32,
    pub agent: Option<String>,
    pub length: usize,
    pub day: NaiveDate,
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
    pub learned_at: Timestamp,
    /// `None` if no one spoke.
    pub account: Option<EpisodeDetails>,
    pub terms: Vec<i32>,
    pub engine: String,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct EpisodeFilter {
    pub conversation: Option<ConversationId>,
    pub learned_since: Option<Timestamp>,
    pub learned_before: Option<Timestamp>,
    /// Leaves out those in which something was said that has since been replaced.
    pub still_true: bool,
}

impl UserScope {
    /// Latest first.
    pub async fn episodes(
        &self,
        filter: EpisodeFilter,
        page: PageRequest<EpisodeId>,
    ) -> Result<Page<Episode, EpisodeId>> {
        let EpisodeFilter { conversation, learned_since, learned_before, .. } = filter;
        let episodes = sql!(
            "SELECT * FROM episodes
             WHERE user_id = $user AND account IS NOT NULL
               AND coalesce(conversation_id = {conversation}, true)
               AND coalesce(learned_at >= {learned_since}, true) AND coalesce(learned_at < {learned_before}, true)
               AND ({page.after} IS NULL
                    OR (ended_at, id) < (SELECT ended_at, id FROM episodes WHERE user_id = $user AND id = {page.after}))
             ORDER BY ended_at DESC, id DESC LIMIT {page.rows()}"
        );
        Ok(page.of(self.query(episodes).await?, |episode: &Episode| episode.id))
    }

    /// Episodes that have content: those that share most of these keywords, or with `None` the latest.
    pub async fn best_episodes(
        &self,
        filter: EpisodeFilter,
        terms: Option<Vec<i32>>,
        limit: usize,
    ) -> Result<Vec<Episode>> {
        let limit = limit as i64;
        let EpisodeFilter { conversation, learned_since, learned_before, still_true } = filter;
        let ranked = if terms.is_some() { MAX_RANKED.max(limit) } else { limit };
        self.query(sql!(
            "SELECT * FROM (
                 SELECT * FROM episodes
                 WHERE user_id = $user AND cardinality(terms) > 0 AND ({terms} IS NULL OR terms && {terms})
                   AND coalesce(conversation_id = {conversation}, true)
                   AND coalesce(learned_at >= {learned_since}, true) AND coalesce(learned_at < {learned_before}, true)
                   AND NOT ({still_true} AND EXISTS (
                       SELECT FROM memories
                       WHERE user_id = $user AND said_at BETWEEN episodes.started_at AND episodes.ended_at
                         AND conversation_id = episodes.conversation_id AND status = 'superseded'
                   ))
                 ORDER BY ended_at DESC, id DESC LIMIT {ranked}
             ) episode
             ORDER BY (SELECT count(*) FROM unnest({terms}::integer[]) term
                       WHERE term = ANY(terms)) DESC, ended_at DESC, id DESC
             LIMIT {limit}"
        ))
        .await
    }

    /// Archived or not.
    pub async fn episode(&self, id: EpisodeId) -> Result<Option<Episode>> {
        self.query_opt(sql!("SELECT * FROM episodes WHERE user_id = $user AND id = {id} AND account IS NOT NULL")).await
    }

    /// The positions of a conversation's last episode.
    pub async fn last_episode(&self, conversation: ConversationId) -> Result<Option<Range<i32>>> {
        let last = sql!(
            "SELECT first_position, end_position FROM episodes
             WHERE user_id = $user AND conversation_id = {conversation} ORDER BY first_position DESC LIMIT 1"
        );
        Ok(self.extents(last).await?.pop())
    }

    /// The positions of a conversation's episodes that have to be written again.
    pub async fn stale_episodes(&self, conversation: ConversationId, limit: usize) -> Result<Vec<Range<i32>>> {
        let limit = limit as i64;
        self.extents(sql!(
            "SELECT first_position, end_position FROM episodes
             WHERE user_id = $user AND conversation_id = {conversation} AND stale ORDER BY first_position LIMIT {limit}"
        ))
        .await
    }

    async fn extents(&self, statement: Sql) -> Result<Vec<Range<i32>>> {
        Ok(self.values::<(i32, i32)>(statement).await?.into_iter().map(|(first, end)| first..end).collect())
    }
}

impl UserTx {
    /// Puts off a conversation's episodes, which now have a job. If that job dies, they fall due again.
    pub async fn postpone_episodes(&self, conversation: ConversationId, until: Timestamp) -> Result<()> {
        self.execute(sql!(
            "UPDATE conversations SET episodes_put_off_until = {until} WHERE user_id = $user AND id = {conversation}"
        ))
        .await
    }

    /// Stores episodes, and ends any postponement. One that starts where a stored one does takes its place and its id.
    pub async fn save_episodes(&self, conversation: ConversationId, episodes: Vec<NewEpisode>) -> Result<()> {
        let cover = episodes.iter().map(|episode| episode.end_position).max();
        let ids: Vec<_> = episodes.iter().map(|_| EpisodeId::generate()).collect();
        let episodes = serde_json::json!(episodes);
        self.execute(sql!(
            "WITH covered AS (
                 UPDATE conversations SET episodes_cover = greatest(episodes_cover, {cover}),
                                          episodes_put_off_until = NULL
                 WHERE user_id = $user AND id = {conversation}
             )
             INSERT INTO episodes (id, user_id, conversation_id, first_position, end_position, agent, length, day,
                                   started_at, ended_at, learned_at, account, terms, stale, engine)
             SELECT ({ids}::uuid[])[ordinality], $user, {conversation}, first_position, end_position, agent, length,
                    day,
                    started_at, ended_at, learned_at, account, terms, false, engine
             FROM jsonb_populate_recordset(NULL::episodes, {episodes}) WITH ORDINALITY
             ON CONFLICT (conversation_id, first_position) DO UPDATE
             SET (end_position, agent, length, day, started_at, ended_at, learned_at, account, terms, stale, engine) =
                 (excluded.end_position, excluded.agent, excluded.length, excluded.day, excluded.started_at,
                  excluded.ended_at, excluded.learned_at, excluded.account, excluded.terms, false, excluded.engine)"
        ))
        .await
    }
}

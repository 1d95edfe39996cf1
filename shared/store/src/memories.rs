//! Memories and the messages that they cite.

use std::collections::HashMap;

use chrono::Utc;
use nightjar_core::{BatchId, Claim, DateSpan, MemoryId, MessageId, Status, Timestamp};
use sea_orm::{
    ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select, raw_sql,
    sea_query::Expr,
};

use crate::{
    Memory, Message, Page, PageRequest, Result, UserScope, UserTx,
    entity::{
        memory::{Column, Entity},
        memory_source,
    },
};

/// A message that a memory rests on.
#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Citation {
    pub memory_id: MemoryId,
    pub message_id: MessageId,
    pub external_id: Option<String>,
    pub quote: String,
}

pub type Citations = HashMap<MemoryId, Vec<Citation>>;

impl UserScope {
    /// In the order in which they were said.
    pub async fn memories(&self, statuses: &[Status], page: PageRequest<MemoryId>) -> Result<Page<Memory, MemoryId>> {
        const AFTER: &str = "(said_at, ordinal, part, id) >
            (SELECT said_at, ordinal, part, id FROM memories WHERE user_id = $1 AND id = $2)";
        let memories = self
            .memories_as_said()
            .filter(Column::Status.is_in(statuses.iter().copied()))
            .apply_if(page.after, |query, id| query.filter(Expr::cust_with_values(AFTER, [self.id().0, id.0])));
        Ok(page.of(memories.limit(page.rows()).all(&self.db()).await?, |memory| memory.id))
    }

    /// Whatever their status.
    pub async fn memories_by_id(&self, ids: Vec<MemoryId>) -> Result<Vec<Memory>> {
        Ok(self.memories_as_said().filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    pub async fn batch_memories(&self, batch: BatchId) -> Result<Vec<Memory>> {
        let memories = self.memories_as_said().filter(Column::BatchId.eq(batch));
        Ok(memories.filter(Column::Status.ne(Status::Deleted)).all(&self.db()).await?)
    }

    /// What was said on these days and has left the contradiction stage, repeats and superseded memories included.
    pub async fn memories_said_in(&self, days: DateSpan) -> Result<Vec<Memory>> {
        // No zone is a whole day from UTC, and these bounds let the index on `said_at` do the work.
        let midnight = |day: chrono::NaiveDate| day.and_time(chrono::NaiveTime::MIN).and_utc();
        let (from, to) =
            (midnight(days.start) - chrono::TimeDelta::days(1), midnight(days.end) + chrono::TimeDelta::days(2));
        let memories = self
            .memories_as_said()
            .filter(Column::SaidAt.between(from, to))
            .filter(Column::Day.between(days.start, days.end))
            .filter(Column::Judged.eq(true))
            .filter(Column::Status.ne(Status::Deleted));
        Ok(memories.all(&self.db()).await?)
    }

    /// Each memory's own sources, then those of the repeats that were merged into it.
    pub async fn citations(&self, memories: Vec<MemoryId>) -> Result<Citations> {
        let user = self.id();
        let rows: Vec<Citation> = self
            .query(raw_sql!(
                Postgres,
                "SELECT cited.survivor AS memory_id, source.message_id, message.external_id, source.quote
                 FROM (SELECT id AS survivor, id FROM unnest({memories}) id
                       UNION ALL
                       SELECT merged_into, id FROM memories WHERE merged_into = ANY({memories}) AND status = 'merged') cited
                 JOIN memory_sources source ON source.memory_id = cited.id
                 JOIN messages message ON message.id = source.message_id
                 WHERE source.user_id = {user} AND message.state = 'live'
                 ORDER BY cited.survivor <> cited.id, source.rank, message.said_at, message.ordinal"
            ))
            .await?;
        let mut citations = Citations::new();
        for row in rows {
            let cited = citations.entry(row.memory_id).or_default();
            if cited.iter().all(|earlier| earlier.message_id != row.message_id) {
                cited.push(row);
            }
        }
        Ok(citations)
    }

    pub(crate) fn memories_as_said(&self) -> Select<Entity> {
        let own = Entity::find().filter(Column::UserId.eq(self.id()));
        [Column::SaidAt, Column::Ordinal, Column::Part, Column::Id].into_iter().fold(own, Select::order_by_asc)
    }
}

impl UserTx {
    /// Stores claims as memories, and gives how many. One whose message has been edited or deleted since is dropped.
    pub async fn insert_claims(&self, batch: BatchId, engine: &str, claims: Vec<Claim>) -> Result<usize> {
        let cited = claims.iter().flat_map(|claim| &claim.sources).map(|source| source.message).collect();
        let live: HashMap<_, _> =
            self.messages_by_id(cited).await?.into_iter().map(|message| (message.id, message)).collect();

        let (mut memories, mut sources, mut parts) = (Vec::new(), Vec::new(), HashMap::new());
        for mut claim in claims {
            let Some(message) = claim.sources.first().and_then(|source| live.get(&source.message)) else { continue };
            let quoted = std::mem::take(&mut claim.sources);
            let part = parts.entry(message.id).and_modify(|part| *part += 1).or_insert(0);
            let memory = Memory { batch_id: batch, part: *part, ..self.new_memory(claim, message, engine) };
            let quoted = quoted.into_iter().filter(|source| live.contains_key(&source.message));
            sources.extend(quoted.zip(0..).map(|(source, rank)| memory_source::Model {
                memory_id: memory.id,
                rank,
                user_id: self.id(),
                message_id: source.message,
                quote: source.quote,
            }));
            memories.push(memory);
        }

        let count = memories.len();
        self.insert::<Entity>(memories).await?;
        self.insert::<memory_source::Entity>(sources).await?;
        Ok(count)
    }

    fn new_memory(&self, claim: Claim, message: &Message, engine: &str) -> Memory {
        Memory {
            id: MemoryId::generate(),
            user_id: self.id(),
            batch_id: message.batch_id,
            conversation_id: Some(message.conversation_id),
            agent: message.agent.clone(),
            valid_from: valid_from(claim.occurred, message),
            content: claim.content,
            subject: claim.subject,
            layer: claim.layer,
            kind: claim.kind,
            status: Status::Current,
            importance: claim.importance,
            confidence: claim.confidence,
            said_at: message.said_at,
            ordinal: message.ordinal,
            part: 0,
            day: message.day,
            by_owner: message.by_owner,
            occurred_start: claim.occurred.map(|span| span.start),
            occurred_end: claim.occurred.map(|span| span.end),
            valid_to: None,
            superseded_by: None,
            merged_into: None,
            reading: claim.reading,
            engine: engine.to_owned(),
            judged: false,
            by_hand: false,
            pinned: false,
            tags: Vec::new(),
            metadata: serde_json::json!({}),
            expires_at: None,
            access_count: 0,
            accessed_at: None,
            seq: self.seq(),
            created_at: Utc::now(),
        }
    }
}

/// A claim about the past holds from then. Any other, a plan included, holds from when it was said.
fn valid_from(occurred: Option<DateSpan>, message: &Message) -> Timestamp {
    occurred.map_or(message.said_at, |span| message.zone.start_of(span.start).min(message.said_at))
}

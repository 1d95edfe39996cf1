//! Memories and the messages that they cite.

use std::collections::HashMap;

use nightjar_core::{BatchId, Claim, Kind, Layer, MemoryId, MessageId, Status, clock};
use sea_orm::{
    ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select, raw_sql,
    sea_query::{Expr, ExprTrait},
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

/// Conditions on a list of memories. An absent value sets none, but passages are listed only when `kind` asks for them.
#[derive(Debug, Clone, Default)]
pub struct MemoryFilter {
    /// A memory that has expired counts as archived.
    pub statuses: Vec<Status>,
    /// Only what is private to the viewer.
    pub own_only: bool,
    pub layer: Option<Layer>,
    pub kind: Option<Kind>,
    pub tag: Option<String>,
    pub source: Option<String>,
    pub pinned: Option<bool>,
}

impl UserScope {
    /// In the order in which they were said.
    pub async fn memories_where(
        &self,
        filter: MemoryFilter,
        page: PageRequest<MemoryId>,
    ) -> Result<Page<Memory, MemoryId>> {
        const AFTER: &str = "(said_at, ordinal, part, id) >
            (SELECT said_at, ordinal, part, id FROM memories WHERE user_id = $1 AND id = $2)";
        let MemoryFilter { statuses, own_only, layer, kind, tag, source, pinned } = filter;
        let status = Expr::cust_with_values("shown_status(status, expires_at, $1)", [clock::now()]);
        let memories = self
            .memories_as_said()
            .filter(status.is_in(statuses))
            .filter(kind.map_or(Column::Kind.ne(Kind::Passage), |kind| Column::Kind.eq(kind)))
            .apply_if(self.viewer().agent().filter(|_| own_only), |query, agent| query.filter(Column::Agent.eq(agent)))
            .apply_if(layer, |query, layer| query.filter(Column::Layer.eq(layer)))
            .apply_if(tag, |query, tag| query.filter(Expr::cust_with_values("$1 = ANY(tags)", [tag])))
            .apply_if(source, |query, source| query.filter(Column::Source.eq(source)))
            .apply_if(pinned, |query, pinned| query.filter(Column::Pinned.eq(pinned)))
            .apply_if(page.after, |query, id| query.filter(Expr::cust_with_values(AFTER, [self.id().0, id.0])));
        Ok(page.of(memories.limit(page.rows()).all(&self.db()).await?, |memory| memory.id))
    }

    /// `None` if it has been deleted.
    pub async fn memory(&self, id: MemoryId) -> Result<Option<Memory>> {
        Ok(self.memories_by_id(vec![id]).await?.pop().filter(|memory| memory.status != Status::Deleted))
    }

    /// Whatever their status.
    pub async fn memories_by_id(&self, ids: Vec<MemoryId>) -> Result<Vec<Memory>> {
        Ok(self.memories_as_said().filter(Column::Id.eq_any(ids)).all(&self.db()).await?)
    }

    pub async fn batch_memories(&self, batch: BatchId) -> Result<Vec<Memory>> {
        let memories = self.memories_as_said().filter(Column::BatchId.eq(batch));
        Ok(memories.filter(Column::Status.ne(Status::Deleted)).all(&self.db()).await?)
    }

    /// Each memory's own sources, then those of the repeats that were merged into it.
    pub async fn citations(&self, memories: Vec<MemoryId>) -> Result<Citations> {
        let user = self.id();
        let rows: Vec<Citation> = self
            .query(raw_sql!(
                Postgres,
                "SELECT cited.survivor AS memory_id, message_id, external_id, quote
                 FROM (SELECT id AS survivor, id FROM unnest({memories}) id
                       UNION ALL
                       SELECT merged_into, id FROM memories WHERE merged_into = ANY({memories}) AND status = 'merged') cited
                 JOIN quotes ON quotes.memory_id = cited.id
                 WHERE user_id = {user}
                 ORDER BY cited.survivor <> cited.id, rank, said_at, ordinal"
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
    /// Stores claims as memories, and gives how many. One that a person has overridden is dropped, as is one whose
    /// message has been edited or deleted since.
    pub async fn insert_claims(&self, batch: BatchId, engine: &str, claims: Vec<Claim>) -> Result<usize> {
        let claims = self.without_overridden(claims).await?;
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

        if let Some(labels) = self.labels(batch).await? {
            memories.iter_mut().for_each(|memory| labels.put_on(memory));
        }
        let count = memories.len();
        if count == 0 {
            self.owe_summaries_of(batch).await?;
        }
        self.insert::<Entity>(memories).await?;
        self.insert::<memory_source::Entity>(sources).await?;
        Ok(count)
    }

    fn new_memory(&self, claim: Claim, message: &Message, engine: &str) -> Memory {
        let mut memory = Memory {
            conversation_id: Some(message.conversation_id),
            agent: message.agent.clone(),
            subject: claim.subject,
            layer: claim.layer,
            kind: claim.kind,
            importance: claim.importance,
            essential: claim.essential,
            confidence: claim.confidence,
            ordinal: message.ordinal,
            day: message.day,
            by_owner: message.by_owner,
            reading: claim.reading,
            engine: engine.to_owned(),
            seq: self.seq(),
            ..Memory::new(self.id(), message.batch_id, claim.content, message.said_at, message.zone)
        };
        memory.set_occurred(claim.occurred, message.zone);
        memory
    }
}

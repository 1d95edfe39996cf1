//! The record of each accepted post.

use nightjar_core::TranscriptId;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use crate::{
    Page, PageRequest, Result, TenantScope, Transcript, UserScope, UserTx,
    entity::transcript::{Column, Entity},
};

impl TenantScope {
    /// One of this tenant's transcripts, with its user.
    pub async fn transcript(&self, id: TranscriptId) -> Result<Option<(UserScope, Transcript)>> {
        let Some(transcript) = Entity::find_by_id(id).one(&self.db).await? else { return Ok(None) };
        Ok(self.user(transcript.user_id).await?.map(|user| (user, transcript)))
    }
}

impl UserScope {
    /// Newest first.
    pub async fn transcripts(&self, page: PageRequest<TranscriptId>) -> Result<Page<Transcript, TranscriptId>> {
        let own = Entity::find().filter(Column::UserId.eq(self.id()));
        let newest = own.apply_if(page.after, |query, id| query.filter(Column::Id.lt(id))).order_by_desc(Column::Id);
        Ok(page.of(newest.limit(page.rows()).all(&self.db()).await?, |transcript| transcript.id))
    }

    pub async fn transcript_with_key(&self, idempotency_key: &str) -> Result<Option<Transcript>> {
        let own = Entity::find().filter(Column::UserId.eq(self.id()));
        Ok(own.filter(Column::IdempotencyKey.eq(idempotency_key)).one(&self.db()).await?)
    }
}

impl UserTx {
    pub async fn insert_transcript(&self, transcript: Transcript) -> Result<()> {
        self.insert::<Entity>(vec![transcript]).await
    }
}

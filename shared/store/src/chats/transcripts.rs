//! The record of each accepted post.

use nightjar_core::{ConversationId, MessageId, TranscriptId};
use sea_orm::{ColumnTrait, EntityTrait, FromQueryResult, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use crate::{
    Db, Page, PageRequest, Result, StoreError, TenantScope, Transcript, UserScope, UserTx, Viewer, sql,
    tables::transcript::{Column, Table},
};

/// Where a post's last message is.
#[derive(Debug, FromQueryResult)]
pub struct PostEnd {
    pub conversation_id: ConversationId,
    pub agent: Option<String>,
}

impl TenantScope {
    /// One of this tenant's transcripts, with its user.
    pub async fn transcript(&self, id: TranscriptId) -> Result<Option<(UserScope, Transcript)>> {
        let Some(transcript) = Table::find_by_id(id).one(&self.db()).await? else { return Ok(None) };
        Ok(self.user(transcript.user_id).await?.map(|user| (user, transcript)))
    }
}

impl UserScope {
    /// Newest first.
    pub async fn transcripts(&self, page: PageRequest<TranscriptId>) -> Result<Page<Transcript, TranscriptId>> {
        let own = Table::find().filter(Column::UserId.eq(self.id()));
        let newest = own.apply_if(page.after, |query, id| query.filter(Column::Id.lt(id))).order_by_desc(Column::Id);
        Ok(page.of(newest.limit(page.rows()).all(&self.db()).await?, |transcript| transcript.id))
    }

    pub async fn end_of_latest_post(&self) -> Result<Option<PostEnd>> {
        let end = sql!(
            "SELECT conversation_id, agent FROM messages
             WHERE batch_id = (SELECT batches[cardinality(batches)] FROM transcripts
                               WHERE user_id = $user ORDER BY id DESC LIMIT 1)
             LIMIT 1"
        );
        self.query_opt(end).await
    }

    /// A key is unique among all of the user's posts, so this fails if another agent has used it.
    pub async fn transcript_with_key(&self, idempotency_key: &str) -> Result<Option<Transcript>> {
        let own = Table::find().filter(Column::UserId.eq(self.id()));
        let keyed = own.filter(Column::IdempotencyKey.eq(idempotency_key));
        let Some(earlier) = keyed.clone().one(&self.as_owner().db()).await? else { return Ok(None) };
        if *self.viewer() != Viewer::Owner && keyed.one(&self.db()).await?.is_none() {
            return Err(StoreError::Forbidden("another agent has used this `Idempotency-Key`".to_owned()));
        }
        Ok(Some(earlier))
    }
}

impl UserTx {
    /// Removes the record of a post. Gives the live messages that it added, in their latest revisions.
    pub async fn delete_transcript(&self, id: TranscriptId) -> Result<Vec<MessageId>> {
        self.values(sql!(
            "WITH deleted AS (DELETE FROM transcripts WHERE user_id = $user AND id = {id} RETURNING batches),
             own AS (
                 SELECT unnest(batches) AS batch_id FROM deleted
                 EXCEPT SELECT unnest(batches) FROM transcripts WHERE user_id = $user AND id < {id}
             )
             SELECT latest.id FROM own JOIN messages added USING (batch_id)
             JOIN messages latest USING (conversation_id, position)
             WHERE added.revision = 1 AND latest.state = 'live'"
        ))
        .await
    }

    pub async fn insert_transcript(&self, transcript: Transcript) -> Result<()> {
        self.insert::<Table>(vec![transcript]).await
    }
}

//! The messages in which the owner asked for something to be forgotten, and the memories that those keep hidden.
//!
//! What a request hid names it by its message's ordinal, which neither a revision nor an import changes.

use nightjar_core::{BatchId, ForgetRequestId, Timestamp, clock};
use sea_orm::FromQueryResult;

use crate::{Db, HiddenMemory, Message, Page, PageRequest, Result, UserScope, UserTx, sql};

/// How many turns after a request may still be the reply to it.
pub const REPLY_TURNS: i32 = 8;

#[derive(Debug, Clone, FromQueryResult)]
pub struct ForgetRequest {
    pub request_id: ForgetRequestId,
    pub undone_at: Option<Timestamp>,
    /// It may have been deleted since.
    #[sea_orm(nested)]
    pub message: Message,
}

impl UserScope {
    /// Oldest first.
    pub async fn forget_requests(
        &self,
        page: PageRequest<ForgetRequestId>,
    ) -> Result<Page<ForgetRequest, ForgetRequestId>> {
        let requests = self.requests_from(page.after, None, page.rows() as i64).await?;
        Ok(page.of(requests, |request| request.request_id))
    }

    pub async fn forget_request(&self, id: ForgetRequestId) -> Result<Option<ForgetRequest>> {
        Ok(self.requests_from(None, Some(id), 1).await?.pop())
    }

    /// The messages of the standing requests that were said after some of this batch, or that it may reply to.
    pub async fn requests_bearing_on(&self, batch: BatchId) -> Result<Vec<Message>> {
        self.query(sql!(
            "SELECT asking.* FROM forget_requests request JOIN messages asking USING (conversation_id, position)
             WHERE request.user_id = $user AND undone_at IS NULL AND state <> 'replaced' AND EXISTS (
                 SELECT FROM messages said WHERE said.batch_id = {batch} AND (
                     (said.said_at, said.ordinal) <= (asking.said_at, asking.ordinal)
                     OR said.conversation_id = asking.conversation_id
                       AND said.position <= asking.position + {REPLY_TURNS}
                 )
             )
             ORDER BY said_at, ordinal"
        ))
        .await
    }

    /// The messages in which these requests hide something, as they were said.
    pub async fn messages_hidden_by(&self, requests: Vec<i64>) -> Result<Vec<Message>> {
        self.query(sql!(
            "SELECT * FROM messages WHERE user_id = $user AND cuts IS NOT NULL AND EXISTS (
                 SELECT FROM jsonb_array_elements(cuts -> 'hidden') part
                 WHERE CAST(part ->> 'request' AS bigint) = ANY({requests})
             )
             ORDER BY said_at, ordinal"
        ))
        .await
    }

    async fn requests_from(
        &self,
        after: Option<ForgetRequestId>,
        only: Option<ForgetRequestId>,
        rows: i64,
    ) -> Result<Vec<ForgetRequest>> {
        self.query(sql!(
            "SELECT request.id AS request_id, undone_at, asking.*
             FROM forget_requests request JOIN messages asking USING (conversation_id, position)
             WHERE request.user_id = $user AND asking.user_id = $user AND state <> 'replaced'
               AND ({after} IS NULL OR request.id > {after}) AND ({only} IS NULL OR request.id = {only})
             ORDER BY request.id LIMIT {rows}"
        ))
        .await
    }
}

impl UserTx {
    /// Records that a message holds a request, and tells whether that stands: one that was undone stays so.
    pub async fn note_forget_request(&self, asking: &Message) -> Result<bool> {
        let (id, &Message { conversation_id, position, .. }) = (ForgetRequestId::generate(), asking);
        let note = sql!(
            "INSERT INTO forget_requests AS request (id, user_id, conversation_id, position)
             VALUES ({id}, $user, {conversation_id}, {position})
             ON CONFLICT (conversation_id, position) DO UPDATE SET undone_at = NULL WHERE request.undone_at IS NULL"
        );
        Ok(self.affected(note).await? == 1)
    }

    /// Marks a request as undone, and gives the memories that nothing hides any more. The caller stores them again.
    pub async fn release_memories(&self, request: &ForgetRequest) -> Result<Vec<HiddenMemory>> {
        let (ordinal, now) = (request.message.ordinal, clock::now());
        let (mut released, only) = (self.as_owner().hidden_memories().await?, vec![ordinal]);
        released.retain(|hidden| hidden.requests == only);
        self.execute(sql!(
            "WITH request AS (
                 UPDATE forget_requests SET undone_at = coalesce(undone_at, {now}) WHERE user_id = $user
                   AND id = {request.request_id}
             ), released AS (
                 DELETE FROM hidden_memories WHERE user_id = $user AND requests = {only}
             )
             UPDATE hidden_memories SET requests = array_remove(requests, {ordinal})
             WHERE user_id = $user AND requests <> {only}"
        ))
        .await?;
        Ok(released)
    }
}

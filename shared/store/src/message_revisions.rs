//! Storing messages again with the same words, and another owner, time or zone.

use nightjar_core::{BatchId, MessageId};
use sea_orm::raw_sql;

use crate::{Message, MessageState, Result, UserScope, UserTx, entity::message::Entity};

impl UserScope {
    /// The live messages of these batches of one conversation, in its order.
    pub async fn messages_of_batches(&self, batches: Vec<BatchId>) -> Result<Vec<Message>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT * FROM messages
             WHERE user_id = {user} AND batch_id = ANY({batches}) AND state = 'live' ORDER BY position"
        ))
        .await
    }
}

impl UserTx {
    /// Puts each message in the place of the earlier one. What the engines made of that one is retracted, and what a
    /// person has corrected, pinned or deleted stays so.
    pub async fn revise_messages(&self, revisions: Vec<(MessageId, Message)>) -> Result<()> {
        let (user, seq) = (self.id(), self.seq());
        let (earlier, revised): (Vec<_>, Vec<_>) = revisions.into_iter().unzip();
        self.require_own_messages(&earlier).await?;
        let (ids, times, days, by_owner): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
            revised.iter().map(|new| (new.id, new.said_at, new.day, new.by_owner)).collect();
        let carry_over = raw_sql!(
            Postgres,
            "WITH moved AS (
                 SELECT revised.*, message.said_at AS was_at, message.ordinal, message.fingerprint
                 FROM unnest({earlier}, {ids}, {times}, {days}, {by_owner}) revised (earlier, id, said_at, day, by_owner)
                 JOIN messages message ON message.user_id = {user} AND message.id = earlier
             ), source AS (
                 UPDATE memory_sources SET message_id = moved.id FROM moved
                 WHERE user_id = {user} AND message_id = earlier
                   AND (rank > 0 OR (SELECT by_hand OR status = 'deleted' FROM memories WHERE id = memory_id))
             ), memory AS (
                 UPDATE memories
                 SET (said_at, day, by_owner, seq) = (moved.said_at, moved.day, moved.by_owner, {seq}),
                     valid_from = CASE valid_from WHEN was_at THEN moved.said_at ELSE valid_from END
                 FROM moved
                 WHERE user_id = {user} AND memories.said_at = was_at AND memories.ordinal = moved.ordinal
                   AND conversation_id IS NOT NULL AND (by_hand OR status = 'deleted')
             ), overridden AS (
                 INSERT INTO overridden_claims (user_id, fingerprint, said_at, places)
                 SELECT user_id, fingerprint, moved.said_at, places
                 FROM overridden_claims claim JOIN moved USING (fingerprint)
                 WHERE user_id = {user} AND claim.said_at = was_at AND moved.said_at <> was_at
             )
             UPDATE observations SET (message_id, said_at, day) = (moved.id, moved.said_at, moved.day) FROM moved
             WHERE user_id = {user} AND message_id = earlier
               AND (value = '' OR (moved.by_owner AND (SELECT by_hand FROM memories WHERE id = memory_id)))"
        );
        self.execute(carry_over).await?;
        self.retract_messages(earlier, MessageState::Replaced).await?;
        self.insert::<Entity>(revised.into_iter().map(|message| Message { seq, ..message }).collect()).await
    }
}

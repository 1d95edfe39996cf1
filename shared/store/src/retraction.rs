//! Taking messages back, with all that rested on them.

use nightjar_core::{MemoryId, MessageId, RecordId};
use sea_orm::raw_sql;

use crate::{Memory, MessageState, Result, UserTx};

impl UserTx {
    /// Clears these messages' text, and retracts the memories that they gave.
    pub async fn retract_messages(&self, messages: Vec<MessageId>, state: MessageState) -> Result<()> {
        if messages.is_empty() {
            return Ok(());
        }
        let (user, seq) = (self.id(), self.seq());
        self.execute(raw_sql!(
            Postgres,
            "UPDATE messages SET state = {state}, content = '', seq = {seq}
             WHERE user_id = {user} AND id = ANY({messages}) AND state = 'live'"
        ))
        .await?;
        let retracted: Vec<Memory> = self
            .query(raw_sql!(
                Postgres,
                "WITH source AS (
                     DELETE FROM memory_sources WHERE user_id = {user} AND message_id = ANY({messages})
                     RETURNING memory_id, rank
                 )
                 UPDATE memories SET status = 'deleted', content = '', reading = jsonb_build_object(), seq = {seq}
                 WHERE id IN (SELECT memory_id FROM source WHERE rank = 0) AND NOT by_hand
                 RETURNING *"
            ))
            .await?;
        self.owe_summaries(retracted.iter().map(|memory| memory.day).collect()).await?;

        let memories: Vec<MemoryId> = retracted.iter().map(|memory| memory.id).collect();
        let records = messages.into_iter().map(RecordId::from).chain(memories.into_iter().map(RecordId::from));
        self.remove_vectors(records.collect()).await
    }
}

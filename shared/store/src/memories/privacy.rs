//! Making words that every agent saw private to one.

use nightjar_core::{MemoryId, MessageId};

use crate::{Db, Memory, Result, UserScope, UserTx, sql};

impl UserScope {
    /// The public memories whose quotes show the words that make these memories' claims.
    pub async fn public_quoters_of(&self, memories: Vec<MemoryId>) -> Result<Vec<Memory>> {
        self.query(sql!(
            "SELECT * FROM memories WHERE user_id = $user AND agent IS NULL AND status <> 'deleted' AND id IN (
                 SELECT other.memory_id FROM memory_sources own JOIN memory_sources other USING (user_id, message_id)
                 WHERE own.memory_id = ANY({memories}) AND own.rank = 0 AND own.quote <> '' AND other.quote <> ''
                   AND (strpos(other.quote, own.quote) > 0 OR strpos(own.quote, other.quote) > 0))"
        ))
        .await
    }
}

impl UserTx {
    /// Gives an agent those of these messages that have none, with the signs in them. Their summaries and episodes are
    /// written again.
    pub async fn make_messages_private(&self, messages: Vec<MessageId>, agent: &str) -> Result<()> {
        self.execute(sql!(
            "WITH moved AS (
                 UPDATE messages SET agent = {agent}, seq = $seq
                 WHERE user_id = $user AND id = ANY({messages}) AND agent IS NULL RETURNING id
             )
             UPDATE observations SET agent = {agent} WHERE user_id = $user AND message_id IN (SELECT id FROM moved)"
        ))
        .await?;
        self.invalidate_summaries_of(messages).await
    }
}

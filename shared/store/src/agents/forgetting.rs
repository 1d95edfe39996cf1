//! Taking a user's words out of their turns. What was said in a turn is in `messages`, and is no concern here.

use nightjar_core::{ConversationId, MessageId, TurnId};

use crate::{AgentTurn, Db, Result, UserScope, UserTx, sql};

impl UserScope {
    /// The turns that hold words themselves: an input that is not yet a message, or a rating.
    pub async fn turns_with_texts(&self) -> Result<Vec<AgentTurn>> {
        self.query(sql!("SELECT * FROM turns WHERE user_id = $user AND (input IS NOT NULL OR rating IS NOT NULL)"))
            .await
    }
}

impl UserTx {
    /// Clears the prompts, replies, arguments and outputs in one agent's turns, or with `None` in all. Any of them may
    /// quote or reword what is being forgotten. A call that has yet to run keeps its arguments until it has.
    pub async fn forget_steps(&self, agent: Option<&str>) -> Result<()> {
        let agent = agent.map(str::to_owned);
        self.execute(sql!(
            "WITH turn AS (SELECT id, status FROM turns WHERE user_id = $user AND agent = coalesce({agent}, agent)),
             warned AS (
                 UPDATE turns SET forgettings = forgettings + 1 WHERE id IN (SELECT id FROM turn WHERE status = 'running')
             ), cleared AS (
                 UPDATE turn_steps SET prompt = NULL, reply = NULL, rejection = left(rejection, 0) FROM turn
                 WHERE user_id = $user AND turn_id = turn.id AND (reply IS NOT NULL OR prompt IS NOT NULL)
             )
             UPDATE tool_calls SET args = jsonb_build_object(), output = NULL FROM turn
             WHERE user_id = $user AND turn_id = turn.id AND (args <> jsonb_build_object() OR output IS NOT NULL)
               AND (has_acted OR ok IS NOT NULL OR status <> 'running')"
        ))
        .await
    }

    /// Clears the comment and the words of each rating that is about one of these messages.
    pub async fn forget_ratings_of(&self, messages: Vec<MessageId>) -> Result<()> {
        self.execute(sql!(
            "UPDATE turns SET rating = rating - 'comment' - 'words'
             WHERE user_id = $user AND rating IS NOT NULL AND (message_id = ANY({messages})
                 OR EXISTS (SELECT FROM turn_steps WHERE turn_id = turns.id AND message_ids && {messages}))"
        ))
        .await
    }

    pub async fn set_turn_input(&self, id: TurnId, input: Option<String>) -> Result<()> {
        self.execute(sql!("UPDATE turns SET input = {input} WHERE user_id = $user AND id = {id}")).await
    }

    /// Deletes those of a conversation's turns that the viewer sees. The job of one that is unfinished then ends.
    pub async fn delete_turns(&self, conversation: ConversationId) -> Result<()> {
        let agent = self.viewer().agent().map(str::to_owned);
        self.execute(sql!(
            "DELETE FROM turns
             WHERE user_id = $user AND conversation_id = {conversation} AND agent = coalesce({agent}, agent)"
        ))
        .await
    }
}

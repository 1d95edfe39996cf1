//! An agent's turn is a row and a job. They start together, and the row ends when the job does.

use nightjar_core::{ConversationId, TurnId, clock};
use nightjar_store::{AgentTurn, Conversation, Db, Result, TurnCause, TurnStatus, sql};

use crate::{
    Tx,
    tasks::{Agent, Event},
};

/// No further turn is started while this many of a user's are unfinished.
pub const MAX_OPEN_TURNS: u64 = 100;

#[derive(Debug, Clone)]
pub struct NewTurn {
    pub agent: String,
    /// The default has the agent's name.
    pub conversation: Option<String>,
    pub cause: TurnCause,
    pub input: String,
    /// The caller's key for its request, and a hash of that request.
    pub idempotency: Option<(String, Vec<u8>)>,
}

impl Tx {
    /// Queues a turn behind the others of its conversation. `None` if the tenant has not defined the agent.
    pub async fn start_turn(&mut self, new: NewTurn) -> Result<Option<AgentTurn>> {
        let NewTurn { agent, conversation, cause, input, idempotency } = new;
        if self.agent_definition(&agent).await?.is_none() {
            return Ok(None);
        }
        let conversation = conversation.unwrap_or_else(|| agent.clone());
        let (id, conversation_id) = (TurnId::generate(), self.find_or_start(&conversation, &agent).await?);
        let (idempotency_key, request_hash) = idempotency.unzip();
        let turn = AgentTurn {
            id,
            agent,
            conversation_id,
            conversation,
            cause,
            status: TurnStatus::Queued,
            input: Some(input),
            message_id: None,
            error: None,
            rating: None,
            job_id: self.enqueue(Agent::Turn { turn: id, conversation: conversation_id }),
            idempotency_key,
            request_hash,
            forgettings: 0,
            seq: self.seq(),
            created_at: clock::now(),
            finished_at: None,
        };
        self.insert_turn(&turn).await?;
        Ok(Some(turn))
    }

    /// Ends a turn and tells the webhooks. With an error it has failed.
    pub async fn end_turn(&mut self, turn_id: TurnId, error: Option<String>) -> Result<()> {
        let event = if error.is_some() { Event::TurnFailed { turn_id } } else { Event::TurnDone { turn_id } };
        if self.close_turn(turn_id, error, clock::now()).await? { self.announce(event).await } else { Ok(()) }
    }

    /// Fails the turns whose jobs are dead or cancelled.
    pub(crate) async fn end_abandoned_turns(&mut self) -> Result<()> {
        let abandoned = sql!(
            "SELECT turns.id, CASE state WHEN 'dead' THEN jobs.error END FROM turns JOIN jobs ON jobs.id = job_id
             WHERE turns.user_id = $user AND turns.finished_at IS NULL AND state IN ('dead', 'cancelled')"
        );
        for (turn, error) in self.values::<(TurnId, Option<String>)>(abandoned).await? {
            self.end_turn(turn, Some(error.unwrap_or_else(|| "its job was cancelled".to_owned()))).await?;
        }
        Ok(())
    }

    async fn find_or_start(&self, name: &str, agent: &str) -> Result<ConversationId> {
        // A name is the user's, so several agents may speak under it.
        if let Some(found) = self.as_owner().conversation_named(name).await? {
            return Ok(found.id);
        }
        let new = Conversation::empty(self.id(), Some(name.to_owned()), Some(agent.to_owned()));
        let id = new.id;
        self.save_conversation(new).await?;
        Ok(id)
    }
}

//! Starting a turn, and reading what has come of it.

use std::time::Duration;

use nightjar_core::TurnId;
use nightjar_protocol::{
    AgentTurn, ChatRequest, JobState, List, Paging, TurnCause, TurnQuery, TurnStep, Wait, check_name,
};
use nightjar_queue::{MAX_OPEN_TURNS, NewTurn, Tx};
use nightjar_store::{self as store, TurnFilter, TurnRecord, UserScope};
use nightjar_transcript::redact;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::definitions::{check_length, undefined};
use crate::{
    access::{Reader, Writer},
    admission::Backlog,
    error::{Error, Result},
};

const MAX_MESSAGE_CHARS: usize = 32_000;
const BUSY_PAUSE: Duration = Duration::from_secs(5);

impl Writer {
    /// Returns once the turn is queued, or with `wait` once it has ended. A repeat of a request that has an idempotency
    /// key gets the first one's turn.
    pub async fn chat(&self, request: ChatRequest, idempotency_key: Option<String>, wait: Wait) -> Result<AgentTurn> {
        let ChatRequest { agent, message, conversation } = request;
        let writer = self.acting_as(agent.as_deref())?;
        self.caller.service.chat_llm()?;
        let agent = writer.caller.viewer().agent().ok_or_else(|| Error::invalid("`agent` is missing"))?.to_owned();
        let input = checked_message(&message)?;
        for (field, name) in [("conversation", &conversation), ("Idempotency-Key", &idempotency_key)] {
            name.iter().try_for_each(|name| check_name(field, name))?;
        }
        wait.duration()?;
        self.caller.admit(Backlog::Live { user: &self.name }).await?;

        let idempotency =
            idempotency_key.map(|key| (key, Sha256::digest(json!([conversation, input]).to_string()).to_vec()));
        let new = NewTurn { agent, conversation, cause: TurnCause::Message, input, idempotency };
        let id = start_once(writer.begin().await?, new).await?;
        writer.turn(id, wait).await
    }
}

async fn start_once(mut tx: Tx, new: NewTurn) -> Result<TurnId> {
    if let Some((key, hash)) = &new.idempotency
        && let Some(earlier) = tx.turn_with_key(&new.agent, key).await?
    {
        let reused = || Error::invalid("this `Idempotency-Key` was used before, with another body");
        return (earlier.request_hash.as_ref() == Some(hash)).then_some(earlier.id).ok_or_else(reused);
    }
    if tx.open_turns().await? >= MAX_OPEN_TURNS {
        return Err(Error::busy(format!("{MAX_OPEN_TURNS} of this user's turns are unfinished"), BUSY_PAUSE));
    }
    let missing = undefined(&new.agent);
    let turn = tx.start_turn(new).await?.ok_or(missing)?;
    tx.commit().await?;
    Ok(turn.id)
}

/// A user's message as it is stored and shown to the model: with `\n` for its line ends, and without secrets.
pub fn checked_message(message: &str) -> Result<String> {
    if message.trim().is_empty() {
        return Err(Error::invalid("`message` must not be empty"));
    }
    check_length("message", message, MAX_MESSAGE_CHARS)?;
    Ok(redact(&message.replace("\r\n", "\n")).into_owned())
}

impl Reader {
    pub async fn turn(&self, id: TurnId, wait: Wait) -> Result<AgentTurn> {
        let poll = || self.stored_turn(id);
        let (user, turn) = self.caller.wait_for(wait, poll, |(_, turn)| turn.status.is_final()).await?;
        self.show_turns(&user, vec![turn]).await?.pop().ok_or_else(|| missing(id))
    }

    pub async fn turns(&self, query: TurnQuery, paging: &Paging) -> Result<List<AgentTurn>> {
        let (TurnQuery { conversation, after, newest_first }, page) = (query, paging.request()?);
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        let mut filter = TurnFilter { conversation: None, after, newest_first };
        if let Some(name) = &conversation {
            // An agent does not see another's conversation until its first turn there has begun.
            let Some(named) = user.as_owner().conversation_named(name).await? else { return Ok(List::default()) };
            filter.conversation = Some(named.id);
        }
        let page = user.turns(filter, page).await?;
        Ok(List::new(self.show_turns(&user, page.items).await?, page.next))
    }

    /// Each call of the model, with its prompt. It needs an admin.
    pub async fn turn_steps(&self, id: TurnId) -> Result<Vec<TurnStep>> {
        self.caller.admin()?;
        let (user, turn) = self.stored_turn(id).await?;
        Ok(user.turn_records(vec![turn], true).await?.into_iter().flat_map(|record| record.steps).collect())
    }

    pub(super) async fn stored_turn(&self, id: TurnId) -> Result<(UserScope, store::AgentTurn)> {
        let user = self.find().await?.ok_or_else(|| missing(id))?;
        let turn = user.turn(id).await?.ok_or_else(|| missing(id))?;
        Ok((user, turn))
    }

    async fn show_turns(&self, user: &UserScope, turns: Vec<store::AgentTurn>) -> Result<Vec<AgentTurn>> {
        let open = turns.iter().filter(|turn| !turn.status.is_final()).map(|turn| turn.job_id).collect();
        let mut held_up = self.caller.ledger().jobs_by_id(self.caller.grant.tenant, open).await?;
        held_up.retain(|job| matches!(job.state, JobState::Snoozed | JobState::Retrying));
        let show = |TurnRecord { turn, input, steps, .. }| {
            let waiting_for = held_up.iter().find(|job| job.id == turn.job_id).and_then(|job| job.error.clone());
            let (messages, tool_calls): (Vec<_>, Vec<_>) =
                steps.into_iter().map(|step: TurnStep| (step.messages, step.tool_calls)).unzip();
            AgentTurn {
                id: turn.id,
                status: turn.status,
                agent: turn.agent,
                conversation: turn.conversation,
                cause: turn.cause,
                input,
                messages: messages.into_iter().flatten().filter(|text| !text.is_empty()).collect(),
                tool_calls: tool_calls.concat(),
                error: turn.error.or(waiting_for),
                rating: turn.rating,
                job: turn.job_id,
                created_at: turn.created_at,
                finished_at: turn.finished_at,
            }
        };
        Ok(user.turn_records(turns, false).await?.into_iter().map(show).collect())
    }
}

pub(super) fn missing(id: TurnId) -> Error {
    Error::not_found(format_args!("turn {id}"))
}

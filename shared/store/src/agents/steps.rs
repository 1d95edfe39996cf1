//! What happened in a turn: each call of the model, and the tool calls that it asked for.

use std::collections::HashMap;

use nightjar_core::{MessageId, Role, Timestamp, TurnId};
use sea_orm::{FromJsonQueryResult, FromQueryResult};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::{AgentTurn, Db, Result, Store, UserScope, UserTx, sql};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PromptMessage {
    pub role: Role,
    pub content: String,
}

/// What a tool gave back to the model.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolResult {
    pub ok: bool,
    /// The tool's output, or else its error. It is empty once the user has had something forgotten or deleted.
    pub output: String,
}

/// A call of a tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolUse {
    pub name: String,
    /// They are empty once the user has had something forgotten or deleted.
    #[schema(value_type = Object)]
    pub args: Map<String, Value>,
    /// Null until the tool has run.
    pub result: Option<ToolResult>,
}

/// One call of the model.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct TurnStep {
    /// From 1.
    pub number: i32,
    pub model: String,
    /// Exactly what the model was sent. It is empty once the user has had something forgotten or deleted, and after as
    /// long as jobs are kept.
    pub prompt: Vec<PromptMessage>,
    /// Exactly what the model replied. It is null once the user has had something forgotten or deleted.
    pub reply: Option<String>,
    /// What was wrong with the reply, if it could not be used.
    pub rejection: Option<String>,
    /// The texts that it sent. One that has been forgotten or deleted is empty.
    pub messages: Vec<String>,
    pub tool_calls: Vec<ToolUse>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

/// A turn with all that has happened in it.
#[derive(Debug, Clone)]
pub struct TurnRecord {
    pub turn: AgentTurn,
    /// Less what has been forgotten.
    pub input: String,
    pub steps: Vec<TurnStep>,
    /// Those of the conversation's messages that are this turn's.
    pub message_ids: Vec<MessageId>,
}

/// Names one tool call.
#[derive(Debug, Clone, Copy)]
pub struct CallId {
    pub turn: TurnId,
    pub step: i32,
    /// Among its step's calls, from 0.
    pub place: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
struct Prompt(Vec<PromptMessage>);

#[derive(FromQueryResult)]
pub(crate) struct StepRow {
    turn_id: TurnId,
    number: i32,
    model: String,
    prompt: Option<Prompt>,
    reply: Option<String>,
    rejection: Option<String>,
    message_ids: Vec<MessageId>,
    created_at: Timestamp,
}

#[derive(FromQueryResult)]
struct CallRow {
    turn_id: TurnId,
    step: i32,
    name: String,
    args: Value,
    ok: Option<bool>,
    output: Option<String>,
}

impl From<&CallRow> for ToolUse {
    fn from(row: &CallRow) -> Self {
        let result = row.ok.map(|ok| ToolResult { ok, output: row.output.clone().unwrap_or_default() });
        Self { name: row.name.clone(), args: row.args.as_object().cloned().unwrap_or_default(), result }
    }
}

impl UserScope {
    /// Prompts are large, so they are read only `with_prompts`.
    pub async fn turn_records(&self, turns: Vec<AgentTurn>, with_prompts: bool) -> Result<Vec<TurnRecord>> {
        let ids: Vec<_> = turns.iter().map(|turn| turn.id).collect();
        let steps = sql!(
            "SELECT turn_id, number, model, CASE WHEN {with_prompts} THEN prompt END AS prompt, reply, rejection,
                    message_ids, created_at
             FROM turn_steps WHERE user_id = $user AND turn_id = ANY({ids}) ORDER BY number"
        );
        let mut steps = self.query::<StepRow>(steps).await?;
        let calls = sql!("SELECT * FROM tool_calls WHERE user_id = $user AND turn_id = ANY({ids}) ORDER BY place");
        let calls = self.query::<CallRow>(calls).await?;
        let sent = steps.iter().flat_map(|step| &step.message_ids).copied();
        let messages = self.messages_by_id(turns.iter().filter_map(|turn| turn.message_id).chain(sent).collect());
        let texts: HashMap<_, _> = messages.await?.into_iter().map(|message| (message.id, message.content)).collect();
        let text = |id: &MessageId| texts.get(id).cloned().unwrap_or_default();

        let step = |row: StepRow| TurnStep {
            number: row.number,
            model: row.model,
            prompt: row.prompt.map(|prompt| prompt.0).unwrap_or_default(),
            reply: row.reply,
            rejection: row.rejection,
            messages: row.message_ids.iter().map(text).collect(),
            tool_calls: (calls.iter().filter(|call| (call.turn_id, call.step) == (row.turn_id, row.number)))
                .map(ToolUse::from)
                .collect(),
            created_at: row.created_at,
        };
        let record = |turn: AgentTurn| {
            let own: Vec<_> = steps.extract_if(.., |step| step.turn_id == turn.id).collect();
            let sent = own.iter().flat_map(|step| &step.message_ids).copied();
            TurnRecord {
                input: turn.input.clone().or(turn.message_id.as_ref().map(text)).unwrap_or_default(),
                message_ids: turn.message_id.into_iter().chain(sent).collect(),
                steps: own.into_iter().map(step).collect(),
                turn,
            }
        };
        Ok(turns.into_iter().map(record).collect())
    }

    pub async fn has_acted(&self, call: CallId) -> Result<bool> {
        self.exists(sql!(
            "SELECT FROM tool_calls
             WHERE user_id = $user AND turn_id = {call.turn} AND step = {call.step} AND place = {call.place} AND has_acted"
        ))
        .await
    }
}

impl UserTx {
    /// Stores a step whose texts are these messages, and the calls that it asks for.
    pub async fn insert_step(&self, turn: TurnId, step: &TurnStep, messages: Vec<MessageId>) -> Result<()> {
        let (prompt, calls) = (json!(step.prompt), json!(step.tool_calls));
        self.execute(sql!(
            "WITH step AS (
                 INSERT INTO turn_steps VALUES ({turn}, {step.number}, $user, {step.model}, {prompt}, {step.reply},
                                                {step.rejection}, {messages}, {step.created_at})
             )
             INSERT INTO tool_calls (turn_id, step, place, user_id, name, args, has_acted)
             SELECT {turn}, {step.number}, nth - 1, $user, asked ->> 'name', asked -> 'args', false
             FROM jsonb_array_elements({calls}::jsonb) WITH ORDINALITY listed (asked, nth)"
        ))
        .await
    }

    /// Makes this write the call's one effect. False if it has had one, has its result, or its turn is not running.
    pub async fn claim_effect(&self, call: CallId) -> Result<bool> {
        self.exists(sql!(
            "UPDATE tool_calls SET has_acted = true
             WHERE user_id = $user AND turn_id = {call.turn} AND step = {call.step} AND place = {call.place}
               AND NOT has_acted AND ok IS NULL AND (SELECT status = 'running' FROM turns WHERE id = turn_id)
             RETURNING place"
        ))
        .await
    }

    /// Forgetting spares the arguments of a call that has yet to run. If it has cleared the step, they go now.
    pub async fn record_result(&self, call: CallId, result: &ToolResult) -> Result<()> {
        self.execute(sql!(
            "UPDATE tool_calls SET ok = {result.ok}, output = {result.output},
                 args = CASE WHEN reply IS NULL THEN jsonb_build_object() ELSE args END
             FROM turn_steps parent
             WHERE parent.user_id = $user AND parent.turn_id = {call.turn} AND number = {call.step}
               AND tool_calls.turn_id = parent.turn_id AND step = number AND place = {call.place}"
        ))
        .await
    }
}

impl Store {
    /// Drops the prompts of the steps that are older than this many hours.
    pub async fn trim_prompts(&self, hours: u16) -> Result<()> {
        // A locked row is left for the next time, so that this cannot deadlock with a user's write.
        self.execute(sql!(
            "UPDATE turn_steps SET prompt = NULL WHERE (turn_id, number) IN (
                 SELECT turn_id, number FROM turn_steps
                 WHERE prompt IS NOT NULL AND created_at < now() - make_interval(hours => {i32::from(hours)})
                 FOR NO KEY UPDATE SKIP LOCKED
             )"
        ))
        .await
    }
}

//! Token counts, and the prompts and replies that an operator chose to keep.

use chrono::NaiveDate;
use nightjar_core::{DateSpan, Timestamp, UserId, text_enum};
use sea_orm::FromQueryResult;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Db, Page, PageRequest, Result, Store, TenantScope, UserScope, UserTx, sql};

text_enum! {
    pub enum LlmOutcome {
        Answered,
        /// The model wrote something that could not be used.
        BadReply,
        /// The server would not serve the request.
        Refused,
    }
}

/// One call, without its texts.
#[derive(Debug, Clone, FromQueryResult, Serialize, serde::Deserialize, ToSchema)]
pub struct LlmCall {
    pub stage: String,
    /// The name of the prompt.
    pub prompt: String,
    pub model: String,
    pub outcome: LlmOutcome,
    pub prompt_tokens: i64,
    pub reply_tokens: i64,
    pub milliseconds: i64,
}

/// The parts of a call that hold chat text.
#[derive(Debug, Clone, FromQueryResult, Serialize, serde::Deserialize, ToSchema)]
pub struct LlmTexts {
    /// As sent, each with its `role` and `content`.
    pub messages: Value,
    pub reply: Option<String>,
    /// What was wrong with the reply or the request.
    pub error: Option<String>,
}

/// A call whose texts were kept.
#[derive(Debug, Clone, FromQueryResult, Serialize, serde::Deserialize, ToSchema)]
pub struct KeptLlmCall {
    pub id: i64,
    /// Your own id for the user whom it was about.
    pub user: String,
    #[schema(value_type = String, format = DateTime)]
    pub called_at: Timestamp,
    #[sea_orm(nested)]
    #[serde(flatten)]
    pub call: LlmCall,
    #[sea_orm(nested)]
    #[serde(flatten)]
    pub texts: LlmTexts,
}

/// One stage's calls to one model on one day, in UTC. Tokens are as the server reported them.
#[derive(Debug, Clone, FromQueryResult, Serialize, serde::Deserialize, ToSchema)]
pub struct LlmUsage {
    pub day: NaiveDate,
    pub stage: String,
    pub model: String,
    pub calls: i64,
    /// Calls that were refused, or whose reply could not be used.
    pub failures: i64,
    pub prompt_tokens: i64,
    pub reply_tokens: i64,
    pub milliseconds: i64,
}

impl UserScope {
    /// Counts a call, and keeps its texts if they are given. It is no part of the user's history, so it takes no seq.
    pub async fn record_llm_call(&self, call: LlmCall, texts: Option<LlmTexts>) -> Result<()> {
        self.whole_tenant().save_llm_call(call, Some(self.id()), texts).await
    }
}

impl TenantScope {
    /// Counts a call whose texts are not to be kept.
    pub async fn count_llm_call(&self, call: LlmCall) -> Result<()> {
        self.save_llm_call(call, None, None).await
    }

    async fn save_llm_call(&self, call: LlmCall, user: Option<UserId>, texts: Option<LlmTexts>) -> Result<()> {
        let LlmCall { stage, prompt, model, outcome, prompt_tokens, reply_tokens, milliseconds } = call;
        let failures = i64::from(outcome != LlmOutcome::Answered);
        let storable = |text: String| text.replace('\0', "");
        let (messages, reply, error) = texts.map_or((None, None, None), |LlmTexts { messages, reply, error }| {
            (Some(messages.to_string()), reply.map(storable), error.map(storable))
        });
        let record = sql!(
            "WITH kept AS (
                 INSERT INTO llm_calls (user_id, stage, prompt, model, outcome, prompt_tokens, reply_tokens,
                                        milliseconds, messages, reply, error)
                 SELECT id, {stage}, {prompt}, {model}, {outcome}, {prompt_tokens}, {reply_tokens}, {milliseconds},
                        CAST({messages} AS json), {reply}, {error}
                 FROM users WHERE id = {user} AND name IS NOT NULL AND {messages} IS NOT NULL
             )
             INSERT INTO llm_usage AS so_far
             VALUES ({self.id}, CAST(now() AT TIME ZONE 'UTC' AS date), {stage}, {model}, 1, {failures},
                     {prompt_tokens}, {reply_tokens}, {milliseconds})
             ON CONFLICT (tenant_id, day, stage, model) DO UPDATE
             SET calls = so_far.calls + 1, failures = so_far.failures + excluded.failures,
                 prompt_tokens = so_far.prompt_tokens + excluded.prompt_tokens,
                 reply_tokens = so_far.reply_tokens + excluded.reply_tokens,
                 milliseconds = so_far.milliseconds + excluded.milliseconds"
        );
        self.execute(record).await
    }
}

impl UserTx {
    /// Any kept prompt or step of a turn may quote a text that is being deleted, so they all go with it.
    pub async fn forget_llm_calls(&self) -> Result<()> {
        self.execute(sql!("DELETE FROM llm_calls WHERE user_id = $user")).await?;
        self.forget_steps(None).await
    }
}

impl TenantScope {
    /// Newest first.
    pub async fn llm_usage(&self, days: DateSpan) -> Result<Vec<LlmUsage>> {
        let usage = sql!(
            "SELECT * FROM llm_usage WHERE tenant_id = {self.id} AND day BETWEEN {days.start} AND {days.end}
             ORDER BY day DESC, stage, model"
        );
        self.query(usage).await
    }

    /// Newest first, of one user or of all.
    pub async fn llm_calls(&self, user: Option<&str>, page: PageRequest<i64>) -> Result<Page<KeptLlmCall, i64>> {
        let before = page.after.unwrap_or(i64::MAX);
        let calls = sql!(
            "SELECT llm_calls.*, users.name AS user FROM llm_calls JOIN users ON users.id = user_id
             WHERE tenant_id = {self.id} AND users.name = coalesce({user}, users.name) AND llm_calls.id < {before}
             ORDER BY llm_calls.id DESC LIMIT {page.rows()}"
        );
        Ok(page.of(self.query::<KeptLlmCall>(calls).await?, |call| call.id))
    }
}

impl Store {
    /// Removes the prompts and replies that have been kept for a day.
    pub async fn trim_llm_calls(&self) -> Result<()> {
        self.execute(sql!("DELETE FROM llm_calls WHERE called_at < now() - interval '1 day'")).await
    }
}

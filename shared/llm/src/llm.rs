//! Asking a question: one call, and one more if the reply is bad.

use std::{fmt, sync::Arc};

use nightjar_core::JobId;
use nightjar_store::{LlmCall, LlmOutcome, LlmTexts, Store, UserScope};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use tracing::warn;

use crate::{
    Fault, Languages, LlmError, LlmSettings, Prompt, SettingsError, Stage, clip,
    dialect::{Message, Question},
    endpoint::{Completion, Endpoint},
    replies::{Asked, Replies},
    reply::{self, Objection},
};

const CORRECTION: &str = include_str!("correction.md");
/// How much of a bad reply, and of what was wrong with it, is shown back to the model.
const MAX_ECHO_BYTES: usize = 4_000;
const MAX_OBJECTION_BYTES: usize = 600;

/// A process's way to the LLM. Make one, so that its stages share the cap on concurrent calls.
pub struct Llms {
    settings: Arc<LlmSettings>,
    endpoint: Option<Arc<Endpoint>>,
    replies: Arc<Replies>,
}

impl Llms {
    /// Calls nothing.
    pub fn new(settings: &LlmSettings) -> Result<Self, SettingsError> {
        settings.check()?;
        let endpoint = settings.url()?.map(|url| Endpoint::new(url, settings)).transpose()?;
        Ok(Self { settings: Arc::new(settings.clone()), endpoint: endpoint.map(Arc::new), replies: Replies::new() })
    }

    /// For a worker: the replies that it holds for a user's jobs go within seconds of that user's erasure.
    #[must_use]
    pub fn heeding_erasures(self, store: &Store) -> Self {
        if self.endpoint.is_some() {
            self.replies.sweep_with(store.clone());
        }
        self
    }

    /// `None` unless the operator chose this stage.
    pub fn for_stage(&self, stage: Stage) -> Option<Llm> {
        self.llm(stage).filter(|_| self.settings.includes(stage))
    }

    /// `None` unless the operator chose languages for the LLM to extract from.
    pub fn for_languages(&self) -> Option<(Llm, Languages)> {
        self.llm(Stage::Extract).zip(self.settings.languages())
    }

    fn llm(&self, stage: Stage) -> Option<Llm> {
        let (endpoint, model) = (self.endpoint.clone()?, self.settings.model(stage)?.into());
        Some(Llm { settings: self.settings.clone(), endpoint, stage, model, replies: self.replies.clone(), job: None })
    }
}

/// One stage's model. It is cheap to clone.
#[derive(Clone)]
pub struct Llm {
    settings: Arc<LlmSettings>,
    endpoint: Arc<Endpoint>,
    stage: Stage,
    model: Arc<str>,
    replies: Arc<Replies>,
    job: Option<JobId>,
}

impl Llm {
    /// What to store as a record's engine, such as `llm/1 qwen3:8b`. Raise the version when the prompt changes.
    pub fn engine(&self, version: u32) -> String {
        format!("llm/{version} {}", self.model)
    }

    /// For a job that asks several questions. If it is snoozed or retried, it does not pay again for those that were
    /// answered. Otherwise a job that needs more calls than a rate limit allows at once would never finish.
    pub fn for_job(&self, job: JobId) -> Self {
        Self { job: Some(job), ..self.clone() }
    }

    /// Asks about one user's `data`, and counts the tokens against their tenant. Hold no transaction meanwhile.
    ///
    /// `accept` turns the reply into what the caller wants, or says what is wrong with it. Those words go to the model
    /// alone, which gets one more try.
    pub async fn ask<Reply: DeserializeOwned, T>(
        &self,
        user: &UserScope,
        prompt: &Prompt,
        data: &impl Serialize,
        mut accept: impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<T, LlmError> {
        let data = prompt.data_message(data)?;
        let key = self.job.map(|job| Asked { user: user.id(), job, data: data.clone() });
        let known = key.as_ref().and_then(|key| self.replies.get(key));
        if let Some(answer) = known.and_then(|reply| accept(reply::read(&reply).ok()?).ok()) {
            return Ok(answer);
        }
        let (reply, answer) = self.converse(user, prompt, data, &mut accept).await?;
        if let Some(key) = key {
            self.replies.insert(user, key, reply);
        }
        Ok(answer)
    }

    /// The text that was accepted, and what it became.
    async fn converse<Reply: DeserializeOwned, T>(
        &self,
        user: &UserScope,
        prompt: &Prompt,
        data: String,
        accept: &mut impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(String, T), LlmError> {
        let mut question = Question {
            model: &self.model,
            messages: vec![Message::System(prompt.system_message()), Message::User(data)],
            name: prompt.name,
            schema: serde_json::from_str(prompt.schema).map_err(|_| LlmError::BadPrompt(prompt.name))?,
            max_tokens: self.settings.llm_max_reply_tokens,
            options: &self.settings.llm_options,
        };
        let (reply, objection) = match self.call(user, &question, accept).await? {
            (reply, Ok(answer)) => return Ok((reply, answer)),
            (reply, Err(objection)) => (reply, objection),
        };
        // Some servers refuse a message with no text.
        let echo = Some(clip(reply::without_thoughts(&reply), MAX_ECHO_BYTES)).filter(|echo| !echo.is_empty());
        question.messages.extend([
            Message::Assistant(echo.unwrap_or("(nothing)").to_owned()),
            Message::User(CORRECTION.replace("{error}", clip(&objection.detail, MAX_OBJECTION_BYTES))),
        ]);
        match self.call(user, &question, accept).await? {
            (reply, Ok(answer)) => Ok((reply, answer)),
            (_, Err(Objection { fault, .. })) => Err(LlmError::BadReply { prompt: prompt.name, fault }),
        }
    }

    /// The model's text, and what became of it.
    async fn call<Reply: DeserializeOwned, T>(
        &self,
        user: &UserScope,
        question: &Question<'_>,
        accept: &mut impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(String, Result<T, Objection>), LlmError> {
        let completion = match self.endpoint.complete(question).await {
            Ok(completion) => completion,
            Err(error @ LlmError::Unavailable(_)) => return Err(error),
            Err(error) => {
                self.record(user, question, LlmOutcome::Refused, None, Some(&error.to_string())).await;
                return Err(error);
            }
        };
        let answer = match reply::read(&completion.text) {
            Ok(reply) => accept(reply).map_err(|detail| Objection::new(Fault::Unfounded, detail)),
            Err(_) if completion.cut_short => Err(Objection::new(Fault::CutShort, "it was too long, so be briefer")),
            Err(objection) => Err(objection),
        };
        let error = answer.as_ref().err().map(|objection| objection.detail.as_str());
        let outcome = if error.is_some() { LlmOutcome::BadReply } else { LlmOutcome::Answered };
        self.record(user, question, outcome, Some(&completion), error).await;
        Ok((completion.text, answer))
    }

    /// An answer has been paid for, so it is not thrown away for want of a count.
    async fn record(
        &self,
        user: &UserScope,
        question: &Question<'_>,
        outcome: LlmOutcome,
        completion: Option<&Completion>,
        error: Option<&str>,
    ) {
        let call = LlmCall {
            stage: self.stage.to_string(),
            prompt: question.name.to_owned(),
            model: question.model.to_owned(),
            outcome,
            prompt_tokens: completion.map_or(0, |completion| completion.usage.prompt_tokens.into()),
            reply_tokens: completion.map_or(0, |completion| completion.usage.completion_tokens.into()),
            milliseconds: completion.and_then(|completion| completion.took.as_millis().try_into().ok()).unwrap_or(0),
        };
        let texts = self.settings.llm_keep_prompts.then(|| LlmTexts {
            messages: json!(question.messages),
            reply: completion.map(|completion| completion.text.clone()),
            error: error.map(str::to_owned),
        });
        if let Err(error) = user.record_llm_call(call, texts).await {
            warn!(%error, "could not count an LLM call");
        }
    }
}

impl fmt::Debug for Llm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Llm").field("stage", &self.stage).field("model", &self.model).finish_non_exhaustive()
    }
}

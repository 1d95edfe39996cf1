//! Asking a question: one call, and one more if the reply is bad.

use std::{fmt, sync::Arc};

use nightjar_core::{JobId, Permanent, Role};
use nightjar_store::{LlmCall, LlmOutcome, LlmTexts, PromptMessage, Store, TenantScope, UserScope};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use tracing::warn;

use crate::{
    Fault, Languages, LlmError, LlmSettings, Prompt, Relay, SettingsError, Stage,
    cache::{CacheKey, ReplyCache},
    clip,
    dialect::{Message, Question},
    endpoint::{Endpoint, PROBE_TOKENS},
    reply::{self, Rejection},
    response::{Completion, Finish},
    truncation::{self, Counted, Verdict},
};

const CORRECTION: &str = include_str!("correction.md");
/// How much of a bad reply, and of what was wrong with it, is shown back to the model.
const MAX_ECHO_BYTES: usize = 4_000;
const MAX_REJECTION_BYTES: usize = 600;
/// Words that are added to a prompt to see whether the server counts them.
const PADDING_WORDS: u32 = 32;

/// What is shown back to a model of its bad reply, and the words that ask it for a better one.
pub fn correction(reply: &str, rejection: &str) -> (String, String) {
    // Some servers refuse a message with no text.
    let echo = Some(clip(reply::without_reasoning(reply), MAX_ECHO_BYTES)).filter(|echo| !echo.is_empty());
    (echo.unwrap_or("(nothing)").to_owned(), CORRECTION.replace("{error}", clip(rejection, MAX_REJECTION_BYTES)))
}

/// Whose call it is. Only one that is about a user can have its texts kept.
#[derive(Clone, Copy)]
enum Payer<'a> {
    User(&'a UserScope),
    Tenant(&'a TenantScope),
}

/// The LLM client of a process. Make only one, so that its stages share the cap on concurrent calls.
pub struct Llms {
    settings: Arc<LlmSettings>,
    endpoint: Option<Arc<Endpoint>>,
    cache: Arc<ReplyCache>,
}

impl Llms {
    /// Checks the settings, and makes no call.
    pub fn new(settings: &LlmSettings) -> Result<Self, SettingsError> {
        settings.check()?;
        let endpoint = settings.url()?.map(|url| Endpoint::new(url, settings)).transpose()?;
        Ok(Self { settings: Arc::new(settings.clone()), endpoint: endpoint.map(Arc::new), cache: ReplyCache::new() })
    }

    /// For a worker: drops a user's cached replies within seconds of that user's erasure.
    #[must_use]
    pub fn watching_erasures(self, store: &Store) -> Self {
        if self.endpoint.is_some() {
            self.cache.sweep_with(store.clone());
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

    /// `None` unless the operator chose the stage `chat`.
    pub fn relay(&self) -> Result<Option<Relay>, SettingsError> {
        let chosen = self.settings.url()?.zip(self.for_stage(Stage::Chat));
        chosen.map(|(url, llm)| Relay::new(url, llm.model(), &self.settings)).transpose()
    }

    fn llm(&self, stage: Stage) -> Option<Llm> {
        let (endpoint, model) = (self.endpoint.clone()?, self.settings.model(stage)?.into());
        Some(Llm { settings: self.settings.clone(), endpoint, stage, model, cache: self.cache.clone(), job: None })
    }
}

/// One stage's model. It is cheap to clone.
#[derive(Clone)]
pub struct Llm {
    settings: Arc<LlmSettings>,
    endpoint: Arc<Endpoint>,
    stage: Stage,
    model: Arc<str>,
    cache: Arc<ReplyCache>,
    job: Option<JobId>,
}

impl Llm {
    /// What to store as a record's engine, such as `llm/1 qwen3:8b`. Raise the version when the prompt changes.
    pub fn engine(&self, version: u32) -> String {
        format!("llm/{version} {}", self.model)
    }

    pub fn model(&self) -> &str {
        &self.model
    }

    /// Another model of the same server.
    pub fn with_model(&self, model: &str) -> Self {
        Self { model: model.into(), ..self.clone() }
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
        prompt: &Prompt<'_>,
        data: &impl Serialize,
        mut accept: impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<T, LlmError> {
        let data = prompt.data_message(data)?;
        let key = self.job.map(|job| CacheKey { user: user.id(), job, data: data.clone() });
        let cached = key.as_ref().and_then(|key| self.cache.get(key));
        if let Some(answer) = cached.and_then(|reply| accept(reply::read(&reply).ok()?).ok()) {
            return Ok(answer);
        }
        let (reply, answer) = self.ask_with_correction(user, prompt, data, &mut accept).await?;
        if let Some(key) = key {
            self.cache.insert(user, key, reply);
        }
        Ok(answer)
    }

    /// One call with a whole conversation, for a caller that keeps the texts and corrects a bad reply itself. Gives what
    /// the model wrote, and what `accept` made of it or what is wrong with it. `schema` need not be strict.
    pub async fn continue_chat<Reply: DeserializeOwned, T>(
        &self,
        tenant: &TenantScope,
        messages: &[PromptMessage],
        schema: &str,
        mut accept: impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(String, Result<T, String>), LlmError> {
        const NAME: &str = "step";
        let message = |PromptMessage { role, content }| match role {
            Role::System => Message::System(content),
            Role::Assistant => Message::Assistant(content),
            Role::User | Role::Tool => Message::User(content),
        };
        let question = Question {
            model: &self.model,
            messages: messages.iter().cloned().map(message).collect(),
            name: NAME,
            schema: serde_json::from_str(schema).map_err(|_| LlmError::BadPrompt(NAME))?,
            strict: false,
            max_tokens: self.settings.llm_max_reply_tokens,
            options: &self.settings.llm_options,
        };
        let (completion, answer) = self.call(Payer::Tenant(tenant), &question, Counted::default(), &mut accept).await?;
        Ok((completion.text, answer.map_err(|rejection| rejection.detail)))
    }

    /// The text that was accepted, and what it became.
    async fn ask_with_correction<Reply: DeserializeOwned, T>(
        &self,
        user: &UserScope,
        prompt: &Prompt<'_>,
        data: String,
        accept: &mut impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(String, T), LlmError> {
        let mut question = Question {
            model: &self.model,
            messages: vec![Message::System(prompt.system_message()), Message::User(data)],
            name: prompt.name,
            schema: serde_json::from_str(prompt.schema).map_err(|_| LlmError::BadPrompt(prompt.name))?,
            strict: true,
            max_tokens: self.settings.llm_max_reply_tokens,
            options: &self.settings.llm_options,
        };
        let (first, rejection) = match self.call(Payer::User(user), &question, Counted::default(), accept).await? {
            (first, Ok(answer)) => return Ok((first.text, answer)),
            (first, Err(rejection)) => (first, rejection),
        };
        let counted = Counted { messages: question.messages.len(), tokens: first.usage.prompt_tokens };
        let (echo, request) = correction(&first.text, &rejection.detail);
        question.messages.extend([Message::Assistant(echo), Message::User(request)]);
        match self.call(Payer::User(user), &question, counted, accept).await? {
            (second, Ok(answer)) => Ok((second.text, answer)),
            (_, Err(Rejection { fault, .. })) => Err(LlmError::BadReply { prompt: prompt.name, fault }),
        }
    }

    /// One call, and what its reply became.
    async fn call<Reply: DeserializeOwned, T>(
        &self,
        payer: Payer<'_>,
        question: &Question<'_>,
        earlier: Counted,
        accept: &mut impl FnMut(Reply) -> Result<T, String>,
    ) -> Result<(Completion, Result<T, Rejection>), LlmError> {
        let completion = self.complete(payer, question).await?;
        if let Err(error) = self.check(payer, question, &completion, earlier).await {
            self.record(payer, question, LlmOutcome::Refused, Some(&completion), Some(&error.to_string())).await;
            return Err(error);
        }
        let answer = match reply::read(&completion.text) {
            Ok(reply) => accept(reply).map_err(|detail| Rejection::new(Fault::Ungrounded, detail)),
            Err(_) if completion.finish == Finish::CutShort => {
                Err(Rejection::new(Fault::CutShort, "it was too long, so be briefer"))
            }
            Err(rejection) => Err(rejection),
        };
        let error = answer.as_ref().err().map(|rejection| rejection.detail.as_str());
        let outcome = if error.is_some() { LlmOutcome::BadReply } else { LlmOutcome::Answered };
        self.record(payer, question, outcome, Some(&completion), error).await;
        Ok((completion, answer))
    }

    /// Records a call that the server refuses. One that it answers is the caller's to record.
    async fn complete(&self, payer: Payer<'_>, question: &Question<'_>) -> Result<Completion, LlmError> {
        let outcome = self.endpoint.complete(question).await;
        if let Err(error @ (LlmError::Refused(_) | LlmError::Declined(_))) = &outcome {
            self.record(payer, question, LlmOutcome::Refused, None, Some(&error.to_string())).await;
        }
        outcome
    }

    /// Fails if the model declined, or did not see the whole prompt. Its reply could otherwise pass for "nothing found".
    async fn check(
        &self,
        payer: Payer<'_>,
        question: &Question<'_>,
        completion: &Completion,
        earlier: Counted,
    ) -> Result<(), LlmError> {
        if let Finish::Declined(reason) = completion.finish {
            return Err(Permanent(format!("its reply ended with `{reason}`")).into());
        }
        let tokens = completion.usage.prompt_tokens;
        let is_cut = match truncation::check(&question.messages, tokens, earlier) {
            Verdict::Whole => false,
            Verdict::Cut => true,
            Verdict::Suspect => self.count_padded(payer, question).await? < tokens.saturating_add(PADDING_WORDS / 2),
        };
        if is_cut { Err(LlmError::Truncated { prompt: question.name, tokens }) } else { Ok(()) }
    }

    /// The server's count for a slightly longer prompt. It grows only if the context has room.
    async fn count_padded(&self, payer: Payer<'_>, question: &Question<'_>) -> Result<u32, LlmError> {
        let mut padded = Question { messages: question.messages.clone(), max_tokens: PROBE_TOKENS, ..*question };
        if let Some(Message::System(text)) = padded.messages.first_mut() {
            text.push_str(&" and".repeat(PADDING_WORDS as usize));
        }
        let completion = self.complete(payer, &padded).await?;
        self.record(payer, &padded, LlmOutcome::Answered, Some(&completion), None).await;
        Ok(completion.usage.prompt_tokens)
    }

    /// A failure to record the call is only logged, since failing the job would waste an answer that was paid for.
    async fn record(
        &self,
        payer: Payer<'_>,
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
        let recorded = match payer {
            Payer::User(user) => user.record_llm_call(call, texts).await,
            Payer::Tenant(tenant) => tenant.count_llm_call(call).await,
        };
        if let Err(error) = recorded {
            warn!(%error, "could not count an LLM call");
        }
    }
}

impl fmt::Debug for Llm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Llm").field("stage", &self.stage).field("model", &self.model).finish_non_exhaustive()
    }
}

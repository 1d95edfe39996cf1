//! One call over HTTP, and what its failure means.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use chrono::Utc;
use reqwest::{
    Client, StatusCode,
    header::{AUTHORIZATION, HeaderMap},
    redirect,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Semaphore;
use url::{Host, Url};

use crate::{
    LlmError, LlmSettings, SettingsError,
    dialect::{Dialect, Message, Question},
    rest::{self, Rest},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_BODY_BYTES: usize = 4 << 20;
const MAX_CODE_BYTES: usize = 48;
/// What is asked to learn whether the server works at all.
const PROBE: &str = "Reply with the JSON object {}";
const PROBE_TOKENS: u32 = 16;

/// The server, as one process knows it.
pub(crate) struct Endpoint {
    http: Client,
    url: Url,
    turns: Semaphore,
    /// By model, as limits and features are a model's own.
    known: Mutex<HashMap<String, Known>>,
}

#[derive(Default, Clone)]
struct Known {
    dialect: Dialect,
    rest: Option<Rest>,
}

/// What a model wrote, and what that cost.
#[derive(Debug)]
pub(crate) struct Completion {
    pub text: String,
    pub cut_short: bool,
    pub usage: Usage,
    pub took: Duration,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Usage {
    pub prompt_tokens: u32,
    pub completion_tokens: u32,
}

enum Failure {
    Down {
        cause: String,
        asked: Option<Duration>,
    },
    /// An outage looks like this, and so does one request that the server can never finish.
    Unclear(String),
    Refused {
        cause: String,
        /// The server's own words. They may quote the request or the key, so they go no further than this module.
        complaint: String,
    },
}

impl Endpoint {
    pub(crate) fn new(url: Url, settings: &LlmSettings) -> Result<Self, SettingsError> {
        let mut http = Client::builder()
            .default_headers(HeaderMap::from_iter(settings.authorization()?.map(|key| (AUTHORIZATION, key))))
            .user_agent(concat!("nightjar/", env!("CARGO_PKG_VERSION")))
            // Chat text goes only where the operator said.
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(settings.timeout());
        if is_loopback(&url) {
            http = http.no_proxy();
        }
        let turns = Semaphore::new(settings.llm_concurrency.into());
        Ok(Self { http: http.build()?, url, turns, known: Mutex::default() })
    }

    pub(crate) async fn complete(&self, question: &Question<'_>) -> Result<Completion, LlmError> {
        let _turn = self.turns.acquire().await;
        let Known { mut dialect, rest } = self.known().get(question.model).cloned().unwrap_or_default();
        if let Some(outage) = rest.and_then(|rest| rest.remaining(Instant::now())) {
            return Err(outage.into());
        }
        loop {
            match self.post(&dialect.request(question)).await {
                Ok(completion) => {
                    let mut known = self.known();
                    let known = known.entry(question.model.to_owned()).or_default();
                    known.dialect = dialect;
                    known.rest.take_if(|rest| rest.remaining(Instant::now()).is_none());
                    return Ok(completion);
                }
                Err(Failure::Refused { cause, complaint }) => {
                    dialect = dialect.after(&complaint).ok_or(LlmError::Refused(cause))?;
                }
                // Snoozing is free, so a request that can never work would hold up its user's later jobs for ever.
                Err(Failure::Unclear(cause)) if self.is_up(dialect, question).await => {
                    return Err(LlmError::Refused(format!("{cause}, though it serves a shorter request")));
                }
                Err(Failure::Unclear(cause)) => return Err(self.rest(question.model, &cause, None)),
                Err(Failure::Down { cause, asked }) => return Err(self.rest(question.model, &cause, asked)),
            }
        }
    }

    async fn is_up(&self, dialect: Dialect, question: &Question<'_>) -> bool {
        let probe = Question { messages: vec![Message::User(PROBE.to_owned())], max_tokens: PROBE_TOKENS, ..*question };
        matches!(self.post(&dialect.request(&probe)).await, Ok(_) | Err(Failure::Refused { .. }))
    }

    fn rest(&self, model: &str, cause: &str, asked: Option<Duration>) -> LlmError {
        let mut known = self.known();
        let last = &mut known.entry(model.to_owned()).or_default().rest;
        let rest = Rest::after(last.as_ref(), format!("it {cause}"), asked, Instant::now());
        last.insert(rest).outage().into()
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn post(&self, request: &impl Serialize) -> Result<Completion, Failure> {
        let started = Instant::now();
        let mut reply = self.http.post(self.url.clone()).json(request).send().await?;
        let mut body = Vec::new();
        while let Some(chunk) = reply.chunk().await? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_BODY_BYTES {
                return Err(Failure::refused(format!("sent more than {MAX_BODY_BYTES} bytes")));
            }
        }
        match reply.status() {
            status if status.is_success() => completion(&body, started.elapsed()),
            status => Err(failure(status, rest::asked_for(reply.headers(), Utc::now()), &body)),
        }
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn completion(body: &[u8], took: Duration) -> Result<Completion, Failure> {
    let body: Value = serde_json::from_slice(body).unwrap_or_default();
    let Some(choice) = body["choices"].get(0) else {
        // Gateways send their status before the provider has answered.
        return Err(match body.get("error") {
            Some(_) => Failure::Unclear("answered with an error in place of a completion".to_owned()),
            None => Failure::refused("did not answer with a chat completion; check NIGHTJAR_LLM_URL".to_owned()),
        });
    };
    let text = match &choice["message"]["content"] {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        content => content.as_str().unwrap_or_default().to_owned(),
    };
    let usage = Usage::deserialize(&body["usage"]).unwrap_or_default();
    Ok(Completion { text, cut_short: choice["finish_reason"] == "length", usage, took })
}

fn failure(status: StatusCode, asked: Option<Duration>, body: &[u8]) -> Failure {
    let cause = format!("answered {status}{}", error_code(body).map(|code| format!(" ({code})")).unwrap_or_default());
    match status.as_u16() {
        402 | 429 | 503 | 529 => Failure::Down { cause, asked },
        400 | 422 | 501 => Failure::Refused { cause, complaint: String::from_utf8_lossy(body).into_owned() },
        408 | 500.. if asked.is_some() => Failure::Down { cause, asked },
        408 | 500.. => Failure::Unclear(cause),
        401 | 403 => Failure::refused(format!("{cause}; check NIGHTJAR_LLM_KEY")),
        300..400 | 404 | 405 => Failure::refused(format!("{cause}; check NIGHTJAR_LLM_URL and NIGHTJAR_LLM_MODEL")),
        _ => Failure::refused(cause),
    }
}

/// A code such as `context_length_exceeded`. Anything freer might hold chat text or a key.
fn error_code(body: &[u8]) -> Option<String> {
    let body: Value = serde_json::from_slice(body).ok()?;
    let is_code = |text: &&str| {
        (1..=MAX_CODE_BYTES).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    ["code", "type"].iter().filter_map(|field| body["error"][field].as_str()).find(is_code).map(str::to_owned)
}

impl Failure {
    fn refused(cause: String) -> Self {
        Self::Refused { cause, complaint: String::new() }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // Only the innermost cause is told, as the outer one repeats the address and any key in it.
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() {
            Self::Down { cause: format!("cannot be reached: {cause}"), asked: None }
        } else if error.is_timeout() {
            Self::Unclear("did not answer within NIGHTJAR_LLM_TIMEOUT_SECONDS".to_owned())
        } else {
            Self::Unclear(format!("broke off its answer: {cause}"))
        }
    }
}

//! Makes one call over HTTP, and decides what to do when it fails.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use nightjar_core::{Permanent, retry_after};
use reqwest::{
    Client, ClientBuilder,
    header::{AUTHORIZATION, HeaderMap},
    redirect,
};
use serde::Serialize;
use tokio::sync::Semaphore;
use url::{Host, Url};

use crate::{
    LlmError, LlmSettings, SettingsError,
    cooldown::Cooldown,
    dialect::{Dialect, Message, Question},
    response::{self, Completion, Failure},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_BODY_BYTES: usize = 4 << 20;
/// What is asked to learn whether the server works at all.
const PROBE: &str = "Reply with the JSON object {}";
pub(crate) const PROBE_TOKENS: u32 = 16;

/// The server, and what this process has learned of it.
pub(crate) struct Endpoint {
    http: Client,
    url: Url,
    permits: Semaphore,
    /// By name, since each model has its own rate limits and supported options.
    models: Mutex<HashMap<String, ModelState>>,
}

#[derive(Default, Clone)]
struct ModelState {
    dialect: Dialect,
    cooldown: Option<Cooldown>,
}

impl Endpoint {
    pub(crate) fn new(url: Url, settings: &LlmSettings) -> Result<Self, SettingsError> {
        let http = client(&url, settings)?.timeout(settings.timeout()).build()?;
        let permits = Semaphore::new(settings.llm_concurrency.into());
        Ok(Self { http, url, permits, models: Mutex::default() })
    }

    pub(crate) async fn complete(&self, question: &Question<'_>) -> Result<Completion, LlmError> {
        let _permit = self.permits.acquire().await;
        let ModelState { mut dialect, cooldown } = self.models().get(question.model).cloned().unwrap_or_default();
        if let Some(outage) = cooldown.and_then(|cooldown| cooldown.remaining(Instant::now())) {
            return Err(outage.into());
        }
        loop {
            match self.post(&dialect.request(question)).await {
                Ok(completion) => {
                    let mut models = self.models();
                    let model = models.entry(question.model.to_owned()).or_default();
                    model.dialect = dialect;
                    model.cooldown.take_if(|cooldown| cooldown.remaining(Instant::now()).is_none());
                    return Ok(completion);
                }
                Err(Failure::BadRequest { cause, body }) => {
                    dialect = dialect.after(&body).ok_or(LlmError::Refused(cause))?;
                }
                Err(Failure::Filtered(cause)) => return Err(Permanent(format!("it {cause}")).into()),
                Err(Failure::Refused(cause)) => return Err(LlmError::Refused(cause)),
                // A snooze spends no attempt, so a request that can never work must fail, or it would block its user's
                // later jobs for ever.
                Err(Failure::Ambiguous(cause)) if self.is_up(dialect, question).await => {
                    return Err(LlmError::Refused(format!("{cause}, though it serves a shorter request")));
                }
                Err(Failure::Ambiguous(cause)) => return Err(self.cool_down(question.model, &cause, None)),
                Err(Failure::Unavailable { cause, asked }) => {
                    return Err(self.cool_down(question.model, &cause, asked));
                }
            }
        }
    }

    async fn is_up(&self, dialect: Dialect, question: &Question<'_>) -> bool {
        let probe = Question { messages: vec![Message::User(PROBE.to_owned())], max_tokens: PROBE_TOKENS, ..*question };
        let outcome = self.post(&dialect.request(&probe)).await;
        !matches!(outcome, Err(Failure::Unavailable { .. } | Failure::Ambiguous(_)))
    }

    fn cool_down(&self, model: &str, cause: &str, asked: Option<Duration>) -> LlmError {
        let mut models = self.models();
        let last = &mut models.entry(model.to_owned()).or_default().cooldown;
        let cooldown = Cooldown::after(last.as_ref(), format!("it {cause}"), asked, Instant::now());
        last.insert(cooldown).outage().into()
    }

    fn models(&self) -> MutexGuard<'_, HashMap<String, ModelState>> {
        self.models.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn post(&self, request: &impl Serialize) -> Result<Completion, Failure> {
        let started = Instant::now();
        let mut reply = self.http.post(self.url.clone()).json(request).send().await?;
        let mut body = Vec::new();
        while let Some(chunk) = reply.chunk().await? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_BODY_BYTES {
                return Err(Failure::Refused(format!("sent more than {MAX_BODY_BYTES} bytes")));
            }
        }
        match reply.status() {
            status if status.is_success() => response::completion(&body, started.elapsed()),
            status => Err(response::failure(status, retry_after(reply.headers()), &body)),
        }
    }
}

pub(crate) fn client(url: &Url, settings: &LlmSettings) -> Result<ClientBuilder, SettingsError> {
    let http = Client::builder()
        .default_headers(HeaderMap::from_iter(settings.authorization()?.map(|key| (AUTHORIZATION, key))))
        .user_agent(concat!("nightjar/", env!("CARGO_PKG_VERSION")))
        // A redirect would send chat text to an address that the operator did not choose.
        .redirect(redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT);
    Ok(if is_loopback(url) { http.no_proxy() } else { http })
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

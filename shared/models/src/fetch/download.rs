//! HTTP downloads that retry, wait out a rate limit, and resume where they stopped.
//!
//! `hf-hub` cannot replace this, as ONNX Runtime comes from PyPI. Its 1.0 would also add 56 crates, and its 0.5 neither
//! reads `HF_TOKEN` nor waits as long as a 429 asks.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use nightjar_core::retry_after;
use reqwest::header::{ACCEPT, HeaderMap, RANGE};
use reqwest::{Client, RequestBuilder, Response, StatusCode};
use tokio::io::AsyncWriteExt;
use url::Url;

use super::progress::Progress;
use super::slot::{LockedSlot, Slot};
use crate::ModelError;
use crate::error::with_causes;

const RETRIES: usize = 4;
/// The hub counts requests in windows of this length, so no rate limit lasts longer.
const RATE_WINDOW: Duration = Duration::from_secs(300);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// A caching mirror can be silent while it gets the whole file for itself.
const READ_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct Downloader {
    /// The wait after the first failure. It doubles with each further one.
    pub(super) first_pause: Duration,
}

impl Default for Downloader {
    fn default() -> Self {
        Self { first_pause: Duration::from_millis(500) }
    }
}

/// Why one attempt failed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Transient(String),
    #[error("the server limits the rate of requests (429)")]
    RateLimited(Duration),
    #[error("{0}")]
    Permanent(String),
    #[error("writing to the models folder: {0}")]
    Disk(#[from] std::io::Error),
}

impl Failure {
    /// How long to wait before the next attempt, if one can help.
    fn pause(&self, planned: Duration) -> Option<Duration> {
        match self {
            Self::Transient(_) => Some(planned),
            Self::RateLimited(asked) => Some(planned.max(*asked)),
            Self::Permanent(_) | Self::Disk(_) => None,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let refused =
            error.status().is_some_and(|status| status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT);
        let kind = if refused || error.is_builder() { Self::Permanent } else { Self::Transient };
        kind(with_causes(&error.without_url()))
    }
}

impl Downloader {
    /// Downloads a file into its slot. reqwest drops the token at a redirect to another host.
    pub(super) async fn save(&self, url: &Url, token: Option<&str>, target: &LockedSlot) -> Result<(), ModelError> {
        self.retrying(url, || save_once(url, token, &target.slot)).await
    }

    /// An HTML page, and the address at which its redirects ended.
    pub(super) async fn page(&self, url: &Url) -> Result<(Url, String), ModelError> {
        self.retrying(url, || async {
            let response = send(client()?.get(url.clone()).header(ACCEPT, "text/html")).await?.error_for_status()?;
            Ok((response.url().clone(), response.text().await?))
        })
        .await
    }

    async fn retrying<T, F>(&self, url: &Url, attempt: impl FnMut() -> F) -> Result<T, ModelError>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        attempt
            .retry(ExponentialBuilder::new().with_min_delay(self.first_pause).with_max_times(RETRIES))
            .adjust(|cause, planned| cause.pause(planned?))
            .notify(|cause, pause| tracing::warn!("{}; trying again in {pause:.0?}", failure(url, cause.to_string())))
            .await
            .map_err(|cause| failure(url, cause.to_string()))
    }
}

/// A download error that leaves out any password or token in the address.
pub(super) fn failure(url: &Url, reason: String) -> ModelError {
    ModelError::Download { url: format!("{}{}", url.origin().ascii_serialization(), url.path()), reason }
}

fn client() -> reqwest::Result<Client> {
    let agent = concat!("nightjar/", env!("CARGO_PKG_VERSION"));
    Client::builder().user_agent(agent).connect_timeout(CONNECT_TIMEOUT).read_timeout(READ_TIMEOUT).build()
}

async fn send(request: RequestBuilder) -> Result<Response, Failure> {
    let response = request.send().await?;
    if response.status() != StatusCode::TOO_MANY_REQUESTS {
        return Ok(response);
    }
    let asked = retry_after(response.headers()).or_else(|| window_reset(response.headers()));
    // If the server does not say how long, the retries together outlast a window.
    Err(Failure::RateLimited(asked.map_or(RATE_WINDOW / RETRIES as u32, |asked| asked.min(RATE_WINDOW))))
}

/// The hub gives the seconds left of its window as `RateLimit: "resolvers";r=0;t=55`.
fn window_reset(headers: &HeaderMap) -> Option<Duration> {
    let mut parameters = headers.get("ratelimit")?.to_str().ok()?.split([';', ',']);
    parameters.find_map(|parameter| parameter.trim().strip_prefix("t=")?.parse().ok()).map(Duration::from_secs)
}

async fn save_once(url: &Url, token: Option<&str>, slot: &Slot) -> Result<(), Failure> {
    receive(url, token, slot).await?;
    let slot = slot.clone();
    if crate::blocking(move || slot.publish()).await? {
        Ok(())
    } else {
        Err(Failure::Transient("the file does not match its pinned checksum".into()))
    }
}

/// Appends what the partial file lacks.
async fn receive(url: &Url, token: Option<&str>, slot: &Slot) -> Result<(), Failure> {
    let total = slot.pinned.bytes;
    let mut file = tokio::fs::File::options().create(true).append(true).open(slot.partial()).await?;
    let mut held = file.metadata().await?.len();
    if held >= total {
        return Ok(());
    }
    let mut request = client()?.get(url.clone());
    // A mirror's own password, in its address, already fills the `Authorization` header.
    if let Some(token) = token.filter(|_| url.username().is_empty()) {
        request = request.bearer_auth(token);
    }
    if held > 0 {
        request = request.header(RANGE, format!("bytes={held}-"));
    }
    let response = send(request).await?;
    if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
        file.set_len(0).await?;
        return Err(Failure::Transient("the server cannot resume the download".into()));
    }
    let mut response = response.error_for_status()?;
    if response.status() != StatusCode::PARTIAL_CONTENT {
        file.set_len(0).await?;
        held = 0;
    }
    let progress = Progress::start(slot.title(), held, total);
    // A body that outgrows the pinned size is cut off here, and then fails its checksum.
    while held <= total
        && let Some(chunk) = response.chunk().await?
    {
        file.write_all(&chunk).await?;
        file.flush().await?;
        held += chunk.len() as u64;
        progress.advance(chunk.len() as u64);
    }
    Ok(())
}

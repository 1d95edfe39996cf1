//! HTTP downloads that retry, and resume where they stopped.

use std::time::Duration;

use reqwest::header::{ACCEPT, RANGE};
use reqwest::{Client, StatusCode};
use tokio::io::AsyncWriteExt;
use url::Url;

use super::progress::Progress;
use super::slot::{Slot, Vacancy};
use crate::ModelError;
use crate::error::with_causes;

const ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// A caching mirror can be silent while it gets the whole file for itself.
const READ_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct Downloader {
    /// The wait after the first failure. It doubles with each further one.
    pub(super) first_pause: Duration,
}

impl Default for Downloader {
    fn default() -> Self {
        Self { first_pause: FIRST_PAUSE }
    }
}

/// Why one attempt failed.
enum Fault {
    Passing(String),
    Lasting(String),
    Disk(std::io::Error),
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        let busy = [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS];
        let refused = error.status().is_some_and(|status| status.is_client_error() && !busy.contains(&status));
        let fault = if refused || error.is_builder() { Self::Lasting } else { Self::Passing };
        fault(with_causes(&error.without_url()))
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Disk(error)
    }
}

impl Downloader {
    /// Downloads a file into its slot.
    pub(super) async fn save(&self, url: &Url, vacancy: &Vacancy) -> Result<(), ModelError> {
        self.retrying(url, || save_once(url, &vacancy.slot)).await
    }

    /// An HTML page, and the address at which its redirects ended.
    pub(super) async fn page(&self, url: &Url) -> Result<(Url, String), ModelError> {
        self.retrying(url, || async {
            let response = client()?.get(url.clone()).header(ACCEPT, "text/html").send().await?.error_for_status()?;
            Ok((response.url().clone(), response.text().await?))
        })
        .await
    }

    async fn retrying<T, F>(&self, url: &Url, attempt: impl Fn() -> F) -> Result<T, ModelError>
    where
        F: Future<Output = Result<T, Fault>>,
    {
        let mut failures = 0;
        loop {
            match attempt().await {
                Ok(value) => return Ok(value),
                Err(Fault::Passing(reason)) if failures + 1 < ATTEMPTS => {
                    tracing::warn!("{}; trying again", failure(url, reason));
                    tokio::time::sleep(self.first_pause * (1 << failures)).await;
                    failures += 1;
                }
                Err(Fault::Passing(reason) | Fault::Lasting(reason)) => return Err(failure(url, reason)),
                Err(Fault::Disk(error)) => return Err(failure(url, format!("writing to the models folder: {error}"))),
            }
        }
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

async fn save_once(url: &Url, slot: &Slot) -> Result<(), Fault> {
    receive(url, slot).await?;
    let slot = slot.clone();
    if crate::blocking(move || slot.publish()).await? {
        Ok(())
    } else {
        Err(Fault::Passing("the file does not match its pinned checksum".into()))
    }
}

/// Appends what the partial file lacks.
async fn receive(url: &Url, slot: &Slot) -> Result<(), Fault> {
    let total = slot.pinned.bytes;
    let mut file = tokio::fs::File::options().create(true).append(true).open(slot.partial()).await?;
    let mut held = file.metadata().await?.len();
    if held >= total {
        return Ok(());
    }
    let mut request = client()?.get(url.clone());
    if held > 0 {
        request = request.header(RANGE, format!("bytes={held}-"));
    }
    let response = request.send().await?;
    if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
        file.set_len(0).await?;
        return Err(Fault::Passing("the server cannot resume the download".into()));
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

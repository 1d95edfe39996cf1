//! Passes an app's own chat requests on to the server, and its answers back as they come.
//!
//! Nothing here retries, waits for a permit or adds an option, since the app's client decides all of that.

mod reply;
mod request;

use std::sync::Arc;

use bytes::Bytes;
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
pub use reply::{ChatReply, ReplyReader};
pub use request::{ChatMessage, ChatRequest};
use reqwest::{
    Client, RequestBuilder, Response, StatusCode,
    header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue},
};
use serde_json::json;
use url::Url;

use crate::{LlmError, LlmSettings, SettingsError, endpoint, response::describe};

/// The headers that a client acts on. The others describe the connection, or the operator's account.
const PASSED_HEADERS: [&str; 6] =
    ["cache-control", "content-type", "retry-after", "x-ratelimit-", "x-request-id", "x-should-retry"];
const MAX_ERROR_BYTES: usize = 1 << 20;
/// Servers that need no key are given placeholders such as `none`, which an error may hold as ordinary words.
const SHORTEST_SECRET_KEY: usize = 12;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Relay {
    http: Client,
    url: Url,
    model: Arc<str>,
    key: Option<Arc<str>>,
}

/// The server's answer, whatever its status.
pub struct Relayed {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: BoxStream<'static, Result<Bytes, LlmError>>,
}

impl Relay {
    pub(crate) fn new(url: Url, model: &str, settings: &LlmSettings) -> Result<Self, SettingsError> {
        // The limit is on silence and not on the whole call, so that a long reply can stream to its end.
        let http = endpoint::client(&url, settings)?.read_timeout(settings.timeout()).build()?;
        let key = settings.key().filter(|key| key.len() >= SHORTEST_SECRET_KEY).map(Arc::from);
        Ok(Self { http, url, model: model.into(), key })
    }

    /// The model of a request that names none.
    pub fn model(&self) -> &str {
        &self.model
    }

    pub async fn complete(&self, request: ChatRequest) -> Result<Relayed, LlmError> {
        self.send(self.http.post(self.url.clone()).json(&request)).await
    }

    /// The server's list of models. For a server that has no such route, it is a list of the configured one.
    pub async fn models(&self) -> Result<Relayed, LlmError> {
        let mut url = self.url.clone();
        url.set_path(&format!("{}/models", self.url.path().trim_end_matches("/chat/completions")));
        let listed = self.send(self.http.get(url)).await?;
        if !matches!(listed.status.as_u16(), 404 | 405 | 501) {
            return Ok(listed);
        }
        let model = json!({"id": self.model, "object": "model", "created": 0, "owned_by": "nightjar"});
        let headers = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
        let body = whole(json!({"object": "list", "data": [model]}).to_string());
        Ok(Relayed { status: StatusCode::OK, headers, body })
    }

    async fn send(&self, request: RequestBuilder) -> Result<Relayed, LlmError> {
        let response = request.send().await.map_err(broken)?;
        let is_passed = |name: &HeaderName| PASSED_HEADERS.iter().any(|start| name.as_str().starts_with(start));
        let passed = response.headers().iter().filter(|(name, _)| is_passed(name));
        let (status, headers) =
            (response.status(), passed.map(|(name, value)| (name.clone(), value.clone())).collect());
        let body = if status.is_success() {
            response.bytes_stream().map_err(broken).boxed()
        } else {
            whole(self.error_text(response).await?)
        };
        Ok(Relayed { status, headers, body })
    }

    /// Some servers quote the key in an error, and that is the operator's and not the app's.
    async fn error_text(&self, mut response: Response) -> Result<String, LlmError> {
        let mut body = Vec::new();
        while body.len() < MAX_ERROR_BYTES
            && let Some(chunk) = response.chunk().await.map_err(broken)?
        {
            body.extend_from_slice(&chunk);
        }
        let text = String::from_utf8_lossy(&body);
        Ok(self.key.as_deref().map_or_else(|| text.to_string(), |key| text.replace(key, "[redacted]")))
    }
}

fn whole(body: String) -> BoxStream<'static, Result<Bytes, LlmError>> {
    stream::iter([Ok(body.into())]).boxed()
}

fn broken(error: reqwest::Error) -> LlmError {
    LlmError::Refused(describe(error))
}

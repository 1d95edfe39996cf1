//! A client that fails the test on any reply that it was not told to expect.

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use super::{Stack, eventually};

#[derive(Clone)]
pub(crate) struct Api {
    http: reqwest::Client,
    pub url: String,
    pub key: String,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    /// A reply that is not JSON is given as one string.
    pub body: Value,
}

impl Reply {
    pub(crate) async fn to(request: RequestBuilder) -> Self {
        let reply = request.send().await.unwrap();
        let (status, headers) = (reply.status().as_u16(), reply.headers().clone());
        let text = reply.text().await.unwrap();
        Self { status, headers, body: serde_json::from_str(&text).unwrap_or(Value::String(text)) }
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{} {}", self.status, self.body);
        self.body
    }

    /// Checks that this is a problem document with this status, and that its detail has these words.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, words: &str) {
        let detail = self.body["detail"].as_str().unwrap_or_default();
        assert!(
            self.status == status && detail.contains(words),
            "wanted {status} `{words}`, got {} {}",
            self.status,
            self.body
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
    }
}

impl Api {
    pub(crate) fn new(url: String, key: &str) -> Self {
        Self { http: reqwest::Client::builder().no_proxy().build().unwrap(), url, key: key.to_owned() }
    }

    /// The admin of a new, empty tenant on the shared stack.
    pub(crate) async fn new_tenant() -> Self {
        let tenant = nightjar_core::TenantId::generate();
        Stack::shared().await.admin().with_new_key(json!({"name": "test", "role": "admin", "tenant": tenant})).await
    }

    pub(crate) async fn with_new_key(&self, request: Value) -> Self {
        self.with_key(self.post("/v1/keys", request).await["key"].as_str().unwrap())
    }

    pub(crate) fn with_key(&self, key: &str) -> Self {
        Self { key: key.to_owned(), ..self.clone() }
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).bearer_auth(&self.key)
    }

    /// Any reply. A null body sends none.
    pub(crate) async fn send(&self, method: Method, path: &str, body: Value) -> Reply {
        let request = self.request(method, path);
        Reply::to(if body.is_null() { request } else { request.json(&body) }).await
    }

    pub(crate) async fn get(&self, path: &str) -> Value {
        self.send(Method::GET, path, Value::Null).await.ok()
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> Value {
        self.send(Method::POST, path, body).await.ok()
    }

    pub(crate) async fn delete(&self, path: &str) -> Value {
        self.send(Method::DELETE, path, Value::Null).await.ok()
    }

    pub(crate) async fn is_ready(&self) -> bool {
        self.request(Method::GET, "/readyz").send().await.is_ok_and(|reply| reply.status() == 200)
    }

    /// Posts a transcript and waits until it is done. `options` is a query string, such as `append=true`.
    pub(crate) async fn ingest(&self, user: &str, options: &str, transcript: Value) -> Value {
        self.transcript_done(&self.post(&format!("/v1/users/{user}/transcripts?{options}"), transcript).await).await
    }

    /// Has Maya say one thing at noon UTC on this date, in a conversation of its own, and waits until it is done.
    pub(crate) async fn say(&self, user: &str, date: &str, text: &str) -> Value {
        let message =
            json!({"role": "user", "name": "Maya", "content": text, "timestamp": format!("{date}T12:00:00Z")});
        self.ingest(user, "append=true", json!({"messages": [message]})).await
    }

    /// Waits for the transcript of a 202, and gives its final state.
    pub(crate) async fn transcript_done(&self, accepted: &Value) -> Value {
        self.done(&format!("/v1/transcripts/{}", accepted["id"].as_str().unwrap())).await
    }

    /// Waits for the job of a 202, and gives its final state.
    pub(crate) async fn job_done(&self, accepted: &Value) -> Value {
        self.done(&format!("/v1/jobs/{}", accepted["job"].as_str().unwrap())).await
    }

    /// Every item of one of a user's lists, such as `memories?status=all`.
    pub(crate) async fn list(&self, user: &str, what: &str) -> Vec<Value> {
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let request = self.request(Method::GET, &format!("/v1/users/{user}/{what}"));
            let page = Reply::to(request.query(&[("limit", "200"), ("cursor", &cursor)])).await.ok();
            items.extend_from_slice(page["items"].as_array().unwrap());
            let Some(next) = page["next_cursor"].as_str() else { return items };
            cursor = next.to_owned();
        }
    }

    pub(crate) async fn search(&self, user: &str, request: Value) -> Vec<Value> {
        self.post(&format!("/v1/users/{user}/search"), request).await["items"].as_array().unwrap().clone()
    }

    /// Bears with a server that is down or restarting.
    async fn done(&self, path: &str) -> Value {
        eventually(&format!("{path} is done"), async || {
            let reply = self.request(Method::GET, path).query(&[("wait", 5)]).send().await.ok()?;
            assert!(!reply.status().is_client_error(), "{path}: {}", reply.status());
            let state: Value = reply.json().await.ok()?;
            assert!(!matches!(state["status"].as_str(), Some("failed" | "dead" | "cancelled")), "{state}");
            (state["status"] == "done").then_some(state)
        })
        .await
    }
}

/// One text field of each item.
pub(crate) fn texts<'a>(items: &'a [Value], field: &str) -> Vec<&'a str> {
    items.iter().map(|item| item[field].as_str().unwrap_or_default()).collect()
}

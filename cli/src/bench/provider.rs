//! A chat provider on loopback that answers at once, so that what a chat takes beyond it is the proxy's.

use std::net::Ipv4Addr;

use anyhow::Result;
use axum::{Router, body::Bytes, http::header::CONTENT_TYPE, routing::post};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

const REPLY: &str = "That sounds like a good plan, and I would be glad to hear how it goes.";

/// It stops when dropped.
pub(super) struct Provider {
    pub url: String,
    http: reqwest::Client,
    _server: AbortOnDropHandle<std::io::Result<()>>,
}

impl Provider {
    pub(super) async fn start() -> Result<Self> {
        let event = |word| format!("data: {}\n\n", json!({"choices": [{"index": 0, "delta": {"content": word}}]}));
        let events = REPLY.split_inclusive(' ').map(event).collect::<String>() + "data: [DONE]\n\n";
        let complete = async move |_: Bytes| ([(CONTENT_TYPE, "text/event-stream")], events.clone());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let url = format!("http://{}/v1/chat/completions", listener.local_addr()?);
        let server = axum::serve(listener, Router::new().route("/v1/chat/completions", post(complete)));
        let http = reqwest::Client::builder().no_proxy().build()?;
        Ok(Self { url, http, _server: AbortOnDropHandle::new(tokio::spawn(server.into_future())) })
    }

    /// Asks it directly, and reads its reply to the end.
    pub(super) async fn chat(&self, request: &Value) -> Result<Bytes> {
        Ok(self.http.post(&self.url).json(request).send().await?.bytes().await?)
    }
}

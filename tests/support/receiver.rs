//! A server that takes webhooks.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    routing::post,
};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::watch};
use tokio_util::task::AbortOnDropHandle;

use super::{Api, eventually};

#[derive(Debug, Clone)]
pub(crate) struct Delivery {
    pub headers: HeaderMap,
    pub text: String,
    pub body: Value,
}

impl Delivery {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

pub(crate) struct Receiver {
    pub url: String,
    got: Arc<Mutex<Vec<Delivery>>>,
    status: watch::Sender<Option<StatusCode>>,
    _server: AbortOnDropHandle<std::io::Result<()>>,
}

impl Receiver {
    pub(crate) async fn start() -> Self {
        let (got, (status, answer)) = (Arc::<Mutex<Vec<_>>>::default(), watch::channel(Some(StatusCode::OK)));
        let log = got.clone();
        let take = move |headers, text: String| {
            log.lock().unwrap().push(Delivery { headers, body: serde_json::from_str(&text).unwrap(), text });
            let mut answer = answer.clone();
            async move {
                let status = answer.wait_for(Option::is_some).await.ok().and_then(|status| *status);
                (status.unwrap_or(StatusCode::OK), [(header::LOCATION, "/hook")], "a private reply")
            }
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        // By name, so that deliveries pass through the resolver.
        let url = format!("http://localhost:{}/hook?token=a-private-token", listener.local_addr().unwrap().port());
        let server = tokio::spawn(axum::serve(listener, Router::new().route("/hook", post(take))).into_future());
        Self { url, got, status, _server: AbortOnDropHandle::new(server) }
    }

    /// With `None` it holds its replies until it is given a status.
    pub(crate) fn answer_with(&self, status: Option<u16>) {
        self.status.send_replace(status.map(|status| status.try_into().unwrap()));
    }

    /// Adds it as a webhook, of these events or with null of all.
    pub(crate) async fn add_to(&self, api: &Api, events: Value) -> Value {
        api.post("/v1/webhooks", json!({"url": self.url, "events": events})).await
    }

    /// Waits for this many deliveries, and gives all that have come.
    pub(crate) async fn got(&self, count: usize) -> Vec<Delivery> {
        let enough = async || Some(self.got.lock().unwrap().clone()).filter(|got| got.len() >= count);
        eventually(&format!("{count} deliveries have come"), enough).await
    }
}

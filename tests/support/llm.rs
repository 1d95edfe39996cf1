//! An OpenAI-compatible server that answers from a script.

use std::{
    net::TcpListener,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use serde_json::{Value, json};
use tokio::{runtime::Builder, sync::oneshot};

use super::Stack;

pub(crate) const LLM_KEY: &str = "sk-scripted-0123456789";

/// One request that the server got.
#[derive(Debug, Clone)]
pub(crate) struct LlmCall {
    /// The prompt's name. It is empty if no schema was asked for.
    pub prompt: String,
    /// Null in the short request by which the client checks that the server is up.
    pub data: Value,
    pub body: Value,
    /// How many requests were being answered when it came, itself included.
    pub under_way: usize,
}

pub(crate) enum LlmAnswer {
    /// What the model writes. It costs 100 prompt tokens and 10 reply tokens.
    Text(String),
    Error {
        status: u16,
        retry_after: Option<u32>,
        message: String,
    },
    /// A status and a whole body, as one provider writes them.
    Raw(u16, Value),
    Late(Duration, Box<LlmAnswer>),
    /// It waits until the sender is dropped.
    Held(oneshot::Receiver<()>, Box<LlmAnswer>),
}

impl From<Value> for LlmAnswer {
    fn from(reply: Value) -> Self {
        Self::Text(reply.to_string())
    }
}

/// It stops when dropped.
pub(crate) struct ScriptedLlm {
    pub url: String,
    calls: Arc<Mutex<Vec<LlmCall>>>,
    _running: oneshot::Sender<()>,
}

impl ScriptedLlm {
    /// The server has a thread of its own, so it answers while the test waits for a command.
    pub(crate) fn start(script: impl FnMut(&LlmCall) -> LlmAnswer + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let (calls, script) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(script)));
        // Each request holds a weak reference to `answering` until it is answered or given up.
        let (seen, answering) = (calls.clone(), Arc::new(()));
        let complete = async move |headers: HeaderMap, Json(body): Json<Value>| {
            if headers.get(header::AUTHORIZATION).is_none_or(|key| key != &format!("Bearer {LLM_KEY}")) {
                return StatusCode::UNAUTHORIZED.into_response();
            }
            let turn = Arc::downgrade(&answering);
            let call = LlmCall::of(body, turn.weak_count());
            let answer = script.lock().unwrap()(&call);
            seen.lock().unwrap().push(call);
            answer.send().await
        };
        let router = Router::new().route("/v1/chat/completions", post(complete));
        let (running, dropped) = oneshot::channel();
        std::thread::spawn(move || {
            Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), router).into_future());
                dropped.await.ok();
            });
        });
        Self { url, calls, _running: running }
    }

    /// A stack of the test's own that uses this server. `settings` say for what, as in `NIGHTJAR_LLM_STAGES`.
    pub(crate) async fn stack(&self, settings: &[(&str, &str)]) -> Stack {
        let endpoint =
            [("NIGHTJAR_LLM_URL", &*self.url), ("NIGHTJAR_LLM_KEY", LLM_KEY), ("NIGHTJAR_LLM_MODEL", "scripted")];
        Stack::start(&[&endpoint, settings].concat()).await
    }

    /// Every request so far, oldest first.
    pub(crate) fn calls(&self) -> Vec<LlmCall> {
        self.calls.lock().unwrap().clone()
    }
}

impl LlmCall {
    fn of(body: Value, under_way: usize) -> Self {
        let prompt = body["response_format"]["json_schema"]["name"].as_str().unwrap_or_default().to_owned();
        let data = body["messages"][1]["content"].as_str().map_or(Value::Null, |data| data.parse().unwrap());
        Self { prompt, data, body, under_way }
    }

    /// What the client found wrong with the last reply, if this is its second try.
    pub(crate) fn correction(&self) -> Option<&str> {
        self.body["messages"][3]["content"].as_str()
    }
}

impl LlmAnswer {
    async fn send(self) -> Response {
        match self {
            Self::Text(text) => Json(json!({
                "choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": 100, "completion_tokens": 10},
            }))
            .into_response(),
            Self::Error { status, retry_after, message } => {
                let headers = HeaderMap::from_iter(retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into())));
                let body = Json(json!({"error": {"message": message, "code": "scripted_fault"}}));
                (StatusCode::from_u16(status).unwrap(), headers, body).into_response()
            }
            Self::Raw(status, body) => (StatusCode::from_u16(status).unwrap(), Json(body)).into_response(),
            Self::Held(released, answer) => {
                released.await.ok();
                Box::pin(answer.send()).await
            }
            Self::Late(delay, answer) => {
                tokio::time::sleep(delay).await;
                Box::pin(answer.send()).await
            }
        }
    }
}

//! An agent takes turns with a scripted model. `faults::turns` kills its worker at each step of one.

mod dashboard;
mod forgetting;
mod keys;
mod prompts;
mod shell;
mod tuning;
mod turns;
mod web_search;

use std::{
    collections::{HashMap, VecDeque},
    sync::{LazyLock, Mutex},
};

use nightjar_core::TenantId;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::{OnceCell, oneshot};

use crate::support::{Api, LlmAnswer, ScriptedLlm, Stack, eventually, texts};

/// The replies that each model has yet to give. Every test has a model of its own.
static SCRIPTS: LazyLock<Mutex<HashMap<String, VecDeque<LlmAnswer>>>> = LazyLock::new(Mutex::default);

static LLM: LazyLock<ScriptedLlm> = LazyLock::new(|| {
    ScriptedLlm::start(|call| {
        let model = call.body["model"].as_str().unwrap();
        let reply = SCRIPTS.lock().unwrap().get_mut(model).and_then(VecDeque::pop_front);
        reply.unwrap_or_else(|| says("OK."))
    })
});

const CHAT: (&str, &str) = ("NIGHTJAR_LLM_STAGES", "chat");

/// It has the shell, and no search engine.
async fn shared_stack() -> &'static Stack {
    static SHARED: OnceCell<Stack> = OnceCell::const_new();
    const SETTINGS: [(&str, &str); 7] = [
        CHAT,
        ("NIGHTJAR_LLM_CONCURRENCY", "16"),
        ("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1"),
        ("NIGHTJAR_SHELL", "true"),
        ("NIGHTJAR_SHELL_TIMEOUT_SECONDS", "15"),
        ("NIGHTJAR_SHELL_MEMORY_MB", "64"),
        ("NIGHTJAR_SHELL_DISK_MB", "4"),
    ];
    SHARED.get_or_init(|| LLM.stack(&SETTINGS)).await
}

fn says(text: &str) -> LlmAnswer {
    json!({"messages": [text], "tool_calls": []}).into()
}

fn calls(tool: &str, args: Value) -> LlmAnswer {
    json!({"messages": [], "tool_calls": [{"name": tool, "args": args}]}).into()
}

/// The reply is held back until the sender is dropped.
fn held(reply: LlmAnswer) -> (oneshot::Sender<()>, LlmAnswer) {
    let (release, released) = oneshot::channel();
    (release, LlmAnswer::Held(released, Box::new(reply)))
}

fn path_of(user: &str, turn: &Value) -> String {
    format!("/v1/users/{user}/turns/{}", turn["id"].as_str().unwrap())
}

/// A new tenant that has the agent `sage`.
struct Sage {
    api: Api,
    model: String,
}

impl Sage {
    async fn with(definition: Value) -> Self {
        Self::on(shared_stack().await, definition).await
    }

    async fn on(stack: &Stack, definition: Value) -> Self {
        let tenant = TenantId::generate();
        let api = stack.admin().with_new_key(json!({"name": "test", "role": "admin", "tenant": tenant})).await;
        let sage = Self { api, model: tenant.to_string() };
        sage.define("sage", definition).await;
        sage
    }

    async fn define(&self, agent: &str, mut definition: Value) {
        definition["model"] = json!(self.model);
        self.api.send(Method::PUT, &format!("/v1/agents/{agent}"), definition).await.ok();
    }

    fn will_reply(&self, replies: impl IntoIterator<Item = LlmAnswer>) {
        SCRIPTS.lock().unwrap().entry(self.model.clone()).or_default().extend(replies);
    }

    /// Maya's message, without waiting for the turn.
    async fn send(&self, message: &str) -> Value {
        self.api.post("/v1/users/maya/chat", json!({"agent": "sage", "message": message})).await
    }

    async fn ended(&self, turn: &Value) -> Value {
        self.api.get(&format!("{}?wait=120", path_of("maya", turn))).await
    }

    async fn turn(&self, message: &str) -> Value {
        self.ended(&self.send(message).await).await
    }

    /// The result of one call that an agent makes for a user.
    async fn result_for(&self, user: &str, agent: &str, tool: &str, args: Value) -> (bool, String) {
        self.will_reply([calls(tool, args)]);
        let request = json!({"agent": agent, "message": "Go on."});
        let turn = self.api.post(&format!("/v1/users/{user}/chat?wait=120"), request).await;
        assert_eq!(turn["status"], "done", "{turn}");
        let result = &turn["tool_calls"][0]["result"];
        (result["ok"] == true, result["output"].as_str().unwrap().to_owned())
    }

    async fn result_of(&self, tool: &str, args: Value) -> (bool, String) {
        self.result_for("maya", "sage", tool, args).await
    }

    /// The bodies of the requests that the model has had, oldest first.
    fn requests(&self) -> Vec<Value> {
        LLM.calls().into_iter().map(|call| call.body).filter(|body| body["model"] == *self.model).collect()
    }

    /// The texts of the messages in the model's last request.
    fn last_prompt(&self) -> Vec<String> {
        let request = self.requests().pop().unwrap();
        texts(request["messages"].as_array().unwrap(), "content").into_iter().map(str::to_owned).collect()
    }

    async fn until_asked(&self, times: usize) {
        eventually("the model is asked", async || (self.requests().len() >= times).then_some(())).await;
    }
}

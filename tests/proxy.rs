//! The chat proxy, against a provider on loopback.

use std::{
    io,
    sync::{Arc, Mutex},
};

use axum::{
    Json, Router,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures::{StreamExt, stream};
use reqwest::{Method, RequestBuilder};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::task::AbortOnDropHandle;

use crate::support::{Api, LLM_KEY, Reply, Stack, eventually, texts};

const MEMORY: &str = "x-nightjar-memory";
/// It is far beyond what any request takes, so that a busy machine does not pass for an outage.
const PATIENT: (&str, &str) = ("NIGHTJAR_PROXY_MEMORY_TIMEOUT_MS", "100000");

/// What it does depends on the last message: see `complete`.
struct Provider {
    script: Arc<Script>,
    _server: AbortOnDropHandle<io::Result<()>>,
}

struct Script {
    requests: Mutex<Vec<String>>,
    /// A stream that was told to pause needs one of these to go on.
    resumes: Semaphore,
}

impl Provider {
    async fn with_stack(setting: (&str, &str)) -> (Self, Stack) {
        let script = Arc::new(Script { requests: Mutex::default(), resumes: Semaphore::new(0) });
        let models =
            json!({"object": "list", "data": [{"id": "large", "object": "model", "created": 1, "owned_by": "x"}]});
        let router = Router::new().route("/v1/chat/completions", post(complete)).route("/v1/models", get(Json(models)));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let server = tokio::spawn(axum::serve(listener, router.with_state(script.clone())).into_future());
        let llm = [("NIGHTJAR_LLM_URL", &*url), ("NIGHTJAR_LLM_KEY", LLM_KEY), ("NIGHTJAR_LLM_MODEL", "small")];
        let stack = Stack::start(&[&llm[..], &[("NIGHTJAR_LLM_STAGES", "chat"), setting]].concat()).await;
        (Self { script, _server: AbortOnDropHandle::new(server) }, stack)
    }

    fn last_request(&self) -> String {
        self.script.requests.lock().unwrap().last().unwrap().clone()
    }
}

async fn complete(State(script): State<Arc<Script>>, headers: HeaderMap, body: String) -> Response {
    assert_eq!(headers["authorization"], format!("Bearer {LLM_KEY}"));
    assert!(headers.keys().all(|name| !name.as_str().contains("nightjar")));
    let request: Value = body.parse().unwrap();
    script.requests.lock().unwrap().push(body);
    let said = request["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap_or_default();
    let call = |function| json!({"tool_calls": [{"index": 0, "id": "c1", "type": "function", "function": function}]});
    let (message, deltas, finish) = match said {
        "Fail." => {
            let error = json!({"error": {"message": format!("Slow down, {LLM_KEY}"), "code": "rate_limit_exceeded"}});
            let headers = [("retry-after", "7"), ("openai-organization", "acme")];
            return (StatusCode::TOO_MANY_REQUESTS, headers, Json(error)).into_response();
        }
        "Is it raining?" => {
            let deltas = [json!({"name": "weather", "arguments": "{\"city\":"}), json!({"arguments": "\"Oslo\"}"})];
            (call(json!({"name": "weather", "arguments": "{\"city\":\"Oslo\"}"})), deltas.map(call), "tool_calls")
        }
        _ => {
            let number = format!("{} 🐝", script.requests.lock().unwrap().len());
            let deltas = [json!({"content": "Reply "}), json!({"content": number})];
            (json!({"content": format!("Reply {number}")}), deltas, "stop")
        }
    };
    let usage = json!({"prompt_tokens": 30, "completion_tokens": 3, "total_tokens": 33});
    let reply = |object, field: &str, mut message: Value, finish: Option<&str>| {
        message["role"] = json!("assistant");
        let choices = json!([{"index": 0, field: message, "finish_reason": finish}]);
        json!({"id": "r", "object": object, "created": 1, "model": request["model"], "choices": choices, "usage": usage})
    };
    if request["stream"] != true {
        return Json(reply("chat.completion", "message", message, Some(finish))).into_response();
    }
    let event = |delta, finish| format!("data: {}\n\n", reply("chat.completion.chunk", "delta", delta, finish));
    let [first, second] = deltas;
    let (first, rest) = (event(first, None), event(second, Some(finish)) + "data: [DONE]\n\n");
    let (pauses, breaks) = (said.contains("Pause"), said.contains("break"));
    let rest = async move {
        if pauses {
            script.resumes.acquire().await.unwrap().forget();
        }
        if breaks { Err(io::Error::other("broken")) } else { Ok(rest) }
    };
    let events = stream::iter([Ok(first)]).chain(stream::once(rest));
    ([("content-type", "text/event-stream")], Body::from_stream(events)).into_response()
}

/// Maya's request. The texts are hers and the assistant's by turns.
fn chat(api: &Api, history: &[&str], stream: bool) -> RequestBuilder {
    let roles = ["user", "assistant"].into_iter().cycle();
    let messages: Value =
        history.iter().zip(roles).map(|(text, role)| json!({"role": role, "content": text})).collect();
    api.request(Method::POST, "/v1/chat/completions")
        .json(&json!({"user": "maya", "messages": messages, "stream": stream}))
}

/// Waits until the user's stored messages end with this one, and gives them all.
async fn stored(api: &Api, user: &str, last: &str) -> Vec<String> {
    eventually(&format!("`{last}` is stored"), async || {
        let messages = api.list(user, "messages").await;
        let contents = texts(&messages, "content");
        contents.last()?.starts_with(last).then(|| contents.into_iter().map(str::to_owned).collect())
    })
    .await
}

/// Waits until the proxy is done with this many of the provider's replies.
async fn counted(api: &Api, calls: u64) -> Value {
    let usage = async || Some(api.get("/v1/llm/usage").await["items"][0].clone()).filter(|it| it["calls"] == calls);
    eventually(&format!("{calls} calls are counted"), usage).await
}

#[tokio::test]
async fn the_official_clients_chat_through_it_streamed_and_not() {
    let (provider, stack) = Provider::with_stack(PATIENT).await;
    let api = stack.admin();
    for (user, script) in [("py", "tests/clients/openai_client.py"), ("ts", "tests/clients/openai_client.ts")] {
        api.say(user, "2024-05-08", "I am allergic to peanuts.").await;
        api.script(script).args(&[user]).run().await;
        assert!(provider.last_request().contains("peanuts"));
        let messages = eventually("the whole chat is stored", async || {
            Some(api.list(user, "messages").await).filter(|messages| messages.len() >= 11)
        });
        let mut said: Vec<_> = texts(&messages.await, "content").iter().map(|text| text[..5].to_owned()).collect();
        said.sort();
        let once = ["I am ", "I kee", "I kni", "Is it", "Is it", "Reply", "Reply", "Reply", "Reply", "Sleet", "Sleet"];
        assert_eq!(said, once);
    }
}

#[tokio::test]
async fn the_prompt_gains_only_the_context_and_the_store_gets_only_what_is_new() {
    let (provider, stack) = Provider::with_stack(PATIENT).await;
    let api = stack.admin();
    api.say("maya", "2024-05-08", "I am allergic to peanuts.").await;
    let (options, asked) =
        (r#""zeta":{"z":1.50,"a":2}"#, r#"{"role":"user","content":"I keep bees. What should I cook?"}"#);
    let body = format!(r#"{{"messages":[{{"role":"system","content":"Be brief."}},{asked}],"user":"maya",{options}}}"#);
    let reply = Reply::to(api.request(Method::POST, "/v1/chat/completions").body(body)).await;
    assert_eq!((&reply.headers[MEMORY], &reply.body["model"]), (&"ok".parse().unwrap(), &json!("small")));
    let sent = provider.last_request();
    assert!([options, asked, "Be brief.\\n\\n", "peanuts"].iter().all(|part| sent.contains(part)), "{sent}");
    assert_eq!(sent.matches("\"role\"").count(), 2);

    // A reply is regenerated, and the chat goes on with the same words twice.
    let first = "I keep bees. What should I cook?";
    let requests = [&[first][..], &[first, "Reply 2 🐝", "More"], &[first, "Reply 2 🐝", "More", "Reply 3 🐝", "More"]];
    for (history, calls) in requests.into_iter().zip(1..) {
        counted(&api, calls).await;
        Reply::to(chat(&api, history, true)).await.ok();
    }
    let all = [first, "Reply 1 🐝", "Reply 2 🐝", "More", "Reply 3 🐝", "More", "Reply 4 🐝"];
    assert_eq!(stored(&api, "maya", "Reply 4").await[1..], all);
    let usage = counted(&api, 4).await;
    assert_eq!((&usage["stage"], &usage["prompt_tokens"]), (&json!("chat"), &json!(120)));

    let refusal = Reply::to(chat(&api, &["Fail."], true)).await;
    assert_eq!((refusal.status, &refusal.body["error"]["message"]), (429, &json!("Slow down, [redacted]")));
    assert!(refusal.headers["retry-after"] == "7" && !refusal.headers.contains_key("openai-organization"));
    Reply::to(chat(&api, &["What can I eat? Name this chat."], false).header(MEMORY, "read")).await.ok();
    assert!(provider.last_request().contains("peanuts"));
    assert_eq!(Reply::to(chat(&api, &["What can I eat?"], false).header(MEMORY, "off")).await.headers[MEMORY], "off");
    assert!(!provider.last_request().contains("peanuts"));
    counted(&api, 6).await;
    assert_eq!(api.list("maya", "messages").await.len(), 8);
}

#[tokio::test]
async fn the_key_and_the_headers_decide_whose_memory_it_is() {
    let (provider, stack) = Provider::with_stack(PATIENT).await;
    let api = stack.admin();
    let key = async |role, user| api.with_new_key(json!({"name": "app", "role": role, "user": user})).await;
    let (own, other, viewer) = (key("app", "maya").await, key("app", "ben").await, key("viewer", "maya").await);
    let post = |api: &Api, body: Value| api.request(Method::POST, "/v1/chat/completions").json(&body);
    let nameless = json!({"messages": [{"role": "user", "content": "I take sertraline."}]});
    for (request, status, words) in [
        (chat(&other, &["Hi"], false), 403, "another user"),
        (chat(&viewer, &["Hi"], false), 403, "`app`"),
        (chat(&api.with_key("wrong"), &["Hi"], false), 401, "unknown"),
        (post(&api, nameless.clone()), 422, "X-Nightjar-User"),
        (chat(&api, &["Hi"], false).header("X-Nightjar-Agnet", "coach"), 422, "x-nightjar-agnet"),
        (chat(&api, &["Hi"], false).header("X-Nightjar-Timezone", "Mars"), 422, "Mars"),
        (chat(&api, &["Hi"], false).query(&[("agent", "coach")]), 422, "`agent` is no option"),
        (post(&api, json!({"user": "maya"})), 400, "`messages`"),
        (post(&api, json!({"user": "maya", "messages": [["user"]]})), 400, "`messages[0]`"),
        (post(&api, json!({"user": "\0", "messages": []})), 422, "NUL"),
    ] {
        let reply = Reply::to(request).await;
        reply.refused(status, words);
        assert_eq!(reply.body["error"]["message"], reply.body["detail"]);
    }
    assert!(provider.script.requests.lock().unwrap().is_empty());

    Reply::to(post(&own, nameless).header("X-Nightjar-Agent", "nurse").header("X-Nightjar-Conversation", "c"))
        .await
        .ok();
    stored(&api, "maya", "Reply 1").await;
    api.transcript_done(&api.list("maya", "transcripts").await[0]).await;
    assert_eq!(texts(&api.list("maya", "messages").await, "conversation"), ["c", "c"]);
    for (header, name, knows) in
        [("X-Nightjar-Agent", "nurse", true), ("X-Nightjar-Agent", "coach", false), ("X-Nightjar-User", "ben", false)]
    {
        Reply::to(chat(&api, &["Which medicine do I take?"], false).header(header, name).header(MEMORY, "read"))
            .await
            .ok();
        assert_eq!(provider.last_request().contains("sertraline"), knows, "{name}");
    }

    let unset = Api::new_tenant().await;
    Reply::to(chat(&unset, &["Hi"], false)).await.refused(409, "NIGHTJAR_LLM_STAGES");
    unset.send(Method::GET, "/v1/models", Value::Null).await.refused(409, "NIGHTJAR_LLM_STAGES");
}

#[tokio::test]
async fn a_stream_passes_as_it_comes_and_only_a_whole_reply_is_stored() {
    let (provider, stack) = Provider::with_stack(PATIENT).await;
    let api = stack.admin();
    let paused = async |text| {
        let mut reply = chat(&api, &[text], true).send().await.unwrap();
        assert!(reply.chunk().await.unwrap().unwrap().starts_with(b"data: {"));
        reply
    };
    let broken = paused("Pause, then break.").await;
    provider.script.resumes.add_permits(1);
    assert!(broken.bytes().await.is_err());
    stored(&api, "maya", "Pause, then break.").await;

    let whole = paused("Pause.").await;
    provider.script.resumes.add_permits(1);
    assert!(whole.text().await.unwrap().ends_with("data: [DONE]\n\n"));
    assert_eq!(stored(&api, "maya", "Reply 2").await, ["Pause, then break.", "Pause.", "Reply 2 🐝"]);

    // An erasure during the reply is not undone by storing it.
    let late = paused("Pause again.").await;
    api.job_done(&api.delete("/v1/users/maya").await).await;
    provider.script.resumes.add_permits(1);
    late.bytes().await.unwrap();
    counted(&api, 3).await;
    assert_eq!(api.get("/v1/users").await["items"], json!([]));

    drop(paused("Pause for good.").await);
    assert_eq!(stored(&api, "maya", "Pause for good.").await.len(), 1);
}

#[tokio::test]
async fn a_reminder_that_is_asked_for_in_it_reaches_the_prompts_until_a_reply_has_told_of_it() {
    let (provider, stack) = Provider::with_stack(PATIENT).await;
    let api = stack.admin();
    let asked = chat(&api, &["Remind me to feed the newt tomorrow at 9"], false);
    Reply::to(asked.header("X-Nightjar-Timezone", "Asia/Tokyo")).await.ok();
    counted(&api, 1).await;
    assert!(texts(&api.list("maya", "reminders").await, "at")[0].ends_with("T00:00:00Z"));
    stack.sql("UPDATE reminders SET at = now() RETURNING id").await;
    eventually("it has fired", async || api.list("maya", "reminders?status=fired").await.pop()).await;

    for ((text, is_due), calls) in [("Is it raining?", true), ("Hello", true), ("Bye", false)].into_iter().zip(2..) {
        Reply::to(chat(&api, &[text], false)).await.ok();
        assert_eq!(provider.last_request().contains("<due_reminders>"), is_due, "{text}");
        counted(&api, calls).await;
    }
}

#[tokio::test]
async fn the_chat_goes_on_while_memory_is_slow_or_down_and_is_stored_afterwards() {
    let (_provider, stack) = Provider::with_stack(("NIGHTJAR_PROXY_MEMORY_TIMEOUT_MS", "1500")).await;
    let api = stack.admin();
    let made = api.post("/v1/keys", json!({"name": "old", "role": "app"})).await;
    let revoked = api.with_key(made["key"].as_str().unwrap());
    Reply::to(chat(&revoked, &["First"], false)).await.ok();
    api.delete(&format!("/v1/keys/{}", made["id"].as_str().unwrap())).await;
    let rechecked = "SELECT FROM pg_stat_activity WHERE state = 'idle' AND query LIKE '%former.hash%'
                     AND query_start > (SELECT max(revoked_at) FROM keys)";
    eventually("the known keys have been checked again", async || stack.sql(rechecked).await.pop()).await;
    stored(&api, "maya", "Reply 1").await;

    let store = stack.store().await;
    let lock = sea_orm::TransactionTrait::begin(store.pool()).await.unwrap();
    sea_orm::ConnectionTrait::execute_unprepared(&lock, "LOCK TABLE reminders").await.unwrap();
    let slow = Reply::to(chat(&api, &["Second"], false)).await;
    assert_eq!((slow.status, slow.headers[MEMORY].to_str().unwrap()), (200, "timeout"));
    lock.rollback().await.unwrap();
    stored(&api, "maya", "Reply 2").await;

    // With its supervisor frozen, Postgres stays down.
    stack.signal_supervisor(Signal::STOP);
    stack.signal("postgres", Signal::INT).await;
    eventually("Postgres is down", async || (!api.is_ready().await).then_some(())).await;
    let down = Reply::to(chat(&api, &["Third"], true)).await;
    assert!(down.status == 200 && ["timeout", "unavailable"].contains(&down.headers[MEMORY].to_str().unwrap()));
    assert_eq!(Reply::to(chat(&revoked, &["Never"], false)).await.status, 503);
    stack.signal_supervisor(Signal::CONT);
    eventually("Postgres is back", async || api.is_ready().await.then_some(())).await;
    assert_eq!(
        stored(&api, "maya", "Reply 3").await,
        ["First", "Reply 1 🐝", "Second", "Reply 2 🐝", "Third", "Reply 3 🐝"]
    );
}

//! How a turn runs and ends, and the three ways to learn of that.

use chrono::Utc;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Sage, calls, held, path_of, says};
use crate::{
    data::settle,
    support::{Api, LlmAnswer, Receiver, Reply, eventually, texts},
};

async fn events(api: &Api, turn: &Value, seen: usize) -> reqwest::Response {
    let request = api.request(Method::GET, &format!("{}/events", path_of("maya", turn)));
    request.header("Last-Event-ID", seen).send().await.unwrap()
}

fn names(stream: &str) -> Vec<&str> {
    stream.lines().filter_map(|line| line.strip_prefix("event: ")).collect()
}

#[tokio::test]
async fn a_turn_calls_tools_sends_messages_and_is_remembered() {
    let sage = Sage::with(json!({"tools": ["remember"]})).await;
    let remember = json!({"name": "remember", "args": {"content": "I play the oboe."}});
    sage.will_reply([json!({"messages": ["One moment."], "tool_calls": [remember]}).into(), says("Noted.")]);
    let turn = sage.turn("I keep bees. Note my instrument too.").await;
    assert_eq!((&turn["status"], &turn["messages"]), (&json!("done"), &json!(["One moment.", "Noted."])));
    assert!(sage.last_prompt().last().unwrap().contains("Remembered as"));
    assert!(sage.requests().iter().all(|request| request["tools"].is_null()));

    settle(&sage.api).await;
    let said = sage.api.list("maya", "messages?conversation=sage").await;
    assert_eq!(texts(&said, "role"), ["user", "assistant", "assistant"]);
    for word in ["oboe", "bees"] {
        assert_eq!(sage.api.memory("maya", "current", word).await["agent"], "sage");
    }
    assert_eq!(sage.api.get("/v1/llm/usage").await["items"][0]["calls"], 2);
}

#[tokio::test]
async fn a_bad_or_empty_reply_gets_one_correction() {
    let sage = Sage::with(json!({"max_steps": 1})).await;
    sage.will_reply([LlmAnswer::Text("Hello there".into()), says("Hello.")]);
    assert_eq!(sage.turn("Hi").await["messages"], json!(["Hello."]));
    assert!(sage.last_prompt().last().unwrap().contains("it holds no JSON object"));

    sage.will_reply([json!({"messages": [" "], "tool_calls": []}).into(), LlmAnswer::Text(String::new())]);
    let turn = sage.turn("Hi again").await;
    assert_eq!((&turn["status"], &turn["messages"], sage.requests().len()), (&json!("failed"), &json!([]), 4));
    assert!(turn["error"].as_str().unwrap().contains("two replies in a row"), "{turn}");
    assert_eq!(sage.turn("Still there?").await["status"], "done");
}

#[tokio::test]
async fn a_tools_error_goes_back_to_the_model_and_steps_are_capped() {
    let sage = Sage::with(json!({"tools": ["remember", "web_search"], "max_steps": 3})).await;
    sage.will_reply([
        calls("remember", json!({"text": "I keep bees."})),
        calls("web_search", json!({"query": "bees"})),
        calls("forget", json!({"words": "bees", "confirm": true})),
    ]);
    let turn = sage.turn("Go on.").await;
    assert_eq!((&turn["status"], sage.requests().len()), (&json!("failed"), 3));
    assert!(turn["error"].as_str().unwrap().contains("`max_steps`"), "{turn}");
    assert!(turn["tool_calls"].as_array().unwrap().iter().all(|call| call["result"]["ok"] == false), "{turn}");

    // The operator has not turned the search on, and the agent does not name `forget`.
    let prompt = sage.last_prompt();
    assert!(!prompt[0].contains("web_search") && !prompt[0].contains("## forget"), "{}", prompt[0]);
    assert!(prompt[3].contains("unknown field `text`"), "{}", prompt[3]);
    assert!(
        prompt[5].contains("no such tool; yours are remember") && prompt[5].contains("last reply"),
        "{}",
        prompt[5]
    );
}

#[tokio::test]
async fn turns_keep_their_order_in_a_conversation_and_hold_up_no_other() {
    let (sage, (release, first)) = (Sage::with(json!({})).await, held(says("Answer one.")));
    sage.will_reply([first, says("Elsewhere."), says("Answer two.")]);
    let (one, two) = (sage.send("Question one").await, sage.send("Question two").await);
    sage.until_asked(1).await;
    let aside = json!({"agent": "sage", "message": "An aside", "conversation": "other"});
    assert_eq!(sage.api.post("/v1/users/maya/chat?wait=120", aside).await["messages"], json!(["Elsewhere."]));
    assert_eq!(texts(&sage.api.list("maya", "turns?conversation=sage").await, "status"), ["running", "queued"]);

    drop(release);
    sage.ended(&two).await;
    let said = sage.api.list("maya", "messages?conversation=sage").await;
    assert_eq!(texts(&said, "content"), ["Question one", "Answer one.", "Question two", "Answer two."]);
    let later = format!("turns?newest_first=true&after={}", one["id"].as_str().unwrap());
    assert_eq!(texts(&sage.api.list("maya", &later).await, "input"), ["An aside", "Question two"]);
}

#[tokio::test]
async fn events_stream_as_they_happen_and_resume_with_none_twice() {
    let (sage, (release, last)) = (Sage::with(json!({"tools": ["read_blocks"]})).await, held(says("Two\nlines.")));
    sage.will_reply([json!({"messages": ["Looking."], "tool_calls": [{"name": "read_blocks"}]}).into(), last]);
    let turn = sage.send("Any notes?").await;
    let (mut stream, mut text) = (events(&sage.api, &turn, 0).await, String::new());
    while names(&text).len() < 3 {
        text += str::from_utf8(&stream.chunk().await.unwrap().unwrap()).unwrap();
    }
    drop(release);
    text += &stream.text().await.unwrap();
    assert_eq!(names(&text), ["message", "tool_call", "tool_result", "message", "end"]);

    let rest = events(&sage.api, &turn, 3).await.text().await.unwrap();
    assert_eq!(names(&rest), ["message", "end"]);
    assert!(rest.contains("id: 4\n") && rest.contains(r#"data: {"type":"message","text":"Two\nlines."}"#), "{rest}");
}

#[tokio::test]
async fn a_webhook_hears_how_a_turn_ended_and_a_retried_job_resumes_it() {
    let (sage, receiver) = (Sage::with(json!({})).await, Receiver::start().await);
    receiver.add_to(&sage.api, json!(["turn.done", "turn.failed"])).await;
    let refusal = || LlmAnswer::Error { status: 401, retry_after: None, message: "Bad key".into() };
    sage.will_reply([refusal(), refusal(), refusal()]);
    let turn = sage.turn("Hello").await;
    assert!(turn["status"] == "failed" && turn["error"].as_str().unwrap().contains("NIGHTJAR_LLM_KEY"), "{turn}");
    assert_eq!(receiver.got(1).await[0].body["type"], "turn.failed");

    sage.api.post(&format!("/v1/jobs/{}/retry", turn["job"].as_str().unwrap()), Value::Null).await;
    let done = &receiver.got(2).await[1].body;
    assert_eq!((&done["type"], &done["data"]), (&json!("turn.done"), &json!({"turn_id": turn["id"], "user": "maya"})));
    assert_eq!(texts(&sage.api.list("maya", "messages").await, "content"), ["Hello", "OK."]);
}

#[tokio::test]
async fn a_turn_waits_out_an_outage_and_fails_if_its_job_is_cancelled() {
    let sage = Sage::with(json!({})).await;
    sage.will_reply([LlmAnswer::Error { status: 429, retry_after: Some(600), message: "Slow down".into() }]);
    let turn = sage.send("Hello").await;
    let waiting = async || Some(sage.api.get(&path_of("maya", &turn)).await).filter(|turn| turn["error"].is_string());
    let waiting = eventually("the turn says what it is waiting for", waiting).await;
    assert!(waiting["status"] == "running" && waiting["error"].as_str().unwrap().contains("429"), "{waiting}");

    sage.api.post(&format!("/v1/jobs/{}/cancel", turn["job"].as_str().unwrap()), Value::Null).await;
    assert_eq!(sage.ended(&turn).await["error"], "its job was cancelled");
}

#[tokio::test]
async fn a_reminder_comes_back_as_a_turn_and_a_deleted_agent_takes_no_more() {
    let sage = Sage::with(json!({"tools": ["set_reminder"]})).await;
    sage.will_reply([
        calls("set_reminder", json!({"text": "Call Kofi", "at": Utc::now()})),
        says("Set."),
        says("Ring him."),
    ]);
    sage.turn("Remind me to ring my brother.").await;
    let fired = eventually("it has fired", async || sage.api.list("maya", "turns").await.get(1).cloned()).await;
    let fired = sage.ended(&fired).await;
    assert_eq!((&fired["cause"], &fired["messages"]), (&json!("reminder"), &json!(["Ring him."])));
    assert!(sage.last_prompt().last().unwrap().contains(r#""reminder":"Call Kofi""#));

    sage.api.post("/v1/queues/agent/pause", Value::Null).await;
    let queued = sage.send("Thanks.").await;
    sage.api.delete("/v1/agents/sage").await;
    sage.api.post("/v1/queues/agent/resume", Value::Null).await;
    assert_eq!(sage.ended(&queued).await["error"], "its agent has been deleted");
}

#[tokio::test]
async fn a_repeated_request_is_one_turn() {
    let sage = Sage::with(json!({})).await;
    let send = async |message| {
        let request = sage.api.request(Method::POST, "/v1/users/maya/chat?wait=120").header("Idempotency-Key", "k1");
        Reply::to(request.json(&json!({"agent": "sage", "message": message}))).await
    };
    let (first, second) = tokio::join!(send("Hello"), send("Hello"));
    assert_eq!((first.ok(), sage.requests().len()), (second.ok(), 1));
    send("Goodbye").await.refused(422, "`Idempotency-Key`");
}

#[tokio::test]
async fn a_bad_request_is_refused_and_stores_nothing() {
    let sage = Sage::with(json!({})).await;
    for (body, status, words) in [
        (json!({"agent": "nobody", "message": "Hi"}), 404, "no agent `nobody`"),
        (json!({"message": "Hi"}), 422, "`agent`"),
        (json!({"agent": "sage", "message": " "}), 422, "`message`"),
        (json!({"agent": "sage", "message": "a".repeat(32_001)}), 422, "`message`"),
        (json!({"agent": "sage", "message": "Hi", "conversation": ""}), 422, "`conversation`"),
    ] {
        sage.api.send(Method::POST, "/v1/users/maya/chat", body).await.refused(status, words);
    }
    assert_eq!(sage.api.get("/v1/users").await["items"], json!([]));
    for (body, words) in [(json!({"tools": ["remembr"]}), "`remembr`"), (json!({"max_steps": 0}), "`max_steps`")] {
        sage.api.send(Method::PUT, "/v1/agents/sage", body).await.refused(422, words);
    }

    let without_llm = Api::new_tenant().await;
    let hello = json!({"agent": "sage", "message": "Hi"});
    without_llm.send(Method::PUT, "/v1/agents/sage", json!({})).await.refused(409, "NIGHTJAR_LLM_STAGES");
    without_llm.send(Method::POST, "/v1/users/maya/chat", hello).await.refused(409, "NIGHTJAR_LLM_STAGES");
}

//! A key reaches no further through a turn than it does by itself.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Sage, path_of, says};

#[tokio::test]
async fn a_turn_reaches_only_its_user_and_only_as_its_agent() {
    let tools = ["get_context", "search_memories", "search_conversations", "forget", "remember"];
    let sage = Sage::with(json!({"tools": tools})).await;
    sage.define("coach", json!({})).await;
    let toms = sage.api.remember("tom", json!({"content": "My dog is called Wombat."})).await;
    let coachs = sage.api.remember("maya", json!({"content": "My dog is called Quokka.", "agent": "coach"})).await;
    sage.will_reply([says("Numbat is a fine name for a dog.")]);
    let in_shared = |agent| json!({"agent": agent, "message": "What about my dog?", "conversation": "shared"});
    let coachs_turn = sage.api.post("/v1/users/maya/chat?wait=120", in_shared("coach")).await;

    let asked = [
        ("get_context", json!({"query": "dog"})),
        ("search_memories", json!({"query": "dog"})),
        ("search_conversations", json!({"query": "dog", "conversation": "shared"})),
        ("search_memories", json!({"query": "dog", "user": "tom"})),
        ("remember", json!({"content": "I have a cat.", "agent": "coach"})),
        ("forget", json!({"id": toms["id"]})),
        ("forget", json!({"id": coachs["id"]})),
    ];
    let asked = asked.map(|(name, args)| json!({"name": name, "args": args}));
    sage.will_reply([json!({"messages": [], "tool_calls": asked}).into()]);
    let key = sage.api.with_new_key(json!({"name": "bot", "role": "app", "user": "maya", "agent": "sage"})).await;
    let turn = key.post("/v1/users/maya/chat?wait=120", in_shared("sage")).await;

    let worked: Vec<_> =
        turn["tool_calls"].as_array().unwrap().iter().map(|call| call["result"]["ok"] == true).collect();
    assert_eq!(worked, [true, true, true, false, false, false, false], "{turn}");
    let seen = sage.last_prompt().concat();
    assert!(!["Wombat", "Quokka", "Numbat"].iter().any(|name| seen.contains(name)), "{seen}");
    sage.api.memory("tom", "current", "Wombat").await;
    sage.api.memory("maya", "current", "Quokka").await;

    assert_eq!(key.list("maya", "turns").await, [turn]);
    assert_eq!(key.get("/v1/agents").await["items"].as_array().unwrap().len(), 1);
    let (others, its_job) =
        (path_of("maya", &coachs_turn), format!("/v1/jobs/{}", coachs_turn["job"].as_str().unwrap()));
    for (method, path, body, status, words) in [
        (Method::POST, "/v1/users/maya/chat", in_shared("coach"), 403, "cannot name another"),
        (Method::POST, "/v1/users/tom/chat", in_shared("sage"), 403, "another user"),
        (Method::PUT, "/v1/agents/sage", json!({"tools": ["shell"]}), 403, "`admin`"),
        (Method::GET, "/v1/agents/coach", Value::Null, 403, "cannot name another"),
        (Method::GET, "/v1/agents/sage/examples", Value::Null, 403, "`admin`"),
        (Method::POST, "/v1/agents/sage/trials", json!({"message": "Hi", "user": "tom"}), 403, "`admin`"),
        (Method::GET, &others, Value::Null, 404, "turn"),
        (Method::GET, &format!("{others}/events"), Value::Null, 404, "turn"),
        (Method::PUT, &format!("{others}/rating"), json!({"good": true}), 404, "turn"),
        (Method::GET, &its_job, Value::Null, 404, "job"),
    ] {
        key.send(method, path, body).await.refused(status, words);
    }
}

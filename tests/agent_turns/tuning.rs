//! Trials, and the examples that rated turns give.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Sage, calls, path_of, says};
use crate::data::export;

#[tokio::test]
async fn a_trial_reads_memory_and_changes_nothing() {
    let tools = ["search_memories", "remember", "shell"];
    let sage = Sage::with(json!({"instructions": "You are Sage.", "tools": tools})).await;
    sage.api.say("maya", "2024-01-08", "I keep bees.").await;
    let rows = async || export(&sage.api, "maya").await.lines().count();
    let before = rows().await;
    sage.will_reply([
        calls("search_memories", json!({"query": "bees"})),
        calls("remember", json!({"content": "I keep hens."})),
        calls("shell", json!({"command": "echo ran"})),
        says("Bees and hens."),
    ]);
    let request = json!({"message": "What do I keep?", "user": "maya", "instructions": "You are Basil."});
    let trial = sage.api.post("/v1/agents/sage/trials", request).await;

    assert_eq!((&trial["status"], &trial["messages"]), (&json!("done"), &json!(["Bees and hens."])));
    let output = |nth: usize| trial["tool_calls"][nth]["result"]["output"].as_str().unwrap();
    assert!(output(0).contains("keeps bees") && [output(1), output(2)] == ["Done."; 2], "{trial}");
    assert!(sage.last_prompt()[0].starts_with("You are Basil."));
    assert_eq!(
        (rows().await, &sage.api.get("/v1/agents/sage").await["instructions"]),
        (before, &json!("You are Sage."))
    );

    sage.will_reply([calls("search_memories", json!({"query": "bees"}))]);
    let capped = sage.api.post("/v1/agents/sage/trials", json!({"message": "And?", "max_calls": 1})).await;
    assert_eq!((&capped["status"], sage.requests().len()), (&json!("failed"), 5));
    assert!(!capped.to_string().contains("keeps bees"), "{capped}");
}

#[tokio::test]
async fn rated_turns_become_examples() {
    let sage = Sage::with(json!({"tools": ["read_blocks"]})).await;
    sage.will_reply([calls("read_blocks", json!({}))]);
    let mut rated = Vec::new();
    for (message, rating) in [
        ("Any notes?", json!({"good": true})),
        ("Note this.", json!({"good": false, "comment": "It did nothing.", "tools": ["remember"], "words": ["noted"]})),
        ("Never mind.", json!({"good": false})),
    ] {
        rated.push(format!("{}/rating", path_of("maya", &sage.turn(message).await)));
        sage.api.send(Method::PUT, rated.last().unwrap(), rating).await.ok();
    }
    sage.api.delete(&rated[2]).await;
    let examples = json!([
        {"message": "Any notes?", "user": "maya", "tools": ["read_blocks"], "words": [], "comment": Value::Null},
        {"message": "Note this.", "user": "maya", "tools": ["remember"], "words": ["noted"], "comment": "It did nothing."},
    ]);
    assert_eq!(sage.api.get("/v1/agents/sage/examples").await["items"], examples);
}

//! A turn's words go with forgetting, deletion and erasure, and otherwise travel with their user.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Sage, calls, held, path_of, says, shared_stack};
use crate::{
    data::{export, settle},
    support::{Reply, texts},
};

/// A turn that has the word in its input, prompts, reply, arguments, output and rating.
async fn turn_about(word: &str) -> (Sage, Value) {
    let sage = Sage::with(json!({"tools": ["search_conversations", "forget"]})).await;
    sage.will_reply([
        calls("search_conversations", json!({"query": word})),
        says(&format!("Hello. So you take {word}.")),
    ]);
    let turn = sage.turn(&format!("I keep bees. I take {word}.")).await;
    let rating = json!({"good": true, "comment": format!("It got {word} right."), "words": [word]});
    sage.api.send(Method::PUT, &format!("{}/rating", path_of("maya", &turn)), rating).await.ok();
    settle(&sage.api).await;
    (sage, turn)
}

async fn tables_holding(word: &str) -> Vec<&'static str> {
    let mut holding = Vec::new();
    for table in ["turns", "turn_steps", "tool_calls"] {
        let rows =
            shared_stack().await.sql(&format!("SELECT FROM {table} whole WHERE whole::text ILIKE '%{word}%'")).await;
        holding.extend((!rows.is_empty()).then_some(table));
    }
    holding
}

#[tokio::test]
async fn forgetting_a_topic_takes_it_out_of_every_turn_and_leaves_the_rest() {
    let (sage, turn) = turn_about("metformin").await;
    assert_eq!(tables_holding("metformin").await.len(), 3);
    sage.api.post("/v1/queues/agent/pause", Value::Null).await;
    let queued = sage.send("Is metformin safe? And how are my bees?").await;

    sage.api.post("/v1/users/maya/forget", json!({"query": "metformin"})).await;
    assert_eq!(tables_holding("metformin").await, [""; 0]);
    let turn = sage.ended(&turn).await;
    assert_eq!([&turn["input"], &turn["messages"]], [&json!("I keep bees."), &json!(["Hello."])]);
    assert_eq!(
        [&turn["tool_calls"][0]["name"], &turn["rating"]["good"]],
        [&json!("search_conversations"), &json!(true)]
    );

    sage.api.post("/v1/queues/agent/resume", Value::Null).await;
    assert_eq!(sage.ended(&queued).await["input"], "And how are my bees?");
    assert!(!sage.last_prompt().concat().contains("metformin"));
}

#[tokio::test]
async fn an_agent_that_forgets_something_keeps_no_trace_of_it_and_carries_on() {
    let (sage, _) = turn_about("warfarin").await;
    let erase = json!({"name": "forget", "args": {"words": "warfarin", "confirm": true}});
    let check = json!({"name": "search_conversations", "args": {"query": "warfarin"}});
    sage.will_reply([json!({"messages": [], "tool_calls": [erase, check]}).into(), says("It is gone.")]);
    assert_eq!(sage.turn("Go ahead.").await["messages"], json!(["It is gone."]));
    assert!(sage.last_prompt().last().unwrap().contains("Erased"));
    assert_eq!(tables_holding("warfarin").await, [""; 0]);
}

#[tokio::test]
async fn a_reply_to_a_prompt_that_held_what_is_now_forgotten_is_not_sent() {
    let ((sage, _), (release, stale)) = (turn_about("lithium").await, held(says("You take lithium.")));
    sage.will_reply([stale, says("I do not know.")]);
    let turn = sage.send("What do I take?").await;
    sage.until_asked(3).await;
    sage.api.post("/v1/users/maya/forget", json!({"query": "lithium"})).await;
    drop(release);
    assert_eq!(sage.ended(&turn).await["messages"], json!(["I do not know."]));
    assert_eq!(tables_holding("lithium").await, [""; 0]);
}

#[tokio::test]
async fn deleting_a_conversation_or_its_user_takes_even_the_turns_that_are_under_way() {
    for (word, path) in [("insulin", "/v1/users/maya/conversations/sage"), ("codeine", "/v1/users/maya")] {
        let ((sage, _), (release, late)) = (turn_about(word).await, held(calls("forget", json!({"words": word}))));
        sage.will_reply([late]);
        sage.send(&format!("More {word}?")).await;
        sage.send(&format!("Less {word}?")).await;
        sage.until_asked(3).await;
        sage.api.delete(path).await;
        drop(release);

        settle(&sage.api).await;
        assert_eq!(tables_holding(word).await, [""; 0]);
        assert!(sage.api.list("maya", "turns").await.is_empty() && sage.api.list("maya", "messages").await.is_empty());
        assert_eq!(sage.requests().len(), 3);
    }
}

#[tokio::test]
async fn turns_travel_with_their_user_and_an_unfinished_one_is_not_taken_again() {
    let (sage, turn) = turn_about("aspirin").await;
    sage.api.post("/v1/queues/agent/pause", Value::Null).await;
    sage.send("And now?").await;
    let import = sage.api.request(Method::POST, "/v1/users/twin/import").body(export(&sage.api, "maya").await);
    Reply::to(import).await.ok();

    let (moved, original) = (sage.api.list("twin", "turns").await, sage.ended(&turn).await);
    assert_eq!(texts(&moved, "status"), ["done", "failed"]);
    for field in ["input", "messages", "tool_calls", "rating"] {
        assert_eq!(moved[0][field], original[field], "{field}");
    }
}

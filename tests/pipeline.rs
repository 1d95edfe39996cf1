//! A transcript's whole way, from the post to a search.

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Stack, eventually, texts};

fn sample() -> Value {
    serde_json::from_str(include_str!("../samples/maya.json")).unwrap()
}

#[tokio::test]
async fn a_transcript_passes_through_every_worker() {
    let api = Api::new_tenant().await;
    let done = api.ingest("maya", "", sample()).await;
    let stages = done["stages"].as_array().unwrap();
    assert_eq!(texts(stages, "name"), ["extract", "graph", "embed", "contradict"]);
    for stage in stages {
        assert!(stage["status"] == "done" && stage["made"].as_u64() > Some(0), "{stage}");
    }

    let found = api.search("maya", json!({"query": "Where does Maya live?", "types": ["memory"]})).await;
    assert_eq!(found[0]["content"], "Maya moved to Lisbon in the week of 2 June 2025.", "{found:?}");
    assert!(texts(&api.list("maya", "memories?status=superseded").await, "content").contains(&"Maya lives in Berlin."));
    assert!(texts(&api.list("maya", "triplets").await, "object").contains(&"peanuts"));

    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2025-02-03"})).await).await;
    let summaries = api.list("maya", "summaries").await;
    let summary = summaries.iter().find(|summary| summary["date"] == "2025-02-03").unwrap();
    let content = summary["content"].as_str().unwrap();
    assert!(content.starts_with("We adopted a greyhound yesterday."), "{content}");
    for of_that_day in ["Biscuit", "sister Ana is visiting in March", "afraid of dogs"] {
        assert!(content.contains(of_that_day), "`{of_that_day}` is missing from: {content}");
    }
    for of_another_day in ["Berlin", "peanuts", "Lisbon", "marathon"] {
        assert!(!content.contains(of_another_day), "`{of_another_day}` is in: {content}");
    }
    let cited = texts(summary["sources"].as_array().unwrap(), "external_id");
    assert_eq!(cited.into_iter().dedup().collect_vec(), ["m7", "m9", "m11"], "all that Maya said that day");
}

#[tokio::test]
async fn every_memory_quotes_its_message() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", sample()).await;
    let (messages, memories) = (api.list("maya", "messages").await, api.list("maya", "memories?status=all").await);
    assert!(memories.len() >= 10, "{memories:?}");
    for source in memories.iter().flat_map(|memory| memory["sources"].as_array().unwrap()) {
        let message = messages.iter().find(|message| message["id"] == source["message_id"]).unwrap();
        assert!(message["content"].as_str().unwrap().contains(source["quote"].as_str().unwrap()), "{source}");
    }
}

#[tokio::test]
async fn a_growing_chat_stores_only_what_is_new_with_ids_or_without() {
    let api = Api::new_tenant().await;
    for (user, named, with_ids) in [("a", true, true), ("b", true, false), ("c", false, false)] {
        let messages: Vec<_> = ["I keep bees.", "yes", "yes", "I play chess."]
            .iter()
            .zip(1..)
            .map(|(text, n)| json!({"id": with_ids.then(|| format!("m{n}")), "role": "user", "content": text}))
            .collect();
        for (length, accepted) in [(2, 2), (4, 2), (4, 0)] {
            let transcript = json!({"conversation": named.then_some("c"), "messages": messages[..length]});
            let counts = &api.ingest(user, "", transcript).await["messages"];
            assert_eq!(counts, &json!({"accepted": accepted, "duplicate": length - accepted, "skipped": 0}), "{user}");
        }
        assert_eq!(
            texts(&api.list(user, "messages").await, "content"),
            ["I keep bees.", "yes", "yes", "I play chess."]
        );
    }
}

#[tokio::test]
async fn a_long_chat_is_cut_into_batches_and_listed_in_order() {
    let api = Api::new_tenant().await;
    let lines: Vec<_> = (0..210).map(|n| format!("line {n}")).collect();
    let messages: Vec<_> = lines.iter().map(|line| json!({"role": "assistant", "content": line})).collect();
    let done = api.ingest("u", "", json!({"messages": messages})).await;
    assert_eq!((&done["total"], &done["processed"]), (&json!(210), &json!(210)));
    assert_eq!(texts(&api.list("u", "messages").await, "content"), lines);
}

#[tokio::test]
async fn remember_false_keeps_a_chat_searchable_and_extracts_nothing() {
    let api = Api::new_tenant().await;
    api.ingest("u", "remember=false", json!({"messages": [{"role": "user", "content": "I keep bees."}]})).await;
    assert_eq!(texts(&api.search("u", json!({"query": "bees"})).await, "type"), ["message"]);
    assert!(api.list("u", "memories?status=all").await.is_empty());
}

#[tokio::test]
async fn a_language_that_the_engine_cannot_read_is_searchable_and_reported() {
    let api = Api::new_tenant().await;
    let text = "Vivo en Madrid desde hace cinco años y trabajo como enfermera en un hospital.";
    let done = api.say("u", "2024-01-01", text).await;
    assert_eq!(done["not_extracted"], json!({"es": 1}));
    assert_eq!(texts(&api.search("u", json!({"query": "enfermera"})).await, "content"), [text]);
}

#[tokio::test]
async fn done_outlives_the_jobs() {
    let (api, stack) = (Api::new_tenant().await, Stack::shared().await);
    let done = api.say("u", "2024-01-01", "I keep bees.").await;
    let trace = done["trace_id"].as_str().unwrap();
    let trimmed = stack.sql(&format!("DELETE FROM jobs WHERE trace_id = '{trace}' RETURNING queue")).await;
    assert_eq!(trimmed.len(), 5, "one trace id follows the transcript through every job");
    assert_eq!(api.get(&format!("/v1/transcripts/{}", done["id"].as_str().unwrap())).await, done);
}

#[tokio::test]
async fn missed_nights_are_caught_up_on_the_users_own_days() {
    let stack = Stack::start(&[("NIGHTJAR_SUMMARY_CRON", "* * * * * *")]).await;
    let api = stack.admin();
    let messages = json!([
        {"role": "user", "content": "I adopted a puppy.", "timestamp": "2024-03-02T03:00:00Z"},
        {"role": "user", "content": "I bought a piano.", "timestamp": "2024-03-05T20:00:00Z"},
    ]);
    api.ingest("u", "timezone=America/Los_Angeles", json!({"messages": messages})).await;
    let both = async || Some(api.list("u", "summaries").await).filter(|summaries| summaries.len() == 2);
    let days = eventually("both days are summarised", both).await;
    assert_eq!(texts(&days, "date"), ["2024-03-01", "2024-03-05"]);
    let found = api.search("u", json!({"query": "piano", "types": ["summary"]})).await;
    // The same schedule writes the week and the month, which may be found too.
    let best_day = found.iter().find(|item| days.iter().any(|day| day["id"] == item["id"]));
    assert_eq!(best_day.unwrap()["content"], "I bought a piano.");
}

#[tokio::test]
async fn bad_input_is_refused_with_its_place_and_stores_nothing() {
    let api = Api::new_tenant().await;
    let fine = json!({"role": "user", "content": "hi"});
    let post = async |options: &str, body: Value| {
        api.send(Method::POST, &format!("/v1/users/u/transcripts?{options}"), body).await
    };
    let undated = json!({"role": "user", "content": "hi", "timestamp": "2024-13-45"});
    post("", json!({"messages": [fine, undated]})).await.refused(422, "messages[1]");
    post("", json!({"messages": []})).await.refused(422, "message");
    post("timezone=Mars/Olympus", json!({"messages": [fine]})).await.refused(422, "Mars/Olympus");
    post("agent=a%00b", json!({"messages": [fine]})).await.refused(422, "`agent`");
    api.send(Method::POST, "/v1/users/u/summaries", json!({"date": "soon"})).await.refused(422, "date");
    api.send(Method::GET, "/v1/users/u/messages?limit=0", Value::Null).await.refused(422, "`limit`");
    api.send(Method::GET, "/v1/users/u/messages?cursor=x", Value::Null).await.refused(422, "`cursor`");
    api.send(Method::GET, &format!("/v1/users/{}/messages", "u".repeat(257)), Value::Null).await.refused(422, "`user`");
    api.send(Method::GET, "/v1/nothing", Value::Null).await.refused(404, "/v1/nothing");
    api.send(Method::PUT, "/v1/users/u/messages", Value::Null).await.refused(405, "PUT");
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}

//! Repeats, updates and conflicts, and taking them back.

use std::collections::BTreeSet;

use futures::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Stack, texts};

const BERLIN: &str = "I live in Berlin.";
const LISBON: &str = "I moved to Lisbon.";
const PARTLY_OUTDATED: [(&str, &str); 2] =
    [("2024-01-01", "I eat meat and fish."), ("2024-02-01", "I don't eat meat anymore.")];

async fn told(lines: &[(&str, &str)]) -> Api {
    let api = Api::new_tenant().await;
    for (date, line) in lines {
        api.say("maya", date, line).await;
    }
    api
}

async fn current(api: &Api) -> Vec<String> {
    texts(&api.list("maya", "memories").await, "content").into_iter().map(str::to_owned).collect()
}

async fn history(api: &Api, memory: &Value) -> Vec<Value> {
    let route = format!("/v1/users/maya/memories/{}/history", memory["id"].as_str().unwrap());
    api.get(&route).await["decisions"].as_array().unwrap().clone()
}

fn route(kind: &str, item: &Value, action: &str) -> String {
    format!("/v1/users/maya/{kind}/{}{action}", item["id"].as_str().unwrap())
}

async fn delete_message(api: &Api, at: usize) {
    api.delete(&route("messages", &api.list("maya", "messages").await[at], "")).await;
}

/// What becomes of the first of two messages, ten days apart, once the second is said.
async fn outcome(api: &Api, user: &str, first: &str, second: &str) -> String {
    let message = |id, text, day| {
        let timestamp = format!("2024-01-{day}T12:00:00Z");
        json!({"id": id, "role": "user", "name": "Maya", "content": text, "timestamp": timestamp})
    };
    api.ingest(user, "", json!({"messages": [message("0", first, 10), message("1", second, 20)]})).await;
    let state = |memory: &Value| {
        let cited: String = texts(memory["sources"].as_array().unwrap(), "external_id").concat();
        format!("{cited} {}", memory["status"].as_str().unwrap())
    };
    let states: BTreeSet<_> = api.list(user, "memories?status=all").await.iter().map(state).collect();
    match Vec::from_iter(states).join(", ").as_str() {
        "0 superseded, 1 current" => "update".to_owned(),
        "0 current, 1 current" | "0 current" => "compatible".to_owned(),
        "01 current" => "repeat".to_owned(),
        other => other.to_owned(),
    }
}

#[tokio::test]
async fn updates_supersede_repeats_merge_and_true_facts_are_left_alone() {
    let api = Api::new_tenant().await;
    let rows = include_str!("contradictions.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = rows.map(|line| line.split('\t').collect()).collect();
    let mut wrong = Vec::new();
    for (some, group) in rows.chunks(8).zip(0..) {
        let api = &api;
        let judged = some
            .iter()
            .zip(0..)
            .map(async |(row, n)| (row, outcome(api, &format!("{group}-{n}"), row[1], row[2]).await));
        wrong.extend(join_all(judged).await.into_iter().filter(|(row, found)| row[0] != found));
    }
    // The judge is trained, and these pairs are kept from its training, so a few of the hardest go wrong.
    for (label, least_right) in [("update", 0.9), ("compatible", 0.95), ("repeat", 0.85)] {
        let [all, wrongly] = [
            rows.iter().filter(|row| row[0] == label).count(),
            wrong.iter().filter(|(row, _)| row[0] == label).count(),
        ];
        assert!(1.0 - wrongly as f32 / all as f32 >= least_right, "{label}: {wrong:#?}");
    }
}

#[tokio::test]
async fn the_order_of_saying_decides_whatever_the_order_of_arrival() {
    let said = [("2024-01-01", BERLIN), ("2024-02-01", LISBON), ("2024-03-01", "I moved to Rome.")];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let memories = told(&order.map(|at| said[at])).await.list("maya", "memories?status=all").await;
        assert_eq!(texts(&memories, "status"), ["superseded", "superseded", "current"], "{order:?}");
        for pair in memories.windows(2) {
            let (ended, began) =
                ((&pair[0]["superseded_by"], &pair[0]["valid_to"]), (&pair[1]["id"], &pair[1]["valid_from"]));
            assert_eq!(ended, began, "{order:?}");
        }
    }
}

#[tokio::test]
async fn a_fact_can_change_back() {
    let api = told(&[("2024-01-01", BERLIN), ("2024-02-01", LISBON), ("2024-03-01", BERLIN)]).await;
    let memories = api.list("maya", "memories?status=all").await;
    assert_eq!(texts(&memories, "status"), ["superseded", "superseded", "current"]);
}

#[tokio::test]
async fn a_late_chat_does_not_overrule_a_later_repeat() {
    let api = told(&[("2024-01-01", BERLIN), ("2024-03-01", BERLIN), ("2024-02-01", LISBON)]).await;
    assert_eq!(current(&api).await, ["Maya lives in Berlin."]);
}

#[tokio::test]
async fn an_undone_supersession_revives_the_memory_and_stays_in_its_history() {
    let api = told(&[("2024-01-01", BERLIN), ("2024-02-01", LISBON)]).await;
    let berlin = api.list("maya", "memories?status=superseded").await.remove(0);
    let decision = history(&api, &berlin).await.remove(0);
    assert_eq!(
        (&decision["reason"], &decision["other"]["content"]),
        (&json!("changed"), &json!("Maya moved to Lisbon."))
    );

    let undo = route("decisions", &decision, "/undo");
    api.post(&undo, Value::Null).await;
    let revived = api.get(&route("memories", &berlin, "")).await;
    assert_eq!((&revived["status"], &revived["valid_to"]), (&json!("current"), &Value::Null));
    assert_eq!(texts(&api.list("maya", "triplets").await, "object"), ["Berlin", "Lisbon"]);
    assert_eq!(texts(&history(&api, &berlin).await, "state"), ["undone"]);
    api.send(Method::POST, &undo, Value::Null).await.refused(409, "already undone");
}

#[tokio::test]
async fn a_repeat_raises_confidence_until_its_merge_is_undone() {
    let api = told(&[("2024-01-01", BERLIN)]).await;
    let confidence = async || api.list("maya", "memories").await[0]["confidence"].as_f64().unwrap();
    let alone = confidence().await;
    api.say("maya", "2024-02-01", "I'm based in Berlin.").await;
    assert!(confidence().await > alone);

    let merge = history(&api, &api.list("maya", "memories").await[0]).await.remove(0);
    api.post(&route("decisions", &merge, "/undo"), Value::Null).await;
    assert_eq!(current(&api).await.len(), 2);
    assert!((confidence().await - alone).abs() < 1e-6);
}

#[tokio::test]
async fn a_conflict_keeps_both_until_it_is_settled() {
    for (keep, left) in [
        (&[0][..], &["Maya eats meat and fish."][..]),
        (&[0, 1], &["Maya eats meat and fish.", "Maya does not eat meat anymore."]),
    ] {
        let api = told(&PARTLY_OUTDATED).await;
        let (memories, conflict) = (api.list("maya", "memories").await, api.list("maya", "conflicts").await.remove(0));
        assert_eq!((memories.len(), &conflict["reason"]), (2, &json!("partly_outdated")));

        let settle = route("conflicts", &conflict, "/settle");
        api.send(Method::POST, &settle, json!({"keep": []})).await.refused(422, "`keep`");
        api.post(&settle, json!({"keep": Vec::from_iter(keep.iter().map(|&at| &memories[at]["id"]))})).await;
        assert_eq!(current(&api).await, left);
        assert!(api.list("maya", "conflicts").await.is_empty());
    }
}

#[tokio::test]
async fn the_memories_of_a_conflict_are_recalled_together_and_the_later_comes_last() {
    let api = told(&PARTLY_OUTDATED).await;
    api.say("maya", "2024-03-01", "I keep goldfish in a pond.").await;
    let both = ["Maya eats meat and fish.", "Maya does not eat meat anymore."];
    let ask = |limit| json!({"query": "Do I eat fish?", "types": ["memory"], "limit": limit});
    let found = api.search("maya", ask(2)).await;
    assert_eq!((texts(&found, "content"), &found[0]["maybe_replaced_by"]), (both.to_vec(), &found[1]["id"]));
    assert_eq!(texts(&api.search("maya", ask(1)).await, "content"), [both[1]]);

    let request = json!({"query": "Do I eat fish?", "types": ["memory"], "format": "text"});
    let text = api.post("/v1/users/maya/context", request).await["text"].as_str().unwrap().to_owned();
    let places = [format!("(maybe outdated) {}", both[0]), both[1].to_owned()].map(|line| text.find(&line).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[tokio::test]
async fn a_context_that_is_posted_back_gives_no_memory() {
    let api = told(&[("2024-01-01", BERLIN), ("2024-01-02", "Always answer in short sentences.")]).await;
    api.say("maya", "2024-01-03", "My friend Tom is allergic to sesame.").await;
    let mut contexts = Vec::new();
    for format in ["xml", "text"] {
        contexts.push(api.post("/v1/users/maya/context", json!({"query": "home, allergies", "format": format})).await);
    }
    api.say("maya", "2024-02-01", LISBON).await;
    let before = api.list("maya", "memories?status=all").await;
    for text in texts(&contexts, "text") {
        assert!(text.contains("Berlin") && text.contains("sesame"), "{text}");
        api.say("maya", "2024-03-01", &format!("{text}\nAny ideas for the weekend?")).await;
    }
    let after = api.list("maya", "memories?status=all").await;
    for field in ["content", "status", "sources"] {
        assert!(before.iter().map(|memory| &memory[field]).eq(after.iter().map(|memory| &memory[field])), "{after:#?}");
    }
}

#[tokio::test]
async fn a_child_has_one_age_and_an_allergy_is_essential() {
    let api =
        told(&[("2024-01-01", "My daughter Mia is 4 and has a peanut allergy."), ("2024-06-01", "Mia turned 5.")])
            .await;
    assert_eq!(texts(&api.list("maya", "triplets?predicate=is_aged").await, "object"), ["5"]);
    assert_eq!(api.memory("maya", "current", "peanut").await["essential"], "health");
}

#[tokio::test]
async fn agents_private_memories_neither_merge_nor_supersede_each_other() {
    let api = Api::new_tenant().await;
    for (agent, text) in [("tutor", BERLIN), ("coach", BERLIN), ("chef", LISBON)] {
        let messages = json!({"conversation": agent, "messages": [{"role": "user", "name": "Maya", "content": text}]});
        api.ingest("maya", &format!("agent={agent}"), messages).await;
    }
    assert_eq!(current(&api).await.len(), 3);
    assert_eq!(texts(&api.list("maya", "triplets?agent=chef").await, "object"), ["Lisbon"]);
}

#[tokio::test]
async fn deleting_a_message_revives_what_it_superseded_unless_something_else_still_does() {
    let api = told(&[("2024-01-01", BERLIN), ("2024-02-01", LISBON), ("2024-03-01", "I moved to Rome.")]).await;
    delete_message(&api, 1).await;
    let memories = api.list("maya", "memories?status=all").await;
    assert_eq!(texts(&memories, "status"), ["superseded", "current"]);
    assert_eq!(
        (&memories[0]["superseded_by"], &memories[0]["valid_to"]),
        (&memories[1]["id"], &memories[1]["valid_from"])
    );

    delete_message(&api, 1).await;
    assert_eq!(current(&api).await, ["Maya lives in Berlin."]);
    assert_eq!(texts(&api.list("maya", "entities").await, "name"), ["Maya", "Berlin"]);
    let found = api.search("maya", json!({"query": "Where does Maya live?", "types": ["memory"]})).await;
    assert_eq!(texts(&found, "content"), ["Maya lives in Berlin."]);
}

#[tokio::test]
async fn a_name_from_a_deleted_message_stays_in_no_memory_that_borrowed_it() {
    let api = Api::new_tenant().await;
    let turns = ["My sister Zenobia lives in Oslo.", "She plays the oboe. I keep bees."];
    let messages = turns.map(|content| json!({"role": "user", "name": "Maya", "content": content}));
    api.ingest("maya", "", json!({"messages": messages})).await;
    assert!(api.memory("maya", "current", "oboe").await["content"].to_string().contains("Zenobia"));

    delete_message(&api, 0).await;
    assert_eq!(current(&api).await, ["Maya keeps bees."]);
    assert!(!json!(api.list("maya", "entities").await).to_string().contains("Zenobia"));
}

#[tokio::test]
async fn a_repeat_takes_the_place_of_a_deleted_survivor() {
    let lisbon = "I live in Lisbon now.";
    let api =
        told(&[("2024-01-01", BERLIN), ("2024-02-01", lisbon), ("2024-03-01", lisbon), ("2024-04-01", lisbon)]).await;
    delete_message(&api, 1).await;
    let memories = api.list("maya", "memories?status=all").await;
    assert_eq!(texts(&memories, "status"), ["superseded", "current"]);
    assert_eq!(memories[0]["superseded_by"], memories[1]["id"]);
    assert_eq!(memories[1]["sources"].as_array().unwrap().len(), 2);
    assert_eq!(texts(&api.list("maya", "triplets").await, "object"), ["Lisbon"]);
}

#[tokio::test]
async fn a_deleted_conversation_leaves_its_words_in_no_table_and_is_not_posted_back() {
    let api = told(&[("2024-01-01", "My sister lives in Oslo.")]).await;
    let text = "My sister Zenobia moved to Quixotia.";
    let message = json!({"role": "user", "name": "Maya", "content": text, "timestamp": "2024-02-01T12:00:00Z"});
    let chat = json!({"conversation": "private", "messages": [message]});
    api.ingest("maya", "", chat.clone()).await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2024-02-01"})).await).await;
    let stack = Stack::shared().await;
    let holding = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'
        AND query_to_xml(format('SELECT 1 FROM %I t WHERE t::text ~* ''zenobia|quixotia''', tablename), false, true, '')::text <> ''";
    assert!(stack.sql(holding).await.len() >= 6);

    api.delete("/v1/users/maya/conversations/private").await;
    assert_eq!(api.ingest("maya", "", chat).await["messages"]["accepted"], 0);
    assert_eq!(stack.sql(holding).await, [] as [Value; 0]);
    assert_eq!(current(&api).await, ["Maya's sister lives in Oslo."]);
    api.send(Method::DELETE, "/v1/users/maya/conversations/other", Value::Null).await.refused(404, "`other`");
}

//! `POST /forget`.

use reqwest::Method;
use serde_json::{Value, json};

use super::{MAYA, assert_has, chat, contents, export, narrate, recalled, reprocess, settle};
use crate::support::{Api, HeldTenant, Stack, texts};

const FORGET: &str = "/v1/users/maya/forget";
const CHAT: [&str; 4] = [
    "I take sertraline every morning. I keep bees. I work at Globex.",
    "assistant: Sertraline is common.",
    "My antidepressant medication makes me sleepy.",
    "My sister lives in Oslo.",
];

fn listed<'a>(reply: &'a Value, list: &str) -> Vec<&'a str> {
    texts(reply[list].as_array().unwrap(), "content")
}

#[tokio::test]
async fn a_topic_is_previewed_and_then_erased_from_every_table() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    api.remember("maya", json!({"content": "Keep it dry. Sertraline expires. Shake well.", "kind": "passage"})).await;
    let note = api.remember("maya", json!({"content": "I buy sertraline at Boots."})).await;
    api.amend("maya", &note, json!({"content": "I buy plasters at Boots."})).await;
    api.amend("maya", &api.memory("maya", "current", "Globex").await, json!({"content": "Maya works at Initech."}))
        .await;
    let shared = Api::path_of("maya", &api.memory("maya", "current", "sertraline").await);
    api.send(Method::PUT, &format!("{shared}/shares/groups/club"), Value::Null).await.ok();
    narrate(&api).await;

    let preview = api.post(FORGET, json!({"query": "Sertraline", "dry_run": true})).await;
    let sentences = ["Sertraline expires.", "I take sertraline every morning.", "Sertraline is common."];
    assert_eq!(listed(&preview, "items")[1..], sentences);
    assert!(listed(&preview, "related").contains(&CHAT[2]), "{preview}");
    assert_eq!(contents(&api, "maya", "messages").await[0], CHAT[0]);

    assert_eq!(api.post(FORGET, json!({"query": "Sertraline"})).await["items"], preview["items"]);
    assert_has(&export(&api).await.to_lowercase(), &["sertraline"], &["keep it dry. shake well."]);
    assert_eq!(contents(&api, "club", "memories").await, [""; 0]);
    let left = ["I keep bees. I work at Globex.", CHAT[2], CHAT[3]];
    assert_eq!(contents(&api, "maya", "messages").await, left);

    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    assert_eq!(contents(&api, "maya", "messages").await, left);
    api.ingest("maya", "", chat("exported again", 0, &CHAT)).await;
    reprocess(&api).await;
    assert_has(&export(&api).await.to_lowercase(), &["sertraline"], &[]);
    assert_has(&contents(&api, "maya", "memories").await.join(" "), &["Globex"], &["bees", "Initech", "Oslo"]);
}

#[tokio::test]
async fn what_is_related_goes_only_when_it_is_named() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    let erased = api.post(FORGET, json!({"query": "sertraline"})).await;
    let mut related = erased["related"].as_array().unwrap().clone();
    related.retain(|item| item["content"].as_str().unwrap().contains("antidepressant"));
    let ids = json!({"ids": texts(&related, "id")});
    let bees = api.memory("maya", "current", "bees").await["id"].clone();
    api.send(Method::POST, FORGET, json!({"ids": [bees, "nonsense"]})).await.refused(404, "`nonsense`");

    api.post(FORGET, ids.clone()).await;
    api.send(Method::POST, FORGET, ids).await.refused(404, "nothing was erased");
    assert_eq!(listed(&api.post(FORGET, json!({"ids": [bees]})).await, "items"), ["Maya keeps bees.", "I keep bees."]);
    assert_eq!(contents(&api, "maya", "messages").await, ["I work at Globex.", CHAT[3]]);
    assert_has(&recalled(&api, "maya", "medication").await, &["antidepressant", "bees"], &["globex"]);
    settle(&api).await;
}

#[tokio::test]
async fn messages_that_no_worker_has_seen_are_erased_too() {
    let held = HeldTenant::on(Stack::shared().await).await;
    let api = &held.api;
    let posted = api.post(&format!("{MAYA}/transcripts"), chat("c", 0, &CHAT)).await;
    assert_eq!(listed(&api.post(FORGET, json!({"query": "sertraline"})).await, "items").len(), 2);
    held.release().await;
    api.transcript_done(&posted).await;
    assert_has(&export(api).await.to_lowercase(), &["sertraline"], &["maya keeps bees"]);
    settle(api).await;
}

#[tokio::test]
async fn an_agent_erases_only_what_it_may_change() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "agent=doctor", chat("c", 0, &CHAT[..1])).await;
    api.ingest("maya", "agent=work", chat("office", 5, &["I keep sertraline in my desk."])).await;
    let private = api.memory("maya", "current", "takes sertraline").await;
    api.send(Method::PUT, &format!("{}/shares/agents/work", Api::path_of("maya", &private)), Value::Null).await.ok();

    let erased = api.post(FORGET, json!({"query": "sertraline", "agent": "work"})).await;
    assert_has(&erased.to_string(), &["morning", "bees"], &["desk"]);
    let as_work = format!("{FORGET}?agent=work");
    api.send(Method::POST, &as_work, json!({"ids": [private["id"]]})).await.refused(403, "another agent");
    let message = &private["sources"][0]["message_id"];
    api.send(Method::POST, &as_work, json!({"ids": [message]})).await.refused(404, "there is no");
    assert_eq!(contents(&api, "maya", "messages").await, [CHAT[0]]);
}

#[tokio::test]
async fn a_request_that_names_nothing_is_refused_and_erases_nothing() {
    let api = Api::new_tenant().await;
    assert_eq!(api.post(FORGET, json!({"query": "bees"})).await["items"], json!([]));
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    for (body, cause) in [
        (json!({}), "either"),
        (json!({"query": "bees", "ids": ["x"]}), "either"),
        (json!({"query": ""}), "`query`"),
        (json!({"query": "I, my, the?"}), "`query`"),
        (json!({"query": "bees ".repeat(300)}), "1000"),
        (json!({"ids": []}), "`ids`"),
        (json!({"query": "bees", "dryrun": true}), "dryrun"),
    ] {
        api.send(Method::POST, FORGET, body).await.refused(422, cause);
    }
    let reader = api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    reader.post(FORGET, json!({"query": "bees", "dry_run": true})).await;
    reader.send(Method::POST, FORGET, json!({"query": "bees"})).await.refused(403, "role");
    assert_eq!(contents(&api, "maya", "messages").await[0], CHAT[0]);
}

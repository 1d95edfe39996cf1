//! Keys, roles and tenants.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Outcome, Stack, texts};

fn hello() -> Value {
    json!({"messages": [{"role": "user", "content": "I keep bees."}]})
}

#[tokio::test]
async fn a_role_allows_only_its_own_work() {
    let admin = Api::new_tenant().await;
    let app = admin.with_new_key(json!({"name": "app", "role": "app"})).await;
    let viewer = admin.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;

    app.ingest("u", "", hello()).await;
    app.send(Method::GET, "/v1/keys", Value::Null).await.refused(403, "`admin`");
    let found = viewer.search("u", json!({"query": "bees", "types": ["message"]})).await;
    assert_eq!(texts(&found, "content"), ["I keep bees."]);
    viewer.send(Method::POST, "/v1/users/u/transcripts", hello()).await.refused(403, "`app`");
    viewer.send(Method::DELETE, "/v1/users/u", Value::Null).await.refused(403, "`app`");
}

#[tokio::test]
async fn a_tenant_sees_nothing_of_another() {
    let (ours, theirs) = (Api::new_tenant().await, Api::new_tenant().await);
    let transcript = ours.ingest("u", "", hello()).await;
    let job = ours.post("/v1/users/u/summaries", json!({"date": "2024-01-01"})).await;

    assert!(theirs.list("u", "messages").await.is_empty());
    assert!(theirs.search("u", json!({"query": "bees"})).await.is_empty());
    for (kind, id) in [("transcripts", &transcript["id"]), ("jobs", &job["job"])] {
        let id = id.as_str().unwrap();
        theirs.send(Method::GET, &format!("/v1/{kind}/{id}"), Value::Null).await.refused(404, id);
    }
    let elsewhere = json!({"name": "spy", "role": "admin", "tenant": "default"});
    theirs.send(Method::POST, "/v1/keys", elsewhere).await.refused(403, "default tenant");
}

#[tokio::test]
async fn a_key_can_be_limited_to_one_user() {
    let admin = Api::new_tenant().await;
    let others = admin.ingest("tom", "", hello()).await;
    let maya = admin.with_new_key(json!({"name": "phone", "role": "app", "user": "maya"})).await;

    maya.ingest("maya", "", hello()).await;
    maya.send(Method::GET, "/v1/users/tom/messages", Value::Null).await.refused(403, "another user");
    let path = format!("/v1/transcripts/{}", others["id"].as_str().unwrap());
    maya.send(Method::GET, &path, Value::Null).await.refused(404, "transcript");
    assert_eq!(maya.get("/v1/users").await["items"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_key_can_be_limited_to_one_agent() {
    let admin = Api::new_tenant().await;
    let mut create = Stack::shared().await.command("nightjar");
    create.args(["keys", "create", "bot", "--agent", "coach", "--url", &admin.url, "--key", &admin.key]);
    let coach = admin.with_key(create.succeeds().trim());
    assert_eq!(admin.get("/v1/keys").await["items"][1]["agent"], "coach");

    coach.ingest("maya", "", hello()).await;
    let memory = Api::path_of("maya", &coach.remember("maya", json!({"content": "I play the cello."})).await);
    coach.post("/v1/users/maya/procedures", json!({"action": "answer in verse"})).await;
    let said = json!([{"role": "user", "content": "I own a kayak."}]);
    coach.post("/v3/memories/add/", json!({"user_id": "maya", "messages": said})).await;
    coach.send(Method::PUT, "/v1/agents/coach/blocks/notes", json!({})).await.ok();
    for records in ["messages", "memories", "procedures"] {
        let all = admin.list("maya", records).await;
        assert!(!all.is_empty() && texts(&all, "agent").iter().all(|&agent| agent == "coach"), "{all:?}");
    }
    let found = coach.search("maya", json!({"query": "bees", "own_only": true, "types": ["message"]})).await;
    assert_eq!((&found[0]["content"], &found[0]["agent"]), (&json!("I keep bees."), &json!("coach")));

    for (method, path, body) in [
        (Method::GET, "/v1/users/maya/messages?agent=tutor", Value::Null),
        (Method::POST, "/v1/users/maya/transcripts?agent=tutor", hello()),
        (Method::POST, "/v1/users/maya/search", json!({"query": "bees", "agent": "tutor"})),
        (Method::POST, "/v1/users/maya/memories", json!({"content": "I keep hens.", "agent": "tutor"})),
        (Method::POST, "/v1/users/maya/procedures", json!({"action": "sing", "agent": "tutor"})),
        (Method::PATCH, &memory, json!({"agent": "tutor"})),
        (Method::POST, "/v1/users/maya/mcp?agent=tutor", json!({})),
        (Method::GET, "/v1/agents/tutor/blocks", Value::Null),
        (Method::PUT, "/v1/agents/tutor/blocks/notes", json!({})),
        (Method::POST, "/v3/memories/add/", json!({"user_id": "maya", "agent_id": "tutor", "messages": said})),
    ] {
        coach.send(method, path, body).await.refused(403, "cannot name another");
    }
    for (method, path, body) in [
        (Method::DELETE, "/v1/users/maya", Value::Null),
        (Method::GET, "/v1/users/maya/export", Value::Null),
        (Method::POST, "/v1/users/noor/import", Value::Null),
        (Method::POST, "/v1/users/maya/prunings", json!({})),
        (Method::POST, "/v1/users/maya/consolidations", Value::Null),
        (Method::POST, "/v1/users/maya/imports/cancel", Value::Null),
        (Method::PUT, "/v1/users/maya/summaries/settings", json!({"enabled": false})),
        (Method::GET, "/v1/jobs", Value::Null),
    ] {
        coach.send(method, path, body).await.refused(403, "every agent's records");
    }
    let wider = json!({"name": "bot", "role": "admin", "agent": "coach"});
    admin.send(Method::POST, "/v1/keys", wider).await.refused(422, "`agent`");
}

#[tokio::test]
async fn erasing_a_user_ends_the_keys_and_sessions_that_are_limited_to_them() {
    let admin = Api::new_tenant().await;
    let key_of = async |user| admin.with_new_key(json!({"name": user, "role": "app", "user": user})).await;
    let (maya, tom) = (key_of("maya").await, key_of("tom").await);
    admin.send(Method::DELETE, "/v1/users/maya", Value::Null).await.refused(404, "there is no user `maya`");
    maya.ingest("maya", "", hello()).await;
    let store = Stack::shared().await.store().await;
    let (_, session) = store.sign_in(&maya.key.as_str().into(), Duration::from_secs(3_600)).await.unwrap().unwrap();

    admin.job_done(&admin.delete("/v1/users/maya").await).await;
    admin.send(Method::DELETE, "/v1/users/maya", Value::Null).await.refused(404, "there is no user `maya`");
    admin.ingest("maya", "", hello()).await;
    maya.send(Method::GET, "/v1/users/maya/messages", Value::Null).await.refused(401, "revoked");
    assert_eq!(store.session_key(&session).await.unwrap(), None);
    assert!(!admin.get("/v1/keys").await.to_string().contains("maya"));

    tom.ingest("tom", "", hello()).await;
    let mut erase = Stack::shared().await.command("nightjar");
    erase.args(["forget", "--everything", "--yes", "--user", "tom", "--url", &tom.url, "--key"]);
    assert!(erase.arg(&tom.key).succeeds().contains("This key has ended"));
}

#[tokio::test]
async fn a_key_is_stored_hashed_and_stops_working_when_revoked() {
    let admin = Api::new_tenant().await;
    let made = admin.post("/v1/keys", json!({"name": "app", "role": "app"})).await;
    let (id, key) = (made["id"].as_str().unwrap(), made["key"].as_str().unwrap());
    let rows = Stack::shared()
        .await
        .sql(&format!("SELECT *, encode(hash, 'escape') AS raw FROM keys WHERE id = '{id}'"))
        .await;
    assert!(!rows[0].to_string().contains(key) && !admin.get("/v1/keys").await.to_string().contains(key));

    let app = admin.with_key(key);
    app.get("/v1/users").await;
    admin.delete(&format!("/v1/keys/{id}")).await;
    app.send(Method::GET, "/v1/users", Value::Null).await.refused(401, "revoked");
}

/// Every `$ref` anywhere in a JSON value.
fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(references).collect(),
        Value::Object(fields) => fields.values().flat_map(references).chain(value["$ref"].as_str()).collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn the_openapi_document_needs_no_key_and_is_whole() {
    let document = Stack::shared().await.admin().with_key("").get("/openapi.json").await;
    assert!(document["paths"]["/v1/users/{user}/transcripts"]["post"]["responses"]["202"].is_object());
    let dangling: Vec<_> =
        references(&document).into_iter().filter(|to| document.pointer(&to[1..]).is_none()).collect();
    assert!(dangling.is_empty(), "{dangling:?}");
}

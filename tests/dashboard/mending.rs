//! Correcting what is remembered.

use reqwest::Method;
use serde_json::{Value, json};

use super::at;
use crate::support::{Api, Visitor, texts};

async fn current(api: &Api) -> Vec<String> {
    texts(&api.list("maya", "memories").await, "content").into_iter().map(str::to_owned).collect()
}

async fn in_conflict() -> Api {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-01", "I eat meat and fish.").await;
    api.say("maya", "2024-02-01", "I don't eat meat anymore.").await;
    api
}

#[tokio::test]
async fn a_memory_is_added_corrected_pinned_archived_and_deleted() {
    let api = Api::new_tenant().await;
    let browser = at(&api, "/memory/memories?user=maya").await;
    browser.type_into("#add input[name=content]", "Maya is allergic to peanuts.").await;
    browser.click("#add button").await;
    browser.sees("#content", "allergic to peanuts").await;

    browser.fill("textarea", "Maya is allergic to sesame.").await;
    browser.press("Save").await;
    browser.sees("#history", "Before that it said Maya is allergic to peanuts.").await;
    browser.press("Pin").await;
    browser.sees("button:focus", "Unpin").await;
    assert_eq!(api.memory("maya", "current", "sesame").await["pinned"], true);

    browser.press("Archive").await;
    browser.sees("#status", "archived").await;
    browser.press("Restore").await;
    browser.sees("#history", "Restored").await;
    assert_eq!(current(&api).await, ["Maya is allergic to sesame."]);

    browser.press("Delete").await;
    browser.confirm().await;
    browser.sees("#notice:focus", "You deleted the memory.").await;
    assert_eq!(current(&api).await, [""; 0]);
    assert_eq!(browser.errors().await, json!([]));
}

#[tokio::test]
async fn a_double_click_settles_once_and_undoing_brings_the_conflict_back() {
    let api = in_conflict().await;
    let browser = at(&api, "/memory/conflicts?user=maya").await;
    let double_click =
        "const keep = document.querySelector('[name=keep]'); keep.click(); setTimeout(() => keep.click(), 5)";
    browser.run(double_click).await.unwrap();
    browser.sees("#notice", "You settled the conflict.").await;
    assert_eq!(current(&api).await, ["Maya eats meat and fish."]);

    for kept in ["only the earlier is true", "both are true"] {
        browser.press("Settled").await;
        browser.sees(".rows li", kept).await;
        browser.sees(".rows li", "Settled by the key “test”").await;
        browser.press("Undo").await;
        browser.sees(".rows li", "That no longer holds.").await;
        assert_eq!((current(&api).await.len(), api.list("maya", "conflicts").await.len()), (2, 1));

        browser.press("To settle").await;
        browser.sees("form.card", "Brought back by the key “test”").await;
        browser.press("Both are true").await;
        browser.sees(".empty", "Nothing to settle").await;
    }
}

#[tokio::test]
async fn a_settlement_can_be_sent_twice_and_undone_once_by_either_of_its_decisions() {
    let api = in_conflict().await;
    let route =
        |kind, decision: &Value, verb| format!("/v1/users/maya/{kind}/{}/{verb}", decision["id"].as_str().unwrap());
    let conflict = api.list("maya", "conflicts").await.remove(0);
    let (settle, later) = (route("conflicts", &conflict, "settle"), &conflict["other"]);
    let settled = api.post(&settle, json!({"keep": [later["id"]]})).await;
    assert_eq!(api.post(&settle, json!({"keep": [later["id"]]})).await, settled);
    api.send(Method::POST, &settle, json!({"keep": [conflict["memory"]["id"]]})).await.refused(409, "already settled");

    let history = api.get(&format!("{}/history", Api::path_of("maya", later))).await;
    api.post(&route("decisions", &history["decisions"][1], "undo"), Value::Null).await;
    api.send(Method::POST, &route("decisions", &conflict, "undo"), Value::Null).await.refused(409, "already undone");
    let again = api.list("maya", "conflicts").await.remove(0);

    api.post(&route("conflicts", &again, "settle"), json!({"keep": [later["id"], conflict["memory"]["id"]]})).await;
    api.amend("maya", later, json!({"content": "Maya plays chess."})).await;
    api.send(Method::POST, &route("decisions", &again, "undo"), Value::Null).await.refused(409, "has changed since");
}

#[tokio::test]
async fn a_topic_is_previewed_and_then_forgotten_with_what_is_ticked() {
    let api = Api::new_tenant().await;
    for text in ["I have diabetes.", "I take insulin every morning.", "I keep bees."] {
        api.say("maya", "2024-01-01", text).await;
    }
    let browser = at(&api, "/memory/forget?user=maya").await;
    browser.type_into("input[name=topic]", "diabetes").await;
    browser.press("Preview").await;
    browser.sees("#holding", "Maya has diabetes.").await;
    assert_eq!(current(&api).await.len(), 3);

    browser.click("#related input[aria-label*='Maya takes insulin']").await;
    browser.press("Erase for good").await;
    browser.confirm().await;
    browser.sees("#notice", "You erased").await;
    assert_eq!(current(&api).await, ["Maya keeps bees."]);
}

#[tokio::test]
async fn a_message_a_conversation_and_an_upload_are_deleted_each_with_only_its_own() {
    let api = Api::new_tenant().await;
    let chat = |lines: &[&str]| lines.iter().map(|text| json!({"id": text, "role": "user", "content": text})).collect();
    api.ingest("maya", "conversation=work", chat(&["I work at Globex."])).await;
    api.ingest("maya", "conversation=life", chat(&["I keep bees.", "I play chess."])).await;
    api.ingest("maya", "conversation=life", chat(&["I keep bees.", "I play chess.", "I own a kayak."])).await;
    let said = async || texts(&api.list("maya", "messages").await, "content").join(" ");

    let browser = at(&api, "/memory/data?user=maya").await;
    browser.click("table button").await;
    browser.confirm().await;
    browser.sees("#notice", "You deleted the upload.").await;
    assert_eq!(said().await, "I work at Globex. I keep bees. I play chess.");
    assert_eq!((api.list("maya", "transcripts").await.len(), current(&api).await.len()), (2, 3));

    browser.press("Messages").await;
    browser.click(".rows button").await;
    browser.confirm().await;
    browser.sees("#notice", "You deleted the message.").await;
    browser.press("Conversations").await;
    browser.press("Delete work").await;
    browser.confirm().await;
    browser.sees("#notice", "You deleted the conversation.").await;
    assert_eq!((said().await.as_str(), current(&api).await.len()), ("I keep bees.", 1));
}

#[tokio::test]
async fn a_viewer_is_offered_no_way_to_mend_and_is_refused_each() {
    let api = in_conflict().await;
    let viewer = Visitor::sign_in(&api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await).await;
    let first = async |list| api.list("maya", list).await[0]["id"].as_str().unwrap().to_owned();
    let (memory, csrf) = (first("memories").await, viewer.csrf().await);
    for tab in ["memories", &format!("memories/{memory}"), "conflicts", "messages", "conversations", "forget", "data"] {
        let page = viewer.page(&format!("/memory/{tab}?user=maya&topic=meat")).await;
        assert!(
            !page.split("<main").nth(1).unwrap().contains("class=\"destroy\"") && !page.contains(">Delete"),
            "{tab}"
        );
    }
    for (action, id) in [
        ("add-memory", &memory),
        ("correct-memory", &memory),
        ("pin-memory", &memory),
        ("delete-memory", &memory),
        ("forget", &memory),
        ("delete-message", &first("messages").await),
        ("delete-upload", &first("transcripts").await),
    ] {
        let form = format!("csrf={csrf}&user=maya&id={id}&content=x&pinned=true&topic=meat");
        assert_eq!(viewer.submit(&format!("/actions/{action}"), &form).await.status, 403, "{action}");
    }
}

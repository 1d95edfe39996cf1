//! A deleted memory takes its words with it.

use serde_json::{Value, json};

use super::{MAYA, assert_has, chat, contents, export, import, narrate, recalled, reprocess, settle};
use crate::support::{Api, Stack, eventually, texts};

const QUERY: &str = "What medicine do I take, and what animals do I keep?";
const CHAT: [&str; 5] = [
    "I take sertraline every morning. I keep bees.",
    "assistant: Noted, sertraline it is. How many hives are there?",
    "I take sertraline every morning.",
    "My sister lives in Oslo.",
    "assistant: Oslo is lovely. Since you take sertraline, pack enough of it.",
];

async fn delete(api: &Api, words: &str) {
    api.delete(&Api::path_of("maya", &api.memory("maya", "current", words).await)).await;
}

async fn its_words_leave_all_that_is_recalled(api: &Api) {
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    narrate(api).await;
    assert_has(&recalled(api, "maya", QUERY).await, &[], &["sertraline"]);

    delete(api, "sertraline").await;
    let kept = ["i keep bees.", "how many hives", "oslo is lovely"];
    assert_has(&recalled(api, "maya", QUERY).await, &["sertraline"], &kept[..2]);
    assert_eq!(api.search("maya", json!({"query": "sertraline", "mode": "keyword"})).await, [] as [Value; 0]);
    narrate(api).await;
    settle(api).await;
    assert_has(&recalled(api, "maya", QUERY).await, &["sertraline"], &kept);
    let found = api.search("maya", json!({"query": "apiary", "mode": "vector", "types": ["message"]})).await;
    assert!(texts(&found, "content").contains(&"I keep bees."), "what is left is embedded again");
}

#[tokio::test]
async fn a_deleted_memorys_words_are_not_recalled_and_the_rest_of_its_message_is() {
    its_words_leave_all_that_is_recalled(&Api::new_tenant().await).await;
}

#[tokio::test]
async fn the_same_holds_for_a_user_too_large_for_a_view() {
    let stack = Stack::start(&[("NIGHTJAR_LARGEST_VIEW_MB", "0")]).await;
    its_words_leave_all_that_is_recalled(&stack.admin()).await;
}

#[tokio::test]
async fn the_list_of_messages_keeps_them_and_nothing_brings_them_back() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    delete(&api, "sertraline").await;
    let first = &api.list("maya", "messages").await[0];
    assert_eq!((&first["content"], &first["hidden"]), (&json!(CHAT[0]), &json!([CHAT[2]])));

    api.ingest("maya", "", chat("c", 0, &CHAT)).await;
    assert_eq!(api.list("maya", "messages").await.len(), CHAT.len());
    api.ingest("maya", "", chat("exported again", 0, &CHAT)).await;
    reprocess(&api).await;
    import(&api, "twin", export(&api).await).await;
    for user in ["maya", "twin"] {
        assert_has(&recalled(&api, user, QUERY).await, &["sertraline"], &["maya keeps bees"]);
    }

    api.ingest("maya", "", chat("c", 9, &["I take sertraline."])).await;
    api.memory("maya", "current", "sertraline").await;
}

#[tokio::test]
async fn another_memory_of_the_same_sentence_stays_without_its_quote() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &["I play the cello and I work at Globex. I keep bees."])).await;
    delete(&api, "cello").await;
    reprocess(&api).await;
    assert_has(&recalled(&api, "maya", "Where do I work?").await, &["cello"], &["maya works at globex"]);

    api.delete(&format!("{MAYA}/conversations/c")).await;
    assert_eq!(contents(&api, "maya", "memories?status=all").await, [""; 0]);
    assert_has(&export(&api).await, &["cello", "Globex"], &[]);
}

#[tokio::test]
async fn archiving_is_no_request_to_forget() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", 0, &CHAT[..1])).await;
    api.amend("maya", &api.memory("maya", "current", "sertraline").await, json!({"archived": true})).await;
    assert_eq!(
        texts(&api.search("maya", json!({"query": "sertraline", "mode": "keyword"})).await, "content"),
        [CHAT[0]]
    );
}

#[tokio::test]
async fn the_words_of_a_memory_that_an_earlier_release_deleted_are_hidden() {
    let api = Api::new_tenant().await;
    let file = include_str!("../stored/0.2.1/export.jsonl");
    assert!(file.contains("I own a kayak."));
    import(&api, "maya", file.to_owned()).await;
    let found =
        async |query| api.search("maya", json!({"query": query, "mode": "keyword", "types": ["message"]})).await;
    eventually("the sentence is hidden", async || found("kayak").await.is_empty().then_some(())).await;
    assert_eq!(found("nurse").await.len(), 1, "a corrected memory's sentence stays");
    settle(&api).await;
}

//! What counts as already stored.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Reply, texts};

/// A chat with no ids, in which the user and the assistant take turns.
fn chat(lines: &[&str]) -> Value {
    let messages = lines.iter().zip(["user", "assistant"].into_iter().cycle());
    json!({"messages": messages.map(|(content, role)| json!({"role": role, "content": content})).collect::<Vec<_>>()})
}

fn with_id(id: &str, content: &str) -> Value {
    json!({"messages": [{"id": id, "role": "user", "name": "Maya", "content": content}]})
}

/// The accepted and the duplicate messages of a post.
async fn post(api: &Api, options: &str, transcript: Value) -> [u64; 2] {
    let reply = api.post(&format!("/v1/users/u/transcripts?{options}"), transcript).await;
    ["accepted", "duplicate"].map(|count| reply["messages"][count].as_u64().unwrap())
}

async fn stored(api: &Api) -> String {
    texts(&api.list("u", "messages").await, "content").join(" ")
}

#[tokio::test]
async fn an_id_is_unique_within_its_conversation_only() {
    let api = Api::new_tenant().await;
    for (conversation, counts) in [("conversation=a", [1, 0]), ("conversation=a", [0, 1]), ("conversation=b", [1, 0])] {
        assert_eq!(post(&api, conversation, with_id("m1", "Hello")).await, counts);
    }
}

#[tokio::test]
async fn a_changed_text_under_a_known_id_is_an_edit_and_retracts_what_the_old_text_gave() {
    let api = Api::new_tenant().await;
    api.ingest("u", "conversation=c", with_id("m1", "I am allergic to peanuts.")).await;
    assert!(texts(&api.list("u", "memories").await, "content")[0].contains("peanuts"));
    api.ingest("u", "conversation=c", with_id("m1", "I play the cello.")).await;

    assert_eq!(stored(&api).await, "I play the cello.");
    let found = api.search("u", json!({"query": "peanuts"})).await;
    let left = json!([api.list("u", "memories?status=all").await, api.list("u", "triplets?status=all").await, found])
        .to_string();
    assert!(left.contains("cello") && !left.contains("peanut"), "{left}");
}

#[tokio::test]
async fn a_known_id_in_an_unnamed_transcript_edits_nothing() {
    let api = Api::new_tenant().await;
    post(&api, "", with_id("1", "One")).await;
    post(&api, "", with_id("1", "Two")).await;
    assert_eq!(stored(&api).await, "One Two");
}

#[tokio::test]
async fn a_sliding_window_stores_each_message_once() {
    let (api, lines) = (Api::new_tenant().await, ["a", "B", "yes", "C", "yes", "D", "e", "F"]);
    for end in [2_usize, 4, 6, 8, 6] {
        post(&api, "conversation=c", chat(&lines[end.saturating_sub(4)..end])).await;
    }
    assert_eq!(stored(&api).await, lines.join(" "));
}

#[tokio::test]
async fn a_regenerated_reply_stores_only_itself() {
    let api = Api::new_tenant().await;
    post(&api, "conversation=c", chat(&["a", "B"])).await;
    assert_eq!(post(&api, "conversation=c", chat(&["a", "B2"])).await, [1, 1]);
    assert_eq!(post(&api, "conversation=c", chat(&["a", "B2", "c", "D"])).await, [2, 2]);
    assert_eq!(stored(&api).await, "a B B2 c D");
}

#[tokio::test]
async fn an_early_message_changed_in_a_chat_without_ids_is_replaced_where_it_stood() {
    let api = Api::new_tenant().await;
    post(&api, "conversation=c", chat(&["a", "B", "c", "D"])).await;
    assert_eq!(post(&api, "conversation=c", chat(&["x", "B", "c", "D", "e"])).await, [2, 3]);
    assert_eq!(stored(&api).await, "x B c D e");
}

#[tokio::test]
async fn an_unnamed_transcript_continues_an_earlier_one_only_if_it_starts_with_all_of_it() {
    let api = Api::new_tenant().await;
    post(&api, "", chat(&["hi", "Hello"])).await;
    assert_eq!(post(&api, "", chat(&["hi", "Hello", "c"])).await, [1, 2]);
    assert_eq!(post(&api, "", chat(&["hi", "Hello", "other"])).await, [3, 0]);
}

#[tokio::test]
async fn defaulted_times_play_no_part_and_given_ones_do() {
    let api = Api::new_tenant().await;
    post(&api, "started_at=2024-01-01T00:00:00Z", chat(&["a", "B"])).await;
    assert_eq!(post(&api, "started_at=2025-01-01T00:00:00Z", chat(&["a", "B"])).await, [0, 2]);

    let yes = |time: &str| json!([{"role": "user", "content": "yes", "timestamp": time}]);
    for (time, counts) in
        [("2024-01-01T09:00:00.1234567Z", [1, 0]), ("2024-01-01T09:00:00.1234567Z", [0, 1]), ("2024-01-02", [1, 0])]
    {
        assert_eq!(post(&api, "conversation=c", yes(time)).await, counts);
    }
}

#[tokio::test]
async fn a_deleted_message_is_not_brought_back() {
    let api = Api::new_tenant().await;
    post(&api, "", chat(&["secret", "B"])).await;
    let id = api.list("u", "messages").await[0]["id"].as_str().unwrap().to_owned();
    api.delete(&format!("/v1/users/u/messages/{id}")).await;
    assert_eq!(post(&api, "", chat(&["secret", "B", "c"])).await, [1, 2]);
    assert_eq!(stored(&api).await, "B c");
}

#[tokio::test]
async fn with_append_every_message_is_new_and_a_key_makes_the_retry_safe() {
    let api = Api::new_tenant().await;
    let send = |key: &str, text: &str| {
        let request = api.request(Method::POST, "/v1/users/u/transcripts?conversation=c&append=true");
        Reply::to(request.header("Idempotency-Key", key).json(&chat(&[text, "OK"])))
    };
    let (first, retry) = tokio::join!(send("turn-1", "yes"), send("turn-1", "yes"));
    assert_eq!(first.ok()["id"], retry.ok()["id"]);
    send("turn-2", "yes").await.ok();
    send("turn-2", "no").await.refused(422, "Idempotency-Key");
    assert_eq!(stored(&api).await, "yes OK yes OK");
}

#[tokio::test]
async fn a_newer_export_of_an_account_stores_only_what_was_added() {
    let api = Api::new_tenant().await;
    let conversation = |id: &str, title: &str, length: usize| {
        let message = |n| json!({"uuid": format!("{id}{n}"), "sender": "human", "text": format!("{id}{n}")});
        json!({"uuid": id, "name": title, "chat_messages": (0..length).map(message).collect::<Vec<_>>()})
    };
    post(&api, "", json!([conversation("a", "Old title", 2), conversation("b", "Trip", 1)])).await;
    let newer = json!([conversation("c", "New", 1), conversation("a", "New title", 3), conversation("b", "Trip", 1)]);
    assert_eq!(post(&api, "", newer).await, [2, 3]);
    assert_eq!(stored(&api).await, "a0 a1 b0 c0 a2");
}

//! What counts as already stored.

use std::collections::HashSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Reply, texts};

/// Two humans, and dates that read either way.
const WHATSAPP: &str = "03/04/2024, 23:05 - Ana: I am allergic to peanuts. I play the cello.\n\
                        03/04/2024, 23:06 - Ben: I live in Porto.\n\
                        04/04/2024, 09:00 - Ana: I moved to Lisbon yesterday.\n";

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

async fn conversations(api: &Api) -> usize {
    texts(&api.list("u", "messages").await, "conversation").into_iter().collect::<HashSet<_>>().len()
}

async fn memories(api: &Api, options: &str) -> String {
    texts(&api.list("u", &format!("memories?{options}")).await, "content").join(" ")
}

#[tokio::test]
async fn a_thing_said_again_later_is_stored_and_current_and_a_retry_is_not() {
    for options in ["", "conversation=c"] {
        let api = Api::new_tenant().await;
        for text in ["I live in Berlin.", "I moved to Lisbon.", "I live in Berlin.", "I live in Berlin."] {
            api.ingest("u", options, chat(&[text])).await;
        }
        assert_eq!(stored(&api).await, "I live in Berlin. I moved to Lisbon. I live in Berlin.");
        assert_eq!(conversations(&api).await, 1);
        assert!(memories(&api, "").await.contains("Berlin"));
        assert!(memories(&api, "status=superseded").await.contains("Lisbon"));
    }
}

#[tokio::test]
async fn an_exchange_meets_the_one_before() {
    let api = Api::new_tenant().await;
    api.ingest("u", "", chat(&["My dog is called Rex.", "Lovely!"])).await;
    api.ingest("u", "", chat(&["He is scared of fireworks.", "Poor thing."])).await;
    let memories = memories(&api, "").await;
    assert!(memories.contains("Rex is scared of fireworks"), "{memories}");
}

#[tokio::test]
async fn stock_replies_are_kept_and_the_chat_can_then_be_posted_whole() {
    let lines = ["yes", "OK", "yes", "Done", "a", "B", "yes", "OK"];
    for options in ["", "conversation=c"] {
        let api = Api::new_tenant().await;
        for exchange in lines.chunks(2) {
            assert_eq!(post(&api, options, chat(exchange)).await, [2, 0]);
            assert_eq!(post(&api, options, chat(exchange)).await, [0, 2]);
        }
        assert_eq!(post(&api, options, chat(&lines)).await, [0, 8]);
        assert_eq!((stored(&api).await, conversations(&api).await), (lines.join(" "), 1));
    }
}

#[tokio::test]
async fn exchanges_with_ids_or_times_join_one_conversation_and_can_all_be_sent_again() {
    for field in ["id", "timestamp"] {
        let api = Api::new_tenant().await;
        for counts in [[1, 0], [0, 1]] {
            for minute in 10..22 {
                let yes = json!([{"role": "user", "content": "yes", field: format!("2024-01-01T09:{minute}:00Z")}]);
                assert_eq!(post(&api, "", yes).await, counts, "{field} {minute}");
            }
        }
        assert_eq!(conversations(&api).await, 1);
    }
}

#[tokio::test]
async fn a_conversation_ends_after_a_silent_day_and_an_import_does_not_interrupt_it() {
    let api = Api::new_tenant().await;
    post(&api, "started_at=2024-01-01T09:00:00Z", chat(&["a"])).await;
    post(&api, "started_at=2024-01-01T10:00:00Z&whole=true", chat(&["file"])).await;
    post(&api, "started_at=2024-01-02T08:00:00Z", chat(&["b"])).await;
    post(&api, "started_at=2024-01-03T08:00:00Z", chat(&["c"])).await;
    assert_eq!(post(&api, "whole=true", chat(&["file"])).await, [0, 1]);
    let messages = api.list("u", "messages").await;
    let [a, file, b, c] = texts(&messages, "conversation").try_into().unwrap();
    assert!(a == b && a != file && a != c && file != c);
}

#[tokio::test]
async fn two_unnamed_chats_that_grow_side_by_side_store_each_message_once() {
    let (api, one, other) = (Api::new_tenant().await, ["a", "B", "c", "D", "e", "F"], ["u", "V", "w", "X", "y", "Z"]);
    for end in [2, 4, 6] {
        for lines in [one, other] {
            assert_eq!(post(&api, "", chat(&lines[..end])).await, [2, end as u64 - 2]);
        }
    }
    assert_eq!([post(&api, "", chat(&one)).await, post(&api, "", chat(&other)).await], [[0, 6]; 2]);
}

#[tokio::test]
async fn each_agent_has_its_own_conversation_and_matches_nothing_of_anothers() {
    let api = Api::new_tenant().await;
    for text in ["a", "b"] {
        for agent in ["friend", "work"] {
            assert_eq!(post(&api, "", json!({"agent": agent, "messages": chat(&[text])["messages"]})).await, [1, 0]);
        }
    }
    assert_eq!(conversations(&api).await, 2);
    for agent in ["agent=friend", "agent=work"] {
        assert_eq!(post(&api, agent, chat(&["c", "D", "e"])).await, [3, 0]);
        assert_eq!(post(&api, &format!("{agent}&conversation=c"), with_id("m1", "Same")).await, [1, 0]);
    }
    post(&api, "agent=work&conversation=c", with_id("m1", "Edited")).await;
    assert_eq!(texts(&api.list("u", "messages?agent=friend").await, "content"), ["a", "b", "c", "D", "e", "Same"]);
    let unsigned = api.send(Method::POST, "/v1/users/u/transcripts?conversation=c", with_id("m1", "Whose?")).await;
    unsigned.refused(409, "set `agent`");
}

#[tokio::test]
async fn a_chat_that_is_posted_again_takes_its_speaker_zone_and_order_of_dates() {
    for named in ["", "conversation=c&"] {
        let api = Api::new_tenant().await;
        let send = async |options: &str| api.post_file("u", &format!("{named}wait=120&{options}"), WHATSAPP).await.ok();
        send("date_order=mdy").await;
        for (options, revised, first_time) in [
            ("date_order=dmy", 3, "2024-04-03T23:05:00Z"),
            ("date_order=dmy&timezone=Asia/Tokyo", 3, "2024-04-03T14:05:00Z"),
            ("date_order=dmy&speaker=Ben", 3, "2024-04-03T14:05:00Z"),
            ("date_order=mdy&speaker=Ana&timezone=America/Lima", 3, "2024-03-05T04:05:00Z"),
            ("date_order=mdy&speaker=Ana&timezone=America/Lima", 0, "2024-03-05T04:05:00Z"),
            ("date_order=mdy", 0, "2024-03-05T04:05:00Z"),
        ] {
            let (reply, messages) = (send(options).await, api.list("u", "messages").await);
            assert_eq!((&reply["status"], &reply["revised"]), (&json!("done"), &json!(revised)), "{options}");
            assert_eq!((messages.len(), &messages[0]["timestamp"]), (3, &json!(first_time)), "{options}");
        }

        api.post_file("fresh", "wait=120&date_order=mdy&speaker=Ana&timezone=America/Lima", WHATSAPP).await.ok();
        for (list, fields) in [
            ("memories?status=all", &["content", "status", "said_at", "occurred"][..]),
            ("triplets?status=all", &["subject", "predicate", "object"]),
        ] {
            let shown = async |user| {
                let shape = |item: &Value| fields.iter().map(|field| item[field].to_string()).collect::<String>();
                let mut shapes: Vec<_> = api.list(user, list).await.iter().map(shape).collect();
                shapes.sort();
                shapes
            };
            assert_eq!(shown("u").await, shown("fresh").await);
        }
        assert_eq!(api.get("/v1/users/u").await["name"], "Ana");
    }
}

#[tokio::test]
async fn what_a_person_deleted_or_pinned_stays_so_when_its_chat_takes_another_zone() {
    let api = Api::new_tenant().await;
    api.post_file("u", "wait=120&date_order=dmy&speaker=Ana", WHATSAPP).await.ok();
    let id = async |list, word| {
        let items = api.list("u", list).await;
        let item = items.iter().find(|item| item["content"].as_str().unwrap().contains(word)).unwrap();
        format!("/v1/users/u/{list}/{}", item["id"].as_str().unwrap())
    };
    api.delete(&id("memories", "peanuts").await).await;
    api.delete(&id("messages", "Porto").await).await;
    let cello = id("memories", "cello").await;
    api.send(Method::PATCH, &cello, json!({"pinned": true})).await.ok();

    api.post_file("u", "wait=120&date_order=dmy&timezone=Asia/Tokyo", WHATSAPP).await.ok();
    let left =
        json!([memories(&api, "status=all").await, api.search("u", json!({"query": "Porto"})).await]).to_string();
    assert!(!left.contains("Ana is allergic") && !left.contains("Porto") && left.contains("Lisbon"), "{left}");
    assert_eq!(memories(&api, "status=all").await.matches("cello").count(), 1);
    let cello = api.get(&cello).await;
    assert_eq!(cello["said_at"], "2024-04-03T14:05:00Z");
    assert_eq!(cello["sources"][0]["message_id"], api.list("u", "messages").await[0]["id"]);
}

#[tokio::test]
async fn a_post_waits_until_it_is_done_and_its_retry_may_wait_differently() {
    let api = Api::new_tenant().await;
    let send = |wait: &str| {
        let request = api.request(Method::POST, &format!("/v1/users/u/transcripts?wait={wait}"));
        Reply::to(request.header("Idempotency-Key", "once").json(&chat(&["I keep bees."])))
    };
    send("-1").await.refused(422, "`wait`");
    assert_eq!(stored(&api).await, "");
    let first = send("120").await.ok();
    assert_eq!(first["status"], "done");
    assert_eq!(send("0").await.ok()["id"], first["id"]);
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
    let lines = ["a", "B", "yes", "C", "yes", "D", "e", "F"];
    for options in ["", "conversation=c"] {
        let api = Api::new_tenant().await;
        for end in [2_usize, 4, 6, 8, 6] {
            post(&api, options, chat(&lines[end.saturating_sub(4)..end])).await;
        }
        assert_eq!((stored(&api).await, conversations(&api).await), (lines.join(" "), 1));
    }
}

#[tokio::test]
async fn a_regenerated_reply_stores_only_itself() {
    for options in ["", "conversation=c"] {
        let api = Api::new_tenant().await;
        post(&api, options, chat(&["a", "B", "c", "D"])).await;
        assert_eq!(post(&api, options, chat(&["a", "B", "c", "D2"])).await, [1, 3]);
        assert_eq!(post(&api, options, chat(&["a", "B", "c", "D2", "e", "F"])).await, [2, 4]);
        assert_eq!(stored(&api).await, "a B c D D2 e F");
    }
}

#[tokio::test]
async fn a_changed_message_with_no_id_is_a_new_one_and_erases_nothing() {
    let api = Api::new_tenant().await;
    post(&api, "conversation=c", chat(&["a", "B", "c", "D", "e"])).await;
    for counts in [[1, 4], [0, 5]] {
        assert_eq!(post(&api, "conversation=c", chat(&["a", "B", "x", "D", "e"])).await, counts);
    }
    assert_eq!(stored(&api).await, "a B c D e x");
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
